"""Reports floating-point errors as `np.seterr` says, though WebAssembly has no flags for them.

They are worked out from each operation's operands and result. That is slow, so it is done only from
the reader's request to the end of that run.
"""

import math
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial, reduce, wraps
from typing import Any

import numpy as np

from . import internals
from .internals import Function

# Each kind's words, and the flag that a handler is given, in the order that NumPy reports them.
KINDS = {
    "divide": ("divide by zero", 1),
    "over": ("overflow", 2),
    "under": ("underflow", 4),
    "invalid": ("invalid value", 8),
}
SCALAR_TYPES = "bhiqBHIQefdgFDG"
OPERATORS = {
    "add": "add",
    "sub": "subtract",
    "mul": "multiply",
    "truediv": "divide",
    "floordiv": "floor_divide",
    "mod": "remainder",
    "pow": "power",
}
REDUCTIONS: dict[str, np.ufunc] = {"umr_sum": np.add, "umr_prod": np.multiply}
DIVISIONS = {"divide", "divmod", "floor_divide", "fmod", "remainder"}
POWERS = {"power", "float_power"}
# These reach infinity only at a pole, and never by growing too large.
WITH_POLES = {"arctanh", "log", "log10", "log1p", "log2", "reciprocal"}
# These give zero only by underflow, unless an operand is zero.
NEVER_ZERO = {"cast", "divide", "exp", "exp2", "multiply", "square", *POWERS}
PLAIN = (np.ndarray, np.generic, int, float, complex, list, tuple)

_undo: list[Callable[[], None]] = []
_is_examining = False
# These are taken before any watching starts, and so cost nothing extra.
_call: Function = np.ufunc.__call__
_count: Function = sys.modules["numpy._core.multiarray"].count_nonzero

# Given the arguments of a call, the operation's name and its operands. No name means "not ours".
Describe = Callable[[Sequence[Any]], tuple[str | None, Sequence[Any]]]


def start() -> None:
    if _undo:
        return

    def watch(cls: type, method: str, describe: Describe, elementwise: bool = True) -> None:
        watched = _watched(getattr(cls, method), describe, elementwise)
        _undo.append(internals.set_method(cls, method, watched))

    watch(np.ufunc, "__call__", _describe_ufunc)
    watch(np.ufunc, "outer", _describe_ufunc, elementwise=False)
    for method in ("accumulate", "reduce", "reduceat"):
        watch(np.ufunc, method, partial(_describe_reduction, method), elementwise=False)
    # `sum` and `prod` took hold of these two methods when NumPy was imported.
    reductions = vars(sys.modules["numpy._core._methods"])
    _undo.append(partial(reductions.update, {name: reductions[name] for name in REDUCTIONS}))
    reductions.update({name: ufunc.reduce for name, ufunc in REDUCTIONS.items()})
    watch(np.ndarray, "astype", _named("cast", slice(1)))
    watch(np.ndarray, "dot", _named("dot", slice(2)), elementwise=False)
    dot: Any = np.dot
    watched_dot = _watched(dot._implementation, _named("dot", slice(2)), elementwise=False)
    _undo.append(internals.set_implementation(dot, watched_dot))
    for scalar in (np.dtype(code).type for code in SCALAR_TYPES):
        for method, name in OPERATORS.items():
            if hasattr(scalar, f"__{method}__"):
                watch(scalar, f"__{method}__", _named(f"scalar {name}", slice(2)))
                watch(scalar, f"__r{method}__", _named(f"scalar {name}", slice(1, None, -1)))


def stop() -> None:
    while _undo:
        _undo.pop()()


def _named(name: str, operands: slice) -> Describe:
    return lambda arguments: (name, arguments[operands])


def _describe_ufunc(arguments: Sequence[Any]) -> tuple[str | None, Sequence[Any]]:
    """SciPy's ufuncs and those of numpy.linalg report their errors in other ways."""
    ufunc = arguments[0]
    is_numpys = getattr(np, ufunc.__name__, None) is ufunc
    return ufunc.__name__ if is_numpys else None, arguments[1 : 1 + ufunc.nin]


def _describe_reduction(name: str, arguments: Sequence[Any]) -> tuple[str | None, Sequence[Any]]:
    """A maximum or a minimum can start from infinity, but has no errors."""
    return name if arguments[0].__name__ in OPERATORS.values() else None, arguments[1:2]


