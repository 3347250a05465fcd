"""Lets the reader's recursion go as deep as it does under plain Python."""

import functools
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType, FunctionType
from typing import Any

from . import callers

# A cached call adds two frames: the cache's own, and `_with_frames_repaid`.
CACHE_FRAMES = 2

_true_limit, _set_true_limit = sys.getrecursionlimit, sys.setrecursionlimit
# Frames on the stack that plain Python would not have. The limit is raised by as many.
_extra_frames = 0


@functools.wraps(_true_limit)
def _limit() -> int:
    return _true_limit() - _extra_frames


@functools.wraps(_set_true_limit)
def _set_limit(limit: int, /) -> None:
    _set_true_limit(limit + _extra_frames if limit > 0 else limit)


def _allow(frames: int) -> None:
    global _extra_frames
    try:
        _set_true_limit(_true_limit() + frames)
    except RecursionError:
        return  # At the very limit there is no room to lower it. The program has its own error.
    _extra_frames += frames


@contextmanager
def counted_from_here() -> Iterator[None]:
    """The frames that lead to the reader's program do not count against its limit."""
    frame: FrameType | None = sys._getframe(2)
    while frame:
        _allow(1)
        frame = frame.f_back
    try:
        yield
    finally:
        _allow(-_extra_frames)


def _cached(function: Callable[..., Any], *settings: Any) -> Any:
    """A browser's stack holds under 400 calls through C, but any number from Python to Python."""
    is_plain = isinstance(function, FunctionType)
    if is_plain and not callers.is_library_file(function.__code__.co_filename):
        return vars(functools)["_cached_in_python"](_with_frames_repaid(function), *settings)
    return functools._lru_cache_wrapper(function, *settings)  # type: ignore[call-arg]


def _with_frames_repaid(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: Any, **options: Any) -> Any:
        _allow(CACHE_FRAMES)
        try:
            return function(*arguments, **options)
        finally:
            _allow(-CACHE_FRAMES)

    return call


def adapt() -> None:
    vars(sys).update(getrecursionlimit=_limit, setrecursionlimit=_set_limit)
    vars(functools)["_cached"] = _cached
