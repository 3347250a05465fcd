"""Applies exact edits to Python sources. Only their bytecode has them.

No edit moves a line, so tracebacks still match the source that is served.
"""

import re
from collections.abc import Collection, Iterable

from pathshala.packing import parity_edits, speed_edits
from pathshala.packing.compile_in_pyodide import ALSO_DEFERRING, module_at

TABLES = (speed_edits.EDITS, parity_edits.EDITS)
EDITS = {
    module: {old: new for table in TABLES for old, new in table.get(module, {}).items()}
    for module in sorted(set().union(*TABLES))
}
ENDINGS = {
    module: f"\n__import__('_pathshala.guest.{adapter}', fromlist=['adapt']).adapt()\n"
    for module, adapter in parity_edits.ADAPTERS.items()
}


def require_applied(bytecode: Iterable[str], packages: Collection[str]) -> None:
    """A module that was renamed, or that an edit broke, must not go unchanged in silence."""
    compiled = {module_at(re.sub(r"__pycache__/([^./]+).*", r"\1.py", path)) for path in bytecode}
    for module in (*EDITS, *ENDINGS, *ALSO_DEFERRING):
        if module.partition(".")[0] in packages and module not in compiled:
            raise ValueError(f"{module} has an edit, but is not there or no longer compiles")


def edited(path: str, source: bytes) -> bytes:
    if not path.endswith(".py"):
        return source
    module = module_at(path)
    for before, after in EDITS.get(module, {}).items():
        if source.count(before.encode()) != 1:
            raise ValueError(f"an edit does not apply exactly once to {path}: {before}")
        source = source.replace(before.encode(), after.encode())
    return source + ENDINGS.get(module, "").encode()
