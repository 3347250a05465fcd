"""What a reader waits for once Python is there, on a small input and one ten times larger."""

import json
import random
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from pathshala.browser.driver import BlockDriver, open_page
from playwright.sync_api import Page, Playwright

from bench.host import MeteredHost
from bench.profile import new_profile
from bench.report import table
from bench.startup import PRESS

# Milliseconds from an action until the next frame after `ready`, by the page's own clock.
TIMED = """async (root) => {{
  const find = (selector) => root.querySelector(selector), start = performance.now();
  const idle = () => /done|error|stopped/.test(root.dataset.state);
  {action};
  do await new Promise(requestAnimationFrame); while (!({ready}));
  return performance.now() - start;
}}"""
SLIDE = """const slider = find("[type=range]");
slider.value = slider.value === "3" ? 4 : 3;
slider.dispatchEvent(new Event("input"))"""
SELF_TIMED = "import time\nstart = time.perf_counter()\n{}\nprint(time.perf_counter() - start)"

Rows = list[tuple[str, str]]


def _timed(block: BlockDriver, action: str, ready: str = "idle()") -> float:
    return float(block.root.evaluate(TIMED.format(action=action, ready=ready)))


def _click(name: str) -> str:
    return f'find("[data-action={name}]").click()'


def _wall(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


class Features:
    def __init__(self, page: Page, host: MeteredHost, repeats: int) -> None:
        self.rows: Rows = []
        self._page = page
        self._host = host
        self._repeats = repeats

    def _add(self, name: str, *trials: Callable[[], float]) -> None:
        medians = [median(trial() for _ in range(self._repeats)) for trial in trials]
        self.rows.append((name, " / ".join(f"{value:.0f}" for value in medians)))

    def _open(self, path: str) -> float:
        return _wall(lambda: open_page(self._page, self._host.url + path))

    def _block(self, name: str) -> BlockDriver:
        return BlockDriver(self._page.locator(f'[data-block="{name}"]'))

    def pages(self) -> None:
        sent = self._host.sent
        self._open("density/")
        self._page.wait_for_load_state("networkidle")
        self.rows.append(
            ("density lesson: kB on opening", f"{(self._host.sent - sent) / 1000:.0f}")
        )
        self._add(
            "page load: help / density", *(partial(self._open, p) for p in ("help/", "density/"))
        )
        self._add("search, first use", self._search)
        self._open("density/")
        stepper = self._block("density/likelihood_steps")
        self._add("stepper step", lambda: _timed(stepper, _click("next"), "true"))
        self._add("notebook download", self._download)

    def _search(self) -> float:
        self._open("help/")

        def search() -> None:
            self._page.keyboard.press("Control+k")
            self._page.keyboard.insert_text("নমুনাগুলো")
            self._page.locator("dialog[open] li a").first.wait_for()

        return _wall(search)

    def _download(self) -> float:
        def download() -> None:
            with self._page.expect_download():
                self._page.locator("[data-action=notebook]").dispatch_event("click")

        return _wall(download)

    def editor(self) -> None:
        block = self._block("density/kernels")

        def opening(lines: int) -> float:
            block.type("total = sum(range(10))  # যোগফল\n" * lines)
            self._open("density/")
            return _timed(block, _click("edit"), 'find(".cm-content")')

        self._add("editor opens: 50 / 500 lines", partial(opening, 50), partial(opening, 500))

    def runs(self) -> None:
        slider = self._block("density/kde_explorer")
        slider.type(json.loads(slider.data("spec"))["code"] + "# An edit has no frames.\n")
        for _ in range(10):
            slider.run()
        self._add("KDE slider redraw, in edited code", lambda: _timed(slider, SLIDE))
        block = self._block("density/kernels")

        def overhead(lines: int) -> float:
            block.type(SELF_TIMED.format(f"for i in range({lines}): print(i)"))
            return 1000 * (float(block.root.evaluate(PRESS)) - float(block.text().split()[-1]))

        self._add(
            "warm Run adds: 100 / 1,000 lines printed",
            partial(overhead, 100),
            partial(overhead, 1000),
        )

        def stop() -> float:
            block.type("while True: pass")
            block.press("run")
            block.root.and_(self._page.locator("[data-state=running]")).wait_for()
            return _timed(block, _click("stop"))

        def run_after_stop() -> float:
            stop()
            return 1000 * float(self._block("density/histogram").root.evaluate(PRESS))

        self._add("Stop", stop)
        self._add("Run density/histogram straight after Stop", run_after_stop)
        exercise = self._block("density/write_kde")
        exercise.run()
        self._add("exercise check", lambda: _timed(exercise, _click("check")))

    def uploads(self) -> None:
        self._open("own-data/")
        block = self._block("own_data/estimate")
        block.run()

        def upload(count: int) -> float:
            draw = random.Random(count)
            rows = "".join(f"{draw.gammavariate(3, 9):.3f},ঢাকা\n" for _ in range(count))
            name = f"{time.monotonic_ns()}.csv"

            def send() -> None:
                field = block.root.locator("[type=file]")
                field.set_input_files({"name": name, "mimeType": "", "buffer": rows.encode()})
                block.root.locator(".ps-value", has_text=name).wait_for()
                if block.settle() != "done":
                    raise RuntimeError(block.live.inner_text())

            return _wall(send)

        self._add(
            "upload: 10,000 / 100,000 rows", partial(upload, 10_000), partial(upload, 100_000)
        )


def measure(playwright: Playwright, dist: Path, repeats: int) -> None:
    with MeteredHost(dist) as host, new_profile(playwright) as context:
        features = Features(context.new_page(), host, repeats)
        for part in (features.pages, features.editor, features.runs, features.uploads):
            part()
    table("Readers' features (ms)", ["what", "median"], features.rows)
