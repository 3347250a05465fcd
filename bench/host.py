"""A static host that gzips, resumes, lets browsers cache, counts its bytes and limits its rate."""

import gzip
import threading
import time
from functools import cache
from pathlib import Path

from pathshala.browser.hosting import StaticHandler, StaticHost

CHUNK = 16_384
COMPRESSED_ALREADY = (".pack", ".whl", ".zip", ".woff2")


@cache
def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class _Handler(StaticHandler):
    server: MeteredHost

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self.send_error(404)
        unchanged = self.headers.get("If-None-Match") == '"1"'
        compress = path.suffix not in COMPRESSED_ALREADY
        start = 0 if compress else int(self.headers.get("Range", "0").strip("bytes=-"))
        time.sleep(self.server.latency)
        self.server.spend(0)
        self.send_response(304 if unchanged else 206 if start else 200)
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", '"1"')
        if unchanged:
            return self.end_headers()
        body = _gzipped(path) if compress else path.read_bytes()
        if compress:
            self.send_header("Content-Encoding", "gzip")
        else:
            self.send_header("Accept-Ranges", "bytes")
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(body) - 1}/{len(body)}")
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(body) - start))
        self.end_headers()
        for at in range(start, len(body), CHUNK):
            self.server.spend(len(chunk := body[at : at + CHUNK]))
            self.wfile.write(chunk)
        return None


class MeteredHost(StaticHost):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, _Handler)
        self.megabits: float | None = None
        # Seconds before each answer.
        self.latency = 0.0
        self.sent = 0
        self._lock = threading.Lock()
        self._free_at = 0.0
        for path in folder.rglob("*"):
            if path.is_file() and path.suffix not in COMPRESSED_ALREADY:
                _gzipped(path)

    def spend(self, size: int) -> None:
        with self._lock:
            self.sent += size
            if not self.megabits:
                return
            # A late wake-up is made up for, so that the rate holds when the CPU is busy.
            start = max(self._free_at, time.monotonic() - 0.02)
            self._free_at = until = start + size * 8 / (self.megabits * 1e6)
        time.sleep(max(0, until - time.monotonic()))
