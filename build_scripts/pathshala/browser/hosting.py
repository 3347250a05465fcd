"""A plain static host on loopback: a sub-path, and no special headers."""

import mimetypes
import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

SUB_PATH = "/some/course/"
# Python's own table. The module's is changed by Windows' registry, where .js can be text/plain.
TYPES = mimetypes.MimeTypes()


class StaticHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def translate_path(self, path: str) -> str:
        inside = path.removeprefix(SUB_PATH)
        return super().translate_path("/" + inside) if inside != path else ""

    def guess_type(self, path: str | os.PathLike[str]) -> str:
        media_type, compression = TYPES.guess_type(path)
        return media_type if media_type and not compression else "application/octet-stream"

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # Browsers drop downloads that they no longer need.

    def log_message(self, format: str, *args: Any) -> None:
        pass


class StaticHost(ThreadingHTTPServer):
    """Serves `folder` at `url` for the length of a `with` block."""

    request_queue_size = 128

    def __init__(self, folder: Path, handler: type[StaticHandler] = StaticHandler) -> None:
        super().__init__(("127.0.0.1", 0), partial(handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()
