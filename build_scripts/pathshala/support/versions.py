"""Names the code behind a cached result, so that changing any of it makes the result anew."""

import ast
from functools import cache
from pathlib import Path

from pathshala.support.bundle import NODE_ENTRY, PACKAGE
from pathshala.support.cache import digest


@cache
def code_version(file: str) -> str:
    return digest(*(path.read_bytes() for path in code_behind(Path(file))))


def code_behind(module: Path) -> list[Path]:
    """The files of its folder, all that they import from this package, and the code for Node."""
    # Node's entry names its other files by their content.
    found = {NODE_ENTRY}
    waiting = [path for path in module.parent.iterdir() if path.is_file()]
    while waiting:
        if (path := waiting.pop()) not in found:
            found.add(path)
            waiting += _imported_by(path) if path.suffix == ".py" else []
    return sorted(found)


@cache
def _imported_by(path: Path) -> list[Path]:
    names: list[str] = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module}", *(f"{node.module}.{alias.name}" for alias in node.names)]
    ours = [name.split(".")[1:] for name in names if name.startswith(f"{PACKAGE.name}.")]
    files = [PACKAGE.joinpath(*parts).with_suffix(".py") for parts in ours]
    return [file for file in files if file.is_file()]
