"""Compresses groups of files into packs that are named by their content."""

from compression import zstd

from pathshala.packing.drafts import Files
from pathshala.packing.layout import is_optional
from pathshala.support import cache
from pathshala.wire import PACK_SUFFIX, ListedPack

# The highest level is slow, so it goes to what most readers download.
LEVEL_FOR_PROBED = 22
LEVEL_FOR_CODE = 16
LEVEL_FOR_SOURCE = 9


def make(label: str, files: Files, probed: bool) -> ListedPack:
    data = b"".join(files.values())
    optional = not probed and all(map(is_optional, files))
    level = LEVEL_FOR_PROBED if probed else LEVEL_FOR_SOURCE if optional else LEVEL_FOR_CODE

    def compress() -> tuple[str, int]:
        parameter = zstd.CompressionParameter
        options: dict[int, int] = {parameter.compression_level: level, parameter.checksum_flag: 1}
        packed = zstd.compress(data, options=options)
        return cache.store(packed, PACK_SUFFIX).name, len(packed)

    name, size = cache.remembered(cache.digest("pack", level, data), compress)
    sizes = [(path, len(contents)) for path, contents in files.items()]
    return ListedPack(
        name=name, size=size, label=label, unpackedSize=len(data), optional=optional, files=sizes
    )
