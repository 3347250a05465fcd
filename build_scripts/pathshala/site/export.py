"""What the page puts around the reader's code to make a script or a notebook that runs anywhere."""

import base64
import re
import textwrap
import zlib
from functools import lru_cache

from pathshala.locales.locale import Locale
from pathshala.wire import MarkdownCell

FONT = """\
# {comment}
import base64, pathlib, tempfile, zlib
from matplotlib import font_manager, rcParams

_font = pathlib.Path(tempfile.mkdtemp(), "figure.ttf")
_font.write_bytes(zlib.decompress(base64.b64decode({encoded!r})))
font_manager.fontManager.addfont(_font)
rcParams["font.family"] = ["DejaVu Sans", font_manager.get_font(_font).family_name]

"""


def font_prelude(font: bytes, locale: Locale) -> str:
    return FONT.format(comment=comment("exportFont", locale), encoded=_encoded(font))


@lru_cache(maxsize=1)
def _encoded(font: bytes) -> str:
    return base64.b64encode(zlib.compress(font, 9)).decode()


def comment(key: str, locale: Locale) -> str:
    """On one line, since a second line of an author's string would be code."""
    return " ".join(locale.say(key, "markup").split())


def markdown_cell(markdown: str) -> MarkdownCell:
    """Without what only MkDocs understands: ids, links between pages, admonitions and tabs."""
    text = re.sub(r" ?\{:? ?[#.][a-z][\w .#-]*\}(?=$|\s)", "", markdown)
    text = re.sub(r"(?<!!)\[([^\]]+)\]\((?!\w+:)[^)]*\)", r"\1", text)

    def unindent(found: re.Match[str]) -> str:
        return (f"**{found[1]}**\n\n" if found[1] else "") + textwrap.dedent(found[2])

    box = r'^(?:!!!|\?\?\?\+?|===)[^"\n]*(?:"(.*)")?\n((?:(?: {4}.*)?\n)*)'
    text = re.sub(box, unindent, textwrap.dedent(text) + "\n", flags=re.MULTILINE)
    return {"markdown": text.strip()}
