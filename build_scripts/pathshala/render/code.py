"""Highlights Python, one element a line, so that the page can mark or rewrite a line."""

from functools import lru_cache

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.python import PythonLexer

LEXER = PythonLexer(stripnl=False)
FORMATTER = HtmlFormatter(nowrap=True)


@lru_cache(maxsize=4096)
def highlighted(code: str) -> Markup:
    lines = highlight(code, LEXER, FORMATTER).removesuffix("\n").split("\n")
    return Markup("".join(f'<span class="ps-line">{line}\n</span>' for line in lines))
