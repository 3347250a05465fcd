"""Highlights Python, one element a line, so that the page can mark, fold or rewrite a line."""

import re
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.python import PythonLexer

LEXER = PythonLexer(stripnl=False)
FORMATTER = HtmlFormatter(nowrap=True)
# Names, spaces and signs would be most of the markup, and need no colour.
UNCOLOURED = re.compile(r'<span class="(?:n|nn|w|o|p)">([^<]*)</span>')
CONTROL = re.compile(r'( *)<span class="c1">(#\s*@(?:param|step)\b[^<]*)</span>')
FOLD = re.compile(r'\s*<span class="c1">#\s*@(?P<sign>fold|unfold)\b(?P<title>[^<]*)</span>')


@dataclass(frozen=True)
class Section:
    # The number of its first line.
    start: int
    lines: list[Markup]
    # None unless it is folded, and empty if the author gave it no title.
    title: Markup | None = None


@lru_cache(maxsize=4096)
def sections(code: str) -> list[Section]:
    """A fold runs from its `# @fold` line to `# @unfold`, the next fold or the end."""
    found = [Section(1, [])]
    html = UNCOLOURED.sub(r"\1", highlight(code, LEXER, FORMATTER))
    for number, line in enumerate(html.removesuffix("\n").split("\n"), 1):
        fold = FOLD.fullmatch(line)
        if fold and fold["sign"] == "fold":
            found.append(Section(number, [], Markup(fold["title"].strip())))
        found[-1].lines.append(_line(line))
        if fold and fold["sign"] == "unfold":
            found.append(Section(number + 1, []))
    return [section for section in found if section.lines]


def _line(html: str) -> Markup:
    # A line that wraps goes on under its own beginning.
    indent = len(html) - len(html.lstrip(" "))
    style = f' style="--indent:{indent}"' if indent else ""
    html = CONTROL.sub(r'<span class="ps-directive">\1\2</span>', html)
    return Markup(f'<span class="ps-line"{style}>{html}\n</span>')
