"""Writes documented outputs, and shows what changed."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click

from pathshala.course import documented
from pathshala.course.blocks import BlockFolder, shown
from pathshala.execute.runner import Runner
from pathshala.support import cache
from pathshala.support.problems import Problem
from pathshala.support.progress import counted


def record(root: Path, names: Sequence[str], runner: Callable[[], Runner]) -> list[Problem]:
    folder = BlockFolder(root)
    blocks = []
    problems = []
    wanted = [_under(folder.root, name) for name in names] or folder.names()
    for name in wanted:
        try:
            blocks.append(folder.load(name))
        except Problem as problem:
            problems.append(problem)
    results = runner().run_all(blocks) if blocks else {}
    changed = 0
    for block in blocks:
        result = results[block.name]
        if isinstance(result, Problem):
            problems.append(result)
            continue
        before, after = documented.read(block), documented.join(block, result.transcripts)
        if before != after:
            changed += 1
            path = documented.path_of(block)
            cache.write_whole(path, after.encode())
            names = ("new" if before is None else "before", shown(path))
            click.echo(documented.diff(before or "", after, names) or f"{shown(path)} is empty")
    click.echo(f"Of {counted(len(wanted), 'block')}, {changed} changed and {len(problems)} failed.")
    return problems


def _under(root: Path, name: str) -> str:
    """Shells complete `blocks/lesson/name.py`; that is taken too."""
    path = Path(name).resolve()
    return (
        path.relative_to(root).as_posix() if path.is_file() and path.is_relative_to(root) else name
    )
