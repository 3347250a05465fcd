"""Starts to watch for floating-point errors when the reader asks NumPy to report them."""

import importlib
import sys
from typing import Any

from ..callers import called_by_reader

KINDS = ("all", "divide", "over", "under", "invalid")


def adapt() -> None:
    # Both `np.seterr` and `np.errstate` make their settings through this function.
    config = vars(sys.modules["numpy._core._ufunc_config"])
    make_settings = config["_make_extobj"]

    def make_and_watch(**settings: Any) -> object:
        made = make_settings(**settings)
        wants_reports = any(settings.get(kind) not in (None, "ignore") for kind in KINDS)
        if wants_reports and called_by_reader(levels_up=1):
            importlib.import_module(f"{__package__}.float_watch").start()
        return made

    config["_make_extobj"] = make_and_watch
