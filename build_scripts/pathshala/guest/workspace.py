"""The namespace, files and settings that the blocks of one chain share."""

import ast
import builtins
import sys
import traceback
from contextlib import ExitStack
from types import ModuleType

from . import imports, isolation, streams
from .display import display


class Workspace:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.main = ModuleType("__main__")
        # The key of each block that has run in it.
        self.keys: list[str] = []
        # The tree of each that could be parsed, by the name of its file.
        self.trees: dict[str, ast.Module] = {}
        self.is_spoiled = False
        self._imported_names: set[str] = set()
        self._loaded = set(sys.modules)
        self._undo = ExitStack()
        self._undo.enter_context(isolation.fresh_state(self.main, streams.open_streams(), folder))
        vars(builtins)["display"] = display

    def begin(self, name: str) -> None:
        self.main.__file__ = name
        sys.argv = [name]
        # It would take this block's warning for a repeat of one on the same line of the last.
        vars(self.main).pop("__warningregistry__", None)

    def admit(self, name: str, tree: ast.Module) -> None:
        self.trees[name] = tree
        self.is_spoiled |= isolation.alters_libraries(tree, self._imported_names)

    def imported(self) -> list[str]:
        return imports.loaded_since(self._loaded)

    def close(self) -> str | None:
        """Returns why a library could not be put back as it was."""
        self._undo.close()
        try:
            if not self.is_spoiled:
                isolation.reset_libraries()
        except Exception:
            self.is_spoiled = True
            return traceback.format_exc()
        return None
