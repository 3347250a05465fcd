"""Compresses groups of files into packs that are named by their content."""

from typing import Any, TypedDict

import zstandard

from pathshala.packing.drafts import Files
from pathshala.packing.layout import is_optional
from pathshala.support import cache

# The highest level is slow, so it goes to what most readers download.
LEVEL_FOR_PROBED = 22
LEVEL_FOR_CODE = 16
LEVEL_FOR_SOURCE = 9
SUFFIX = ".pack"


class Pack(TypedDict):
    """`Pack` in protocol.ts, with its files."""

    name: str
    size: int
    label: str
    unpackedSize: int
    optional: bool
    files: list[tuple[str, int]]


def make(label: str, files: Files, probed: bool) -> Pack:
    data = b"".join(files.values())
    optional = not probed and all(map(is_optional, files))
    level = LEVEL_FOR_PROBED if probed else LEVEL_FOR_SOURCE if optional else LEVEL_FOR_CODE

    def compress() -> Any:
        packed = zstandard.ZstdCompressor(level=level, write_checksum=True).compress(data)
        return cache.store(packed, SUFFIX).name, len(packed)

    name, size = cache.remembered(cache.digest("pack", level, data), compress)
    sizes = [(path, len(contents)) for path, contents in files.items()]
    return Pack(
        name=name, size=size, label=label, unpackedSize=len(data), optional=optional, files=sizes
    )
