"""Imports libraries ahead of a run, and keeps them from pulling in a course's extra packages."""

import gc
import importlib
import sys
import warnings
from contextlib import suppress
from importlib.machinery import ModuleSpec
from types import FrameType, ModuleType
from typing import Any, cast

from . import packages
from .packages import is_library

BACKEND = f"{__package__}.backend"


class ExtrasGate:
    """scikit-learn imports pandas if it can, which would cost every reader its download."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name not in packages.extra:
            return
        frame: FrameType | None = sys._getframe(1)
        while frame and frame.f_globals.get("__name__", "").startswith("importlib"):
            frame = frame.f_back
        if frame and frame.f_code.co_name == "<module>":
            importer = frame.f_globals.get("__name__", "").partition(".")[0]
            if importer in packages.standard:
                raise ModuleNotFoundError(f"No module named {name!r}", name=name)


class IPythonFinder:
    """It comes last, so that a course which lists the real IPython gets that."""

    NAMES = ("IPython", "IPython.display", "IPython.core", "IPython.core.display")

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, cast(Any, self), is_package=True) if name in self.NAMES else None

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        ours = importlib.import_module(f"{__package__}.ipython")
        names = [*ours.__all__, "get_ipython", "version_info"]
        vars(module).update({name: getattr(ours, name) for name in names})
        if not module.__name__.endswith(".display"):
            vars(module)["display"] = importlib.import_module("IPython.display")


def loaded_since(before: set[str]) -> list[str]:
    """The fewest names to preload so that a run like the last one has nothing left to import."""
    new = {name for name in sys.modules.keys() - before if is_library(name)}
    return sorted(name for name in new if name.rpartition(".")[0] not in new)


def preload(modules: list[str], rehearse: bool, is_in_use: bool) -> list[str]:
    """Returns the names that were library modules. The run itself reports any that fail."""
    ours = list(filter(is_library, modules))
    gc.disable()
    with warnings.catch_warnings(record=True):
        for name in ours:
            with suppress(Exception):
                importlib.import_module(name)
        if "matplotlib.pyplot" in sys.modules:
            backend = importlib.import_module(BACKEND)
            if rehearse:
                backend.rehearse()
        # Libraries add warning filters as they load.
        filters = list(warnings.filters)
    warnings.filters[:] = filters  # type: ignore[index]
    # What is frozen is never freed, so a reader's values must not be.
    if not is_in_use:
        gc.freeze()
    gc.enable()
    return [name for name in ours if name in sys.modules]
