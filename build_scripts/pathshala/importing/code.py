"""Makes a cell's code plain Python that gives the same output each time."""

import ast
import re
import textwrap
from contextlib import suppress
from pathlib import Path

from pathshala import magics
from pathshala.importing import nearby
from pathshala.importing.cells import Cell

# Each pattern, what takes its place, and what the author is told.
MENDS = [
    (
        r"""(style\.(?:use|context)\(\[?\s*["']seaborn)(?!-v0_8)""",
        r"\1-v0_8",
        "a style has its present name in matplotlib",
    ),
    (r"\b(default_rng|RandomState|random\.seed|Random)\((?:None)?\)", r"\1(0)", "a seed is given"),
    (r"(# ?)@(param\b.*)", r"\1\2", "a form field of Colab is a plain comment"),
]
# What draws from a shared generator, what shows that it is seeded, and the lines that seed it.
SEEDS = [
    (
        r"\b(np|numpy)\.random\.(?!default_rng|RandomState)|\bsklearn\b|\bsns\.|\.(sample|rvs)\("
        r"|from numpy(\.random| import.*random)",
        r"\b(np|numpy)\.random\.seed\(",
        "import numpy\n\nnumpy.random.seed(0)",
    ),
    (
        r"(?m)^\s*(import .*(?<![\w.])random\b|from random )",
        r"(?<![\w.])random\.seed\(",
        "import random\n\nrandom.seed(0)",
    ),
]
TEXT_MAGIC = re.compile(r"%%(?:html|HTML|markdown|latex)\b.*\n")
FILE_MAGIC = re.compile(r"%%(?:writefile|file) +(-a +)?(\S+) *\n")
LOAD_MAGIC = re.compile(r"^%(?:load|run) +(?:-i +)?(\S+) *$", re.MULTILINE)
# These change only how a notebook shows or reloads things.
IDLE_MAGIC = re.compile(r"^%(?:%capture|xmode|pdb|aimport|colors|watermark)\b[ \w.,-]*$", re.M)
PROMPT = re.compile(r"""\binput\(\s*(["'])([^"'\\]+)\1\s*\)""")
CLOCK = re.compile(r"\.(now|utcnow|today)\(|\buuid[14]\(|\bsecrets\.|\burandom\(")


def mend_all(cells: list[Cell], folder: Path) -> None:
    for cell in cells:
        if cell.kind == "code":
            _without_magics(cell, folder)
    code = [cell for cell in cells if cell.kind == "code"]
    for cell in code:
        for pattern, replacement, change in MENDS:
            cell.source, count = re.subn(pattern, replacement, cell.source)
            cell.changes += [change] if count else []
        _declare_known(cell)
    for draws, is_seeded, seeding in SEEDS:
        first = next((cell for cell in code if re.search(draws, cell.source)), None)
        if first and not re.search(is_seeded, first.source):
            begin_with(first, seeding, f"it begins with {seeding.split()[-1]}")


def declare(cell: Cell, directive: str) -> None:
    cell.source = f"# @{directive}".rstrip() + f"\n{cell.source}"
    cell.changes.append(f"it declares `@{directive.rstrip()}`")


def begin_with(cell: Cell, lines: str, change: str) -> None:
    """After its declarations, and any import that Python wants first."""
    head = re.match(r"(?:# @.*\n)*(?:(?:.*\n)*from __future__ .*\n)?", cell.source)
    at = head.end() if head else 0
    cell.source = f"{cell.source[:at]}{lines}\n\n{cell.source[at:]}"
    cell.changes.append(change)


def _without_magics(cell: Cell, folder: Path) -> None:
    def loaded(found: re.Match[str]) -> str:
        path = nearby.file_near(folder, found[1])
        return path.read_text(encoding="utf-8-sig", errors="replace") if path else found[0]

    # IPython forgives an indent that the whole cell has.
    source = cell.source.strip("\n").rstrip() + "\n"
    source = textwrap.dedent(source) if source[0] in " \t" else source
    if text := TEXT_MAGIC.match(source):
        cell.kind, cell.source = "markdown", source[text.end() :]
        return
    if file := FILE_MAGIC.match(source):
        quoted = source[file.end() :].replace("\\", "\\\\").replace("'''", "\\'\\'\\'")
        opened = f"open({file[2]!r}, {'a' if file[1] else 'w'!r}, encoding='utf-8')"
        source = f"with {opened} as _file:\n    _file.write('''\\\n{quoted}''')\n"
    source = IDLE_MAGIC.sub("", LOAD_MAGIC.sub(loaded, source))
    source = magics.translated(source, keeps_lines=False)
    lines = source.split("\n")
    commands = magics.commands_in(source)
    for place, line in commands.items():
        command = line.strip()
        lines[place] = line.replace(command, ("pass  # " if line[0].isspace() else "# ") + command)
    plain = "\n".join(lines).strip("\n") + "\n"
    named = ", ".join(f"`{line.strip()}`" for line in commands.values())
    if commands and (source.startswith("%%") or _does_nothing(plain)):
        cell.only_show(f"Only IPython or a shell understands {named}.")
        return
    cell.losses += [f"cannot run here, so it is a comment: {named}"] if commands else []
    cell.source = plain


def _does_nothing(code: str) -> bool:
    with suppress(SyntaxError, ValueError):
        return not ast.parse(code).body
    return False


def _declare_known(cell: Cell) -> None:
    """A saved output has each prompt of input(), with its answer on the same line."""
    prompts = [found[2] for found in PROMPT.finditer(cell.source)]
    answers = [
        line.removeprefix(prompt)
        for line in cell.printed.splitlines()
        if (prompt := max(filter(line.startswith, prompts), key=len, default=""))
    ]
    for answer in reversed(answers):
        declare(cell, f'input "{answer.strip()}"')
    if magics.TIMER_LABEL in cell.source:
        declare(cell, f"varies {magics.TIMER_LABEL}")
    if CLOCK.search(cell.source):
        declare(cell, "varies")
