"""The limits on pictures, and the frames of one figure as they gather."""

from .. import reels
from ..wire import Picture
from .console import Console

MAX_SVG_CHARACTERS = 8_000_000
MAX_FRAMES = 200
MAX_FILM_CHARACTERS = 60_000_000


def show_picture(picture: Picture, place: int | None = None) -> int | None:
    """Returns its place, unless it cannot be shown."""
    console = Console.current
    console.clear_if_asked()
    if console.muted or (place is None and not console.has_room_for_figure()):
        return None
    if len(picture["svg"]) > MAX_SVG_CHARACTERS:
        console.notice("figureTooLarge")
        return None
    return console.figure(picture, place)


class Film:
    def __init__(self, loops: bool = False, was_seen: bool = False) -> None:
        self.last: Picture | None = None
        self._loops = loops
        self._was_seen = was_seen
        self._svgs: list[str] = []
        self._seconds: list[float] = []
        self._is_cut = False

    def add(self, picture: Picture, seconds: float) -> bool:
        """False once it is full."""
        is_full = len(self._svgs) >= MAX_FRAMES or sum(map(len, self._svgs)) > MAX_FILM_CHARACTERS
        self._is_cut |= is_full
        if not is_full:
            self.last = picture
            self._svgs.append(picture["svg"])
            self._seconds.append(seconds)
        return not is_full

    def send(self, console: Console, place: int) -> None:
        if len(set(self._svgs)) > 1:
            console.host.emit(
                {
                    "kind": "animation",
                    "place": place,
                    "seconds": self._seconds,
                    "loops": self._loops,
                    "wasSeen": self._was_seen,
                    **reels.packed(self._svgs),
                }
            )
        if self._is_cut:
            console.notice("framesCapped", count=len(self._svgs))
