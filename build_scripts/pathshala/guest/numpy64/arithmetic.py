"""Does arithmetic on 32-bit indices in 64 bits, so that none of it can wrap.

A library gets indices back if the result fits. Storing one that does not fit raises, because
packing/numpy_patches.py makes that cast check its values.
"""

import operator
from collections.abc import Sequence
from functools import wraps
from typing import Any

import numpy as np
from numpy._core import umath

from ..callers import called_by_reader
from . import internals
from .indices import each_result, is_index, narrowed_if_it_fits, widened
from .internals import Function

# These multiply without a ufunc.
PRODUCTS = "convolve correlate einsum inner vdot"
BINARY_OPERATORS = "add sub mul floordiv mod pow lshift rshift and or xor"


def adapt() -> None:
    ufuncs = {each for each in vars(umath).values() if isinstance(each, np.ufunc)}
    ufuncs.add(np._core._multiarray_umath.clip)  # type: ignore[attr-defined]
    giving_indices = [each for each in ufuncs if any(loop[-1] == "l" for loop in each.types)]
    internals.divert(giving_indices, np.ndarray, np.intp, _call_ufunc)
    for function in (getattr(np, name) for name in PRODUCTS.split()):
        internals.set_implementation(function, _in_64_bits(function._implementation))
    dot: Any = np.dot
    internals.set_implementation(dot, _dot_in_64_bits(dot._implementation))
    internals.set_method(np.ndarray, "dot", _dot_in_64_bits(np.ndarray.dot))
    internals.set_method(np.ufunc, "outer", _in_64_bits(np.ufunc.outer))
    internals.set_method(np.ufunc, "at", _at_in_64_bits(np.ufunc.at))
    for name in BINARY_OPERATORS.split():
        for method in (f"__{name}__", f"__r{name}__"):
            internals.set_method(np.intp, method, _in_64_bits(getattr(np.int64, method)))
    for name in ("neg", "abs"):
        internals.set_method(np.intp, f"__{name}__", _in_64_bits(getattr(operator, name)))


def _call_ufunc(ufunc: np.ufunc, *arguments: Any, **options: Any) -> Any:
    operands, outputs = arguments[: ufunc.nin], arguments[ufunc.nin :]
    if outputs:
        # Passed by name, an output of indices does not lead back here.
        options["out"] = outputs + (None,) * (ufunc.nout - len(outputs))
    results = ufunc(*map(widened, operands), **options)
    return results if called_by_reader() else _for_library(results, operands, options)


def _in_64_bits(function: Function) -> Function:
    @wraps(function)
    def call(*operands: Any, **options: Any) -> Any:
        if not any(map(is_index, operands)):
            return function(*operands, **options)
        out: Any = options.get("out")
        if is_index(out):
            out[...] = function(*map(widened, operands), **options | {"out": widened(out)})
            return out
        results = function(*map(widened, operands), **options)
        return results if called_by_reader() else _for_library(results, operands, options)

    return call


def _dot_in_64_bits(dot: Function) -> Function:
    @wraps(dot)
    def call(a: Any, b: Any, out: Any = None) -> Any:
        if not (is_index(a) or is_index(b)):
            return dot(a, b, out)
        product = dot(widened(a), widened(b), widened(out))
        if out is None:
            return product if called_by_reader() else _for_library(product, (a, b), {})
        out[...] = product
        return out

    return call


def _at_in_64_bits(at: Function) -> Function:
    @wraps(at)
    def call(ufunc: np.ufunc, target: Any, /, *others: Any) -> None:
        wide = widened(target)
        at(ufunc, wide, *others)
        if wide is not target:
            target[...] = wide

    return call


def _for_library(results: Any, operands: Sequence[Any], options: dict[str, Any]) -> Any:
    has_chosen_type = any(options.get(name) is not None for name in ("out", "dtype", "signature"))
    types = [each.dtype for each in operands if isinstance(each, np.ndarray | np.generic)]
    if has_chosen_type or not all(np.can_cast(each, np.intp) for each in types):
        return results
    return each_result(narrowed_if_it_fits, results)
