"""Decides which files share a pack. No lesson has a say, so editing one renames no pack."""

from collections import defaultdict
from collections.abc import Iterator
from posixpath import dirname
from typing import NamedTuple

# All in unpacked bytes. Python starts on the first packs while later ones download.
PROBED_PACK = 4_000_000
# A smaller group of probed files is not worth a request of its own.
SMALLEST_GROUP = 100_000
# Files that no probe read come with few neighbours, since a block may want just one.
UNPROBED_PACK = 250_000
SOURCE_PACK = 1_000_000


class Likeness(NamedTuple):
    # Restoring a snapshot reads shared libraries but no bytecode, so the two stay apart.
    is_compiled: bool
    probes: tuple[int, ...]
    label: str


def is_optional(path: str) -> bool:
    return path.endswith((".py", ".pyi", ".pyx", ".pxd", ".h", ".c", ".a"))


def group(
    sizes: dict[str, int], labels: dict[str, str], traces: list[list[str]]
) -> Iterator[list[str]]:
    """`labels` names each file's package; `traces` has what each probe read, in order."""
    readers: dict[str, list[int]] = defaultdict(list)
    for probe, trace in enumerate(traces):
        for path in filter(sizes.__contains__, trace):
            readers[path].append(probe)

    alike: dict[Likeness, list[str]] = defaultdict(list)
    for path, probes in readers.items():
        alike[Likeness(path.endswith((".so", ".wasm")), tuple(probes), labels[path])].append(path)
    merged: dict[object, list[str]] = defaultdict(list)
    for likeness, paths in alike.items():
        is_small = sum(sizes[path] for path in paths) < SMALLEST_GROUP
        first_probe = likeness.probes[0]
        merged[(likeness.is_compiled, first_probe) if is_small else likeness] += paths
    for paths in merged.values():
        yield from _runs(paths, sizes, PROBED_PACK)

    unread: dict[tuple[str, str | None], list[str]] = defaultdict(list)
    for path in sorted(sizes.keys() - readers.keys()):
        folder = None if is_optional(path) else dirname(path).removesuffix("/__pycache__")
        unread[labels[path], folder].append(path)
    for (_, folder), paths in unread.items():
        yield from _runs(paths, sizes, SOURCE_PACK if folder is None else UNPROBED_PACK)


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
