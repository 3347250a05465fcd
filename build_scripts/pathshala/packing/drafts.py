"""A draft is every file of one package, bytecode included, as one uncompressed pack."""

import io
import json
import re
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache as memoize
from pathlib import Path
from typing import Any

from fontTools.ttLib import TTFont

from pathshala.packing import edits, numpy_patches, patching, wasm, wheels
from pathshala.packing.packages import Package
from pathshala.support import cache
from pathshala.support.bundle import CORE, PACKAGE, node_job, source_version

STDLIB = "lib/python3.14"
SITE_PACKAGES = f"{STDLIB}/site-packages"
INSTALL_DIRS = {"site": SITE_PACKAGES, "stdlib": STDLIB, "dynlib": "usr/lib"}
COMPILER = Path(__file__).with_name("compile_in_pyodide.py").read_text(encoding="utf-8")
RECORDER = Path(__file__).with_name("record_in_pyodide.py").read_text(encoding="utf-8")
GUEST = PACKAGE / "guest"
PYTHON = "Python"

Files = dict[str, bytes]


@dataclass(frozen=True)
class Draft:
    label: str
    name: str
    sizes: list[tuple[str, int]]

    def read(self) -> Files:
        with cache.stored(self.name).open("rb") as file:
            return {path: file.read(size) for path, size in self.sizes}


def of_python() -> Draft:
    return _draft(PYTHON, edits.within(sys.stdlib_module_names), _python_files)


def of_package(package: Package) -> Draft:
    is_numpy = package.name == "numpy"

    def files() -> Files:
        unpacked = _unzip(package.archive, INSTALL_DIRS[package.install_dir])
        return unpacked | numpy_patches.patched(unpacked) if is_numpy else unpacked

    patches = source_version(Path(numpy_patches.__file__), Path(patching.__file__))
    identity = [package.archive.name, edits.within(package.modules), is_numpy and patches]
    return _draft(package.name, identity, files)


def of_guest(facts: dict[str, Any]) -> Draft:
    sources = [path for path in sorted(GUEST.rglob("*")) if "__pycache__" not in path.parts]
    files = {
        path.relative_to(GUEST).as_posix(): path.read_bytes() for path in sources if path.is_file()
    }
    files |= {
        "packages.json": json.dumps(facts).encode(),
        "bengali.ttf": bengali_font(),
        # Writing it anew puts the linker's section first, which the assembler cannot.
        "numpy64/libsupport.so": wasm.Module((CORE / "libsupport.so").read_bytes()).write({}),
    }
    files = {f"guest/{name}": data for name, data in files.items()}
    files |= {name: (PACKAGE / name).read_bytes() for name in ("__init__.py", "transcript.py")}
    placed = {f"{SITE_PACKAGES}/_pathshala/{name}": data for name, data in files.items()}
    return _draft(PYTHON, cache.digest(*files.values()), lambda: placed)


def of_memos(library: list[Draft]) -> Draft:
    return joined(PYTHON, run_script(RECORDER, {}, library))


def on_disk(drafts: Iterable[Draft]) -> dict[str, str]:
    """The drafts as a library that the engine can start from."""
    return index_on_disk([{"name": draft.name, "files": draft.sizes} for draft in drafts])


def index_on_disk(packs: list[Any]) -> dict[str, str]:
    index = {"lockInfo": wheels.lock()["info"], "packs": packs}
    path = cache.store(json.dumps(index, separators=(",", ":")).encode(), ".json")
    return {"index": str(path), "folder": str(path.parent)}


@memoize
def bengali_font() -> bytes:
    """As TrueType, the form that matplotlib reads."""
    font = TTFont(CORE / "bengali.woff", recalcTimestamp=False)
    font.flavor = None
    font.save(file := io.BytesIO())
    return file.getvalue()


def _draft(label: str, identity: object, read_files: Callable[[], Files]) -> Draft:
    def make() -> Any:
        files = read_files()
        sources = {path: edits.edited(path, data) for path, data in files.items()}
        return vars(joined(label, files | compile_sources(sources)))

    key = cache.digest("draft", label, identity, wheels.pyodide_version(), COMPILER)
    return Draft(**cache.remembered(key, make))


def joined(label: str, files: Files) -> Draft:
    name = cache.store(b"".join(files.values()), ".draft").name
    return Draft(label, name, [(path, len(data)) for path, data in files.items()])


def _python_files() -> Files:
    core = {"pyodide.asm.wasm": (CORE / "pyodide.asm.wasm").read_bytes()}
    return core | _unzip(CORE / "python_stdlib.zip", STDLIB)


def _unzip(archive: Path, folder: str) -> Files:
    with zipfile.ZipFile(archive) as file:
        return {
            f"{folder}/{re.sub(r'^[^/]+[.]data/(purelib|platlib)/', '', name)}": file.read(name)
            for name in sorted(file.namelist())
            if not name.endswith("/")
        }


def compile_sources(files: Files, script: str = COMPILER) -> Files:
    sources = {path: data for path, data in files.items() if path.endswith(".py")}
    return run_script(script, sources, [joined(PYTHON, _python_files())])


def run_script(script: str, files: Files, library: Iterable[Draft]) -> Files:
    """Runs a script in Pyodide that reads /tmp/input.zip and writes /tmp/output.zip."""
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "input.zip"), Path(folder, "output.zip")
        with zipfile.ZipFile(given, "w") as file:
            for path, data in files.items():
                file.writestr(path, data)
        job = {"script": script, "input": str(given), "output": str(made)}
        node_job("script", job | {"library": on_disk(library)})
        with zipfile.ZipFile(made) as file:
            return {path: file.read(path) for path in file.namelist()}
