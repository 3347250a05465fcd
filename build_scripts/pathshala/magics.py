"""Turns the notebook commands that have a meaning here into plain Python."""

import ast
import io
import re
import tokenize
from contextlib import suppress

from .wire import NOTEBOOK_SETUP, NOTEBOOK_TIMER

# Each line that a timer prints begins so.
TIMER_LABEL = "Wall time:"
START = ("from time import perf_counter", "_start = perf_counter()")
REPORT = f'print(f"{TIMER_LABEL} {{perf_counter() - _start:.3g}} s")'
COMMAND = re.compile(r"[ \t]*(?:[\w, ]+= *)?(?:%%?\w|![^=])|[ \t]*(?:\?\??[\w.*]+|[\w.*]+\?\??) *$")


def commands_in(code: str) -> dict[int, str]:
    """By their places among the lines. A line inside a string or brackets is no command."""
    found: dict[int, str] = {}
    lines = code.split("\n")
    for place, line in enumerate(lines):
        if COMMAND.match(line) and _ends_whole(lines[:place]):
            found[place] = line
            lines[place] = _indent_of(line) + "pass"
    return found


def translated(code: str, keeps_lines: bool = True) -> str:
    """Any other command is left as it is. With `keeps_lines`, no line moves."""
    lines = code.split("\n")
    for place, line in commands_in(code).items():
        indent = _indent_of(line)
        if re.match(NOTEBOOK_SETUP, line):
            lines[place] = f"{indent}pass" if indent else ""
        elif timer := re.match(NOTEBOOK_TIMER, line):
            _, signs, name = timer.groups()
            statement = line[timer.end() :].strip()
            if signs == "%%":
                statements = [*START, statement]
                lines.append(REPORT)
            else:
                statements = [*START, _timed(statement, name), REPORT]
            separator = "; " if keeps_lines else f"\n{indent}"
            lines[place] = indent + separator.join(filter(None, statements))
    return "\n".join(lines)


def _timed(statement: str, timer: str) -> str:
    """It must fit between two others on a line. `%timeit` keeps no name that it sets."""
    with suppress(SyntaxError, IndexError):
        parsed = ast.parse(statement or "pass").body[0]
        is_simple = isinstance(parsed, ast.Expr) or (
            timer == "time" and "\n" not in ast.unparse(parsed)
        )
        if is_simple and ";" not in statement:
            return ast.unparse(parsed)
    names = "{**globals(), **locals()}" if timer == "timeit" else "globals(), locals()"
    return f"exec({statement!r}, {names})"


def _indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _ends_whole(lines: list[str]) -> bool:
    try:
        list(tokenize.generate_tokens(io.StringIO("\n".join([*lines, ""])).readline))
    except tokenize.TokenError, SyntaxError:
        return False
    return True
