"""Typesets the formulas that Arithmatex marked, with KaTeX."""

import html
import re
from collections.abc import Callable

from pathshala.support import cache
from pathshala.support.node import Node
from pathshala.support.versions import code_version
from pathshala.wire import MathsJob, Typeset

FORMULA = re.compile(r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>', re.DOTALL)


def typeset(page: str, report: Callable[[str, str], None]) -> str:
    """`report` gets each failure with the formula's source."""
    formulas = [(html.unescape(tex), tag == "div") for tag, tex in FORMULA.findall(page)]
    if not formulas:
        return page
    key = cache.digest("maths", code_version(__file__), formulas)
    results = zip(formulas, cache.remembered(key, lambda: by_katex(formulas)), strict=True)

    def replace(found: re.Match[str]) -> str:
        (tex, display), result = next(results)
        if "error" in result:
            report(result["error"], tex)
            return found[0]
        # A wide formula scrolls, so the keyboard must reach it. Excerpts need the inline ones.
        extra = ' tabindex="0" data-search-exclude' if display else ""
        return f'<{found[1]} class="ps-maths"{extra}>{result["html"]}</{found[1]}>'

    return FORMULA.sub(replace, page)


def displayed(tex: str) -> str:
    """Empty if KaTeX cannot read it."""
    marked = f'<div class="arithmatex">\\[{html.escape(tex)}\\]</div>'
    return typeset(marked, lambda *_: None).replace(marked, "")


def by_katex(formulas: list[tuple[str, bool]]) -> list[Typeset]:
    with Node() as node:
        return node.do(MathsJob(kind="maths", formulas=formulas))
