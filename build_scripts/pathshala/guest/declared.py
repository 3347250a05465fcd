"""The exception and the warnings that a block declares. They are part of its transcript."""

import warnings
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from .console import Console


def classes_of(kind: type) -> list[str]:
    return [each.__name__ for each in kind.__mro__]


def summary(error: BaseException) -> str:
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return ": ".join(filter(None, [type(error).__name__, message.strip()]))


@contextmanager
def showing_warnings(names: Collection[str]) -> Iterator[None]:
    """Any other warning goes to stderr as usual."""
    usual = warnings.showwarning

    def show(message: Any, category: type[Warning], filename: str, lineno: int, *rest: Any) -> None:
        classes = classes_of(category)
        if not set(names).intersection(classes):
            return usual(message, category, filename, lineno, *rest)
        shown = warnings.formatwarning(message, category, filename, lineno)
        return Console.current.show(
            {"kind": "warning", "text": summary(message), "shown": shown, "classes": classes}
        )

    if names:
        vars(warnings)["showwarning"] = show
    try:
        yield
    finally:
        if warnings.showwarning is show:
            warnings.showwarning = usual
