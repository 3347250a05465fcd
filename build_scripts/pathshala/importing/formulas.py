"""Keeps a notebook's maths away from Markdown, as Jupyter does, and mends it for KaTeX."""

import re
from dataclasses import dataclass

from pathshala.importing.cells import Cell
from pathshala.site import maths

MARK = re.compile("\ue000(\\d+)\ue001")
CODE_OR_FORMULA = re.compile(
    r"^[ \t>]*(?P<fence>```+|~~~+)[^`\n]*\n.*?^[ \t>]*(?P=fence)"
    r"|(?<!`)(?P<ticks>`+)(?!`)(?:(?!\n\n).)+?(?<!`)(?P=ticks)(?!`)"
    r"|\$\$(?P<display>.+?)\$\$|\\\\\[(?P<brackets>.+?)\\\\\]"
    r"|(?P<environment>\\begin\{(?P<name>[a-zA-Z]+\*?)\}.+?\\end\{(?P=name)\})"
    # A price follows its dollar sign, so a digit after the second one rules a formula out.
    r"|\$(?P<inline>(?:(?!\n\n)[^$\\]|\\.)+?)\$(?!\d)|\\\\\((?P<parentheses>.+?)\\\\\)"
    r"|\\\\?\$",
    re.DOTALL | re.MULTILINE,
)
DEFINITION = re.compile(
    r"\\(?P<how>(?:re)?newcommand|DeclareMathOperator|def)\*?\s*\{?(?P<name>\\[a-zA-Z]+)\}?"
    r"\s*(?:\[(?P<count>\d)\]|(?P<signs>(?:#\d)*))\s*"
    r"\{(?P<body>(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"
)
# What MathJax knows, and KaTeX does not.
MENDS = {
    r"\\label\{[^}]*\}": "",
    r"\\[mh]box\b": r"\\text",
    r"\\(begin|end)\{(?:eqnarray|align)\*?\}": r"\\\1{aligned}",
    r"\\(begin|end)\{(?:gather|multline)\*?\}": r"\\\1{gathered}",
    r"\\(begin|end)\{equation\*?\}": "",
    r"\\nonumber\b": "",
    # Two braces would begin a citation.
    r"\{(?=\{)": "{ ",
    r"(?<!\\)%.*": "",
}


@dataclass
class Formula:
    written: str
    tex: str
    is_display: bool
    cell: Cell
    is_readable: bool = True


class Formulas:
    def __init__(self) -> None:
        self._all: list[Formula] = []
        # In MathJax a macro lasts for the page, and in KaTeX for one formula.
        self._macros: dict[str, str] = {}

    def hide(self, markdown: str, cell: Cell) -> str:
        def mark(found: re.Match[str]) -> str:
            display = found["display"] or found["brackets"] or found["environment"]
            if tex := display or found["inline"] or found["parentheses"]:
                return self.add(tex, bool(display), cell, found[0])
            return found[0] if found["fence"] or found["ticks"] else r"\$"

        return CODE_OR_FORMULA.sub(mark, markdown)

    def add(self, tex: str, is_display: bool, cell: Cell, written: str) -> str:
        """Returns the mark that stands for it."""
        tex = re.sub(r"\n[ \t]*(?:> ?)+", "\n", tex) if tex.count("\n>") > 1 else tex
        tex = DEFINITION.sub(self._define, tex)
        used = [each for name, each in self._macros.items() if self._is_used(name, tex)]
        tex = "".join(used) + tex
        for pattern, replacement in MENDS.items():
            tex = re.sub(pattern, replacement, tex)
        self._all.append(Formula(written, " ".join(tex.split()), is_display, cell))
        return f"\ue000{len(self._all) - 1}\ue001"

    def _define(self, found: re.Match[str]) -> str:
        signs = found["signs"] or "".join(f"#{n + 1}" for n in range(int(found["count"] or 0)))
        is_operator = found["how"] == "DeclareMathOperator"
        body = rf"\operatorname{{{found['body']}}}" if is_operator else found["body"]
        self._macros[found["name"]] = rf"\def{found['name']}{signs}{{{body}}}"
        return ""

    def _is_used(self, name: str, tex: str) -> bool:
        users = [each for other, each in self._macros.items() if other != name and other in tex]
        return any(re.search(re.escape(name) + "(?![a-zA-Z])", text) for text in [tex, *users])

    def try_all(self) -> None:
        results = maths.by_katex([(each.tex, each.is_display) for each in self._all])
        for formula, result in zip(self._all, results, strict=True):
            formula.is_readable = "error" not in result

    def of(self, mark: re.Match[str]) -> Formula:
        return self._all[int(mark[1])]

    def as_written(self, text: str) -> str:
        return MARK.sub(lambda mark: self.of(mark).written, text)
