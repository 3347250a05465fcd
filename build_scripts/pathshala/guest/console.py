"""One run's standard streams and figures, as events for a callback."""

import codecs
import io
import json
from collections.abc import Callable
from typing import Any

from .transcript import Transcript

Callback = Callable[[str, str], Any]

MAX_FIGURES = 30


class Console:
    # The matplotlib backend finds the run through this.
    current: "Console"

    def __init__(self, callback: Callback) -> None:
        self.callback = callback
        self.transcript = Transcript()
        self.figures = 0
        self.muted = False
        self._noticed: set[str] = set()

    def open_streams(self) -> list[io.TextIOWrapper]:
        stdin = io.TextIOWrapper(io.BufferedReader(_Input(self)), encoding="utf-8")
        return [stdin] + [
            io.TextIOWrapper(
                _Output(self, name), encoding="utf-8", errors="backslashreplace", write_through=True
            )
            for name in ("stdout", "stderr")
        ]

    def write(self, stream: str, text: str) -> None:
        if not self.muted and self.callback(stream, text) and stream == "stdout":
            self.transcript.add_text(text)

    def wants_figure(self) -> bool:
        if self.figures >= MAX_FIGURES:
            self.notice("figuresCapped")
        return not self.muted and self.figures < MAX_FIGURES

    def figure(self, picture: dict[str, Any]) -> None:
        self.figures += 1
        self.transcript.add_figure()
        self.callback("figure", json.dumps(picture))

    def notice(self, name: str) -> None:
        if name not in self._noticed:
            self._noticed.add(name)
            self.callback("notice", json.dumps({"notice": name}))


class _Output(io.RawIOBase):
    def __init__(self, console: Console, stream: str) -> None:
        self.name = f"<{stream}>"
        self._console = console
        self._stream = stream
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._console.write(self._stream, self._decoder.decode(data))
        return len(data)


class _Input(io.RawIOBase):
    name = "<stdin>"

    def __init__(self, console: Console) -> None:
        self._console = console
        self._unread = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._unread and (line := self._console.callback("input", "")) is not None:
            self._unread = f"{line}\n".encode()
        size = min(len(buffer), len(self._unread))
        buffer[:size], self._unread = self._unread[:size], self._unread[size:]
        return size
