"""A slider on a slow phone: with frames, with Python, and under stock Pyodide."""

import json
from collections.abc import Callable
from pathlib import Path
from statistics import median

from pathshala.browser.driver import open_page
from pathshala.course.blocks import BlockFolder
from playwright.sync_api import BrowserContext, Page, Playwright

from bench import baselines
from bench.host import MeteredHost
from bench.profile import new_profile
from bench.report import table
from bench.startup import PRESS_STOCK

BLOCK = "density/kde_explorer"
MEGABITS, LATENCY_SECONDS, SLOWDOWN = 4, 0.15, 4
LOOKING_MS = 1500
VALUES = [f"{3 + step / 2}" for step in range(20)]
# Milliseconds from each move until the browser has a new picture to paint, and has painted it.
MOVES = """async (root, values) => {
  const slider = root.querySelector("[type=range]"), times = [];
  const shown = () => root.querySelector("img:not([hidden] *)")?.src;
  for (const value of values) {
    const before = shown(), start = performance.now();
    slider.value = value;
    slider.dispatchEvent(new Event("input"));
    await new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (shown() !== before) done(observer.disconnect());
      });
      observer.observe(root, { subtree: true, childList: true, attributes: true });
    });
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push(performance.now() - start);
    await new Promise((done) => setTimeout(done, 100));
  }
  return times;
}"""
# The page then does what it does for a slider that has no frames.
WITHOUT_FRAMES = """const parse = JSON.parse;
JSON.parse = (text) => {
  const value = parse(text);
  if (value?.plan) delete value.frames;
  return value;
};"""
SWEEP_SIZES = """() => [...document.querySelectorAll("[data-block]")].flatMap((root) => {
  const files = (JSON.parse(root.dataset.spec).frames ?? []).filter(({ sweeps }) => sweeps);
  const sweeps = Object.values(Object.groupBy(files, ({ sweeps }) => sweeps));
  return sweeps.map((all) => all.reduce((sum, { reel }) => sum + reel.size, 0));
})"""

# The first move, each later one, and the bytes.
Lap = tuple[float, float, int]


def _slow_down(context: BrowserContext, page: Page, host: MeteredHost) -> None:
    host.megabits, host.latency = MEGABITS, LATENCY_SECONDS
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def _product(playwright: Playwright, dist: Path, looking_ms: int, script: str = "") -> Lap:
    with MeteredHost(dist) as host, new_profile(playwright) as context:
        context.add_init_script(script)
        page = context.new_page()
        page.set_viewport_size({"width": 360, "height": 740})
        open_page(page, f"{host.url}density/")
        root = page.locator(f'[data-block="{BLOCK}"]')
        page.wait_for_load_state("networkidle")
        sent = host.sent
        _slow_down(context, page, host)
        root.scroll_into_view_if_needed()
        page.wait_for_timeout(looking_ms)
        first, *later = root.evaluate(MOVES, VALUES)
        return first, median(later), host.sent - sent


def _stock(playwright: Playwright, folder: Path, blocks: Path) -> Lap:
    block = BlockFolder(blocks).load(BLOCK)
    with MeteredHost(folder) as host, new_profile(playwright) as context:
        page = context.new_page()
        page.goto(host.url)
        _slow_down(context, page, host)
        codes = [block.controls[0].assigned(block.code, value) for value in VALUES]
        first, *later = (1000 * page.evaluate(PRESS_STOCK, [code, block.helpers]) for code in codes)
        return first, median(later), host.sent


def _sweep_sizes(playwright: Playwright, dist: Path) -> list[int]:
    listed = json.loads((dist / "assets/pathshala/files.json").read_bytes())["files"]
    with MeteredHost(dist) as host, new_profile(playwright) as context:
        page = context.new_page()
        sizes: list[int] = []
        for path in (file["path"] for file in listed if "title" in file):
            page.goto(host.url + path)
            sizes += page.evaluate(SWEEP_SIZES)
        return sizes


def measure(playwright: Playwright, work: Path, dist: Path, repeats: int) -> None:
    baselines.write_stock(stock := work / "stock for a slider")
    systems: dict[str, Callable[[], Lap]] = {
        "frames, in view for 1.5 s": lambda: _product(playwright, dist, LOOKING_MS),
        "frames, touched at once": lambda: _product(playwright, dist, 0),
        "Pathshala's Python": lambda: _product(playwright, dist, 0, WITHOUT_FRAMES),
        "stock Pyodide": lambda: _stock(playwright, stock, dist.with_name("blocks")),
    }
    rows = []
    for name, lap in systems.items():
        first, later, sent = map(median, zip(*(lap() for _ in range(repeats)), strict=True))
        rows.append((name, f"{first:.0f}", f"{later:.0f}", f"{sent / 1000:.0f}"))
    head = ("picture from", "first touch (ms)", "each later position (ms)", "kB")
    table("The KDE slider on a slow phone", head, rows)
    sizes = _sweep_sizes(playwright, dist)
    summary = [(f"{len(sizes)}", f"{median(sizes) / 1000:.0f}", f"{max(sizes) / 1000:.0f}")]
    table("To sweep one slider", ("sliders", "median (kB)", "largest (kB)"), summary)
