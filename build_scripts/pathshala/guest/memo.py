"""Docstrings that a library assembles at every import, assembled once by the build instead.

packing/speed_edits.py puts the calls in. Text that the build did not see is assembled as ever.
"""

import marshal
import os
import zlib
from collections.abc import Callable
from functools import cache

FOLDER = "/lib/memos"

# While the build records: each package's texts.
recorded: dict[str, dict[str, bytes]] | None = None


def recall(package: str, name: str, assemble: Callable[[], str], parts: str = "") -> str:
    """`name` and `parts` decide the text, which is stored as its difference from `parts`."""
    known = parts.encode()
    key = f"{name} {zlib.crc32(known)}"
    if recorded is not None:
        text = assemble()
        # With nothing to differ from, the pack's own compression does better.
        packer = zlib.compressobj(9 if known else 0, zdict=known)
        recorded.setdefault(package, {})[key] = packer.compress(text.encode()) + packer.flush()
        return text
    packed = _texts(package).pop(key, None)
    return zlib.decompressobj(zdict=known).decompress(packed).decode() if packed else assemble()


def about(cls: type, aspect: str, assemble: Callable[[], str]) -> str:
    package = cls.__module__.partition(".")[0].replace("mpl_toolkits", "matplotlib")
    return recall(package, f"{cls.__module__}.{cls.__qualname__} {aspect}", assemble)


def extended(parser: type, function: object, section: str, notes: list[str]) -> str:
    """A SciPy function's docstring, with notes added to one section."""

    def assemble() -> str:
        document = parser(function)
        document[section].extend(notes)
        return str(document).split("\n", 1)[1].lstrip(" \n")

    if not function.__doc__:
        return assemble()
    return recall("scipy", section, assemble, "\n".join([function.__doc__, *notes]))


@cache
def _texts(package: str) -> dict[str, bytes]:
    if not os.path.exists(path := f"{FOLDER}/{package}"):
        return {}
    with open(path, "rb") as file:
        return dict(marshal.loads(file.read()))
