import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest
import requests
from pathshala.browser.driver import BlockDriver
from pathshala.support.progress import CORES
from playwright.sync_api import expect

PATIENCE = 90_000
# Python's packs may have to be made.
FIRST_PATIENCE = 600_000


@contextmanager
def serving(course, *options):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--strict", "-a", address, *options]
    with subprocess.Popen(command, cwd=course.folder, stderr=subprocess.PIPE, text=True) as server:
        assert any("Serving on" in line for line in server.stderr)
        try:
            yield f"http://{address}/", server
        finally:
            server.send_signal(signal.SIGINT)
            server.communicate(timeout=PATIENCE / 1000)


@pytest.fixture
def served(course):
    course.configure("      packages:", "      timeout: 2\n      packages:").write(
        {
            "site/index.md": "প্রথম\n\n```run\na.py\n```\n",
            "blocks/a.py": "from helper import x\nprint(x)\n",
            "blocks/a.out": "1\n",
            "blocks/helper.py": "x = 1\n",
        }
    )
    with serving(course) as served:
        yield served


def test_edits_and_problems_show_and_the_server_stays_up(course, served, page):
    url, server = served
    page.goto(url)
    page.wait_for_selector("[data-python=ready] [data-block]", timeout=FIRST_PATIENCE)
    assert BlockDriver(page.locator("[data-block]")).run() == "done"
    course.write({"site/index.md": "দ্বিতীয়\n\n```run\na.py\n```\n"})
    expect(page.locator("article")).to_contain_text("দ্বিতীয়", timeout=PATIENCE)
    for helper, message in [
        ("x = 2", "does not print its documented output"),
        ("x = 1 / 0", "ZeroDivisionError"),
        ("while True: pass", "did not finish"),
    ]:
        course.write({"blocks/helper.py": helper})
        expect(page.locator(".ps-problem")).to_have_text(re.compile(message), timeout=PATIENCE)
        assert any(message in line for line in server.stderr)
    course.write({"blocks/helper.py": "x = 1"})
    expect(page.locator("[data-output=recorded]")).to_have_text("1", timeout=PATIENCE)
    expect(page.locator(".ps-problem")).to_have_count(0)


def lessons(course, count, seconds):
    for number in range(count):
        code = f"# {course.folder}\nimport time\ntime.sleep({seconds})\nprint({number})\n"
        course.write({f"blocks/b{number}.py": code, f"blocks/b{number}.out": f"{number}\n"})
        course.write({f"site/পাঠ{number:03}.md": f"```run\nb{number}.py\n```\n"})
    return course


def test_pages_show_before_their_blocks_have_run_and_an_opened_one_goes_first(course, page):
    count = 30 * CORES
    with serving(lessons(course, count, 2)) as (url, _):
        last, before_it = (f"{url}পাঠ{number:03}/" for number in (count - 1, count - 2))
        page.goto(last)
        expect(page.locator(".ps-waiting")).to_contain_text(f"print({count - 1})")
        page.wait_for_selector("[data-python=ready] [data-block]", timeout=FIRST_PATIENCE)
        assert "ps-waiting" in requests.get(before_it).text


def test_without_live_reload_every_block_is_run_first(course):
    with serving(lessons(course, 1, 6), "--no-livereload") as (url, _):
        assert "data-block" in requests.get(f"{url}পাঠ000/").text


def test_a_bad_package_shows_on_the_page_until_it_is_mended(course, page):
    with serving(lessons(course, 1, 0).configure("[pandas,", "[pnadas,")) as (url, _):
        page.goto(f"{url}পাঠ000/")
        expect(page.locator(".ps-problem")).to_contain_text("did you mean pandas", timeout=PATIENCE)
        course.configure("[pnadas,", "[pandas,")
        page.wait_for_selector("[data-block]", timeout=FIRST_PATIENCE)


def test_frames_come_after_the_page(course, page):
    code = f"# {course.folder}\nn = 1  # @param [1, 2]\nprint(n)\n"
    course.write(
        {"site/index.md": "```run\na.py\n```\n", "blocks/a.py": code, "blocks/a.out": "1\n"}
    )
    with serving(course) as (url, _):
        page.goto(url)
        page.wait_for_selector("[data-python=ready] [data-spec*=reel]", timeout=FIRST_PATIENCE)
        block = BlockDriver(page.locator("[data-block]"))
        block.root.locator("select").select_option("2")
        assert (block.settle_control(), block.frame().text()) == ("idle", "2\n")
