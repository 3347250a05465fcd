"""Beginners' slips that show in the code, not in the exception that they lead to."""

import ast
import re

from ..wire import Phrase
from .phrases import phrase

INSTALL = re.compile(r"\s*[!%]?(pip3?|conda) install\b")


def advice(error: BaseException, code: str, running: set[str]) -> Phrase | None:
    """`running` names the functions that the exception passed through."""
    if isinstance(error, SyntaxError):
        return phrase("pipInstall") if INSTALL.match(error.text or "") else None
    if isinstance(error, TypeError | AttributeError | IndexError | ValueError):
        for name in _used_but_returning_nothing(ast.parse(code)):
            if name not in running:
                return phrase("noReturn", name=name)
    return None


def _used_but_returning_nothing(tree: ast.Module) -> list[str]:
    nodes = list(ast.walk(tree))
    discarded = {node.value for node in nodes if isinstance(node, ast.Expr)}
    calls = [node.func for node in nodes if isinstance(node, ast.Call) and node not in discarded]
    used = {call.id for call in calls if isinstance(call, ast.Name)}
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    return [
        function.name
        for function in functions
        if function.name in used
        and not function.decorator_list
        and not any(
            isinstance(node, ast.Return | ast.Yield | ast.YieldFrom) and node.value
            for node in ast.walk(function)
        )
    ]
