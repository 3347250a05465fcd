"""A few compiled modules put what NumPy gives them straight into a buffer of 32-bit indices."""

import sys
from typing import Any

import numpy as np

MODULES = ("sklearn.utils._random", "scipy.sparse.csgraph._reordering")


class NumpyWithNarrowIndices:
    def __getattr__(self, name: str) -> Any:
        return getattr(np, name)

    def empty(self, shape: Any, dtype: Any = float) -> Any:
        return np.empty(shape, np.intp if dtype is int else dtype)

    def argsort(self, values: Any) -> Any:
        """Compiled code has no frame, so without this one the caller would seem the reader."""
        return np.argsort(values)


def adapt() -> None:
    for name in sys.modules.keys() & MODULES:
        vars(sys.modules[name])["np"] = NumpyWithNarrowIndices()
