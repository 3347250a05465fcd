"""Finds the data files and modules that a notebook's code names, and points the code at copies."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pathshala.course.blocks import MAX_FILE_BYTES, modules_in
from pathshala.importing import nearby
from pathshala.importing.cells import Cell

JOINS = ("os.path.join", "path.join", "op.join", "join", "Path", "pathlib.Path")


class Belongings:
    def __init__(self, folder: Path) -> None:
        # By their names in the blocks' folder.
        self.files: dict[str, bytes] = {}
        # The top-level modules that are imported from elsewhere.
        self.modules: set[str] = set()
        self._folder = folder
        # The variables that are known to hold a path, or a part of one.
        self._texts: dict[str, str] = {}
        # As the notebook spells it.
        self._path_class = "Path"

    def gather(self, cell: Cell) -> None:
        tree = _parsed(cell.source)
        self._gather_modules(tree)
        source = cell.source.encode()
        lines = source.splitlines(keepends=True)
        for node, path in sorted(self._named_files(tree), key=_place, reverse=True):
            if path.stat().st_size > MAX_FILE_BYTES:
                cell.losses.append(f"{path.name} is over {MAX_FILE_BYTES // 10**6} MB")
                continue
            wanted = nearby.name_within(self._folder, path)
            name = nearby.keep(self.files, wanted, path.read_bytes())
            if not (isinstance(node, ast.Constant) and node.value == name):
                start = len(b"".join(lines[: node.lineno - 1])) + node.col_offset
                end = start + len((ast.get_source_segment(cell.source, node) or "").encode())
                source = source[:start] + self._spelled_out(node, name).encode() + source[end:]
                cell.changes.append(f"it reads {name}")
        cell.source = source.decode()

    def _gather_modules(self, tree: ast.AST) -> None:
        imported = {name.partition(".")[0] for node in ast.walk(tree) for name in modules_in(node)}
        for module in sorted(imported):
            names = [f"{module}.py"]
            if nearby.file_near(self._folder, f"{module}/__init__.py"):
                inside = sorted((self._folder / module).rglob("*.py"))
                names = [path.relative_to(self._folder).as_posix() for path in inside]
            found = {name: path for name in names if (path := nearby.file_near(self._folder, name))}
            if not found:
                self.modules.add(module)
            for name in sorted(found.keys() - self.files.keys()):
                self.files[name] = found[name].read_bytes()
                self._gather_from_helper(_parsed(self.files[name]))

    def _gather_from_helper(self, tree: ast.AST) -> None:
        self._gather_modules(tree)
        for node, path in self._named_files(tree):
            name = nearby.name_within(self._folder, path)
            if self._text_of(node) == name and path.stat().st_size <= MAX_FILE_BYTES:
                self.files.setdefault(name, path.read_bytes())

    def _named_files(self, node: ast.AST) -> Iterator[tuple[ast.expr, Path]]:
        """The widest expressions whose value is the name of a file."""
        text = self._text_of(node) if not isinstance(node, ast.Name) else None
        if isinstance(node, ast.expr) and text and (path := nearby.file_near(self._folder, text)):
            yield node, path
        elif not isinstance(node, ast.JoinedStr):
            for child in ast.iter_child_nodes(node):
                yield from self._named_files(child)
        match node:
            case ast.Assign(targets=[ast.Name(name)], value=value) if known := self._text_of(value):
                self._texts[name] = known
            case ast.Name(name, ast.Store()):
                self._texts.pop(name, None)

    def _text_of(self, node: ast.AST) -> str | None:
        match node:
            case ast.Constant(str(text)):
                return text
            case ast.Name(name):
                return self._texts.get(name)
            case ast.FormattedValue(value, -1, None):
                return self._text_of(value)
            case ast.JoinedStr(parts):
                return self._joined("", parts)
            case ast.BinOp(left, ast.Add() | ast.Div() as sign, right):
                return self._joined("" if isinstance(sign, ast.Add) else "/", [left, right])
            case ast.Call(function, parts, []) if (name := ast.unparse(function)) in JOINS:
                self._path_class = name if name.endswith("Path") else self._path_class
                return self._joined("/", parts)
        return None

    def _joined(self, separator: str, parts: list[ast.expr]) -> str | None:
        texts = list(map(self._text_of, parts))
        return None if None in texts else separator.join(map(str, texts))

    def _spelled_out(self, node: ast.expr, name: str) -> str:
        """A Path stays a Path."""
        literal = repr(name) if '"' in name or "\\" in name else f'"{name}"'
        is_call = isinstance(node, ast.Call) and ast.unparse(node.func).endswith("Path")
        is_division = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div)
        return f"{self._path_class}({literal})" if is_call or is_division else literal


def _parsed(code: str | bytes) -> ast.AST:
    """Code that cannot be read names nothing. Its trial says what is wrong with it."""
    with suppress(SyntaxError, ValueError):
        return ast.parse(code)
    return ast.Module([], [])


def _place(named: tuple[ast.expr, Path]) -> tuple[int, int]:
    return named[0].lineno, named[0].col_offset
