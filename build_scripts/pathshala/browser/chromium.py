"""Finds the Chromium that checks, tests and benchmarks drive."""

import os
import shutil
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright

from pathshala.support.problems import Problem

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def launch_options(playwright: Playwright) -> dict[str, Any]:
    setting = os.environ.get("PATHSHALA_CHROMIUM")
    on_path = next(filter(None, map(shutil.which, NAMES)), None)
    path = setting or on_path or playwright.chromium.executable_path
    if not Path(path).is_file():
        raise Problem(
            f"there is no Chromium at {path}. Put one on PATH, name one in PATHSHALA_CHROMIUM, "
            "or run: python -m playwright install chromium"
        )
    return {"executable_path": path, "args": ["--disable-quic"]}
