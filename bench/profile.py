"""A browser with a new profile on disk, as a first-time reader has."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
from pathshala.browser.chromium import launch_options
from playwright.sync_api import BrowserContext, Playwright


@contextmanager
def new_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    with tempfile.TemporaryDirectory() as folder:
        options = launch_options(playwright)
        with playwright.chromium.launch_persistent_context(folder, **options) as context:
            yield context


def peak_megabytes() -> tuple[float, float]:
    """The resident peaks, so far, of the largest renderer and of the browser's main process."""
    renderers, main = [0.0], [0.0]
    for process in psutil.Process().children(recursive=True):
        try:
            line = " ".join(process.cmdline())
            status = Path(f"/proc/{process.pid}/status").read_text()
        except psutil.Error, OSError:
            continue
        if (found := re.search(r"VmHWM:\s*(\d+)", status)) and "--user-data-dir" in line:
            kind = renderers if "--type=renderer" in line else [] if "--type=" in line else main
            kind.append(int(found[1]) / 1000)
    return max(renderers), max(main)
