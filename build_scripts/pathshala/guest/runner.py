"""Runs one program as `__main__` and says how it went."""

import ast
import importlib
import linecache
import sys
import traceback
from types import ModuleType

from .. import transcript
from ..wire import Outcome, Request
from . import exercise, failures, imports, isolation, recursion
from .console import Console, Host


def run(request: Request, host: Host, folder: str) -> Outcome:
    """`folder` holds the program's files, and is emptied afterwards."""
    console = Console.current = Console(host)
    main = ModuleType("__main__")
    main.__file__ = request["name"]
    outcome: Outcome = {"transcript": "", "imported": [], "options": {}, "spoiled": False}
    loaded = set(sys.modules)
    with isolation.fresh_state(main, console.open_streams(), folder):
        try:
            _execute(request, main, outcome)
            if "check" in request:
                console.muted = True
                outcome["verdict"] = exercise.judge(request["check"], main)
        except BaseException as error:
            if isinstance(error, MemoryError):
                outcome["spoiled"] = True
                vars(main).clear()  # Explaining needs memory too.
            outcome["failure"] = failures.describe(error, request, folder)
        for name in request.get("options", []):
            if isinstance(items := vars(main).get(name), list | tuple):
                outcome["options"][name] = [str(item) for item in items]
    console.end_line()
    if not outcome["spoiled"]:
        _reset_libraries(outcome)
    outcome["imported"] = imports.loaded_since(loaded)
    outcome["transcript"] = printed = str(console.transcript)
    if "expected" in request:
        tolerance = request.get("tolerance", 0)
        outcome["matches"] = transcript.matches(request["expected"], printed, tolerance)
    return outcome


def _execute(request: Request, main: ModuleType, outcome: Outcome) -> None:
    name, code = request["name"], request["code"]
    with open(name, "w", encoding="utf-8", errors="replace") as file:
        file.write(code)  # For tracebacks and inspect.
    linecache.clearcache()
    tree = ast.parse(code, name)
    outcome["spoiled"] = isolation.alters_libraries(tree)
    try:
        program = compile(tree, name, "exec", dont_inherit=True)
        with recursion.counted_from_here():
            exec(program, vars(main))
    except SystemExit as end:
        if not isinstance(end.code, int | None):
            raise
    finally:
        if "matplotlib.pyplot" in sys.modules:
            importlib.import_module(imports.BACKEND).show_open_figures()


def _reset_libraries(outcome: Outcome) -> None:
    try:
        isolation.reset_libraries()
    except Exception:
        outcome["spoiled"] = True
        outcome["resetError"] = traceback.format_exc()
