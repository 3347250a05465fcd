"""The two Pythons that are compared. Both have the same packages."""

from dataclasses import replace
from pathlib import Path

from pathshala.packing import library, packages, wheels
from pathshala.support.bundle import NODE_ENTRY

from bench.suites.running import System

EXTRAS = ["pandas"]
# Stock needs this for the tests that use a time zone.
TIME_ZONES = "tzdata==2025.3"
AS_A_LIBRARY = """
from _pathshala.guest import isolation, startup
Reporter.pytest_runtest_teardown = lambda self: isolation.stop_watching_floats()
"""
# The tests lie among the libraries' files, but must get what a reader's code would.
AS_A_READER = f"""{AS_A_LIBRARY}
from _pathshala.guest import callers
is_library_file = callers.is_library_file
callers.is_library_file = lambda path: is_library_file(path) and "/tests/" not in path
"""


def stock() -> System:
    archives = [package.archive for package in packages.resolve(EXTRAS).values()]
    job = {"wheels": [*map(str, archives), str(wheels.from_pypi(TIME_ZONES))]}
    return System([str(Path(__file__).with_name("stock.mjs"))], job)


def ours() -> System:
    job = {"kind": "script", "library": library.prepare(EXTRAS).on_disk}
    return System([str(NODE_ENTRY)], job, AS_A_READER)


def with_narrow_indices(system: System) -> System:
    """Ours, but a test's own indices and counts have 32 bits, as a library's do."""
    return replace(system, prelude=AS_A_LIBRARY)
