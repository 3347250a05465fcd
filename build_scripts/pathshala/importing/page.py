"""Writes the page: each cell's text, its `run` fence or its listing."""

import re
from pathlib import Path

from bs4 import BeautifulSoup

from pathshala.importing import markup
from pathshala.importing.cells import Cell
from pathshala.importing.formulas import Formulas
from pathshala.importing.links import Links
from pathshala.importing.prose import Prose, fenced


def write(cells: list[Cell], notebook: Path, docs_dir: Path) -> tuple[str, dict[str, bytes]]:
    """Its Markdown, and its images."""
    formulas = Formulas()
    texts = markup.to_html(cells, formulas)
    formulas.try_all()
    soups = {cell: BeautifulSoup(text, "html.parser") for cell, text in texts.items()}
    links = Links(notebook, docs_dir, soups.values())
    parts = []
    after = ""
    for cell in cells:
        if cell in soups:
            parts.append(Prose(cell, formulas, links).convert_soup(soups[cell]).strip())
        elif cell.kind == "listing":
            parts.append(fenced(cell.source, "python"))
        else:
            parts.append(f"```run\n{notebook.stem}/{cell.file_name}\n{after}```")
            after = f"after: {cell.file_name}\n"
    # MkDocs takes a page's title from its first line, or else from the name of its file.
    if not any(soup.h1 for soup in soups.values()):
        title = re.sub(r"[\W_]+", " ", notebook.stem, flags=re.ASCII)
        parts.insert(0, f"# {title.strip() if notebook.stem.isascii() else notebook.stem}")
    # It would also take a first line such as "Author: …" for a setting, but for a blank line.
    text = "\n\n".join(filter(None, parts)) + "\n"
    return (text if text.startswith("#") else f"\n{text}"), links.images
