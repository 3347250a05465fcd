"""Finds a block, and what it needs: helpers, data files and an exercise's files."""

import ast
import difflib
import ntpath
import os
import posixpath
import sys
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath, PureWindowsPath

from pathshala.course import directives
from pathshala.course.directives import Control
from pathshala.course.expectations import SYNTAX_ERRORS, Expectations
from pathshala.support.files import read_text, shown
from pathshala.support.problems import Problem

COMPANIONS = ("check", "solution", "wrong")
MAX_FILE_BYTES = 10_000_000


@dataclass(eq=False)
class Block:
    name: str
    path: Path
    code: str
    controls: list[Control]
    expects: Expectations
    companions: dict[str, str] = field(default_factory=dict)
    helpers: dict[str, str] = field(default_factory=dict)
    data: dict[str, Path] = field(default_factory=dict)
    # Where the helpers are on disk.
    helper_paths: set[Path] = field(default_factory=set)
    # The dotted names that are imported at the top level, which may be modules.
    imports: list[str] = field(default_factory=list)
    # The block in whose namespace it runs. See chains.py.
    after: Block | None = None
    is_followed: bool = False
    # Why the block that its fence names will not do.
    broken_link: Problem | None = None

    @property
    def before(self) -> list[Block]:
        """From the first of its chain."""
        earlier: list[Block] = []
        while previous := (earlier[-1] if earlier else self).after:
            earlier.append(previous)
        return earlier[::-1]

    @property
    def where(self) -> str:
        return shown(self.path)

    def where_is(self, companion: str) -> str:
        return shown(self.path.with_suffix(f".{companion}.py")) if companion else self.where

    @property
    def stepper(self) -> Control | None:
        return next((control for control in self.controls if control.kind == "step"), None)


class BlockFolder:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        sources = [path for path in sorted(self.root.rglob("*.py")) if path.is_file()]
        relative = {path.relative_to(self.root).as_posix(): path for path in sources}
        self._paths = {
            _nfc(name.removesuffix(".py")): path
            for name, path in relative.items()
            if "/." not in f"/{name}" and path.stem.rpartition(".")[2] not in COMPANIONS
        }
        self._loaded: dict[str, Block] = {}

    def names(self) -> list[str]:
        """Every file but helpers and an exercise's other files. One with an output is a block."""
        helpers: set[Path] = set()
        for name in self._paths:
            try:
                helpers |= self.load(name).helper_paths
            except Problem:
                continue  # Whoever runs it is told.
        helpers = {path for path in helpers if not path.with_suffix(".out").exists()}
        return [name for name, path in self._paths.items() if path not in helpers]

    def load(self, written: str, where: str = "") -> Block:
        windows = PureWindowsPath(written)
        if windows.anchor or ".." in windows.parts:
            raise Problem(f"{written} is outside {shown(self.root)}/", where)
        name = _nfc(windows.as_posix().removesuffix(".py"))
        if name not in self._paths:
            short = {PurePosixPath(full).name: full for full in self._paths}
            close = difflib.get_close_matches(name, [*self._paths, *short], 1)
            hint = f" Did you mean {short.get(close[0], close[0])}.py?" if close else ""
            raise Problem(f"there is no block {name}.py in {shown(self.root)}/.{hint}", where)
        if name not in self._loaded:
            self._loaded[name] = self._read(name, self._paths[name])
        return self._loaded[name]

    def _read(self, name: str, path: Path) -> Block:
        code, tree = self._parse_or_declared(path)
        block = Block(name, path, code, *directives.read(code, tree, shown(path)))
        if tree:
            self._gather(block, tree)
        for kind in COMPANIONS:
            if (companion := path.with_suffix(f".{kind}.py")).is_file():
                block.companions[kind], tree = self._parse(companion)
                self._gather(block, tree)
        return block

    def _parse_or_declared(self, path: Path) -> tuple[str, ast.Module | None]:
        try:
            return self._parse(path)
        except Problem:
            code = read_text(self._checked(path))
            if directives.read(code, None, shown(path))[1].raises not in SYNTAX_ERRORS:
                raise
            return code, None

    def _parse(self, path: Path) -> tuple[str, ast.Module]:
        code = read_text(self._checked(path))
        try:
            return code, ast.parse(code)
        except SyntaxError as error:
            raise Problem(f"SyntaxError: {error.msg}", f"{shown(path)}:{error.lineno}") from error

    def _checked(self, path: Path) -> Path:
        if not path.resolve().is_relative_to(self.root):
            raise Problem(f"this links to a file outside {shown(self.root)}/", shown(path))
        if path.stat().st_size > MAX_FILE_BYTES:
            raise Problem(f"a block's files may be {MAX_FILE_BYTES // 10**6} MB each", shown(path))
        return path

    def _gather(self, block: Block, tree: ast.Module) -> None:
        for node in ast.walk(tree):
            modules = modules_in(node)
            if node in tree.body:
                block.imports += [name for name in modules if name not in block.imports]
            names = [f"{module}.py" for module in modules if "." not in module]
            for package in dict.fromkeys(module.partition(".")[0] for module in modules):
                names += self._files_of_package(block.path.parent, package)
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                names.append(node.value)
            for name in names:
                self._include(block, name)

    def _files_of_package(self, folder: Path, package: str) -> list[str]:
        marker = self._nearest(folder, f"{package}/__init__.py")
        if marker is None or folder.is_relative_to(marker.parent):
            return []
        inside = sorted(marker.parent.rglob("*.py"))
        return [path.relative_to(marker.parent.parent).as_posix() for path in inside]

    def _include(self, block: Block, written: str) -> None:
        name = posixpath.normpath(written)
        path = self._nearest(block.path.parent, name)
        if path is None or path == block.path or name in block.helpers:
            return
        if path.suffix == ".py" and not name.startswith("../"):
            block.helpers[name], tree = self._parse(path)
            block.helper_paths.add(path)
            self._gather(block, tree)
        else:
            block.data[name] = self._checked(path)

    def _nearest(self, folder: Path, name: str) -> Path | None:
        """The file of that name in the block's folder or, failing that, the closest one above."""
        if ntpath.splitdrive(name)[0] or name.startswith(("/", "\\")):
            return None
        # A block called random.py must not become `random` for all the folders below it.
        is_pythons_own = name.endswith(".py") and name[: -len(".py")] in sys.stdlib_module_names
        stays_here = is_pythons_own or name.startswith("../")
        # Every string of every block comes here, and os.path is far quicker than pathlib.
        while not os.path.isfile(os.path.join(folder, name)):
            if stays_here or folder == self.root:
                return None
            folder = folder.parent
        path = Path(os.path.normpath(folder / name))
        return path if path.is_relative_to(self.root) else None


def modules_in(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and node.module and not node.level:
        return [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return []


def _nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)
