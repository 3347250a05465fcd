"""The matplotlib backend: figures go to the run's console as SVG."""

import io
import time
import warnings
from typing import Any
from weakref import WeakKeyDictionary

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
from .labels import SCRIPT, ShapingRenderer

POINTS_PER_INCH = 72
RASTER_DPI = 200
# Past this many shapes an SVG is slower to show than pixels.
MAX_SHAPES = 3000
MAX_SVG_CHARACTERS = 8_000_000

# Where each figure stands among its run's figures.
_places: WeakKeyDictionary[Figure, int] = WeakKeyDictionary()


class Manager(FigureManagerBase):
    def show(self) -> None:
        _show(self.canvas.figure)

    @classmethod
    def pyplot_show(cls, *, block: bool | None = None) -> None:
        """As with windows, only a `show` that blocks is the end of its figures."""
        if block or (block is None and not mpl.is_interactive()):
            show_open_figures()
        else:
            for manager in _open_managers():
                _show(manager.canvas.figure)


class FigureCanvas(FigureCanvasAgg):
    manager_class = Manager
    animated = False

    def draw_idle(self, *args: Any, **kwargs: Any) -> None:
        """A figure is drawn when it is shown."""

    def start_event_loop(self, timeout: float = 0) -> None:
        """`plt.pause` waits here. No event can come."""
        time.sleep(max(timeout, 0))

    def flush_events(self) -> None:
        if self.manager:
            _show(self.figure)

    def new_timer(self, *args: Any, **kwargs: Any) -> Any:
        self.animated = True
        warnings.filterwarnings("ignore", "Animation was deleted")
        return super().new_timer(*args, **kwargs)


def show_open_figures() -> None:
    """Also those of another backend, should the reader have chosen one."""
    try:
        for manager in _open_managers():
            _show(manager.canvas.figure)
    finally:
        Gcf.destroy_all()
        _places.clear()


def rehearse() -> None:
    """Loads fonts and fills matplotlib's caches, so that a snapshot has them."""
    figure = Figure()
    axes = figure.add_subplot(xticks=[0], title=min(filter(str.isalpha, SCRIPT), default="a"))
    axes.plot([0, 1])
    _draw(figure)


def _open_managers() -> list[FigureManagerBase]:
    return sorted(Gcf.get_all_fig_managers(), key=lambda manager: manager.num)


def _show(figure: Figure) -> None:
    """A figure that has been shown before changes in its place, as its window would."""
    console = Console.current
    if console.muted or (figure not in _places and not console.has_room_for_figure()):
        return
    if getattr(figure.canvas, "animated", False):
        figure.canvas.draw()  # Starts the animation, which draws its first frame.
        console.notice("animation")
    picture = _draw(figure)
    if len(picture["svg"]) > MAX_SVG_CHARACTERS:
        console.notice("figureTooLarge")
    else:
        _places[figure] = console.figure(picture, _places.get(figure))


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
        return svg.picture(_description(figure))
    finally:
        figure.dpi, mpl.rcParams["svg.hashsalt"] = dpi, salt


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
