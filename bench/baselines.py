"""The two sites that the product is measured against: stock Pyodide, and its bytecode build."""

import hashlib
import json
import re
import shutil
import zipfile
from copy import deepcopy
from pathlib import Path

from pathshala.runtime import drafts, packages, wheels

HERE = Path(__file__).parent
PYODIDE = HERE.parent / "build_scripts" / "web" / "node_modules" / "pyodide"
CORE = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)


def write_stock(folder: Path, extras: tuple[str, ...] = ()) -> None:
    shutil.copytree(HERE / "stock", folder)
    for name in CORE:
        shutil.copy(PYODIDE / name, folder)
    for package in packages.resolve(extras).values():
        shutil.copy(package.archive, folder)


def write_bytecode(folder: Path) -> None:
    """Every `.py` replaced by its `.pyc`, as `pyodide py-compile` does."""
    write_stock(folder)
    _zip_compiled(drafts.of_python(), drafts.STDLIB, folder / "python_stdlib.zip")
    lock = deepcopy(wheels.lock())
    for name, package in packages.resolve([]).items():
        wheel = folder / package.archive.name
        _zip_compiled(drafts.of_package(package), drafts.SITE_PACKAGES, wheel)
        lock["packages"][name]["sha256"] = hashlib.sha256(wheel.read_bytes()).hexdigest()
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")


def _zip_compiled(draft: drafts.Draft, root: str, path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in draft.read().items():
            if name.startswith(root) and not name.endswith(".py"):
                beside = re.sub(r"__pycache__/(.*)\.cpython-\d+\.pyc$", r"\1.pyc", name)
                archive.writestr(beside.removeprefix(f"{root}/"), data)
