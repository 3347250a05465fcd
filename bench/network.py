"""What a bad line costs a first run, and how long a saved lesson waits for a host that hangs."""

import threading
import time
from pathlib import Path

from pathshala.browser.driver import BlockDriver, open_page
from playwright.sync_api import Page, Playwright

from bench.host import MeteredHost
from bench.profile import new_profile
from bench.report import table

MEGABITS = 0.4
WORKS_SECONDS = 40
SILENT_SECONDS = 12
HANGS_SECONDS = 60


class BadHost(MeteredHost):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.unsteady_since: float | None = None
        # Whether a silence ends the connections that it interrupts, as a change of mast does.
        self.drops = False
        self.hangs = False

    def spend(self, size: int) -> None:
        if self.hangs:
            threading.Event().wait(HANGS_SECONDS)
        if self.unsteady_since is not None:
            period = WORKS_SECONDS + SILENT_SECONDS
            phase = (time.monotonic() - self.unsteady_since) % period
            if phase > WORKS_SECONDS:
                time.sleep(period - phase)
                if self.drops:
                    raise ConnectionResetError
        super().spend(size)


def _first_run(page: Page, host: BadHost, unsteady: bool) -> tuple[float, int]:
    open_page(page, f"{host.url}density/")
    block = BlockDriver(page.locator('[data-block="density/histogram"]'), seconds=900)
    block.root.scroll_into_view_if_needed()
    page.wait_for_load_state("networkidle")
    began, sent = time.monotonic(), host.sent
    host.megabits, host.unsteady_since = MEGABITS, began if unsteady else None
    if block.run() != "done":
        raise RuntimeError(block.status.inner_text())
    host.megabits = host.unsteady_since = None
    return time.monotonic() - began, host.sent - sent


def _saved_lesson_seconds(page: Page, host: BadHost) -> float:
    page.wait_for_timeout(5000)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.hangs = True
    open_page(page, f"{host.url}density/")
    painted = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
    return float(page.wait_for_function(painted).json_value()) / 1000


def measure(playwright: Playwright, dist: Path) -> None:
    rows = []
    lines = {"steady": (False, False), "pauses": (True, False), "drops": (True, True)}
    for name, (unsteady, drops) in lines.items():
        with BadHost(dist) as host, new_profile(playwright) as context:
            host.drops = drops
            page = context.new_page()
            seconds, sent = _first_run(page, host, unsteady)
            shown = _saved_lesson_seconds(page, host)
            rows.append((name, f"{seconds:.0f}", f"{sent / 1e6:.2f}", f"{shown:.2f}"))
    header = ["line", "first run (s)", "MB sent", "saved lesson from a host that hangs (s)"]
    table("Bad networks", header, rows)