def _watched(function: Function, describe: Describe, elementwise: bool) -> Function:
    @wraps(function)
    def call(*arguments: Any, **options: Any) -> Any:
        global _is_examining
        if _is_examining:
            return function(*arguments, **options)
        name, operands = describe(arguments)
        may_overwrite = options.get("out") is not None or len(arguments) > len(operands) + 1
        if may_overwrite:
            operands = [each.copy() if isinstance(each, np.ndarray) else each for each in operands]
        results = function(*arguments, **options)
        result = results[0] if isinstance(results, tuple) else results
        if not name or not operands or not isinstance(result, np.ndarray | np.generic):
            return results
        _is_examining = True
        try:
            per_element = elementwise and not getattr(arguments[0], "signature", None)
            found = _errors(name, operands, result, per_element, options.get("where", True))
        finally:
            _is_examining = False
        _report(name, found)
        return results

    return call


def _errors(
    name: str, operands: Sequence[Any], result: Any, per_element: bool, where: Any
) -> list[str]:
    operation = name.removeprefix("scalar ")
    if not _is_suspect(name, result):
        return []
    # Any other operand, such as a Series, has made a call of its own on plain arrays.
    if not all(isinstance(each, PLAIN) for each in operands):
        return []
    arrays = [np.asarray(each) for each in operands]
    if any(each.dtype.kind not in "biufc" for each in arrays):
        return []

    def all_operands(test: Function) -> Any:
        marks = [test(each) if per_element else test(each).all() for each in arrays]
        return reduce(np.logical_and, marks)

    marks = dict(_marks(operation, arrays, np.asarray(result), all_operands))
    return [kind for kind in KINDS if np.any(marks.get(kind, False) & (not per_element or where))]


def _is_suspect(name: str, result: Any) -> bool:
    """A quick look that clears nearly every result."""
    if name.startswith("scalar ") and result.ndim:
        return False  # With an array, the scalar called a ufunc, which has been looked at.
    if result.dtype.kind in "iu":
        # Among integer scalars, NumPy reports errors by itself.
        return name in DIVISIONS or name == "cast"
    if result.dtype.kind not in "fc":
        return False
    may_underflow = name.removeprefix("scalar ") in NEVER_ZERO
    if isinstance(result, float):
        size = math.fabs(result)
        return not math.isfinite(size) or (may_underflow and size < sys.float_info.min)
    plain = np.asarray(result)
    if _count(_call(np.isfinite, plain)) < plain.size:
        return True
    return may_underflow and _count(_call(np.less, _call(np.abs, plain), _tiny(plain.dtype))) > 0


@cache
def _tiny(dtype: Any) -> Any:
    return np.finfo(dtype).smallest_normal


def _marks(
    operation: str, operands: list[Any], result: Any, all_operands: Function
) -> Iterator[tuple[str, Any]]:
    """For each kind of error, the elements that have it."""
    if result.dtype.kind in "iu":
        if operation in DIVISIONS:
            yield "divide", operands[1] == 0
        elif operation == "cast" and operands[0].dtype.kind == "f":
            yield "invalid", ~(np.abs(operands[0]) < 2.0 ** max(31, 8 * result.itemsize))
        return
    finite = all_operands(np.isfinite)
    if operation in DIVISIONS or operation in POWERS:
        at_pole = operands[0 if operation in POWERS else 1] == 0
    else:
        at_pole = np.bool(operation in WITH_POLES)
    yield "divide", np.isinf(result) & finite & at_pole
    yield "over", np.isinf(result) & finite & ~at_pole
    if operation in NEVER_ZERO:
        is_tiny = np.abs(result) < _tiny(result.dtype)
        yield "under", is_tiny & finite & all_operands(lambda each: each != 0)
    yield "invalid", np.isnan(result) & all_operands(lambda each: each == each)


def _report(name: str, found: list[str]) -> None:
    for kind in found:
        words, mode = KINDS[kind][0], np.geterr()[kind]  # type: ignore[literal-required]
        message = f"{words} encountered in {name}"
        handler: Any = np.geterrcall()
        if mode == "raise":
            raise FloatingPointError(message)
        if mode == "warn":
            warnings.warn(message, RuntimeWarning, stacklevel=3)
        elif mode == "call":
            handler(words, sum(KINDS[each][1] for each in found))
        elif mode in ("print", "log"):
            (sys.stderr if mode == "print" else handler).write(f"Warning: {message}\n")
