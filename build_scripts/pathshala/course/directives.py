"""The `# @…` comments of a block, and the controls that `@param` and `@step` make."""

import ast
import difflib
import io
import re
import tokenize
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pathshala.course import expectations, sliders
from pathshala.course.expectations import Expectations
from pathshala.support.problems import Problem
from pathshala.wire import ControlKind, ControlSettings

DIRECTIVE = re.compile(r"#\s*@(\w+)(.*)")
DIRECTIVES = ("param", "step", "fold", "unfold", *expectations.DIRECTIVES)
STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
# The page finds the value with this too, so it keeps to what JavaScript also understands.
ASSIGNMENT = r"^(NAME[ \t]*(?::[^=\n]+)?=\s*(?:\(\s*)?)(" + STRING + r"|[^\s#()]+)(?=[\s)]*#\s*@)"
SETTINGS = {"type", "min", "max", "step", "scale", "label", "options"}


@dataclass(frozen=True)
class Control:
    name: str
    kind: ControlKind
    label: str
    # Values are Python source.
    value: str
    values: list[str] = field(default_factory=list)
    settings: ControlSettings = field(default_factory=ControlSettings)

    @property
    def pattern(self) -> str:
        return ASSIGNMENT.replace("NAME", self.name)

    def positions(self, reach: int) -> list[str]:
        """The values that a reader can give it with no upload."""
        if self.kind != "slider":
            return list(dict.fromkeys(self.values))
        return sliders.stops_around(self.value, _literal(self.value), self.settings, reach)

    def assigned(self, code: str, value: str) -> str:
        return re.sub(self.pattern, lambda found: found[1] + value, code, count=1, flags=re.M)


def plain(value: str) -> str:
    """A value as readers and citations name it: a string without its quotes."""
    return str(ast.literal_eval(value)) if value[0] in "\"'" else value


def read(code: str, tree: ast.Module | None, file: str) -> tuple[list[Control], Expectations]:
    """The block's controls, its stepper among them. Code that does not parse has no tree."""
    controls: list[Control] = []
    expects = Expectations()
    for line, comment in _comments(code, tree):
        found = DIRECTIVE.match(comment)
        close = found and difflib.get_close_matches(found[1].lower(), DIRECTIVES, 1, 0.8)
        if not found or not close:
            continue
        try:
            if found[1] not in DIRECTIVES:
                raise ValueError(f"did you mean @{close[0]}?")
            if found[1] in expectations.DIRECTIVES:
                expects.add(found[1], found[2].strip())
            elif tree and found[1] in ("param", "step"):
                name, value = _assignment(code, tree, line)
                _refuse_clash(name, found[1], controls)
                controls.append(_control(name, value, found[1], found[2].strip()))
        except ValueError as error:
            raise Problem(f"@{found[1]}: {error}", f"{file}:{line}") from error
    return controls, expects


def _comments(code: str, tree: ast.Module | None) -> Iterator[tuple[int, str]]:
    if tree:
        tokens = tokenize.generate_tokens(io.StringIO(code).readline)
        return ((each.start[0], each.string) for each in tokens if each.type == tokenize.COMMENT)
    lines = enumerate(code.split("\n"), 1)
    return ((number, found[0]) for number, line in lines if (found := DIRECTIVE.search(line)))


def _refuse_clash(name: str, directive: str, earlier: list[Control]) -> None:
    if any(control.name == name for control in earlier):
        raise ValueError(f"{name} has a control already")
    if directive == "step" and any(control.kind == "step" for control in earlier):
        raise ValueError("a block has one stepper at most")


def _assignment(code: str, tree: ast.Module, line: int) -> tuple[str, str]:
    for statement in tree.body:
        if not statement.lineno <= line <= (statement.end_lineno or 0):
            continue
        match statement:
            case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)):
                if found := re.search(ASSIGNMENT.replace("NAME", name), code, re.MULTILINE):
                    _literal(found[2])
                    return name, found[2]
    raise ValueError("it belongs after a top-level `name = value`, with a number or a string")


def _control(name: str, value: str, directive: str, text: str) -> Control:
    parts = re.fullmatch(r"(\[.*\])?\s*(\{.*\})?", text)
    if not parts or not text:
        raise ValueError('give a list, or settings such as {type:"slider", min:0, max:9}')
    values = _values(parts[1]) if parts[1] else []
    # Colab's keys are bare words.
    quoted = re.sub(rf"({STRING})|(\w+)(?=\s*:)", lambda m: m[1] or f'"{m[2]}"', parts[2] or "{}")
    settings = _literal(quoted)
    if not isinstance(settings, dict):
        raise ValueError("write each setting as key:value")
    if unknown := [key for key in settings if key not in SETTINGS]:
        raise ValueError(f"{unknown[0]} is not one of the settings: {', '.join(sorted(SETTINGS))}")
    label = str(settings.get("label", name))
    current = _literal(value)
    if directive == "step":
        if not values or _literal(values[0]) != current or len(set(values)) < len(values):
            raise ValueError(f"list distinct values, beginning with the assigned one, {value}")
        return Control(name, "step", label, value, [value, *values[1:]])
    if values:
        if current not in map(_literal, values):
            raise ValueError(f"the assigned value, {value}, is not in the list")
        same = [value if _literal(each) == current else each for each in values]
        return Control(name, "choice", label, value, same)
    if settings.get("type") == "slider":
        return Control(name, "slider", label, value, *sliders.read(value, current, settings))
    if settings.get("type") == "boolean":
        if not isinstance(current, bool):
            raise ValueError("a checkbox's value is True or False")
        return Control(name, "checkbox", label, value, ["False", "True"])
    if settings.get("type") in ("file", "string") and isinstance(current, str):
        return Control(name, "file" if settings["type"] == "file" else "text", label, value)
    if isinstance(settings.get("options"), str):
        return Control(name, "options", label, value, settings={"options": settings["options"]})
    kinds = (
        'type:"slider", type:"boolean", type:"string" or "file" on a string, or options:"VARIABLE"'
    )
    raise ValueError(f"give a list, {kinds}")


def _values(text: str) -> list[str]:
    items = _literal(text)
    if not isinstance(items, list) or any(isinstance(i, list | tuple | dict | set) for i in items):
        raise ValueError("list numbers or strings")
    parsed: Any = ast.parse(text, mode="eval").body
    return [str(ast.get_source_segment(text, item)) for item in parsed.elts]


def _literal(text: str) -> Any:
    try:
        return ast.literal_eval(text)
    except (SyntaxError, ValueError, TypeError) as error:
        hint = "; write numbers with the digits 0 to 9" if re.search(r"(?![0-9])\d", text) else ""
        raise ValueError(f"cannot read {text} as plain Python values{hint}") from error
