"""Beginners' slips at run time. One is named only if the failing expression itself shows it."""

import ast
import builtins
import inspect
import re
from collections.abc import Callable
from numbers import Number
from types import FunctionType

from ..wire import Phrase
from . import name_slips, none_slips
from .display import is_instance
from .phrases import phrase
from .scene import UNKNOWN, Scene

FUNCTION_TYPE = re.compile(
    r"'(builtin_function_or_method|function|method|numpy\.ufunc|numpy\._ArrayFunctionDispatcher)'"
)


def advice(scene: Scene) -> Phrase | None:
    return next(filter(None, (find(scene) for find in FINDERS)), None)


def _not_a_function(scene: Scene) -> Phrase | None:
    call = scene.node
    if not isinstance(call, ast.Call) or not scene.message.endswith("object is not callable"):
        return None
    value = scene.value_of(call.func)
    if isinstance(call.func, ast.Attribute) and not (call.args or call.keywords):
        is_plain = not re.search("NoneType|module", scene.message)
        return phrase("notAMethod", name=call.func.attr) if is_plain else None
    if not isinstance(call.func, ast.Name) or callable(value):
        return None
    name = call.func.id
    defined = [each.name for each in scene.nodes() if isinstance(each, ast.FunctionDef)]
    if name in vars(builtins) or name in defined:
        return phrase("shadowed", name=name)
    if len(call.args) == 1 and isinstance(value, Number):
        return phrase("numberCalled", name=name)
    if len(call.args) == 1 and hasattr(type(value), "__getitem__"):
        return phrase("roundBrackets", name=name)
    return None


def _function_not_called(scene: Scene) -> Phrase | None:
    if not FUNCTION_TYPE.search(scene.message):
        return None
    if isinstance(scene.node, ast.Subscript) and "not subscriptable" in scene.message:
        return phrase("squareBrackets", name=ast.unparse(scene.node.value))
    is_about_use = isinstance(scene.error, TypeError | AttributeError)
    return phrase("isFunction") if is_about_use else None


def _comparisons_joined(scene: Scene) -> Phrase | None:
    """`&` binds first, so `x > 1 & x < 2` is `x > (1 & x) < 2`."""
    is_join = isinstance(scene.node, ast.BinOp)
    comparison = scene.parent_of(scene.node) if is_join else scene.node
    if not isinstance(comparison, ast.Compare):
        return None
    joins = [
        each
        for each in comparison.comparators[:-1]
        if isinstance(each, ast.BinOp) and isinstance(each.op, ast.BitAnd | ast.BitOr)
    ]
    is_cause = scene.node in joins if is_join else joins and "truth value" in scene.message
    return phrase("precedence") if is_cause else None


def _method_without_object(scene: Scene) -> Phrase | None:
    match scene.node:
        case ast.Call(ast.Attribute(owner, name), arguments):
            kind = scene.value_of(owner)
            first = scene.value_of(arguments[0]) if arguments else None
            is_on_class = isinstance(kind, type) and first is not UNKNOWN
            if is_on_class and not isinstance(first, kind) and _takes_self(kind, name):
                return phrase("notAnInstance", name=kind.__name__)
    found = re.match(r"(\w+)\.(\w+)\(\) takes (\d+) positional \w+ but (\d+)", scene.message)
    if not found or int(found[4]) != int(found[3]) + 1:
        return None
    classes = [each for each in scene.nodes() if isinstance(each, ast.ClassDef)]
    for method in (node for each in classes if each.name == found[1] for node in each.body):
        if isinstance(method, ast.FunctionDef) and method.name == found[2]:
            has_self = any(each.arg in ("self", "cls") for each in method.args.args[:1])
            return None if has_self or method.decorator_list else phrase("noSelf", name=found[2])
    return None


def _takes_self(kind: type, name: str) -> bool:
    method = inspect.getattr_static(kind, name, None)
    if not isinstance(method, FunctionType):
        return False
    return bool(inspect.unwrap(method).__code__.co_varnames[:1] == ("self",))


def _numbers_not_gathered(scene: Scene) -> Phrase | None:
    """As in `np.zeros(2, 3)`, where the second is taken for a dtype."""
    call = scene.node
    if not isinstance(call, ast.Call) or not isinstance(scene.error, TypeError):
        return None
    takes_one = re.search(r"as a data type|^array\(\) takes from|^Field elements", scene.message)
    values = [scene.value_of(each) for each in call.args]
    if takes_one and len(values) > 1 and all(isinstance(each, Number | list) for each in values):
        inside = ", ".join(map(ast.unparse, call.args))
        return phrase("oneArgument", right=f"{ast.unparse(call.func)}([{inside}])")
    return None


def _pairs_from_keys(scene: Scene) -> Phrase | None:
    loop = scene.parent_of(scene.node)
    if isinstance(loop, ast.For | ast.comprehension) and "unpack" in scene.message:
        is_pair = len(getattr(loop.target, "elts", [])) == 2
        if is_pair and isinstance(scene.value_of(loop.iter), dict):
            return phrase("dictItems", name=ast.unparse(loop.iter))
    return None


def _position_by_name(scene: Scene) -> Phrase | None:
    match scene.node:
        case ast.Subscript(ast.Attribute(owner, "iloc"), index):
            parts = index.elts if isinstance(index, ast.Tuple) else [index]
            is_frame = is_instance(scene.value_of(owner), "pandas", "DataFrame")
            if is_frame and any(isinstance(scene.value_of(each), str) for each in parts):
                return phrase("ilocName")
    return None


FINDERS: list[Callable[[Scene], Phrase | None]] = [
    none_slips.none_from_call,
    name_slips.unknown_name,
    name_slips.unknown_attribute,
    name_slips.unknown_key,
    _not_a_function,
    _function_not_called,
    _comparisons_joined,
    _method_without_object,
    _numbers_not_gathered,
    _pairs_from_keys,
    _position_by_name,
]
