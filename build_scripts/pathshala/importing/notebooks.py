"""Reads the cells of an `.ipynb` file."""

import base64
import json
from pathlib import Path
from typing import Any

from pathshala.importing.cells import Cell, Kind
from pathshala.support.files import read_text, shown
from pathshala.support.problems import Problem

KINDS: dict[str, Kind] = {"code": "code", "markdown": "markdown", "raw": "listing"}


def read(path: Path) -> list[Cell]:
    name = shown(path)
    try:
        notebook = json.loads(read_text(path))
        _require_ours(notebook, name)
        cells = enumerate(notebook["cells"], 1)
        return [_cell(cell, number, f"{name}, cell {number}") for number, cell in cells]
    except json.JSONDecodeError as error:
        message = f"a notebook is JSON, and this is not: {error.msg}"
        raise Problem(message, f"{name}:{error.lineno}") from error
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise Problem(f"this is not a Jupyter notebook ({error!r})", name) from error


def _require_ours(notebook: dict[str, Any], name: str) -> None:
    if "worksheets" in notebook:
        raise Problem("this notebook has an old format; open it in Jupyter and save it", name)
    metadata = notebook.get("metadata", {})
    named = metadata.get("language_info", {}).get("name")
    language = metadata.get("kernelspec", {}).get("language") or named or "python"
    if "python" not in language.lower():
        raise Problem(f"this notebook is in {language}, and only Python runs here", name)


def _cell(saved: dict[str, Any], number: int, where: str) -> Cell:
    source = "".join(saved["source"]).replace("\r\n", "\n")
    cell = Cell(KINDS[saved["cell_type"]], source, number, where)
    for name, bundle in (saved.get("attachments") or {}).items():
        media_type, data = next(iter(bundle.items()))
        text = "".join(data)
        is_plain = media_type == "image/svg+xml" and "<" in text
        cell.attachments[name] = text.encode() if is_plain else base64.b64decode(text)
    for output in saved.get("outputs", []):
        cell.raised = output.get("ename", cell.raised)
        if output.get("name") == "stdout":
            cell.printed += "".join(output["text"])
    if "raises-exception" in saved.get("metadata", {}).get("tags", []):
        cell.raised = cell.raised or "Exception"
    return cell
