"""The font for figure labels in a script that matplotlib's own font lacks."""

import io
from functools import lru_cache
from pathlib import Path

from fontTools.ttLib import TTFont

from pathshala.locales.locale import base_language
from pathshala.support.bundle import CORE
from pathshala.support.files import shown
from pathshala.support.problems import Problem

SHIPPED = {"bn": CORE / "bengali.woff"}
# Each live figure with such a label carries the whole font.
MAX_FONT_BYTES = 2_000_000


def figure_font(language: str, authors_file: Path | None = None) -> bytes | None:
    path = authors_file or SHIPPED.get(base_language(language))
    if path is None:
        return None
    if path.stat().st_size > MAX_FONT_BYTES:
        limit = f"a figure font may be {MAX_FONT_BYTES // 10**6} MB"
        raise Problem(f"{limit}; pyftsubset can cut one down", shown(path))
    try:
        return _for_matplotlib(path.read_bytes())
    except Exception as error:  # A damaged table can make fontTools raise anything.
        message = f"this cannot be read as a .ttf, .otf or .woff font: {error}"
        raise Problem(message, shown(path)) from error


@lru_cache(maxsize=4)
def _for_matplotlib(data: bytes) -> bytes:
    """Without a web font's compression."""
    font = TTFont(io.BytesIO(data), recalcTimestamp=False)
    font.flavor = None
    font.save(file := io.BytesIO())
    return file.getvalue()
