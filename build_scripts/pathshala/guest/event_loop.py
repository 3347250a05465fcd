"""An asyncio loop that blocks, as a script's does. Pyodide's hands its waiting to the browser."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

LONGEST_SLEEP = 3600


class Clock:
    """Stands for the selector. With no sockets, there is only time to wait for."""

    def select(self, timeout: float | None) -> list[object]:
        time.sleep(LONGEST_SLEEP if timeout is None else timeout)
        return []


class BlockingLoop(asyncio.BaseEventLoop):
    _selector = Clock()

    def _process_events(self, events: list[object]) -> None:
        """The clock reports none."""

    def _write_to_self(self) -> None:
        """No other thread exists to wake the loop."""

    async def shutdown_default_executor(self, timeout: float | None = None) -> None:
        """Its tasks ran as they were given, so there is no thread to wait for."""


@contextmanager
def blocking() -> Iterator[None]:
    events: Any = asyncio.events
    policy = events._BaseDefaultEventLoopPolicy()
    policy._loop_factory = BlockingLoop
    browsers_policy, browsers_loop = events._get_event_loop_policy(), events._get_running_loop()
    events._set_event_loop_policy(policy)
    events._set_running_loop(None)
    try:
        yield
    finally:
        events._set_event_loop_policy(browsers_policy)
        events._set_running_loop(browsers_loop)
