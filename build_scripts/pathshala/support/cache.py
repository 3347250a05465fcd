"""The user's cache folder. Files appear whole or not at all, so builds can be cut or overlap.

Nothing in it is trusted: what is missing or damaged counts as never made.
"""

import hashlib
import json
import os
import re
import uuid
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, cast

import platformdirs

from pathshala.support.problems import Problem

NAME_DIGITS = 20
# How a result names a stored file.
STORED_NAME = re.compile(rf'"([0-9a-f]{{{NAME_DIGITS}}}\.[a-z]+)"')

# The path, size and time of each file that was found intact, so that rebuilds need not read it.
_verified: set[tuple[Path, int, int]] = set()


def folder(name: str) -> Path:
    path = _path_of(name)
    path.mkdir(parents=True, exist_ok=True)
    return path


def _path_of(*names: str) -> Path:
    return _under(os.environ.get("PATHSHALA_CACHE"), *names)


# Each build asks for each pack's path many times.
@lru_cache(maxsize=16384)
def _under(setting: str | None, *names: str) -> Path:
    return Path(setting or platformdirs.user_cache_dir("pathshala"), *names)


def digest(*parts: Any) -> str:
    """Of one `bytes`, the start of its SHA-256, which is what the page verifies."""
    data = [part if isinstance(part, bytes) else json.dumps(part).encode() for part in parts]
    return hashlib.sha256(b"\0".join(data)).hexdigest()[:NAME_DIGITS]


def write_whole(path: Path, data: bytes) -> None:
    partial = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def store(data: bytes, suffix: str) -> Path:
    """Keeps `data` under a name made from its content."""
    path = stored(digest(data) + suffix)
    if not is_intact(path.name):
        write_whole(folder("files") / path.name, data)
    return path


def stored(name: str) -> Path:
    return _path_of("files", name)


def is_intact(name: str) -> bool:
    path = stored(name)
    try:
        status = path.stat()
        identity = (path, status.st_size, status.st_mtime_ns)
        if identity not in _verified and digest(path.read_bytes()) == path.stem:
            _verified.add(identity)
    except FileNotFoundError:
        return False
    return identity in _verified


def intact(name: str) -> Path:
    """Where a file is that this build has made or recalled."""
    if not is_intact(name):
        raise Problem(f"{stored(name)} changed while it was in use. Run the command again.")
    return stored(name)


def recall(key: str) -> Any:
    """None unless the result, and every stored file that it names, is as it was kept."""
    try:
        checksum, _, text = _path_of("results", key).read_bytes().partition(b"\n")
    except FileNotFoundError:
        return None
    if checksum != digest(text).encode():
        return None
    names = set(STORED_NAME.findall(text.decode()))
    return json.loads(text) if all(map(is_intact, names)) else None


def keep(key: str, value: object) -> None:
    text = json.dumps(value).encode()
    write_whole(folder("results") / key, digest(text).encode() + b"\n" + text)


def remembered[Value](key: str, compute: Callable[[], Value]) -> Value:
    value = recall(key)
    if value is None:
        value = compute()
        keep(key, value)
    return cast(Value, value)
