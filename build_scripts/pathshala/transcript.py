"""A run's output as the text of a `.out` file, and the comparison of two such texts."""

import re
from collections.abc import Collection

FIGURE = "<<figure>>"
# Where an object lies in memory is never the same twice.
ADDRESS = re.compile(r"(?<= at )0x[0-9a-fA-F]+")
NUMBER = re.compile(r"(?<![A-Za-z_\d.])([-+]?(?:\d+\.\d+|\.?\d+)(?:[eE][-+]?\d+)?)", re.ASCII)


class Transcript:
    def __init__(self) -> None:
        self._finished = ""
        self._pending: list[str] = []

    def add_text(self, text: str) -> None:
        self._pending.append(text)

    def on_a_new_line(self, text: str) -> str:
        """The text to add, so that `text` has whole lines to itself."""
        last = next(filter(None, reversed(self._pending)), "\n")
        return ("" if last.endswith("\n") else "\n") + text + "\n"

    def take_back(self, characters: int) -> None:
        while characters > 0:
            last = self._pending.pop()
            if len(last) > characters:
                self._pending.append(last[:-characters])
            characters -= len(last)

    def add_figure(self) -> None:
        self._finished = f"{self}{FIGURE}\n"
        self._pending = []

    def __str__(self) -> str:
        # A printed line that begins like a marker gets one more "<".
        text = re.sub(r"^<<", "<<<", "".join(self._pending), flags=re.MULTILINE)
        return self._finished + text + ("\n" if text and not text.endswith("\n") else "")


def steady(text: str, varies: Collection[str]) -> str:
    """A line that holds one of `varies` is cut down to that. An empty one stands for all."""
    if "" in varies:
        return ""
    lines = ADDRESS.sub("0x", text).split("\n")
    return "\n".join(next((label for label in varies if label in line), line) for line in lines)


def matches(expected: str, actual: str, tolerance: float = 0, varies: Collection[str] = ()) -> bool:
    """Text must be equal, and so must numbers as printed, unless there is a tolerance."""
    expected, actual = steady(expected, varies), steady(actual, varies)
    if expected == actual or not tolerance:
        return expected == actual
    wanted, got = NUMBER.split(expected), NUMBER.split(actual)
    # A number that moves can change the padding around it.
    if [text.replace(" ", "") for text in wanted[::2]] != [t.replace(" ", "") for t in got[::2]]:
        return False
    slack = tolerance * (1 + 1e-9)
    pairs = zip(wanted[1::2], got[1::2], strict=True)
    return all(abs(float(one) - float(other)) <= slack for one, other in pairs)
