"""Under `mkdocs serve`, makes frames beside the backlog, so that no edit has to wait for them."""

import threading
from collections.abc import Callable
from contextlib import suppress

from pathshala.course.blocks import Block
from pathshala.execute.frames import Abandoned, Framer
from pathshala.support.node import Node
from pathshala.support.problems import Problem
from pathshala.support.progress import tell


class Darkroom:
    def __init__(self, framer: Framer, on_first_batch: Callable[[], None]) -> None:
        """Later frames wait for the next rebuild, and so reload no tab under the author."""
        self._framer = framer
        self._on_done: Callable[[], None] | None = on_first_batch
        self._lock = threading.Lock()
        self._waiting: dict[str, Block] = {}
        self._is_working = False

    def make(self, blocks: list[Block]) -> None:
        """In place of all that it was asked for before."""
        with self._lock:
            self._waiting = {self._framer.key_of(block): block for block in blocks}
            if self._waiting and not self._is_working:
                self._is_working = True
                threading.Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        with Node() as node:
            while key := self._next():
                self._make_one(key, node)
        if on_done := self._on_done:
            self._on_done = None
            on_done()

    def _next(self) -> str | None:
        with self._lock:
            self._is_working = bool(self._waiting)
            return next(iter(self._waiting), None)

    def _make_one(self, key: str, node: Node) -> None:
        try:
            with suppress(Abandoned):
                if block := self._waiting.get(key):
                    self._framer.make(block, node, lambda: key in self._waiting)
        except Problem as problem:
            tell(str(problem))
        with self._lock:
            self._waiting.pop(key, None)
