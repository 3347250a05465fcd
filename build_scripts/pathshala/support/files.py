"""Reading authors' files, and naming them in messages and in commands."""

import os
import re
import shlex
import unicodedata
from pathlib import Path

from pathshala.support.problems import Problem


def shown(path: Path) -> str:
    """A path as messages give it."""
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()


def name_under(root: Path, written: str) -> str:
    """What an author typed: a name under `root` or, as shells complete it, a path from here."""
    name = written.replace("\\", "/")
    path = Path(name).resolve()
    if path.exists() and path.is_relative_to(root):
        name = path.relative_to(root).as_posix()
    return unicodedata.normalize("NFC", name)


def quoted(argument: str) -> str:
    """For a command that we print. Double quotes are the only ones that cmd.exe knows too."""
    if os.name != "nt" and re.search(r'[$`"!\\]', argument):
        return shlex.quote(argument)
    return f'"{argument}"' if re.search(r"[^\w./:\\\x80-\U0010ffff-]", argument) else argument


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        where = f"{shown(path)}:{line}"
        raise Problem("this is not UTF-8; save the file as UTF-8", where) from error


def rewrite(path: Path, text: str) -> None:
    """An author's file keeps its line ends."""
    if text != read_text(path):
        line_end = "\r\n" if b"\r\n" in path.read_bytes() else "\n"
        path.write_text(text, encoding="utf-8", newline=line_end)
