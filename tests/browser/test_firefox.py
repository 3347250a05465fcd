"""The stock Firefox, over WebDriver BiDi."""

import shutil

import pytest
from pathshala.driver import open_page
from playwright.sync_api import sync_playwright

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")

pytestmark = pytest.mark.skipif(not FIREFOX, reason="there is no Firefox on PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX)


def test_first_visit_stop_input_and_an_offline_return(context, page, blocks, host):
    one, _, _, plot = blocks
    assert (plot.run(), plot.data("matches"), plot.items()[1]) == ("done", "true", ["figure", ""])

    one.type("while True: pass")
    one.press("run")
    page.wait_for_selector("[data-state=running]")
    assert one.run("stop") == "stopped"

    one.type("import sqlite3\nprint(input('? ') * 2)")
    assert one.run() == "waiting"
    one.live.locator("input").fill("ক")
    one.live.locator("input").press("Enter")
    assert (one.settle(), one.text()) == ("done", "? ক\nকক\n")

    page.wait_for_timeout(1000)
    host.go_offline()
    *_, plot = open_page(page, host.url)
    assert (plot.run(), plot.data("matches"), plot.data("start")) == ("done", "true", "snapshot")
