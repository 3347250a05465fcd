"""Which packages a course gets: the standard four, the author's extras, and what they need."""

import difflib
import email
import re
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from pathshala.packing import wheels
from pathshala.support.problems import Problem

STANDARD = ("numpy", "scipy", "matplotlib", "scikit-learn")
SETTING = "mkdocs.yml, pathshala.packages"
PYODIDE_MARKERS = {
    "extra": "",
    "os_name": "posix",
    "platform_machine": "wasm32",
    "platform_system": "Emscripten",
    "python_full_version": "3.14.2",
    "python_version": "3.14",
    "sys_platform": "emscripten",
}


@dataclass(frozen=True)
class Package:
    name: str
    archive: Path
    modules: tuple[str, ...]
    depends: tuple[str, ...]
    install_dir: str = "site"


def resolve(extras: Sequence[str]) -> dict[str, Package]:
    locked = {canonicalize_name(name): entry for name, entry in wheels.lock()["packages"].items()}
    pins = dict(map(_name_and_version, extras))
    source = wheels.WheelSource()
    packages: dict[str, Package] = {}

    def add(name: str, needed_by: str = "") -> None:
        if name in packages:
            return
        entry, pin = locked.get(canonicalize_name(name)), pins.get(name)
        if entry and pin in (None, entry["version"]):
            depends = tuple(map(canonicalize_name, entry["depends"]))
            archive = source.locked(entry)
            packages[name] = Package(
                name, archive, _modules(archive), depends, entry["install_dir"]
            )
        elif pin:
            archive = wheels.from_pypi(f"{name}=={pin}")
            packages[name] = Package(name, archive, _modules(archive), _requirements(archive))
        else:
            subject = f"{needed_by} needs {name}, which" if needed_by else name
            close = [] if needed_by else difflib.get_close_matches(name, list(locked), 1, 0.8)
            hint = f". Or did you mean {close[0]}?" if close else ""
            advice = f"list it as {name}==VERSION{hint}"
            raise Problem(f"{subject} is not in Pyodide's lock: {advice}", SETTING)
        for dependency in packages[name].depends:
            add(dependency, name)

    for name in (*STANDARD, *pins):
        add(name)
    return dict(sorted(packages.items()))


def with_dependencies(names: Iterable[str], packages: dict[str, Package]) -> set[str]:
    found = set(names)
    while more := {needed for name in found for needed in packages[name].depends} - found:
        found |= more
    return found


def asked_for(extras: Sequence[str], packages: dict[str, Package]) -> list[Package]:
    """Without those that are there only because another needs them."""
    return [packages[name] for name in (*STANDARD, *dict(map(_name_and_version, extras)))]


def facts_for_guest(packages: dict[str, Package]) -> dict[str, list[str]]:
    standard = with_dependencies(STANDARD, packages)
    extras = packages.keys() - standard
    return {
        "offered": [*STANDARD, *sorted(extras)],
        "standard": sorted(module for name in standard for module in packages[name].modules),
        "extra": sorted(module for name in extras for module in packages[name].modules),
    }


def _name_and_version(text: str) -> tuple[str, str | None]:
    found = re.fullmatch(r"\s*(\w[\w.-]*)\s*(?:==\s*([\w.!+]+))?\s*", text)
    if not found:
        raise Problem(f"write {text!r} as NAME or NAME==VERSION", SETTING)
    return canonicalize_name(found[1]), found[2]


def _modules(archive: Path) -> tuple[str, ...]:
    with zipfile.ZipFile(archive) as wheel:
        code = [name for name in wheel.namelist() if name.endswith((".py", ".so"))]
    tops = {path.split("/")[0] if "/" in path else path.split(".")[0] for path in code}
    return tuple(sorted(filter(str.isidentifier, tops)))


def _requirements(archive: Path) -> tuple[str, ...]:
    with zipfile.ZipFile(archive) as wheel:
        name = next(name for name in wheel.namelist() if name.endswith(".dist-info/METADATA"))
        metadata = email.message_from_bytes(wheel.read(name))
    return tuple(
        canonicalize_name(each.name)
        for each in map(Requirement, metadata.get_all("Requires-Dist", []))
        if not each.marker or each.marker.evaluate(PYODIDE_MARKERS)
    )
