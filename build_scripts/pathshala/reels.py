"""Keeps a series of SVG pictures with each piece that they share stored once."""

import re
from collections.abc import Iterable, Iterator

from .wire import Reel

# The font is in a style, and is the largest piece of all.
BETWEEN_PIECES = re.compile(r"(?=<g[ >]|<style|</style)")


def packed(pictures: Iterable[str]) -> Reel:
    places: dict[str, int] = {}
    frames = [
        [places.setdefault(piece, len(places)) for piece in BETWEEN_PIECES.split(svg)]
        for svg in pictures
    ]
    return {"pieces": list(places), "frames": frames}


def unpacked(reel: Reel) -> Iterator[str]:
    return ("".join(reel["pieces"][place] for place in frame) for frame in reel["frames"])
