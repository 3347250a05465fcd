"""Steps through matplotlib's animations, as saving one would."""

# This leans on private parts of matplotlib, which its stubs do not describe.
# mypy: disable-error-code="assignment, method-assign"

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

from matplotlib.animation import AbstractMovieWriter, Animation

from ..wire import Picture
from .films import MAX_FRAMES, Film

_to_jshtml = Animation.to_jshtml


def _as_player(animation: Any, *arguments: Any, **options: Any) -> str:
    """The player is what the program will show, so the figure does not play as well."""
    with suppress(ValueError, AttributeError):
        animation._fig.canvas.animations.remove(animation)
    return _to_jshtml(animation, *arguments, **options)


Animation.to_jshtml = _as_player
# There is no ffmpeg here, and a notebook's code asks for a video only to show it.
Animation.to_html5_video = lambda self, *_, **__: self.to_jshtml()


class Full(Exception):
    pass


class Camera(AbstractMovieWriter):
    def __init__(self, take: Callable[[], bool]) -> None:
        super().__init__()
        self._take = take

    def setup(self, fig: Any, outfile: Any, dpi: float | None = None) -> None:
        """It writes no file."""

    def grab_frame(self, **savefig_kwargs: Any) -> None:
        if not self._take():
            raise Full

    def finish(self) -> None:
        """It writes no file."""


def filmed(figure: Any, draw: Callable[[], Picture] | None) -> Film:
    """With nothing to draw, the steps are still taken, for what they do to the program's names."""
    animations, figure.canvas.animations = figure.canvas.animations, []
    for animation in animations:
        # The figure's next drawing would otherwise take it back to its first frame.
        figure.canvas.mpl_disconnect(animation._first_draw_id)
    first, *others = animations
    film = Film(loops=getattr(first, "_repeat", False))
    seconds = getattr(first, "_interval", 0) / 1000
    taken = count(1)
    camera = Camera(lambda: film.add(draw(), seconds) if draw else next(taken) <= MAX_FRAMES)
    with suppress(Full):
        first.save("animation", writer=camera, extra_anim=others)
    return film
