"""Highlights Python, one element a line, so that the page can mark or rewrite a line."""

import re
from functools import lru_cache

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.python import PythonLexer

LEXER = PythonLexer(stripnl=False)
FORMATTER = HtmlFormatter(nowrap=True)
# Names, spaces and signs would be most of the markup, and need no colour.
UNCOLOURED = re.compile(r'<span class="(?:n|nn|w|o|p)">([^<]*)</span>')


@lru_cache(maxsize=4096)
def highlighted(code: str) -> Markup:
    lines = UNCOLOURED.sub(r"\1", highlight(code, LEXER, FORMATTER)).removesuffix("\n").split("\n")
    return Markup("".join(f'<span class="ps-line">{line}\n</span>' for line in lines))
