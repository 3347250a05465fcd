"""The commands, on generated courses of 10 and of 100 lessons with four blocks each."""

import re
import signal
import socket
import subprocess
import sys
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
import requests
from pathshala.browser.driver import open_page
from pathshala.browser.hosting import StaticHost
from playwright.sync_api import Playwright

from bench.course import command
from bench.profile import new_profile
from bench.report import table

SIZES = (10, 100)
BLOCKS = {
    "plain": "print('মোট', sum(range({n})))",
    "stats": "import statistics\nprint('মোট', statistics.mean(range({n})))",
    "array": "import numpy as np\nprint('মোট', np.arange({n}).sum())",
    "chart": "import matplotlib.pyplot as p\np.bar(0, {n})\np.title('রেখা')\nprint('মোট', {n})",
}
PROSE = "নমুনা যত বড় হয়, গড় তত কম নড়ে। এই কথাটি $\\sigma / \\sqrt{{{n}}}$ সূত্রে ধরা আছে।\n\n" * 8


def _generate(folder: Path, lessons: int) -> None:
    salt = uuid.uuid4()  # So that no run is in the cache.
    for lesson in range(lessons):
        (blocks := folder / "blocks" / f"l{lesson}").mkdir()
        page = f"# পাঠ {lesson}\n\n"
        for name, code in BLOCKS.items():
            (blocks / f"{name}.py").write_text(f"# {salt}\n{code.format(n=lesson + 2)}\n", "utf-8")
            page += f"## {name}\n\n{PROSE.format(n=lesson)}```run\nl{lesson}/{name}.py\n```\n\n"
            page += f"ফল {{{{{name}: মোট}}}}।\n\n"
        (folder / "site" / f"l{lesson}.md").write_text(page, "utf-8")


def _wait(ready: Callable[[], bool]) -> float:
    start = time.perf_counter()
    while time.perf_counter() - start < 300:
        try:
            if ready():
                return time.perf_counter() - start
        except requests.ConnectionError:
            pass
        time.sleep(0.02)
    raise TimeoutError("mkdocs serve did not answer")


@contextmanager
def _serving(folder: Path) -> Iterator[tuple[Callable[[int, str], float], int]]:
    """The server's process id, and a way to wait until a lesson has some text."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{free.getsockname()[1]}"

    def until_shown(lesson: int, text: str) -> float:
        url = f"http://{address}/l{lesson}/"
        return _wait(lambda: text.encode() in requests.get(url, timeout=300).content)

    arguments = [sys.executable, "-m", "mkdocs", "serve", "-q", "-a", address]
    with subprocess.Popen(arguments, cwd=folder) as server:
        try:
            yield until_shown, server.pid
        finally:
            server.send_signal(signal.SIGINT)


def _append(path: Path, line: str) -> None:
    with path.open("a", encoding="utf-8") as file:
        file.write(f"\n{line}\n")


def _serve(folder: Path) -> dict[str, float]:
    with _serving(folder) as (until_shown, pid):

        def edit(path: str, addition: str) -> float:
            marker = uuid.uuid4().hex
            _append(folder / path, addition + marker)
            return until_shown(0, marker) + until_shown(0, 'data-block="l0/array"')

        return {
            "`serve` starts (s)": until_shown(0, "data-block"),
            "a prose edit shows (s)": edit("site/l0.md", ""),
            "an edit to a NumPy block shows (s)": edit("blocks/l0/array.py", "# "),
            "memory of `serve` (MB)": psutil.Process(pid).memory_info().rss / 1e6,
        }


def _serve_with_no_results(folder: Path, lessons: int) -> dict[str, float]:
    for path in folder.glob("blocks/l*/*.py"):
        _append(path, f"# {uuid.uuid4()}")
    last = lessons - 1
    with _serving(folder) as (until_shown, _):
        return {
            "`serve` starts with no block run (s)": until_shown(0, "ps-block"),
            "then the last lesson works (s)": until_shown(last, f'data-block="l{last}/chart"'),
        }


def _cost(playwright: Playwright, dist: Path) -> float:
    with StaticHost(dist) as host, new_profile(playwright) as context:
        label = (
            open_page(context.new_page(), f"{host.url}l0/")[-1]
            .root.locator(".ps-cost")
            .inner_text()
        )
    return float(re.sub(r"[^\d.]", "", label))


def _measure(playwright: Playwright, work: Path, lessons: int) -> dict[str, float]:
    folder = work / f"lessons-{lessons}"
    found = {"`new` (s)": command(work, "pathshala", "new", str(folder))}
    _generate(folder, lessons)
    psutil.cpu_percent()
    found["`record`, nothing cached (s)"] = command(folder, "pathshala", "record")
    found["its use of all cores (%)"] = psutil.cpu_percent()
    found["first `build` (s)"] = command(folder, "mkdocs", "build")
    found["unchanged `build` (s)"] = command(folder, "mkdocs", "build")
    found["a lesson's Python (MB)"] = _cost(playwright, folder / "dist")
    found |= _serve(folder)
    found["`check` of one page (s)"] = command(folder, "pathshala", "check", "l0")
    found["`check` (s)"] = command(folder, "pathshala", "check")
    return found | _serve_with_no_results(folder, lessons)


def measure(playwright: Playwright, work: Path) -> None:
    results = [_measure(playwright, work, lessons) for lessons in SIZES]
    rows = [[name, *(f"{result[name]:.1f}" for result in results)] for name in results[0]]
    table("Authors' commands", ["what", *(f"{size} lessons" for size in SIZES)], rows)
