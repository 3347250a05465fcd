"""Cuts the font in a recorded figure down to the letters that it uses."""

import base64
import io
import re
from functools import lru_cache

from fontTools import subset
from fontTools.ttLib import TTFont

EMBEDDED_FONT = re.compile(r"data:font/ttf;base64,([^)]*)")


def with_used_glyphs(svg: str) -> str:
    letters = "".join(sorted(set("".join(re.findall(r"<text[^>]*>([^<]*)", svg)))))
    return EMBEDDED_FONT.sub(lambda found: _subset(found[1], letters), svg, count=1)


@lru_cache(maxsize=32)
def _subset(encoded: str, letters: str) -> str:
    font = TTFont(io.BytesIO(base64.b64decode(encoded)), recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False))
    subsetter.populate(text=letters)
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(file := io.BytesIO())
    return f"data:font/woff;base64,{base64.b64encode(file.getvalue()).decode()}"
