"""Runs work on every core and says how far it has come."""

import os
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed

import click

CORES = os.cpu_count() or 1
REPORT_SECONDS = 3

# Set as `mkdocs serve` ends, since Python waits for all queued work before it exits.
shutting_down = threading.Event()


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def tell(message: str) -> None:
    # Not through MkDocs's log: under `strict`, a logged error would stop `mkdocs serve`.
    click.echo(f"pathshala: {message}", err=True)


def in_parallel[Item, Result](
    doing: str,
    work: Callable[[Item], Result],
    items: Sequence[Item],
    size_of: Callable[[Item], int] = lambda item: 1,
) -> list[Result]:
    """Threads are enough: the work is in Node, in a browser or in zstd."""

    def unless_shutting_down(item: Item) -> Result:
        if shutting_down.is_set():
            raise CancelledError
        return work(item)

    pool = ThreadPoolExecutor(CORES)
    try:
        sizes = {pool.submit(unless_shutting_down, item): size_of(item) for item in items}
        done, reported = 0, time.monotonic()
        for future in as_completed(sizes):
            future.result()
            done += sizes[future]
            if time.monotonic() - reported > REPORT_SECONDS:
                reported = time.monotonic()
                tell(f"{doing}: {done} of {sum(sizes.values())}")
        return [future.result() for future in sizes]
    finally:
        pool.shutdown(cancel_futures=True)
