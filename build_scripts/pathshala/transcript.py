"""A run's output as the text of a `.out` file, and the comparison of two such texts."""

import re

FIGURE = "<<figure>>"
NUMBER = re.compile(r"(?<![A-Za-z_\d.])([-+]?(?:\d+\.\d+|\.?\d+)(?:[eE][-+]?\d+)?)", re.ASCII)


class Transcript:
    def __init__(self) -> None:
        self._finished = ""
        self._pending: list[str] = []

    def add_text(self, text: str) -> None:
        self._pending.append(text)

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


def matches(expected: str, actual: str, tolerance: float = 0) -> bool:
    """Text must be equal, and so must numbers as printed, unless there is a tolerance."""
    if expected == actual or not tolerance:
        return expected == actual
    wanted, got = NUMBER.split(expected), NUMBER.split(actual)
    # A number that moves can change the padding around it.
    if [text.replace(" ", "") for text in wanted[::2]] != [t.replace(" ", "") for t in got[::2]]:
        return False
    slack = tolerance * (1 + 1e-9)
    pairs = zip(wanted[1::2], got[1::2], strict=True)
    return all(abs(float(one) - float(other)) <= slack for one, other in pairs)
