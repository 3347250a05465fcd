"""Decides which files share a pack. No lesson has a say, so editing one renames no pack."""

from collections import defaultdict
from collections.abc import Iterator
from posixpath import dirname

# All in unpacked bytes. Python starts on the first packs while later ones download.
PROBED_PACK = 2_500_000
# A smaller group of probed files is not worth a request of its own.
SMALLEST_GROUP = 100_000
# Files that no probe read come with few neighbours, since a block may want just one.
UNPROBED_PACK = 250_000
SOURCE_PACK = 1_000_000


def is_optional(path: str) -> bool:
    return path.endswith((".py", ".pyi", ".pyx", ".pxd", ".h", ".c", ".a"))


def group(sizes: dict[str, int], traces: list[list[str]]) -> Iterator[list[str]]:
    """`sizes` are one package's files; `traces` lists the files that each probe read, in order."""
    readers: dict[str, list[int]] = defaultdict(list)
    for probe, trace in enumerate(traces):
        for path in filter(sizes.__contains__, trace):
            readers[path].append(probe)

    # Restoring a snapshot reads shared libraries but no bytecode, so the two stay apart.
    alike: dict[tuple[bool, tuple[int, ...]], list[str]] = defaultdict(list)
    for path, probes in readers.items():
        alike[path.endswith((".so", ".wasm")), tuple(probes)].append(path)
    merged: dict[tuple[bool, tuple[int, ...]], list[str]] = defaultdict(list)
    for (is_binary, signature), paths in alike.items():
        is_small = sum(sizes[path] for path in paths) < SMALLEST_GROUP
        merged[is_binary, signature[:1] if is_small else signature] += paths
    for paths in merged.values():
        yield from _runs(paths, sizes, PROBED_PACK)

    unread = sorted(sizes.keys() - readers.keys())
    yield from _runs([path for path in unread if is_optional(path)], sizes, SOURCE_PACK)
    folders: dict[str, list[str]] = defaultdict(list)
    for path in unread:
        if not is_optional(path):
            folders[dirname(path).removesuffix("/__pycache__")].append(path)
    for paths in folders.values():
        yield from _runs(paths, sizes, UNPROBED_PACK)


def _runs(paths: list[str], sizes: dict[str, int], limit: int) -> Iterator[list[str]]:
    run: list[str] = []
    total = 0
    for path in paths:
        if run and total + sizes[path] > limit:
            yield run
            run, total = [], 0
        run.append(path)
        total += sizes[path]
    if run:
        yield run
