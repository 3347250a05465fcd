"""Fetches a library's tests from its native wheel, since Pyodide's wheels leave them out."""

import io
import zipfile
from dataclasses import dataclass
from pathlib import Path

from pathshala.packing import wheels
from pathshala.support import cache

NATIVE_PLATFORM = "manylinux_2_28_x86_64"
TOOLS = (
    "attrs==25.4.0",
    "hypothesis==6.140.0",
    "iniconfig==2.3.0",
    "pluggy==1.6.0",
    "pygments==2.19.2",
    "pytest==9.0.2",
    "sortedcontainers==2.4.0",
)


@dataclass(frozen=True)
class Suite:
    package: str
    folders: tuple[str, ...]


def _under(parent: str, names: str) -> tuple[str, ...]:
    return tuple(f"{parent}/{name}/" for name in names.split())


SUITES = {
    "numpy": Suite("numpy", _under("numpy", "_core fft lib linalg ma matrixlib polynomial random")),
    "scipy": Suite(
        "scipy",
        _under("scipy", "cluster differentiate fft integrate interpolate io linalg ndimage")
        + _under("scipy", "optimize signal sparse spatial special stats"),
    ),
    "sklearn": Suite("scikit-learn", ("sklearn/",)),
    "pandas": Suite(
        "pandas",
        _under("pandas/tests", "apply arithmetic frame groupby indexing reductions resample")
        + _under("pandas/tests", "reshape series strings window")
        + ("pandas/tests/test_",),
    ),
}


def tests_of(suite: Suite) -> tuple[Path, list[str]]:
    """A zip to unpack over site-packages, with pytest in it, and the test files to run."""
    version = wheels.lock()["packages"][suite.package]["version"]
    native = wheels.from_pypi(f"{suite.package}=={version}", NATIVE_PLATFORM)
    files: dict[str, bytes] = {}
    for archive in (native, *map(wheels.from_pypi, TOOLS)):
        with zipfile.ZipFile(archive) as wheel:
            for name in wheel.namelist():
                if archive != native or _belongs_to_tests(name):
                    files[name] = wheel.read(name)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as overlay:
        for name, data in files.items():
            overlay.writestr(zipfile.ZipInfo(name), data)
    tests = [name for name in files if name.startswith(suite.folders) and _is_test_file(name)]
    return cache.store(packed.getvalue(), ".zip"), sorted(tests)


def _belongs_to_tests(name: str) -> bool:
    return ("/tests/" in name or name.endswith("/conftest.py")) and not name.endswith(("/", ".so"))


def _is_test_file(name: str) -> bool:
    return name.rpartition("/")[2].startswith("test_") and name.endswith(".py")
