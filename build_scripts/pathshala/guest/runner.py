"""Runs one program as `__main__` and says how it went."""

import ast
import importlib
import linecache
import os
import sys

from .. import magics, transcript
from ..wire import Failure, Outcome, Request
from . import declared, exercise, failures, imports, last_value, written
from .console import Console, Host
from .workspace import Workspace

# What the last run kept, for the block that comes after it.
_workspace: Workspace | None = None


def has_workspace() -> bool:
    return _workspace is not None


def release() -> str | None:
    """Returns why a library could not be put back as it was."""
    global _workspace
    workspace, _workspace = _workspace, None
    return workspace.close() if workspace else None


def run(request: Request, host: Host, folder: str) -> Outcome:
    """It goes on from what the last run kept. `folder` is emptied once nothing is kept."""
    global _workspace
    console = Console.current = Console(host, request.get("muted", False))
    workspace = _workspace = _workspace or Workspace(folder)
    outcome: Outcome = {
        "transcript": "",
        "imported": [],
        "options": {},
        "answers": console.answers,
        "kept": [],
        "spoiled": False,
    }
    _work(request, workspace, console, outcome)
    console.muted = True
    for name in request.get("options", []):
        if isinstance(items := vars(workspace.main).get(name), list | tuple):
            outcome["options"][name] = [str(item) for item in items]
    outcome["imported"] = workspace.imported()
    is_whole = "failure" not in outcome or "declared" in outcome["failure"]
    # A check may have changed the names that it looked at.
    if "keepAs" in request and is_whole and "check" not in request:
        outcome["kept"] = workspace.keys = [*workspace.keys, request["keepAs"]]
    elif reset_error := release():
        outcome["resetError"] = reset_error
    outcome["spoiled"] = workspace.is_spoiled
    outcome["transcript"] = printed = str(console.transcript)
    if "expected" in request:
        allowed = request.get("tolerance", 0), request.get("varies", [])
        outcome["matches"] = transcript.matches(request["expected"], printed, *allowed)
    return outcome


def _work(request: Request, workspace: Workspace, console: Console, outcome: Outcome) -> None:
    name = request["name"]
    workspace.begin(name)
    was_muted = console.muted
    files: written.Listing | None = None
    try:
        code = _saved(request, workspace.folder)
        files = written.listing(workspace.folder)
        with declared.showing_warnings(request.get("warns", [])):
            _execute(code, name, workspace)
        if "check" in request:
            console.end_line()
            console.muted = True
            outcome["verdict"] = exercise.judge(request["check"], workspace.main)
    except BaseException as error:
        if isinstance(error, MemoryError):
            workspace.is_spoiled = True
            vars(workspace.main).clear()  # Explaining needs memory too.
        console.end_line()
        console.muted = True
        outcome["failure"] = _failure(error, request, workspace, console)
    console.end_line()
    written.flush_open_files(vars(workspace.main).values())
    if files is not None and not was_muted:
        written.offer(workspace.folder, files, console)


def _saved(request: Request, folder: str) -> str:
    """The code as plain Python. It is on disk too, for tracebacks and `inspect`."""
    code = magics.translated(request["code"])
    os.makedirs(folder, exist_ok=True)
    path = os.path.join(folder, request["name"])
    with open(path, "w", encoding="utf-8", errors="replace") as file:
        file.write(code)
    linecache.clearcache()
    return code


def _execute(code: str, name: str, workspace: Workspace) -> None:
    tree = ast.parse(code, name)
    workspace.admit(name, tree)
    try:
        last_value.execute(tree, code, name, vars(workspace.main))
    except SystemExit as end:
        if not isinstance(end.code, int | None):
            raise
    finally:
        if "matplotlib.pyplot" in sys.modules:
            importlib.import_module(imports.BACKEND).show_open_figures()


def _failure(
    error: BaseException, request: Request, workspace: Workspace, console: Console
) -> Failure:
    failure = failures.describe(error, request, workspace)
    has_lost_names = isinstance(error, MemoryError)
    if request.get("raises") in declared.classes_of(type(error)) and not has_lost_names:
        failure["declared"] = console.transcript.on_a_new_line(declared.summary(error))
        console.transcript.add_text(failure["declared"])
    return failure
