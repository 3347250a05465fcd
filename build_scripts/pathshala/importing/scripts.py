"""Reads the cells of a script that `# %%` lines divide, as editors and Sphinx-Gallery write it."""

import inspect
import io
import re
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pathshala import magics
from pathshala.importing.cells import Cell, Kind
from pathshala.support.files import read_text, shown

# Jupytext writes a cell's magic as `# %%time`, which divides nothing.
MARKER = re.compile(r"# ?%%+(?:\s.*)?|# In ?\[[ \d*]*\]:")
GALLERY_MARKER = re.compile(r"#{20,}\s*")
FRONT_MATTER = re.compile(r"\A(?:#!.*\n)?(?:#.*coding[:=].*\n)?(?:\s*# ---\n(?:#.*\n)*?# ---\n)?")
DOCSTRING = re.compile(r"(?:\s*#[^\n]*\n)*+\s*[rR]?(\"\"\"|''')(.*?)\1", re.DOTALL)
TITLE = re.compile(r"^\S.*\n([=~^#*-])\1{3,}$", re.MULTILINE)
COMMENTS = re.compile(r"(?:#.*\n)*")
HIDDEN_MAGIC = re.compile(r"^([ \t]*)# (?=%%?[a-z]{2}|![a-z]{2})(?!%load\b)", re.MULTILINE)

Part = tuple[Kind, str]


def read(path: Path) -> list[Cell]:
    cells: list[Cell] = []
    for line, (kind, source) in parts_of(read_text(path)):
        if source.strip():
            cells.append(Cell(kind, source, len(cells) + 1, f"{shown(path)}:{line}"))
    return cells


def parts_of(script: str) -> Iterator[tuple[int, Part]]:
    """Each with the line where its cell begins."""
    script = FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), script + "\n")
    opening = DOCSTRING.match(script)
    is_gallery = bool(opening and TITLE.search(opening[2])) and "[markdown]" not in script
    for line, marker, body in _divided(script, is_gallery):
        if re.search(r"\[(markdown|md)\]", marker):
            parts: list[Part] = [("markdown", _text_of(body))]
        elif "[raw]" in marker:
            parts = [("listing", _text_of(body))]
        elif marker and is_gallery:
            code = COMMENTS.sub("", body, count=1)
            parts = [("rst", _text_of(body.removesuffix(code))), ("code", code)]
        else:
            parts = _code_parts(marker, body, is_gallery)
        yield from ((line, part) for part in parts)


def _code_parts(marker: str, body: str, is_gallery: bool) -> list[Part]:
    if marker:
        return [("code", _with_magics(body))]
    docstring = DOCSTRING.match(body)
    text = inspect.cleandoc(docstring[2]) if docstring else ""
    code = body[: docstring.start(1)].rstrip("rR") + body[docstring.end() :] if docstring else body
    # Comments alone, such as a licence, are nothing to run.
    has_statements = re.search(r"^\s*[^#\s]", code, re.MULTILINE)
    return [
        ("rst" if is_gallery else "markdown", text),
        ("code" if has_statements else "listing", code),
    ]


def _divided(script: str, is_gallery: bool) -> Iterator[tuple[int, str, str]]:
    """The line, the marker and the body of each cell. The first has no marker."""
    lines = script.split("\n")
    quoted = _lines_in_strings(script)
    starts = [
        number
        for number, line in enumerate(lines, 1)
        if number not in quoted
        and (MARKER.fullmatch(line) or (is_gallery and GALLERY_MARKER.fullmatch(line)))
    ]
    for start, end in zip([0, *starts], [*starts, len(lines) + 1], strict=True):
        body = "\n".join(lines[start : end - 1]) + "\n"
        yield start or 1, lines[start - 1] if start else "", body


def _lines_in_strings(script: str) -> set[int]:
    lines = script.split("\n")
    for place in magics.commands_in(script):
        lines[place] = ""
    quoted: set[int] = set()
    # A cell that Python cannot read is reported when it is tried.
    with suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(io.StringIO("\n".join(lines)).readline):
            quoted.update(range(token.start[0] + 1, token.end[0] + 1))
    return quoted


def _text_of(body: str) -> str:
    if quoted := re.fullmatch(r"\s*[rR]?(\"\"\"|''')(.*)\1\s*", body, re.DOTALL):
        return quoted[2]
    return re.sub(r"^# ?", "", body, flags=re.MULTILINE)


def _with_magics(code: str) -> str:
    """Jupytext hides them in comments. Only timers do anything that a reader would miss."""
    return HIDDEN_MAGIC.sub(
        lambda found: found[1] if re.match(r"%%?time", code[found.end() :]) else found[0], code
    )
