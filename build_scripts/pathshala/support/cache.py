"""The user's cache folder. Files appear whole or not at all, so builds can be cut or overlap."""

import hashlib
import json
import os
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any

import platformdirs

NAME_DIGITS = 20


def folder(name: str) -> Path:
    path = Path(os.environ.get("PATHSHALA_CACHE") or platformdirs.user_cache_dir("pathshala"), name)
    path.mkdir(parents=True, exist_ok=True)
    return path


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
    path = folder("files") / (digest(data) + suffix)
    if not path.exists():
        write_whole(path, data)
    return path


def stored(name: str) -> Path:
    return folder("files") / name


def recall(key: str) -> Any:
    path = folder("results") / f"{key}.json"
    return json.loads(path.read_bytes()) if path.exists() else None


def keep(key: str, value: Any) -> None:
    write_whole(folder("results") / f"{key}.json", json.dumps(value).encode())


def remembered(key: str, compute: Callable[[], Any]) -> Any:
    value = recall(key)
    if value is None:
        value = compute()
        keep(key, value)
    return value
