"""Reads a cell's text as its own tools do, into HTML whose formulas are hidden."""

import re

from docutils.core import publish_parts
from markdown_it import MarkdownIt

from pathshala.importing.cells import Cell
from pathshala.importing.formulas import Formulas

JUPYTERS_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
# Jupyter Book's boxes: ```{note}, or ```{admonition} with a title.
BOX = re.compile(
    r"^(?P<fence>```+|:::+) ?\{(?P<kind>note|tip|hint|warning|caution|important|attention|danger"
    r"|seealso|admonition)\} *(?P<title>.*)\n(?::\w+:.*\n)*(?P<body>(?:.*\n)*?)(?P=fence) *$",
    re.MULTILINE,
)
RST_DISPLAY = re.compile(
    r"^(?P<indent> *)\.\. math::(?P<tex>.*\n(?:\n*(?P=indent) +\S.*\n)*)", re.M
)
RST_ROLE = re.compile(r":(?P<role>[\w:]+):`(?P<text>[^`]+)`")
PROSE_ROLES = ("ref", "term", "doc", "abbr")
CELL_BREAK = "pathshala-next-cell"
# A notebook must not be able to bring the author's other files onto the page.
RST_SETTINGS = {
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "_disable_config": True,
    "doctitle_xform": False,
    "initial_header_level": 1,
    "syntax_highlight": "none",
    "report_level": 5,
    "halt_level": 5,
}


def to_html(cells: list[Cell], formulas: Formulas) -> dict[Cell, str]:
    markdown = [cell for cell in cells if cell.kind == "markdown"]
    texts = {cell: BOX.sub(_box, formulas.hide(_opened(cell.source), cell)) for cell in markdown}
    from_markdown = {cell: JUPYTERS_MARKDOWN.render(text) for cell, text in texts.items()}
    return from_markdown | _from_rst([cell for cell in cells if cell.kind == "rst"], formulas)


def _opened(markdown: str) -> str:
    """A box's fence becomes one of colons, so that its formulas are not taken for code."""
    return BOX.sub(lambda box: re.sub(r"\A`+|`+ *\Z", ":::", box[0]), markdown)


def _box(found: re.Match[str]) -> str:
    title = found["title"] or found["kind"].capitalize()
    return f"\n<blockquote>\n\n**{title}**\n\n{found['body']}\n</blockquote>\n"


def _from_rst(cells: list[Cell], formulas: Formulas) -> dict[Cell, str]:
    """As one document, since a heading's level depends on those before it."""
    if not cells:
        return {}
    whole = f"\n\n.. {CELL_BREAK}\n\n".join(_without_sphinx(cell, formulas) for cell in cells)
    body = publish_parts(whole, writer="html4", settings_overrides=RST_SETTINGS)["body"]
    return dict(zip(cells, body.split(f"<!-- {CELL_BREAK} -->"), strict=True))


def _without_sphinx(cell: Cell, formulas: Formulas) -> str:
    def display(found: re.Match[str]) -> str:
        tex = re.sub(r"^ *:\w+:.*", "", found["tex"], flags=re.MULTILINE)
        tex = rf"\begin{{aligned}}{tex}\end{{aligned}}" if re.search(r"&=|= ?&", tex) else tex
        return f"\n{found['indent']}{formulas.add(tex, True, cell, tex)}\n"

    def role(found: re.Match[str]) -> str:
        text = found["text"]
        if found["role"] == "math":
            return formulas.add(text, False, cell, text)
        text = re.sub(r"\s*<[^>]*>$", "", text)
        text = text.rpartition(".")[2] if text.startswith("~") else text
        return text if found["role"] in PROSE_ROLES else f"``{text}``"

    text = RST_ROLE.sub(role, RST_DISPLAY.sub(display, cell.source.strip("\n") + "\n"))
    # A title's line may have changed its length.
    text = re.sub(r"^([=~^#*-])\1{3,}$", lambda rule: rule[1] * 200, text, flags=re.MULTILINE)
    return re.sub(r"^( *\.\. )seealso::", r"\1note::", text, flags=re.MULTILINE)
