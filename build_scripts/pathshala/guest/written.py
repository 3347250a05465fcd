"""Offers the files that a program has written in its working folder."""

import base64
import io
import os
from collections.abc import Iterable
from contextlib import suppress

from .console import Console

MAX_FILES = 20
MAX_BYTES = 20_000_000
NAMED_IN_NOTICE = 5

# Each file's size and time, by its path from the folder.
Listing = dict[str, tuple[int, int]]


def listing(folder: str) -> Listing:
    paths = [os.path.join(place, name) for place, _, names in os.walk(folder) for name in names]
    statuses = {path: os.stat(path) for path in sorted(paths) if os.path.isfile(path)}
    return {
        os.path.relpath(path, folder): (status.st_size, status.st_mtime_ns)
        for path, status in statuses.items()
        if "__pycache__" not in path
    }


def flush_open_files(values: Iterable[object]) -> None:
    """Python would as it ends, and beginners often leave a file open."""
    for value in list(values):
        if issubclass(type(value), io.TextIOWrapper | io.BufferedWriter | io.BufferedRandom):
            with suppress(ValueError, OSError):
                value.flush()  # type: ignore[attr-defined]


def offer(folder: str, before: Listing, console: Console) -> None:
    offered, room = 0, MAX_BYTES
    left_out = []
    for name, (size, time) in listing(folder).items():
        if before.get(name) == (size, time):
            continue
        if offered == MAX_FILES or size > room:
            left_out.append(name)
            continue
        offered, room = offered + 1, room - size
        with open(os.path.join(folder, name), "rb") as file:
            encoded = base64.b64encode(file.read()).decode()
        console.host.emit({"kind": "file", "name": name, "base64": encoded})
    if left_out:
        more = ", …" if left_out[NAMED_IN_NOTICE:] else ""
        console.notice("filesCapped", names=", ".join(left_out[:NAMED_IN_NOTICE]) + more)
