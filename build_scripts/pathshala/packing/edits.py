"""Applies exact edits to Python sources. Only their bytecode has them.

No edit moves a line, so tracebacks still match the source that is served.
"""

from collections.abc import Collection

from pathshala.packing import parity_edits, speed_edits
from pathshala.packing.compile_in_pyodide import module_at

TABLES = (speed_edits.EDITS, parity_edits.EDITS)
EDITS = {
    module: {old: new for table in TABLES for old, new in table.get(module, {}).items()}
    for module in sorted(set().union(*TABLES))
}
ENDINGS = {
    module: f"\n__import__('_pathshala.guest.{adapter}', fromlist=['adapt']).adapt()\n"
    for module, adapter in parity_edits.ADAPTERS.items()
}


def within(packages: Collection[str]) -> list[object]:
    """All that is done to the modules of these top-level packages."""
    changes = [*EDITS.items(), *ENDINGS.items()]
    return [change for change in changes if change[0].partition(".")[0] in packages]


def edited(path: str, source: bytes) -> bytes:
    if not path.endswith(".py"):
        return source
    module = module_at(path)
    for before, after in EDITS.get(module, {}).items():
        if source.count(before.encode()) != 1:
            raise ValueError(f"an edit does not apply exactly once to {path}: {before}")
        source = source.replace(before.encode(), after.encode())
    return source + ENDINGS.get(module, "").encode()
