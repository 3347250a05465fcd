"""Ties the backlog to `mkdocs serve`: tells it which page is opened, and lets it rebuild."""

import re
import tempfile
import uuid
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import Files

from pathshala.execute.backlog import Backlog
from pathshala.execute.runner import Runner


class Preview:
    def __init__(self) -> None:
        # The server rebuilds when a file changes, and has no other public way to be asked.
        self._watched = tempfile.TemporaryDirectory(prefix="pathshala-")
        self._backlog: Backlog | None = None
        self._settings: object = None
        self._page_at: dict[str, str] = {}
        self._is_serving = False
        self._rebuild_is_coming = False

    def backlog(self, settings: object, prepare: Callable[[], Runner], files: Files) -> Backlog:
        """The same one, for as long as `settings` are the same."""
        self._rebuild_is_coming = False
        self._page_at = {file.dest_uri: file.src_uri for file in files.documentation_pages()}
        if self._backlog and (settings != self._settings or not self._backlog.is_usable()):
            self._backlog.close()
            self._backlog = None
        self._settings = settings
        self._backlog = self._backlog or Backlog(prepare, self._ask_for_rebuild)
        return self._backlog

    def attach(self, server: LiveReloadServer) -> None:
        def serve(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
            self._is_serving = True
            # WSGI hands over the address's bytes as Latin-1.
            path = environ["PATH_INFO"].encode("latin-1").decode(errors="replace")
            file = re.sub("/$", "/index.html", path).removeprefix(server.mount_path)
            if self._backlog and file in self._page_at:
                self._backlog.page_opened(self._page_at[file])
            return server.serve_request(environ, start_response)

        server.watch(self._watched.name)
        server.set_app(serve)

    def close(self) -> None:
        if self._backlog:
            self._backlog.close()
        self._watched.cleanup()

    def _ask_for_rebuild(self) -> None:
        """Once for each build, since a needless reload would cut short what the author is doing."""
        if self._rebuild_is_coming:
            return
        # Until the server has answered a request, it may not be watching yet.
        self._rebuild_is_coming = self._is_serving
        with suppress(FileNotFoundError):  # The server has ended.
            Path(self._watched.name, "rebuild").write_text(uuid.uuid4().hex)
