"""Keeps a series of SVG pictures with each piece that they share stored once."""

import re
from collections.abc import Iterable, Iterator

from .wire import Reel

BEFORE_A_GROUP = re.compile(r"(?=<g[ >])")


def packed(pictures: Iterable[str]) -> Reel:
    places: dict[str, int] = {}
    frames = [
        [places.setdefault(piece, len(places)) for piece in BEFORE_A_GROUP.split(svg)]
        for svg in pictures
    ]
    return {"pieces": list(places), "frames": frames}


def unpacked(reel: Reel) -> Iterator[str]:
    return ("".join(reel["pieces"][place] for place in frame) for frame in reel["frames"])
