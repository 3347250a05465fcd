"""Tells the reader's code from that of Python and its libraries."""

import os
import sys

LIBRARY_PLACES = (os.path.dirname(os.__file__), "<frozen ")


def is_library_file(path: str) -> bool:
    return path.startswith(LIBRARY_PLACES)


def called_by_reader(levels_up: int = 0) -> bool:
    """Whether the function that asks, or one so many levels above it, was called by the reader."""
    return not is_library_file(sys._getframe(2 + levels_up).f_code.co_filename)
