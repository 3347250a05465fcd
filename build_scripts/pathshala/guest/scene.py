"""Where an exception struck: the reader's expression, and the values that it had to hand."""

import ast
import builtins
from dataclasses import dataclass
from itertools import islice
from types import FrameType, ModuleType, TracebackType
from typing import Any

UNKNOWN = object()


@dataclass(frozen=True)
class Scene:
    error: BaseException
    message: str
    node: ast.AST
    frame: FrameType
    tree: ast.Module
    # Of every block of the chain.
    trees: list[ast.Module]

    def value_of(self, node: ast.AST) -> Any:
        """UNKNOWN for anything that could be found only by running more of the reader's code."""
        match node:
            case ast.Name(name):
                scopes = (self.frame.f_locals, self.frame.f_globals, vars(builtins))
                return next((scope[name] for scope in scopes if name in scope), UNKNOWN)
            case ast.Attribute(owner, name) if isinstance(self.value_of(owner), ModuleType):
                return vars(self.value_of(owner)).get(name, UNKNOWN)
        try:
            return ast.literal_eval(node)
        except ValueError, TypeError:
            return UNKNOWN

    def parent_of(self, node: ast.AST) -> ast.AST | None:
        return next(
            (each for each in ast.walk(self.tree) if node in ast.iter_child_nodes(each)), None
        )

    def nodes(self) -> list[ast.AST]:
        return [node for tree in self.trees for node in ast.walk(tree)]


def scene_of(error: BaseException, message: str, trees: dict[str, ast.Module]) -> Scene | None:
    """In the last of the reader's frames that the exception passed through."""
    last: TracebackType | None = None
    trace = error.__traceback__
    while trace:
        last = trace if trace.tb_frame.f_code.co_filename in trees else last
        trace = trace.tb_next
    if not last:
        return None
    code = last.tb_frame.f_code
    # An instruction takes two bytes.
    position = next(islice(code.co_positions(), last.tb_lasti // 2, None), None)
    tree = trees[code.co_filename]
    struck = [node for node in ast.walk(tree) if _position_of(node) == position]
    if not struck:
        return None
    return Scene(error, message, struck[-1], last.tb_frame, tree, list(trees.values()))


def _position_of(node: ast.AST) -> tuple[int | None, ...]:
    parts = ("lineno", "end_lineno", "col_offset", "end_col_offset")
    return tuple(getattr(node, part, None) for part in parts)
