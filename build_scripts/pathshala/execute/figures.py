"""Makes a recorded figure small, since readers download it without asking."""

import base64
import io
import re
from functools import lru_cache
from unicodedata import normalize

from fontTools import subset
from fontTools.ttLib import TTFont

EMBEDDED_FONT = re.compile(r"data:font/ttf;base64,([^)]*)")
ANY_FONT = re.compile(r"data:font/[^)]*")
COORDINATES = re.compile(r' (?:d|x|y)="[^"<>]*"(?=[^<>]*>)')
PAST_HUNDREDTHS = re.compile(r"(?<=\.\d\d)\d+")
AROUND_PATH_COMMAND = re.compile(r"\s*([MLQCz])\s*")
# Matplotlib numbers every group, and refers to none.
GROUP_NUMBER = re.compile(r'(?<=<g) id="[\w.]+_\d+"')
INDENT = re.compile(r"(?<=>)\n *(?=<)")


def shrunk(svg: str) -> str:
    return shrunk_together([svg])[0]


def shrunk_together(svgs: list[str]) -> list[str]:
    """They get one font, with the letters of all, so that a reel stores it once."""
    texts = [text for svg in svgs for text in re.findall(r"<text[^>]*>([^<]*)", svg)]
    words = frozenset(" ".join(texts).split())
    return [_shrunk(svg, words) for svg in svgs]


def are_alike(one: str, other: str) -> bool:
    """Whether they draw the same, though either may have been shrunk."""
    return _tidied(ANY_FONT.sub("", one)) == _tidied(ANY_FONT.sub("", other))


def _shrunk(svg: str, words: frozenset[str]) -> str:
    return _tidied(EMBEDDED_FONT.sub(lambda found: _subset(found[1], words), svg, count=1))


def _tidied(svg: str) -> str:
    svg = COORDINATES.sub(lambda found: _shortened(found[0]), svg)
    return INDENT.sub("", GROUP_NUMBER.sub("", svg))


def _shortened(coordinates: str) -> str:
    return AROUND_PATH_COMMAND.sub(r"\1", PAST_HUNDREDTHS.sub("", coordinates))


@lru_cache(maxsize=32)
def _subset(encoded: str, words: frozenset[str]) -> str:
    font = _opened(encoded)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_closure=False))
    # Letters join only within a word. All of a figure's letters could form far more conjuncts.
    for word in words:
        subsetter.populate(text=" ", glyphs=_glyphs_formed(encoded, word))
    subsetter.subset(font)
    font.flavor = "woff2"
    font.save(file := io.BytesIO())
    return f"data:font/woff2;base64,{base64.b64encode(file.getvalue()).decode()}"


@lru_cache(maxsize=1024)
def _glyphs_formed(encoded: str, word: str) -> frozenset[str]:
    subsetter = subset.Subsetter(subset.Options(drop_tables=["GPOS", "GDEF"]))
    # A browser composes and decomposes letters as it likes: ো is drawn as ে and া.
    subsetter.populate(text=word + normalize("NFC", word) + normalize("NFD", word))
    subsetter.subset(_opened(encoded))
    return frozenset(subsetter.glyphs_retained)


def _opened(encoded: str) -> TTFont:
    return TTFont(io.BytesIO(base64.b64decode(encoded)), recalcTimestamp=False, lazy=True)
