"""Traces a None that an expression could not use back to the call that gave it."""

import ast
from types import FunctionType

from ..wire import Phrase
from .phrases import phrase
from .scene import UNKNOWN, Scene

IN_PLACE = {"sort", "append", "extend", "reverse", "insert", "remove", "update", "add", "shuffle"}


def none_from_call(scene: Scene) -> Phrase | None:
    if "NoneType" not in scene.message:
        return None
    sources = [_source_of(scene, each) for each in _operands(scene) if _may_be_none(scene, each)]
    # With two suspects, there is no telling which of them it was.
    return _why_none(scene, sources[0]) if len(sources) == 1 else None


def _operands(scene: Scene) -> list[ast.expr]:
    parent = scene.parent_of(scene.node)
    match scene.node:
        case ast.Attribute(owner):
            return [owner]
        case ast.Subscript(owner, index):
            return [owner] if "'NoneType' object" in scene.message else [index]
        case ast.Tuple(ctx=ast.Store()) if isinstance(parent, ast.Assign):
            return [parent.value]
        case ast.For(iter=items):
            return [items]
        case ast.expr() if "not iterable" in scene.message and isinstance(parent, ast.For):
            return [scene.node]
        case ast.Call(args=arguments):
            return arguments
        case ast.JoinedStr(parts):
            return [each.value for each in parts if isinstance(each, ast.FormattedValue)]
    return [each for each in ast.iter_child_nodes(scene.node) if isinstance(each, ast.expr)]


def _may_be_none(scene: Scene, node: ast.expr) -> bool:
    can_be_none = ast.Name | ast.Constant | ast.Call | ast.Attribute | ast.Subscript | ast.IfExp
    value = scene.value_of(node)
    return isinstance(node, can_be_none) and (value is None or value is UNKNOWN)


def _source_of(scene: Scene, node: ast.expr) -> ast.expr:
    """For a name, what was assigned to it last, if that is plain from the code."""
    if not isinstance(node, ast.Name):
        return node
    bindings = [
        each
        for each in ast.walk(scene.tree)
        if (isinstance(each, ast.arg) and each.arg == node.id)
        or (isinstance(each, ast.Name) and each.id == node.id and isinstance(each.ctx, ast.Store))
    ]
    earlier = [each for each in bindings if each.lineno < node.lineno]
    if not earlier or any(isinstance(each, ast.arg) for each in bindings):
        return node
    assignment = scene.parent_of(max(earlier, key=lambda each: each.lineno))
    # One inside a branch that has ended may never have run.
    body = scene.parent_of(assignment) if assignment else None
    has_run = body is scene.tree or (body is not None and node in ast.walk(body))
    return assignment.value if isinstance(assignment, ast.Assign) and has_run else node


def _why_none(scene: Scene, call: ast.expr) -> Phrase | None:
    if not isinstance(call, ast.Call):
        return None
    name = getattr(call.func, "id", getattr(call.func, "attr", ""))
    own = [
        each for each in scene.nodes() if isinstance(each, ast.FunctionDef) and each.name == name
    ]
    if own:
        is_ours = isinstance(scene.value_of(call.func), FunctionType) or name not in IN_PLACE
        is_silent = is_ours and all(map(_returns_nothing, own))
        return phrase("noReturn", name=name) if is_silent else None
    is_asked = any(
        each.arg == "inplace" and scene.value_of(each.value) is True for each in call.keywords
    )
    is_method = isinstance(call.func, ast.Attribute)
    return phrase("inPlace", name=name) if is_asked or (is_method and name in IN_PLACE) else None


def _returns_nothing(function: ast.FunctionDef) -> bool:
    return not function.decorator_list and not any(
        isinstance(node, ast.Yield | ast.YieldFrom) or (isinstance(node, ast.Return) and node.value)
        for node in ast.walk(function)
    )
