"""Copies the example course."""

import shlex
import shutil
from pathlib import Path

import click

from pathshala.support.bundle import PACKAGE
from pathshala.support.problems import Problem


def create(folder: Path) -> None:
    if folder.exists() and (
        not folder.is_dir() or {p.name for p in folder.iterdir()} - {".git", ".venv"}
    ):
        raise Problem(f"{folder} exists and is not an empty folder")
    ignore = shutil.ignore_patterns("__pycache__", "ruff.toml")
    shutil.copytree(PACKAGE / "commands/starters/bn", folder, ignore=ignore, dirs_exist_ok=True)
    (folder / ".gitignore").write_text("/dist/\n/.venv/\n__pycache__/\n", encoding="utf-8")
    click.echo(f"Made a course. Next:\n  cd {shlex.quote(str(folder))}\n  mkdocs serve")
