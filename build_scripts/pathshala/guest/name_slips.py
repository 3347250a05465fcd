"""Why a name, an attribute or a key is not there, where the program itself shows why."""

import ast
import builtins
import difflib
import sys
from collections.abc import Iterable
from types import ModuleType
from typing import Any

from ..wire import Phrase
from .display import is_instance
from .phrases import phrase
from .scene import UNKNOWN, Scene

USUAL_IMPORTS = {
    "np": "import numpy as np",
    "pd": "import pandas as pd",
    "plt": "import matplotlib.pyplot as plt",
    "sns": "import seaborn as sns",
}
# Of two short names, such as x1 and x2, either may be meant.
SHORTEST_MISSPELT = 4
MOST_KEYS = 10_000


def unknown_name(scene: Scene) -> Phrase | None:
    if type(scene.error) is not NameError or not isinstance(scene.node, ast.Name):
        return None
    name = scene.node.id
    if bindings := [each for each in scene.nodes() if _name_bound_by(each) == name]:
        return _out_of_reach(scene, name, bindings)
    is_module = name in USUAL_IMPORTS or name in sys.stdlib_module_names
    if is_module and isinstance(scene.parent_of(scene.node), ast.Attribute):
        return phrase("notImported", name=name, statement=USUAL_IMPORTS.get(name, f"import {name}"))
    names = [*scene.frame.f_locals, *scene.frame.f_globals]
    return _similar(name, names, vars(builtins))


def _name_bound_by(node: ast.AST) -> str | None:
    match node:
        case (
            ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name)
        ):
            return name
        case ast.alias(name, alias):
            return alias or name.partition(".")[0]
    return None


def _out_of_reach(scene: Scene, name: str, bindings: list[ast.AST]) -> Phrase | None:
    functions = [each for each in scene.nodes() if isinstance(each, ast.FunctionDef)]
    if any(isinstance(each, ast.Global) and name in each.names for each in scene.nodes()):
        return None
    for function in functions:
        inside = list(ast.walk(function))[1:]
        if scene.node not in inside and all(each in inside for each in bindings):
            return phrase("localName", name=name, function=function.name)
    line = scene.frame.f_lineno
    here = list(ast.walk(scene.tree))
    is_later = all(each in here and getattr(each, "lineno", 0) > line for each in bindings)
    is_top_level = scene.frame.f_code.co_name == "<module>"
    return phrase("definedLater", name=name) if is_later and is_top_level else None


def unknown_attribute(scene: Scene) -> Phrase | None:
    node, error = scene.node, scene.error
    if not isinstance(error, AttributeError) or not isinstance(node, ast.Attribute):
        return None
    if error.name != node.attr or error.obj is None:
        return None
    if isinstance(node.value, ast.Name):
        name = node.value.id
        if getattr(error.obj, "__name__", "") == "matplotlib" and name == "plt":
            return phrase("notImported", name="pyplot", statement=USUAL_IMPORTS["plt"])
        kinds = {type(each) for each in scene.nodes() if _name_bound_by(each) == name}
        if {ast.alias, ast.Name} <= kinds and not isinstance(error.obj, ModuleType):
            return phrase("shadowed", name=name)
    names = [each for each in dir(error.obj) if not each.startswith("_")]
    if f"set_{node.attr}" in names:
        return phrase("similarName", name=node.attr, similar=f"set_{node.attr}")
    # A library has so many names that one is always close, and an unfitted model lacks `coef_`.
    return _similar(node.attr, [], names)


def unknown_key(scene: Scene) -> Phrase | None:
    if not isinstance(scene.error, KeyError):
        return None
    match scene.node:
        case ast.Subscript(owner, index):
            table, key = scene.value_of(owner), scene.value_of(index)
            keys = _keys_of(table)
            is_frame = is_instance(table, "pandas", "DataFrame")
            if is_frame and isinstance(key, tuple) and all(each in keys for each in key):
                return phrase("doubleBrackets")
            same = [each for each in keys if each != key and _plain(each) == _plain(key)]
            if same and key not in keys:
                return phrase("similarKey", key=repr(key), similar=repr(same[0]))
        case ast.Call(ast.Attribute(owner, "drop"), [labels]):
            wanted, columns = scene.value_of(labels), _keys_of(scene.value_of(owner))
            if all(each in columns for each in (wanted if isinstance(wanted, list) else [wanted])):
                return phrase("dropColumns")
    return None


def _keys_of(table: Any) -> list[object]:
    has_keys = type(table) is dict or is_instance(table, "pandas", "DataFrame")
    keys = list(table)[:MOST_KEYS] if has_keys else []
    return [key for key in keys if isinstance(key, str | int)]


def _plain(key: object) -> object:
    return str(key).strip().casefold() if isinstance(key, str | int) else UNKNOWN


def _similar(name: str, readers: list[str], others: Iterable[str]) -> Phrase | None:
    if len(name) == 1:
        others = []
    close = [each for each in [*readers, *others] if each != name and each.lower() == name.lower()]
    if len(name) >= SHORTEST_MISSPELT:
        # Names that differ by a number, or by a whole word, are two different things.
        alike = [each for each in readers if abs(len(each) - len(name)) <= 1]
        close += [
            each
            for each in difflib.get_close_matches(name, alike, 1, 0.8)
            if not any(map(str.isdigit, each + name)) and each[0] == name[0]
        ]
    return phrase("similarName", name=name, similar=close[0]) if close else None
