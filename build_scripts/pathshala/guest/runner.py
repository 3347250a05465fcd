"""Runs one program as `__main__` and says how it went."""

import ast
import importlib
import linecache
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import Any, NamedTuple

from .. import transcript
from . import event_loop, exercise, failures, imports, isolation, recursion
from .console import Callback, Console


class Request(NamedTuple):
    name: str
    code: str
    expected: str | None = None
    tolerance: float = 0
    check: str | None = None
    options: Sequence[str] = ()


def run(request: Request, callback: Callback) -> dict[str, Any]:
    console = Console.current = Console(callback)
    main = ModuleType("__main__")
    main.__file__ = request.name
    outcome: dict[str, Any] = {}
    loaded = set(sys.modules)
    with isolation.fresh_state(main, console.open_streams()), event_loop.blocking():
        try:
            _execute(request, main, outcome)
            if request.check:
                console.muted = True
                outcome["verdict"] = exercise.judge(request.check, main)
        except BaseException as error:
            if isinstance(error, MemoryError):
                outcome["spoiled"] = True
                vars(main).clear()  # Explaining needs memory too.
            outcome["failure"] = failures.describe(error, request.name, request.code)
        lists = {name: vars(main).get(name) for name in request.options}
        outcome["options"] = {
            name: [str(item) for item in items]
            for name, items in lists.items()
            if isinstance(items, list | tuple)
        }
    console.end_line()
    if not isolation.reset_libraries():
        outcome["spoiled"] = True
    outcome["imported"] = imports.loaded_since(loaded)
    outcome["transcript"] = printed = str(console.transcript)
    if request.expected is not None:
        outcome["matches"] = transcript.matches(request.expected, printed, request.tolerance)
    return outcome


def _execute(request: Request, main: ModuleType, outcome: dict[str, Any]) -> None:
    with open(request.name, "w", encoding="utf-8", errors="replace") as file:
        file.write(request.code)  # For tracebacks and inspect.
    linecache.clearcache()
    tree = ast.parse(request.code, request.name)
    outcome["spoiled"] = isolation.alters_libraries(tree)
    try:
        program = compile(tree, request.name, "exec", dont_inherit=True)
        with recursion.counted_from_here():
            exec(program, vars(main))
    except SystemExit as end:
        if not isinstance(end.code, int | None):
            raise
    finally:
        if "matplotlib.pyplot" in sys.modules:
            importlib.import_module(imports.BACKEND).show_open_figures()
