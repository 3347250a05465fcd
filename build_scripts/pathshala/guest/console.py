"""All that one run shows, as events for a host and as a transcript."""

import math
import time
from typing import Any, Protocol
from weakref import WeakKeyDictionary

from ..transcript import Transcript
from ..wire import Notice, Picture, RichEvent, RunEvent, Stream, TableEvent, WarningEvent
from .terminal import Terminal

MAX_FIGURES = 30
MAX_RICH_VALUES = 100
MAX_RICH_CHARACTERS = 2_000_000
REDRAW_SECONDS = 0.02
REDRAW_BURST = 100


class Host(Protocol):
    def write(self, stream: Stream, text: str) -> bool:
        """False once it has begun to drop text."""

    def emit(self, event: RunEvent) -> None: ...

    def read_line(self) -> str | None:
        """None at the end of input."""


class Console:
    # The streams, `display` and the matplotlib backend find the run through this.
    current: Console

    def __init__(self, host: Host, muted: bool = False) -> None:
        self.host = host
        self.muted = muted
        self.answers: list[str] = []
        self._is_full = False
        self._clears_first = False
        self._stream: Stream = "stdout"
        self._next_redraw = -math.inf
        # The tables whose text has just been made, in case it is printed.
        self._printable: list[TableEvent] = []
        # A table whose text has been written. It is shown as one if the line ends there.
        self._held: TableEvent | None = None
        self._begin_page()

    def _begin_page(self) -> None:
        self.transcript = Transcript()
        self.figures = 0
        # Where each matplotlib figure stands among the figures.
        self.places: WeakKeyDictionary[Any, int] = WeakKeyDictionary()
        self._rich_values = 0
        self._rich_characters = 0
        self._noticed: set[str] = set()
        self._terminal = Terminal()
        # The unfinished line as the page has it, while the page is behind the terminal.
        self._stale_line: str | None = None

    def write(self, stream: Stream, text: str) -> None:
        if self.muted or self._is_full or not text:
            return
        self.clear_if_asked()
        if self._held and stream == "stdout" and text.startswith("\n"):
            table, self._held, text = self._held, None, text[1:]
            self._show(table | {"text": table["text"] + "\n"})
        self._release_held()
        for table in self._printable if stream == "stdout" else ():
            before, found, after = text.partition(table["text"])
            if found and self._has_room_for(table):
                self._printable.remove(table)
                self.write(stream, before)
                self._release_held()
                self._held = table
                self.write(stream, after)
                return
        self._write_plain(stream, text)

    def _write_plain(self, stream: Stream, text: str) -> None:
        if not text:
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
        self._release_held()
        self._catch_up("")
        self._terminal = Terminal()

    def read_line(self) -> str | None:
        self.end_line()
        if (line := self.host.read_line()) is not None:
            self.answers.append(line)
            self.write("stdout", f"{line}\n")  # As a terminal shows what is typed.
        return line

    def wants_tables(self) -> bool:
        return not (self.muted or self._is_full) and self._rich_values < MAX_RICH_VALUES

    def expect_printing_of(self, table: TableEvent) -> None:
        self._printable = [table, *self._printable[:9]]

    def show(self, event: TableEvent | RichEvent | WarningEvent) -> None:
        """Past the limits, its text is printed instead."""
        if self.muted:
            return
        self.clear_if_asked()
        self.end_line()
        event["text"] = self.transcript.on_a_new_line(event["text"])
        if self._has_room_for(event):
            self._show(event)
        else:
            self.notice("richCapped")
            self._write_plain("stdout", event["text"])

    def clear(self, wait: bool) -> None:
        """With `wait`, only when there is something to put in its place."""
        self._clears_first = not self.muted
        if not wait:
            self.clear_if_asked()

    def clear_if_asked(self) -> None:
        if self._clears_first:
            self._clears_first, self._held = False, None
            self._begin_page()
            self.host.emit({"kind": "clear"})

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

    def notice(self, name: Notice, **values: str | int) -> None:
        if name not in self._noticed:
            self.end_line()
            self._noticed.add(name)
            self.host.emit({"kind": "notice", "notice": name, "values": values})

    def _has_room_for(self, event: RunEvent) -> bool:
        fits = self._rich_characters + _size_of(event) <= MAX_RICH_CHARACTERS
        return fits and self._rich_values < MAX_RICH_VALUES

    def _show(self, event: TableEvent | RichEvent | WarningEvent) -> None:
        self.end_line()
        self._rich_values += 1
        self._rich_characters += _size_of(event)
        self.transcript.add_text(event["text"])
        self.host.emit(event)

    def _release_held(self) -> None:
        if table := self._held:
            self._held = None
            self._write_plain("stdout", table["text"])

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


def _size_of(event: RunEvent) -> int:
    return len(str(event.get("text", ""))) + len(str(event.get("source", "")))
