"""Runs inside Pyodide: runs a sample of some test files, and prints a line for each event.

running.py appends the call of `main`.
"""

import importlib
import json
import os
import random
import site
import sys
import zipfile
from collections import defaultdict
from types import ModuleType
from typing import Any

SEED = 0
FEWEST_CASES = 2
# Pyodide leaves out these compiled helpers. Only the tests that call one need be skipped.
NUMPY_HELPERS = ("multiarray", "umath", "rational", "operand_flag", "struct_ufunc")
EVENTS = os.dup(1)


def emit(**event: object) -> None:
    os.write(EVENTS, f"\n@@{json.dumps(event)}\n".encode())


class AbsentHelper(ModuleType):
    def get_fpu_mode(self) -> None:
        return None

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if name == "rational":
            return type(name, (), {"__init__": lambda *args: None})

        def skip(*args: object, **kwargs: object) -> None:
            sys.modules["pytest"].skip(f"Pyodide has no {self.__name__}")

        return skip


class Reporter:
    """A case is known by its function and its place there, since its id may name a type."""

    def __init__(self, share: float, finished: list[str], only: list[str]) -> None:
        self._share = share
        self._finished = set(finished)
        self._only = set(only)
        self._keys: dict[str, str] = {}
        self._reports: list[Any] = []

    def pytest_collectreport(self, report: Any) -> None:
        if report.failed:
            emit(key=report.nodeid, outcome="failed", detail=report.longreprtext[-1500:])
        else:
            emit()

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        cases = defaultdict(list)
        for item in items:
            cases[item.nodeid.partition("[")[0]].append(item)
        for function, group in cases.items():
            count = min(len(group), max(FEWEST_CASES, round(self._share * len(group))))
            for place in random.Random(f"{SEED} {function}").sample(range(len(group)), count):
                key = f"{function}#{place}"
                if key not in self._finished and (not self._only or key in self._only):
                    self._keys[group[place].nodeid] = key
        emit(collected=len(items))
        items[:] = [item for item in items if item.nodeid in self._keys]

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self._reports = []
        emit(started=self._keys[nodeid])

    def pytest_runtest_logreport(self, report: Any) -> None:
        self._reports.append(report)

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        failures = [report.longreprtext for report in self._reports if report.failed]
        skipped = any(report.skipped for report in self._reports)
        outcome = "failed" if failures else "skipped" if skipped else "passed"
        detail = f"{nodeid}\n{failures[0][-1500:]}" if failures else ""
        emit(key=self._keys[nodeid], outcome=outcome, detail=detail)


def main(files: list[str], share: float, finished: list[str], only: list[str]) -> None:
    os.chdir(site.getsitepackages()[0])
    with zipfile.ZipFile("/tmp/input.zip") as overlay:
        missing = [name for name in overlay.namelist() if not os.path.exists(name)]
        overlay.extractall(members=missing)
    importlib.invalidate_caches()
    os.environ.update(MPLBACKEND="Agg", CI="1")
    for name in NUMPY_HELPERS:
        sys.modules[f"numpy._core._{name}_tests"] = AbsentHelper(f"_{name}_tests")
    options = "--assert=plain --capture=sys --tb=short --continue-on-collection-errors --rootdir=."
    without = "-pno:cacheprovider -pno:faulthandler -pno:terminalprogress --no-summary -qq"
    marks = ["-m", "not slow and not xslow and not network"]
    reporter = Reporter(share, finished, only)
    pytest = importlib.import_module("pytest")
    status = pytest.main([*options.split(), *without.split(), *marks, *files], plugins=[reporter])
    emit(ended=int(status))
