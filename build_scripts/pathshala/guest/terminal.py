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
        self.line = ""
        self._column = 0
        self._held = ""

    def is_plain(self, text: str) -> bool:
        """Whether writing it will only add it to the end."""
        return self._column == len(self.line) and not self._held and not NEEDS_WORK.search(text)

    def write(self, text: str) -> str:
        """Returns the lines that it finished."""
        if self.is_plain(text):
            finished, newline, self.line = (self.line + text).rpartition("\n")
            self._column = len(self.line)
            return finished + newline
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
