import re
import socket
import subprocess
import sys

import pytest
from pathshala.browser.driver import BlockDriver
from playwright.sync_api import expect

PATIENCE = 90_000


@pytest.fixture
def served(course, tmp_path):
    config = (course.folder / "mkdocs.yml").read_text("utf-8")
    course.write(
        {
            "mkdocs.yml": config.replace("      packages:", "      timeout: 2\n      packages:"),
            "site/index.md": "প্রথম\n\n```run\na.py\n```\n",
            "blocks/a.py": "from helper import x\nprint(x)\n",
            "blocks/a.out": "1\n",
            "blocks/helper.py": "x = 1\n",
        }
    )
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--strict", "-a", address]
    with subprocess.Popen(command, cwd=course.folder, stderr=subprocess.PIPE, text=True) as server:
        assert any("Serving on" in line for line in server.stderr)
        yield f"http://{address}/", server
        server.terminate()


def test_edits_and_problems_show_and_the_server_stays_up(course, served, page):
    url, server = served
    page.goto(url)
    page.wait_for_selector("[data-python=ready]", state="attached")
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
