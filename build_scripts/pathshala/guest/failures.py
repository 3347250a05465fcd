"""Turns an exception into a traceback that starts at the reader's own line."""

import functools
import os
import traceback
from types import TracebackType

from ..wire import Failure, Phrase, Request
from . import keyboard, slips, syntax_slips
from .absences import what_is_absent
from .explanations import explain, message_of
from .phrases import phrase
from .scene import scene_of
from .syntax_slips import Diagnosis
from .workspace import Workspace

GUEST_FOLDER = os.path.dirname(__file__)
MAX_TRACEBACK = 20_000


def describe(error: BaseException, request: Request, workspace: Workspace) -> Failure:
    name, code = request["name"], request["code"]
    if isinstance(error, SystemExit):
        return {"explanation": [str(error.code)[:MAX_TRACEBACK]]}
    trace = _from_readers_frame(error.__traceback__, name)
    lines = [line for frame, line in traceback.walk_tb(trace) if frame.f_code.co_filename == name]
    diagnosis = None
    if isinstance(error, SyntaxError) and error.filename == name and error.lineno:
        lines.append(error.lineno)
        diagnosis = syntax_slips.diagnose(code, error)
    elif lines:
        diagnosis = _stray_character(error, code, lines[-1])
    text = _traceback_text(error, trace)
    if len(text) > MAX_TRACEBACK:
        text = f"{text[: MAX_TRACEBACK // 2]}\n…\n{text[-MAX_TRACEBACK // 2 :]}"
    phrases, fixed = diagnosis or Diagnosis(_explanation(error, workspace))
    failure: Failure = {"traceback": text, "explanation": [*phrases]}
    if lines:
        failure["line"] = lines[-1]
    if fixed is not None:
        failure["fixedCode"] = fixed
    return failure


def _stray_character(error: BaseException, code: str, line: int) -> Diagnosis | None:
    if not keyboard.is_cause_of(error, code.split("\n")[:line][-1]):
        return None
    fixed, causes = keyboard.repair(code)
    return Diagnosis([phrase(cause) for cause in causes], fixed) if causes else None


def _explanation(error: BaseException, workspace: Workspace) -> list[Phrase]:
    if absent := what_is_absent(error, workspace.folder):
        return absent
    scene = scene_of(error, message_of(error), workspace.trees)
    return [(scene and slips.advice(scene)) or explain(error)]


def _traceback_text(error: BaseException, trace: TracebackType | None) -> str:
    """Without the frames that plain Python would not have."""
    report = traceback.TracebackException(type(error), error, trace, compact=True)
    chained: traceback.TracebackException | None = report
    while chained:
        chained.stack[:] = [frame for frame in chained.stack if not _is_stand_in(frame)]
        chained = chained.__cause__ or chained.__context__
    return "".join(report.format())


def _is_stand_in(frame: traceback.FrameSummary) -> bool:
    is_cache = frame.filename == functools.__file__ and frame.name == "wrapper"
    return is_cache or frame.filename.startswith(GUEST_FOLDER)


def _from_readers_frame(trace: TracebackType | None, name: str) -> TracebackType | None:
    """Without such a frame, as when a figure fails to draw at the end, the library's frames."""
    frames = []
    while trace:
        frames.append(trace)
        trace = trace.tb_next
    files = [each.tb_frame.f_code.co_filename for each in frames]
    if name in files:
        return frames[files.index(name)]
    ours = [i for i, file in enumerate(files) if file.startswith(GUEST_FOLDER) or "/ast.py" in file]
    return frames[ours[-1]].tb_next if ours else None
