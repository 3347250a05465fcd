"""What a terminal makes of carriage returns, backspaces and escape codes: plain, finished text."""

import re

CONTROL = re.compile(
    r"""([\r\n\b]
    | \x1b \[ [0-?]* [ -/]* [@-~]          # Colours, erasing, and moves of the cursor.
    | \x1b \] [^\a\x1b]* (?:\a|\x1b\\)     # Titles and links.
    | \x1b [ -/]* [0-Z\\^-~])""",
    re.VERBOSE,
)
UNFINISHED_CODE = re.compile(r"\x1b(\[[0-?]{0,40}|\][^\a\x1b\n]{0,2000}\x1b?|[ -/]?)\Z")
NEEDS_WORK = re.compile(r"[\r\b\x1b]")


class Terminal:
    """Only the last line can change. Colours, and moves to other lines, are dropped."""

    def __init__(self) -> None:
        # The last line, in pieces, since a program may print it a letter at a time.
        self._pieces: list[str] = []
        self._length = 0
        self._column = 0
        self._held = ""

    @property
    def line(self) -> str:
        return "".join(self._pieces)

    @line.setter
    def line(self, text: str) -> None:
        self._pieces, self._length = [text], len(text)

    def add_if_plain(self, text: str) -> bool:
        """Takes text that only goes at the end, which is nearly all text."""
        if self._column != self._length or self._held or NEEDS_WORK.search(text):
            return False
        _, newline, last = text.rpartition("\n")
        if newline:
            self.line = ""
        self._pieces.append(last)
        self._column = self._length = self._length + len(last)
        return True

    def write(self, text: str) -> str:
        """Returns the lines that it finished."""
        text, self._held = self._held + text, ""
        if unfinished := UNFINISHED_CODE.search(text):
            text, self._held = text[: unfinished.start()], unfinished[0]
        lines = []
        for place, part in enumerate(CONTROL.split(text)):
            if part == "\n":
                lines.append(f"{self.line}\n")
                self.line, self._column = "", 0
            elif place % 2:
                self._obey(part)
            elif part:
                end = self._column + len(part)
                self.line = self.line[: self._column].ljust(self._column) + part + self.line[end:]
                self._column = end
        return "".join(lines)

    def _obey(self, code: str) -> None:
        if code in ("\r", "\x1b[G", "\x1b[0G", "\x1b[1G"):
            self._column = 0
        elif code == "\b":
            self._column = max(self._column - 1, 0)
        elif code in ("\x1b[K", "\x1b[0K"):
            self.line = self.line[: self._column]
        elif code == "\x1b[2K":
            self.line = ""
