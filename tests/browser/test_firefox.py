"""The stock Firefox, over WebDriver BiDi."""

import shutil
from pathlib import Path

import pytest
from pathshala.browser.driver import open_page
from pathshala.browser.hosting import StaticHost
from pathshala.commands.page_check import output_of
from pathshala.course import documented
from pathshala.course.blocks import BlockFolder

ROOT = Path(__file__).parents[2]
LESSONS = [
    path.stem for path in sorted(ROOT.glob("site/*.md")) if "minutes:" in path.read_text("utf-8")
]
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")

pytestmark = pytest.mark.skipif(not FIREFOX, reason="there is no Firefox on PATH")


@pytest.fixture(scope="module")
def browser(playwright):
    return playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX)


def test_first_visit_stop_input_and_an_offline_return(context, page, blocks, host):
    one, _, _, plot = blocks
    plot.root.get_by_role("slider").fill("5")
    assert (plot.settle_control(), plot.frame().transcript()) == ("idle", "size 30\n<<figure>>\n")
    plot.press("reset")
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


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS)
def test_every_block_on_a_first_and_a_return_visit(context, real_site, lesson):
    folder = BlockFolder(ROOT / "blocks")
    with StaticHost(real_site) as host:
        for start in ("fresh", "snapshot"):
            page = context.new_page()
            drivers = open_page(page, f"{host.url}{lesson}/")
            assert drivers
            for place, driver in enumerate(drivers):
                block = folder.load(driver.data("block"))
                documented.require_match(block, output_of(driver, block).text, "Firefox")
                assert place or driver.data("start") == start
            page.wait_for_timeout(2000)
            page.close()


def test_a_program_reaches_nothing(page, blocks, isolation):
    leave, look, other = isolation
    for block, code, printed in [(blocks[0], leave, "left\n"), (blocks[1], look, "[]\n")]:
        block.type(code)
        assert (block.run(), block.text()) == ("done", printed)
    page.wait_for_timeout(1000)
    assert other.requests == []
