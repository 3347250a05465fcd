"""A draft is every file of one package, bytecode included, as one uncompressed pack."""

import json
import re
import sys
import tempfile
import zipfile
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from pathshala import wire
from pathshala.packing import edits, numpy_patches, wasm, wheels
from pathshala.packing.packages import Package
from pathshala.support import cache
from pathshala.support.bundle import CORE, PACKAGE
from pathshala.support.node import Node
from pathshala.support.versions import code_version

STDLIB = "lib/python3.14"
SITE_PACKAGES = f"{STDLIB}/site-packages"
INSTALL_DIRS = {"site": SITE_PACKAGES, "stdlib": STDLIB, "dynlib": "usr/lib"}
COMPILER = Path(__file__).with_name("compile_in_pyodide.py").read_text(encoding="utf-8")
RECORDER = Path(__file__).with_name("record_in_pyodide.py").read_text(encoding="utf-8")
GUEST = f"{SITE_PACKAGES}/_pathshala"
# What the guest imports from outside its own folder.
SHARED_WITH_GUEST = ("__init__.py", "magics.py", "reels.py", "transcript.py", "wire.py")
FIGURE_FONT = f"{GUEST}/guest/figure.ttf"
PYTHON = "Python"

Files = dict[str, bytes]


@dataclass(frozen=True)
class Draft:
    label: str
    name: str
    sizes: list[tuple[str, int]]

    def read(self) -> Files:
        with cache.intact(self.name).open("rb") as file:
            return {path: file.read(size) for path, size in self.sizes}

    def as_pack(self) -> wire.ListedPack:
        size = sum(size for _, size in self.sizes)
        return {
            "name": self.name,
            "label": self.label,
            "size": size,
            "unpackedSize": size,
            "optional": False,
            "files": self.sizes,
        }


def of_python() -> Draft:
    return _draft(PYTHON, wheels.pyodide_version(), _python_files, sys.stdlib_module_names)


def of_package(package: Package) -> Draft:
    def files() -> Files:
        unpacked = _unzip(package.archive, INSTALL_DIRS[package.install_dir])
        return unpacked | numpy_patches.patched(unpacked) if package.name == "numpy" else unpacked

    return _draft(package.name, package.archive.name, files, package.modules)


def guest_files(facts: dict[str, list[str]]) -> Files:
    own = [path for path in sorted(PACKAGE.glob("guest/**/*")) if "__pycache__" not in path.parts]
    paths = [*filter(Path.is_file, own), *(PACKAGE / name for name in SHARED_WITH_GUEST)]
    files = {path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in paths}
    files["guest/packages.json"] = json.dumps(facts).encode()
    # Writing it anew puts the linker's section first, which the assembler cannot.
    support = wasm.Module((CORE / "libsupport.so").read_bytes()).write({})
    files["guest/numpy64/libsupport.so"] = support
    return {f"{GUEST}/{name}": data for name, data in files.items()}


def of_guest(files: Files) -> Draft:
    return _draft(PYTHON, cache.digest(list(files), *files.values()), lambda: files, ())


def of_memos(library: list[Draft]) -> Draft:
    key = cache.digest("memos", code_version(__file__), [draft.name for draft in library])
    return _remembered(key, lambda: joined(PYTHON, run_script(RECORDER, {}, library)))


def on_disk(drafts: Iterable[Draft]) -> wire.LibraryOnDisk:
    """The drafts as a library that the engine can start from."""
    return index_on_disk([draft.as_pack() for draft in drafts])


def index_on_disk(packs: list[wire.ListedPack]) -> wire.LibraryOnDisk:
    index: wire.Index = {"lockInfo": wheels.lock()["info"], "packs": packs}
    path = cache.store(json.dumps(index, separators=(",", ":")).encode(), ".json")
    return {"index": str(path), "folder": str(path.parent)}


def _draft(
    label: str, identity: str, read_files: Callable[[], Files], packages: Collection[str]
) -> Draft:
    """`packages` are the top-level modules among the files."""

    def make() -> Draft:
        files = read_files()
        bytecode = compile_sources({path: edits.edited(path, data) for path, data in files.items()})
        edits.require_applied(bytecode, packages)
        return joined(label, files | bytecode)

    return _remembered(cache.digest("draft", code_version(__file__), label, identity), make)


def _remembered(key: str, make: Callable[[], Draft]) -> Draft:
    return Draft(**cache.remembered(key, lambda: vars(make())))


def joined(label: str, files: Files) -> Draft:
    name = cache.store(b"".join(files.values()), ".draft").name
    return Draft(label, name, [(path, len(data)) for path, data in files.items()])


def _python_files() -> Files:
    core = {wire.CORE_FILE: (CORE / wire.CORE_FILE).read_bytes()}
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
    return run_script_in(script, files, on_disk(library))


def run_script_in(script: str, files: Files, library: wire.LibraryOnDisk) -> Files:
    """Runs a script in Pyodide that reads one zip and writes another."""
    with tempfile.TemporaryDirectory() as folder, Node() as node:
        given, made = Path(folder, "input.zip"), Path(folder, "output.zip")
        with zipfile.ZipFile(given, "w") as file:
            for path, data in files.items():
                file.writestr(path, data)
        job = wire.ScriptJob(
            kind="script",
            library=library,
            script=script,
            input=str(given),
            output=str(made),
        )
        node.do(job)
        with zipfile.ZipFile(made) as file:
            return {path: file.read(path) for path in file.namelist()}
