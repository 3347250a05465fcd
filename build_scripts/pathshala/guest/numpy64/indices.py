"""Gives the reader indices and counts as int64. Libraries keep the 32 bits that their C needs."""

from functools import wraps
from operator import attrgetter
from typing import Any

import numpy as np

from ..callers import called_by_reader
from . import internals
from .internals import Function

METHODS = "argmax argmin argpartition argsort nonzero searchsorted"
FUNCTIONS = f"""{METHODS} argwhere bincount count_nonzero digitize flatnonzero histogram
    intersect1d lexsort nanargmax nanargmin ravel_multi_index unique unique_all unique_counts
    unique_inverse unravel_index where linalg.matrix_rank"""


def adapt() -> None:
    for name in METHODS.split():
        internals.set_method(np.ndarray, name, wide_for_reader(getattr(np.ndarray, name)))
    for function in attrgetter(*FUNCTIONS.split())(np):
        internals.set_implementation(function, wide_for_reader(function._implementation))


def is_index(value: object) -> bool:
    kind = value.dtype.type if isinstance(value, np.ndarray) else type(value)
    return kind is np.intp


def widened(value: Any) -> Any:
    return value.astype(np.int64) if is_index(value) else value


def wide_type(dtype: Any) -> Any:
    return np.int64 if getattr(dtype, "type", dtype) is np.intp else dtype


def narrowed_if_it_fits(value: Any) -> Any:
    if not isinstance(value, np.ndarray | np.int64) or value.dtype != np.int64:
        return value
    try:
        return value.astype(np.intp)
    except ValueError:
        return value


def each_result(change: Function, results: Any) -> Any:
    if not isinstance(results, tuple):
        return change(results)
    return tuple.__new__(type(results), map(change, results))  # It may be a named tuple.


def wide_for_reader(function: Function) -> Function:
    @wraps(function)
    def call(*arguments: Any, **options: Any) -> Any:
        results = function(*arguments, **options)
        if called_by_reader() and results is not options.get("out"):
            return each_result(widened, results)
        return results

    return call
