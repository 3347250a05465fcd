"""The matplotlib backend: figures go to the run's console as SVG."""

import importlib
import io
import sys
import time
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib._pylab_helpers import Gcf
from matplotlib.backend_bases import FigureManagerBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_mixed import MixedModeRenderer
from matplotlib.collections import Collection, QuadMesh
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from ..wire import Picture
from .console import Console
from .display import is_instance
from .films import Film, show_picture
from .labels import SCRIPT, ShapingRenderer

POINTS_PER_INCH = 72
RASTER_DPI = 200
# Past this many shapes an SVG is slower to show than pixels.
MAX_SHAPES = 3000
# How long a frame stays on replay, where the program does not say.
FLUSH_SECONDS = 0.1

# What each figure that changes in its place has looked like, until it is done with.
_pictures: dict[Figure, Picture] = {}
_films: dict[Figure, Film] = {}


class Manager(FigureManagerBase):
    def show(self) -> None:
        show(self.canvas.figure)

    @classmethod
    def pyplot_show(cls, *, block: bool | None = None) -> None:
        """As with windows, only a `show` that blocks is the end of its figures."""
        if block or (block is None and not mpl.is_interactive()):
            show_open_figures()
        else:
            for manager in _open_managers():
                show(manager.canvas.figure)


class FigureCanvas(FigureCanvasAgg):
    manager_class = Manager
    # Every frame is drawn whole.
    supports_blit = False

    def __init__(self, figure: Figure | None = None) -> None:
        super().__init__(figure)
        # Those that have yet to be played.
        self.animations: list[Any] = []

    def draw_idle(self, *args: Any, **kwargs: Any) -> None:
        """A figure is drawn when it is shown."""

    def start_event_loop(self, timeout: float = 0) -> None:
        """`plt.pause` waits here. No event can come."""
        for manager in _open_managers():
            _keep_frame(manager.canvas.figure, timeout)
        if not Console.current.muted:
            time.sleep(max(timeout, 0))

    def flush_events(self) -> None:
        if self.manager:
            show(self.figure)
            _keep_frame(self.figure, FLUSH_SECONDS)

    def new_timer(self, *args: Any, **kwargs: Any) -> Any:
        """An animation asks for one as it is made, which is all that it tells its figure."""
        asker = sys._getframe(1).f_locals.get("self")
        if is_instance(asker, "matplotlib.animation", "Animation"):
            importlib.import_module(f"{__package__}.animations")
            self.animations.append(asker)
        return super().new_timer(*args, **kwargs)


def show_open_figures() -> None:
    """Also those of another backend, should the reader have chosen one."""
    console = Console.current
    try:
        for manager in _open_managers():
            show(manager.canvas.figure)
        for figure, film in _films.items():
            if figure in console.places:
                film.send(console, console.places[figure])
    finally:
        Gcf.destroy_all()
        for known in (console.places, _pictures, _films):
            known.clear()


def show(figure: Figure) -> None:
    """A figure that has been shown before changes in its place, as its window would."""
    console = Console.current
    console.clear_if_asked()
    is_seen = not console.muted and (figure in console.places or console.has_room_for_figure())
    film = _play_animations(figure, is_seen)
    if not is_seen:
        return
    picture = film.last if film and film.last else _draw(figure)
    if (place := show_picture(picture, console.places.get(figure))) is not None:
        console.places[figure], _pictures[figure] = place, picture
        if film:
            film.send(console, place)


def _play_animations(figure: Figure, is_seen: bool) -> Film | None:
    if not getattr(figure.canvas, "animations", None):
        return None
    # The module is a download of its own.
    from .animations import filmed

    return filmed(figure, (lambda: _draw(figure)) if is_seen else None)


def _keep_frame(figure: Figure, seconds: float) -> None:
    if figure in _pictures:
        _films.setdefault(figure, Film(was_seen=True)).add(_pictures[figure], seconds)


def rehearse() -> None:
    """Loads fonts and fills matplotlib's caches, so that a snapshot has them."""
    figure = Figure()
    axes = figure.add_subplot(xticks=[0], title=min(filter(str.isalpha, SCRIPT), default="a"))
    axes.plot([0, 1])
    _draw(figure)


def _open_managers() -> list[FigureManagerBase]:
    return sorted(Gcf.get_all_fig_managers(), key=lambda manager: manager.num)


def _draw(figure: Figure) -> Picture:
    for axes in figure.axes:
        drawn = [*axes.collections, *axes.lines, *axes.patches]
        if sum(map(_shapes, drawn)) > MAX_SHAPES:
            for artist in drawn:
                artist.set_rasterized(True)
    width, height = figure.get_size_inches()
    svg = ShapingRenderer(
        width * POINTS_PER_INCH, height * POINTS_PER_INCH, io.StringIO(), RASTER_DPI
    )
    dpi, salt = figure.dpi, mpl.rcParams["svg.hashsalt"]
    figure.dpi, mpl.rcParams["svg.hashsalt"] = POINTS_PER_INCH, "the same ids in every build"
    try:
        renderer: Any = MixedModeRenderer(figure, width, height, RASTER_DPI, svg)
        figure.draw(renderer)
        picture = svg.picture(_description(figure))
        if _is_adaptive(figure):
            picture["isAdaptive"] = True
        return picture
    finally:
        figure.dpi, mpl.rcParams["svg.hashsalt"] = dpi, salt


def _is_adaptive(figure: Figure) -> bool:
    """A course asks for it in its own style. It would reverse the meaning of a colour scale."""
    drawn = [each for axes in figure.axes for each in (*axes.images, *axes.collections)]
    # Contours can be given their own colours.
    has_scale = any(
        each.get_array() is not None and getattr(each, "colors", None) is None for each in drawn
    )
    return mpl.rcParams["svg.id"] == "adaptive" and not has_scale


def _shapes(artist: object) -> int:
    if isinstance(artist, QuadMesh):
        return np.size(artist.get_coordinates()) // 2
    if isinstance(artist, Collection):
        return max(len(artist.get_offsets()), len(artist.get_paths()))  # type: ignore[arg-type]
    if isinstance(artist, Line2D):
        points = len(artist.get_xydata())  # type: ignore[arg-type]
        return points // 20 if artist.get_marker() == "None" else points
    return 1


def _description(figure: Figure) -> str:
    labels = [figure.get_suptitle()]
    for axes in figure.axes:
        labels += [axes.get_title(), axes.get_xlabel(), axes.get_ylabel()]
    return "; ".join(dict.fromkeys(filter(None, labels)))
