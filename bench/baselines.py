"""The two sites that the product is measured against: stock Pyodide, and its bytecode build."""

import hashlib
import io
import json
import shutil
import zipfile
from copy import deepcopy
from pathlib import Path

from pathshala.packing import drafts, packages, wheels
from pathshala.support import cache

HERE = Path(__file__).parent
PYODIDE = HERE.parent / "build_scripts" / "web" / "node_modules" / "pyodide"
CORE = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
# The product's own compiler rewrites imports, which the baseline must not gain from.
PLAIN_COMPILER = """import importlib.util, marshal, zipfile
sources = zipfile.ZipFile("/tmp/input.zip")
with zipfile.ZipFile("/tmp/output.zip", "w") as bytecode:
    for name in sources.namelist():
        code = marshal.dumps(compile(sources.read(name), name, "exec", dont_inherit=True))
        bytecode.writestr(name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + code)
"""


def write_stock(folder: Path, extras: tuple[str, ...] = ()) -> None:
    shutil.copytree(HERE / "stock", folder)
    for name in CORE:
        shutil.copy(PYODIDE / name, folder)
    for package in packages.resolve(extras).values():
        shutil.copy(package.archive, folder)


def write_bytecode(folder: Path) -> None:
    """Every `.py` replaced by its `.pyc`, as `pyodide py-compile` does."""
    write_stock(folder)
    _compile_in_place(folder / "python_stdlib.zip")
    lock = deepcopy(wheels.lock())
    for name, package in packages.resolve([]).items():
        _compile_in_place(wheel := folder / package.archive.name)
        lock["packages"][name]["sha256"] = hashlib.sha256(wheel.read_bytes()).hexdigest()
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")


def _compile_in_place(path: Path) -> None:
    def compiled() -> str:
        with zipfile.ZipFile(path) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        bytecode = drafts.compile_sources(files, PLAIN_COMPILER)
        with zipfile.ZipFile(result := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in (files | bytecode).items():
                if f"{name}c" not in bytecode:
                    archive.writestr(name, data)
        return cache.store(result.getvalue(), ".zip").name

    name = cache.remembered(cache.digest(PLAIN_COMPILER, path.read_bytes()), compiled)
    shutil.copyfile(cache.stored(name), path)
