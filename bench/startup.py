"""From the press of Run to text and figure: the product and both baselines, side by side."""

import sys
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import geometric_mean, median

from pathshala.browser.driver import BlockDriver, open_page
from pathshala.course.blocks import BlockFolder
from playwright.sync_api import BrowserContext, Playwright

from bench import baselines, course
from bench.host import MeteredHost
from bench.profile import new_profile, peak_megabytes
from bench.report import table

MAIN = [f"density/{name}" for name in ("histogram", "bandwidth", "boundary", "mixture")]
PASTED = "pasted"
SYSTEMS = ("product", "stock", "bytecode")
MEASURES = {
    "slow": "First visit at 20 Mbit/s (s)",
    "fast": "First visit, unthrottled (s)",
    "return": "Return visit, Run pressed as soon as the page has loaded (s)",
    "later": "Return visit, Run pressed 3 s later (s)",
    "bytes": "Bytes on a first visit (MB)",
    "memory": "Peak memory on a first visit (MB)",
}
PRESS = """(root) => new Promise((resolve, reject) => {
  const start = performance.now();
  new MutationObserver(() => {
    if (root.dataset.state === "done") resolve((performance.now() - start) / 1000);
    if (root.dataset.state === "error") reject(new Error(root.innerText));
  }).observe(root, { attributeFilter: ["data-state"] });
  root.querySelector("[data-action=run]").click();
})"""
PRESS_STOCK = """async ([code, files]) => {
  const start = performance.now();
  await run(code, files);
  return (performance.now() - start) / 1000;
}"""
SETTLE_MS = 1000
READING_MS = 3000


class Race:
    def __init__(self, playwright: Playwright, hosts: dict[str, MeteredHost], blocks: Path) -> None:
        self._playwright = playwright
        self._hosts = hosts
        self._blocks = BlockFolder(blocks)
        self.samples: dict[tuple[str, str, str], list[float]] = defaultdict(list)

    def lap(self, row: str, system: str, throttled: bool) -> None:
        host = self._hosts[system]
        with new_profile(self._playwright) as context:
            host.megabits = 20 if throttled else None
            seconds, sent, memory = self._visit(context, row, system, SETTLE_MS)
            found = {"slow": seconds, "bytes": sent}
            if not throttled:
                again = later = self._visit(context, row, system, 0)[0]
                if system == "product":  # The baselines do nothing until the press.
                    later = self._visit(context, row, system, READING_MS)[0]
                found = {"fast": seconds, "memory": memory, "return": again, "later": later}
        print(row, system, {key: round(value, 2) for key, value in found.items()}, file=sys.stderr)
        for measure, value in found.items():
            self.samples[measure, row, system].append(value)

    def _visit(
        self, context: BrowserContext, row: str, system: str, wait_ms: int
    ) -> tuple[float, float, float]:
        host, page = self._hosts[system], context.new_page()
        pasted = (course.HERE / "blocks" / "pasted.py").read_text("utf-8")
        name = course.UNRELATED[0] if row == PASTED else row
        if system == "product":
            open_page(page, f"{host.url}{name.partition('/')[0]}/")
            driver = BlockDriver(page.locator(f'[data-block="{name}"]'))
            # On a return visit the edit is there already.
            if row == PASTED and "Isomap" not in str(driver.root.text_content()):
                driver.type(pasted)
        else:
            page.goto(host.url)
        page.wait_for_timeout(wait_ms)
        before, (_, main_before) = host.sent, peak_megabytes()
        if system == "product":
            seconds = driver.root.evaluate(PRESS)
        else:
            block = self._blocks.load(name)
            seconds = page.evaluate(
                PRESS_STOCK, [pasted if row == PASTED else block.code, block.helpers]
            )
        sent = host.sent - before
        page.wait_for_timeout(SETTLE_MS)
        renderer, main = peak_megabytes()
        page.close()
        return seconds, sent / 1e6, renderer + main - main_before


def measure(playwright: Playwright, work: Path, dist: Path, repeats: int, only: list[str]) -> None:
    baselines.write_stock(work / "stock")
    baselines.write_bytecode(work / "bytecode")
    rows = [row for row in (*MAIN, *course.UNRELATED, PASTED) if not only or row in only]
    with ExitStack() as stack:
        folders = zip(SYSTEMS, (dist, work / "stock", work / "bytecode"), strict=True)
        hosts = {system: stack.enter_context(MeteredHost(folder)) for system, folder in folders}
        race = Race(playwright, hosts, dist.parent / "blocks")
        for _ in range(repeats):
            for row in rows:
                for throttled in (False, True):
                    for system in SYSTEMS:
                        race.lap(row, system, throttled)
    for key, title in MEASURES.items():
        lines, ratios = [], []
        for row in rows:
            ours, *theirs = (median(race.samples[key, row, system]) for system in SYSTEMS)
            ratios += [] if row == PASTED else [min(theirs) / ours]
            digits = 0 if key == "memory" else 1 if key == "bytes" else 2
            cells = [f"{value:.{digits}f}" for value in (ours, *theirs)]
            lines.append([row, *cells, f"{min(theirs) / ours:.2f}x"])
        if ratios:
            lines.append(
                ["geometric mean, without pasted", "", "", "", f"{geometric_mean(ratios):.2f}x"]
            )
        table(title, ["block", *SYSTEMS, "better baseline ÷ product"], lines)
