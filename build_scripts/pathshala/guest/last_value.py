"""Runs a program as a notebook runs a cell: the value of a last expression is shown."""

import ast
import builtins
import re
from typing import Any

from . import recursion
from .display import display, is_instance

# While the last expression runs, this built-in name sees which function it calls.
WITNESS = "__last_call__"
PLOTTING = ("matplotlib", "mpl_toolkits", "seaborn")
# These change a figure, and return plain numbers or a handle that nobody asked for.
SETTER = re.compile(r"[a-z]lim|axis|margins|set(_\w+|p)?|ion|ioff|xkcd|\w+grids|mpl_connect")


def execute(tree: ast.Module, code: str, name: str, namespace: dict[str, Any]) -> None:
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or _ends_in_semicolon(last, code):
        program = compile(tree, name, "exec", dont_inherit=True)
        with recursion.counted_from_here():
            exec(program, namespace)
        return
    statements = compile(ast.Module(tree.body[:-1], []), name, "exec", dont_inherit=True)
    expression = compile(_witnessed(last.value), name, "eval", dont_inherit=True)
    called: list[object] = []

    def witness(function: object) -> object:
        called.append(function)
        return function

    with recursion.counted_from_here():
        exec(statements, namespace)
        vars(builtins)[WITNESS] = witness
        value = eval(expression, namespace)
    if value is not None and not _is_from_plotting(value, called):
        display(value)


def _ends_in_semicolon(last: ast.stmt, code: str) -> bool:
    line = code.encode(errors="replace").splitlines()[(last.end_lineno or 1) - 1]
    return line[last.end_col_offset :].lstrip().startswith(b";")


def _witnessed(expression: ast.expr) -> ast.Expression:
    if isinstance(expression, ast.Call):
        function = ast.Call(ast.Name(WITNESS, ast.Load()), [expression.func], [])
        call = ast.Call(
            ast.copy_location(function, expression.func), expression.args, expression.keywords
        )
        expression = ast.copy_location(call, expression)
    return ast.fix_missing_locations(ast.Expression(expression))


def _is_from_plotting(value: object, called: list[object]) -> bool:
    if is_instance(value, "matplotlib.animation", "Animation"):
        return False
    if is_instance(value, "matplotlib.figure", "Figure"):
        return bool(called) and getattr(value, "number", None) in _open_figures()
    names = [str(getattr(each, "__name__", "")) for each in called if _is_plottings(each)]
    return any(map(SETTER.fullmatch, names)) or (bool(called) and _holds_drawing(value, 3))


def _open_figures() -> list[int]:
    from matplotlib._pylab_helpers import Gcf

    return list(map(int, Gcf.figs))


def _is_plottings(thing: object) -> bool:
    return str(getattr(thing, "__module__", "")).partition(".")[0] in PLOTTING


def _holds_drawing(value: Any, depth: int) -> bool:
    """`plt.hist` returns a tuple with bars in it, and `boxplot` a dictionary of lists of lines."""
    kind = type(value)
    # scikit-learn's displays have a figure.
    if "figure_" in getattr(value, "__dict__", ()):
        return True
    if _is_plottings(kind):
        return not hasattr(kind, "_repr_html_") and not hasattr(value, "keys")
    if is_instance(value, "numpy", "ndarray") or is_instance(value, "pandas", "Series"):
        has_objects = value.dtype == object and value.size
        value = [value.take([0]).item()] if has_objects else None
    parts = list(value.values())[:9] if kind is dict else value
    is_container = depth and type(parts) in (list, tuple)
    return bool(is_container) and any(_holds_drawing(part, depth - 1) for part in parts[:9])
