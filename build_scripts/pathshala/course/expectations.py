"""What a block declares of its run: `# @raises`, `@warns`, `@input`, `@varies`, `@tolerance`."""

import re
from dataclasses import dataclass, field

DIRECTIVES = ("tolerance", "raises", "warns", "input", "varies")
SYNTAX_ERRORS = ("SyntaxError", "IndentationError", "TabError")


@dataclass
class Expectations:
    tolerance: float = 0.0
    raises: str | None = None
    warns: list[str] = field(default_factory=list)
    inputs: list[str] = field(default_factory=list)
    # A line of output that holds one of these may differ. An empty one stands for all output.
    varies: list[str] = field(default_factory=list)

    def add(self, directive: str, text: str) -> None:
        if directive == "tolerance":
            self.tolerance = _number(text)
        elif directive == "raises":
            if self.raises:
                raise ValueError("a block ends at its first exception, so it can declare only one")
            self.raises = _class_name(text, "ZeroDivisionError")
        elif directive == "warns":
            self.warns.append(_class_name(text, "RuntimeWarning"))
        else:
            (self.inputs if directive == "input" else self.varies).append(_unquoted(text))


def _number(text: str) -> float:
    if not re.fullmatch(r"(\d+\.?\d*|\.\d+)(e-?\d+)?", text):
        raise ValueError("give a number, such as 0.001")
    return float(text)


def _class_name(text: str, example: str) -> str:
    """`np.linalg.LinAlgError` is known by its last part."""
    if not all(map(str.isidentifier, text.split("."))):
        raise ValueError(f"give the name of one class, such as {example}")
    return text.rpartition(".")[2]


def _unquoted(text: str) -> str:
    """Quotes keep the spaces at either end."""
    found = re.fullmatch(r"""(["'])(.*)\1""", text)
    return found[2] if found else text
