"""One run's standard streams and figures, as events for a host."""

import codecs
import io
import math
import time
from typing import Any, Protocol

from ..transcript import Transcript
from ..wire import Notice, Picture, RunEvent, Stream
from .terminal import Terminal

MAX_FIGURES = 30
REDRAW_SECONDS = 0.02
REDRAW_BURST = 100


class Host(Protocol):
    def write(self, stream: Stream, text: str) -> bool:
        """False once it has begun to drop text."""

    def emit(self, event: RunEvent) -> None: ...

    def read_line(self) -> str | None:
        """None at the end of input."""


class Console:
    # The matplotlib backend finds the run through this.
    current: "Console"

    def __init__(self, host: Host) -> None:
        self.host = host
        self.transcript = Transcript()
        self.figures = 0
        self.muted = False
        self._noticed: set[str] = set()
        self._is_full = False
        self._stream: Stream = "stdout"
        self._terminal = Terminal()
        # The unfinished line as the page has it, while the page is behind the terminal.
        self._stale_line: str | None = None
        self._next_redraw = -math.inf

    def open_streams(self) -> list[io.TextIOWrapper]:
        stdin = io.TextIOWrapper(io.BufferedReader(_Input(self)), encoding="utf-8")
        names: list[Stream] = ["stdout", "stderr"]
        return [stdin] + [
            io.TextIOWrapper(
                _Output(self, name), encoding="utf-8", errors="backslashreplace", write_through=True
            )
            for name in names
        ]

    def write(self, stream: Stream, text: str) -> None:
        if self.muted or self._is_full or not text:
            return
        if stream != self._stream:
            self.end_line()
            self._stream = stream
        if self._stale_line is None:
            if self._terminal.add_if_plain(text):
                self._add(text)
                return
            self._stale_line = self._terminal.line
        finished = self._terminal.write(text)
        if finished or self._may_redraw():
            self._catch_up(finished)

    def end_line(self) -> None:
        """Something else comes next on the page, so the last line can change no more."""
        self._catch_up("")
        self._terminal = Terminal()

    def has_room_for_figure(self) -> bool:
        if self.figures >= MAX_FIGURES:
            self.notice("figuresCapped")
        return self.figures < MAX_FIGURES

    def figure(self, picture: Picture, place: int | None = None) -> int:
        """Shows it instead of the figure at `place`, or else as a new one. Returns its place."""
        if place is None:
            self.end_line()
            place = self.figures
            self.figures += 1
            self.transcript.add_figure()
        self.host.emit({"kind": "figure", "place": place, **picture})
        return place

    def notice(self, name: Notice) -> None:
        if name not in self._noticed:
            self.end_line()
            self._noticed.add(name)
            self.host.emit({"kind": "notice", "notice": name})

    def _catch_up(self, finished: str) -> None:
        """Brings the page up to date, given the lines that have been finished since."""
        shown, self._stale_line = self._stale_line, None
        if shown is None:
            return
        text = finished + self._terminal.line
        if not text.startswith(shown):
            # A redrawn line never grows, so that the cap on text sees all that is added.
            redrawn = text.partition("\n")[0][: len(shown)]
            self.host.emit({"kind": "redraw", "text": redrawn})
            if self._stream == "stdout":
                self.transcript.take_back(len(shown))
                self.transcript.add_text(redrawn)
            shown = redrawn
        if added := text.removeprefix(shown):
            self._add(added)

    def _add(self, text: str) -> None:
        self._is_full = not self.host.write(self._stream, text)
        if self._stream == "stdout" and not self._is_full:
            self.transcript.add_text(text)

    def _may_redraw(self) -> bool:
        """A loop can change a line far faster than a page can show it."""
        now = time.monotonic()
        due = max(self._next_redraw, now - REDRAW_BURST * REDRAW_SECONDS)
        if due > now:
            return False
        self._next_redraw = due + REDRAW_SECONDS
        return True


class _Output(io.RawIOBase):
    def __init__(self, console: Console, stream: Stream) -> None:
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
        if not self._unread:
            self._console.end_line()
            if (line := self._console.host.read_line()) is not None:
                self._unread = f"{line}\n".encode()
        size = min(len(buffer), len(self._unread))
        buffer[:size], self._unread = self._unread[:size], self._unread[size:]
        return size
