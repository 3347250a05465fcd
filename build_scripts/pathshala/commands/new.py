"""Copies a starter course."""

import shutil
from pathlib import Path

import click

from pathshala.support.files import quoted
from pathshala.support.problems import Problem

STARTERS = Path(__file__).with_name("starters")
LANGUAGES = sorted(path.parent.name for path in STARTERS.glob("*/mkdocs.yml"))


def create(folder: Path, language: str) -> None:
    if folder.exists() and not _is_empty(folder):
        raise Problem(f"{folder} exists and is not an empty folder")
    ignore = shutil.ignore_patterns("__pycache__", "ruff.toml")
    shutil.copytree(STARTERS / language, folder, ignore=ignore, dirs_exist_ok=True)
    (folder / ".gitignore").write_text("/dist/\n/.venv/\n__pycache__/\n", encoding="utf-8")
    click.echo(f"Made a course. Next:\n  cd {quoted(str(folder))}\n  mkdocs serve")


def _is_empty(folder: Path) -> bool:
    return folder.is_dir() and {path.name for path in folder.iterdir()} <= {".git", ".venv"}
