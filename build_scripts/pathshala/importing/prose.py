"""Writes a cell's HTML as the Markdown of MkDocs, with no script and nothing from another host."""

import re
import textwrap
from collections.abc import Set
from typing import Any

from bs4 import Tag
from markdownify import MarkdownConverter

from pathshala.course import fences
from pathshala.importing.cells import Cell
from pathshala.importing.formulas import MARK, Formulas
from pathshala.importing.links import Links

SPECIAL = re.compile(r"[\\`*\[\]$]|(?<![^\W_])_|_(?![^\W_])")
LIKE_A_BLOCK = re.compile(
    r"(?<=\n)(?:[+-](?=\s|$|--| -)|[#>])|(?<=\d)\.(?=\s)(?<=\n\d\.)|(?<=\n\d\d)\."
)
ENTITIES = {r"&(?=#?\w+;)": "&amp;", "<": "&lt;", r"\{(?=[{:#.]| *\w+=)": "&#123;", "⟦": "["}
# A bar would end a cell of a table.
BARS = {"": r"\vert ", "\\": r"\Vert "}
EMBEDDED = ("script", "iframe", "video", "audio", "object", "embed", "svg", "form", "canvas")


def fenced(code: str, language: str) -> str:
    """Shown as code, even if its language has the name of one of our fences."""
    marks = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    code = code.strip("\n").replace("⟦", "[")
    text = f"{marks}{language}\n{code}\n{marks}"
    is_like_ours = language in fences.OUR_FENCES or fences.slip_in(fences.Piece(text, 1, language))
    return f"{marks}text\n{code}\n{marks}" if is_like_ours else text


class Prose(MarkdownConverter):
    def __init__(self, cell: Cell, formulas: Formulas, links: Links) -> None:
        super().__init__(heading_style="atx", sub_symbol="<sub>", sup_symbol="<sup>")
        self._cell = cell
        self._formulas = formulas
        self._links = links

    def process_tag(self, node: Tag, parent_tags: Any = None) -> str:
        if node.name in EMBEDDED:
            self._cell.losses.append(f"its <{node.name}> is left out")
            return ""
        text = str(super().process_tag(node, parent_tags))  # type: ignore[misc]
        anchors = "".join(f'<span id="{name}"></span>' for name in self._links.anchors_of(node))
        if not anchors or "_noformat" in (parent_tags or ()):
            return text
        if re.fullmatch(r"h\d", node.name):
            return f"{text.rstrip()}{anchors}\n\n"
        return f"\n\n{anchors}\n\n{text}" if "\n" in text else anchors + text

    def escape(self, text: str, parent_tags: Set[str]) -> str:
        text = SPECIAL.sub(r"\\\g<0>", text)
        text = LIKE_A_BLOCK.sub(r"\\\g<0>", "\n" + text)[1:]
        for pattern, entity in ENTITIES.items():
            text = re.sub(pattern, entity, text)
        text = text.replace("|", "&#124;") if "table" in parent_tags else text
        return MARK.sub(lambda mark: self._formula(mark, "_inline" in parent_tags), text)

    def _formula(self, mark: re.Match[str], is_on_one_line: bool) -> str:
        formula = self._formulas.of(mark)
        if not formula.is_readable:
            self._cell.losses.append(f"KaTeX cannot read this, so it is code: {formula.tex}")
            return f"`` {formula.tex.replace('`', ' ')} ``"
        if not formula.tex:
            return ""
        if is_on_one_line:
            return "$" + re.sub(r"(\\?)\|", lambda bar: BARS[bar[1]], formula.tex).strip() + "$"
        return f"\n\n$$\n{formula.tex}\n$$\n\n" if formula.is_display else f"${formula.tex}$"

    def convert_p(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        # An indent after a displayed formula would make the rest of the paragraph code.
        text = re.sub(r"[ \t]*\n\n\s*", "\n\n", text.strip())
        return f" {text} " if "_inline" in parent_tags else f"\n\n{text}\n\n"

    convert_center = convert_summary = convert_dt = convert_p

    def convert_dd(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        return f"\n\n{text.strip()}\n\n"

    def convert_del(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        return f"<del>{text}</del>"

    convert_s = convert_del

    def convert_code(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        text = self._formulas.as_written(text).replace("⟦", "[")
        if "pre" not in parent_tags:
            text = " ".join(text.split())
        return str(super().convert_code(el, text, parent_tags))  # type: ignore[misc]

    convert_tt = convert_cite = convert_kbd = convert_samp = convert_code

    def convert_pre(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        if "_inline" in parent_tags:
            return self.convert_code(el, text, set())
        classes = " ".join((el.code or el).get_attribute_list("class"))
        language = re.search(r"(?:language-|code )(\w+)", classes)
        code = self._formulas.as_written(text)
        return f"\n\n{fenced(code, language[1] if language else 'text')}\n\n"

    def convert_list(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        is_tight = "li" in parent_tags and "\n\n" not in text
        return f"\n{text}" if is_tight else f"\n\n{text}\n"

    convert_ul = convert_ol = convert_list

    def convert_li(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        """Python-Markdown wants four spaces under an item, whatever its bullet."""
        is_numbered = el.parent is not None and el.parent.name == "ol"
        bullet = f"{len(el.find_previous_siblings('li')) + 1}." if is_numbered else "-"
        body = textwrap.indent(re.sub(r"\n{3,} ?", "\n\n", text.strip()), "    ").lstrip()
        return f"{bullet} {body}\n\n" if "\n\n" in body else f"{bullet} {body}\n"

    def convert_a(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        target = self._links.target(self._cell, self._attribute(el, "href"))
        is_link = target and text.strip() and "_noformat" not in parent_tags
        return f"[{text.strip()}]({target})" if is_link else text

    def convert_img(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        alt = self.escape(" ".join(self._attribute(el, "alt").split()), {"_inline"})
        source = self._attribute(el, "src")
        if copy := self._links.image(self._cell, source):
            return f"![{alt}]({copy})"
        remote = "a" not in parent_tags and self._links.remote(source)
        return f"[{alt or self.escape(source, set())}]({remote})" if remote else alt

    def _attribute(self, el: Tag, name: str) -> str:
        return self._formulas.as_written(str(el.get(name) or ""))
