"""Imports libraries ahead of a run, and keeps them from pulling in a course's extra packages."""

import gc
import importlib
import sys
import warnings
from contextlib import suppress
from types import FrameType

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


def loaded_since(before: set[str]) -> list[str]:
    """The fewest names to preload so that a run like the last one has nothing left to import."""
    new = {name for name in sys.modules.keys() - before if is_library(name)}
    return sorted(name for name in new if name.rpartition(".")[0] not in new)


def preload(modules: list[str], rehearse: bool) -> list[str]:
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
    gc.freeze()
    gc.enable()
    return [name for name in ours if name in sys.modules]
