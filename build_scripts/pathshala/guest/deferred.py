"""Makes a library's deferred import: see packing/compile_in_pyodide.py."""

import sys
from collections.abc import Callable
from typing import Any


def importer(
    scope: dict[str, Any], sources: dict[str, tuple[str, str | None]]
) -> Callable[[str], Any]:
    """The module's `__getattr__`, which its own code also calls for each deferred name."""

    def resolve(name: str) -> Any:
        if name not in scope:
            if name not in sources:
                raise AttributeError(f"module {scope['__name__']!r} has no attribute {name!r}")
            module, attribute = sources[name]
            __import__(module, fromlist=[attribute] if attribute else [])
            found = sys.modules[module]
            scope[name] = getattr(found, attribute) if attribute else found
        return scope[name]

    return resolve
