"""`RandomState`, and so `np.random.poisson` and its kin, count in C's `long`: 32 bits here."""

import math
import sys
from functools import wraps
from typing import Any

import numpy as np
from numpy.random import Generator, RandomState, mtrand

from . import internals
from .indices import wide_for_reader
from .internals import Function

METHODS = """binomial choice geometric hypergeometric logseries multinomial negative_binomial
    permutation poisson randint zipf"""
LARGEST_LONG = 2**31 - 1
# From this exponent on, a Zipf draw passes the largest `long` less than once in 10**18.
LIGHT_TAIL = 3


def adapt() -> None:
    corrections = {
        "binomial": _as_generator_if_large,
        "poisson": _as_generator_if_large,
        "randint": _with_int64_by_default,
        "geometric": _refusing_overflow,
        "logseries": _refusing_overflow,
        "negative_binomial": _refusing_overflow,
        "zipf": _with_heavy_tail,
    }
    for name in METHODS.split():
        method = getattr(RandomState, name)
        if name in corrections:
            method = wraps(method)(corrections[name](method))
        internals.set_method(RandomState, name, wide_for_reader(method))
        for module in (sys.modules["numpy.random"], mtrand):
            setattr(module, name, getattr(mtrand._rand, name))


def _with_int64_by_default(method: Function) -> Function:
    def draw(state: Any, low: Any, high: Any = None, size: Any = None, dtype: Any = int) -> Any:
        if dtype is not int:
            return method(state, low, high, size, dtype)
        draws = method(state, low, high, size, np.int64)
        return draws if isinstance(draws, np.ndarray) else int(draws)

    return draw


def _as_generator_if_large(method: Function) -> Function:
    """A Generator makes the same draws from the same bits, and counts in 64."""

    def draw(state: Any, *arguments: Any, **options: Any) -> Any:
        try:
            return method(state, *arguments, **options)
        except (OverflowError, ValueError) as error:
            if "too large" not in str(error) and "same_value" not in str(error):
                raise
        generator = Generator(state._bit_generator)
        return getattr(generator, method.__name__)(*arguments, **options)

    return draw


def _refusing_overflow(method: Function) -> Function:
    def draw(*arguments: Any, **options: Any) -> Any:
        draws = method(*arguments, **options)
        # A draw that is too large stops at the largest value.
        if np.any(draws == LARGEST_LONG):
            raise OverflowError(f"a draw of RandomState.{method.__name__} needs more than 32 bits")
        return draws

    return draw


def _with_heavy_tail(method: Function) -> Function:
    """The compiled sampler would throw away each draw that needs more than 32 bits."""

    def draw(state: Any, a: Any, size: Any = None) -> Any:
        exponents = np.asarray(a, float)
        if not np.all(exponents > 1) or np.all(exponents >= LIGHT_TAIL):
            return method(state, a, size)
        if size is not None:
            exponents = np.broadcast_to(exponents, size)
        draws = [_zipf(state.random_sample, float(each) - 1) for each in exponents.flat]
        is_single = size is None and not exponents.ndim
        return draws[0] if is_single else np.array(draws, np.int64).reshape(exponents.shape)

    return draw


def _zipf(uniform: Function, tail: float) -> int:
    """Devroye's rejection method, which takes two uniform numbers for each try."""
    bound = 2**tail
    while True:
        first, second = 1 - uniform(), uniform()
        if -math.log2(first) / tail >= 63:
            continue
        candidate = math.floor(first ** (-1 / tail))
        ratio = (1 + 1 / candidate) ** tail
        if second * candidate * (ratio - 1) / (bound - 1) <= ratio / bound:
            return int(candidate)
