"""Runs work on every core and says how far it has come."""

import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import TypeVar

import click

Item = TypeVar("Item")
Result = TypeVar("Result")

CORES = os.cpu_count() or 1
REPORT_SECONDS = 3


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def tell(message: str) -> None:
    # Not through MkDocs's log: under `strict`, a logged error would stop `mkdocs serve`.
    click.echo(f"pathshala: {message}", err=True)


def in_parallel(doing: str, work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """Threads are enough: the work is in Node, in a browser or in zstd."""
    pool = ThreadPoolExecutor(CORES)
    try:
        futures = [pool.submit(work, item) for item in items]
        reported = time.monotonic()
        for done, future in enumerate(as_completed(futures), 1):
            future.result()
            if time.monotonic() - reported > REPORT_SECONDS:
                reported = time.monotonic()
                tell(f"{doing}: {done} of {len(items)}")
        return [future.result() for future in futures]
    finally:
        pool.shutdown(cancel_futures=True)
