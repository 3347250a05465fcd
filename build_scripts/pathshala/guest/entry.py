"""What the engine calls. Values cross the boundary as JSON text."""

import json
import os
from collections.abc import Callable
from typing import Any

from ..wire import RunEvent, Stream
from . import event_loop, imports, runner, startup  # noqa: F401

WORK_FOLDER = os.getcwd()


class Engine:
    """The engine's one callback, as the `Host` that a console needs."""

    def __init__(self, callback: Callable[[str, str], Any]) -> None:
        self._callback = callback

    def write(self, stream: Stream, text: str) -> bool:
        return bool(self._callback(stream, text))

    def emit(self, event: RunEvent) -> None:
        self._callback("event", json.dumps(event))

    def read_line(self) -> str | None:
        line: str | None = self._callback("input", "")
        return line


def preload(modules: str, rehearse: bool) -> str:
    return json.dumps(imports.preload(json.loads(modules), rehearse, runner.has_workspace()))


def release() -> str:
    return json.dumps(runner.release())


def run(request: str, callback: Callable[[str, str], Any]) -> str:
    with event_loop.blocking():
        return json.dumps(runner.run(json.loads(request), Engine(callback), WORK_FOLDER))
