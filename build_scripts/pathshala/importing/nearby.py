"""The files around a notebook that may be published with it."""

import os
from pathlib import Path, PureWindowsPath

LEVELS_ABOVE = 2


def file_near(folder: Path, written: str) -> Path | None:
    """Never a hidden file, nor one far away: a notebook may be a stranger's."""
    windows = PureWindowsPath(written)
    # A whole path was for another machine, such as Colab's /content/prices.csv.
    name = windows.name if windows.anchor else windows.as_posix()
    if not os.path.isfile(folder / name):
        return None
    path = (folder / name).resolve()
    steps = Path(os.path.relpath(path, folder.resolve())).parts
    is_hidden = any(step.startswith(".") and step != ".." for step in steps)
    return None if is_hidden or steps.count("..") > LEVELS_ABOVE else path


def name_within(folder: Path, path: Path) -> str:
    """Where its copy goes: `../data/prices.csv` becomes `data/prices.csv`."""
    steps = Path(os.path.relpath(path, folder.resolve())).parts
    return "/".join(step for step in steps if step != "..")


def keep(files: dict[str, bytes], name: str, data: bytes) -> str:
    """Returns its name, which has a number before it if another file had taken that."""
    folder, slash, base = name.rpartition("/")
    number = 1
    while files.setdefault(name, data) != data:
        number += 1
        name = f"{folder}{slash}{number}-{base}"
    return name
