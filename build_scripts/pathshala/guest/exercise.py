"""Puts the reader's answer through an exercise's check."""

from traceback import walk_tb
from types import ModuleType
from typing import Any

from ..wire import Verdict
from .phrases import phrase

CHECK_FILE = "<check>"


class Answer:
    """What the reader's code defined."""

    def __init__(self, main: ModuleType) -> None:
        vars(self).update(vars(main))

    def __getattr__(self, name: str) -> Any:
        raise MissingName(name)


class MissingName(AttributeError):
    pass


def judge(source: str, main: ModuleType) -> Verdict:
    """An exception from the reader's own code passes through, to be shown with its line."""
    scope: dict[str, Any] = {"__name__": "check"}
    exec(compile(source, CHECK_FILE, "exec"), scope)
    try:
        scope["check"](Answer(main))
    except Exception as error:
        lines = {frame.f_code.co_filename: line for frame, line in walk_tb(error.__traceback__)}
        if main.__file__ in lines:
            raise
        if isinstance(error, MissingName):
            return {"passed": False, "message": phrase("missingName", name=error)}
        if isinstance(error, AssertionError) and str(error):
            return {"passed": False, "message": str(error)}
        return {
            "passed": False,
            "message": phrase("unexpectedAnswer", error=error),
            "raised": {"line": lines.get(CHECK_FILE, 1), "error": repr(error)},
        }
    return {"passed": True, "message": phrase("passed")}
