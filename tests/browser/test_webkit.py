"""Safari's engine, as WebKitGTK. Playwright drives only its own build, so this uses WebDriver."""

import shutil
import subprocess
import time
from pathlib import Path

import psutil
import pytest
from pathshala.browser.driver import ITEMS
from pathshala.browser.hosting import StaticHost
from pathshala.locales import locale
from selenium.webdriver import ActionChains, Keys, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

say = locale.load("bn").say

ROOT = Path(__file__).parents[2]
LESSONS = [
    path.stem for path in sorted(ROOT.glob("site/*.md")) if "minutes:" in path.read_text("utf-8")
]
DRIVER = shutil.which("WebKitWebDriver")
HAS_SNAPSHOT = "return caches.match(new URL('snapshot', arguments[0])).then(Boolean)"

pytestmark = pytest.mark.skipif(
    not (DRIVER and shutil.which("Xvfb")), reason="there is no WebKitWebDriver or Xvfb on PATH"
)


class Reader:
    def __init__(self, browser):
        self.browser = browser

    def wait_for(self, condition):
        return WebDriverWait(self.browser, 180, 0.05).until(lambda _: condition())

    def open(self, url):
        self.browser.get(url)
        self.wait_for(lambda: self.browser.find_elements("css selector", "[data-python=ready]"))
        return self.browser.find_elements("css selector", "[data-block]")

    def press(self, block, action):
        button = block.find_element("css selector", f"[data-action={action}]")
        self.browser.execute_script("arguments[0].scrollIntoView({ block: 'center' })", button)
        button.click()

    def settle(self, block):
        self.wait_for(lambda: block.get_attribute("data-state") not in ("loading", "running"))
        return block.get_attribute("data-state")

    def run(self, block, action="run"):
        self.press(block, action)
        return self.settle(block)

    def shortcut(self, key):
        ActionChains(self.browser).key_down(Keys.CONTROL).send_keys(key).key_up(
            Keys.CONTROL
        ).perform()

    def type(self, block, code):
        self.press(block, "edit")
        self.wait_for(lambda: block.find_elements("css selector", ".cm-focused"))
        self.shortcut("a")
        self.browser.execute_script("document.execCommand('insertText', false, arguments[0])", code)

    def items(self, block):
        live = block.find_element("css selector", "[data-output=live]")
        return self.browser.execute_script(f"return ({ITEMS})(arguments[0])", live)

    def busy_share(self):
        """The share of one core that the browser takes over the next half second."""
        processes = psutil.Process(self.browser.service.process.pid).children(recursive=True)
        before = sum(process.cpu_times().user for process in processes)
        time.sleep(0.5)
        return (sum(process.cpu_times().user for process in processes) - before) / 0.5


@pytest.fixture
def reader(monkeypatch):
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            monkeypatch.setenv("DISPLAY", f":{screen.stdout.readline().strip()}")
            with WebKitGTK(WebKitGTKOptions(), WebKitGTKService(DRIVER)) as browser:
                yield Reader(browser)
        finally:
            screen.terminate()


def test_first_visit_stop_input_copy_and_an_offline_return(reader, host):
    one, two, _, plot = reader.open(host.url)
    plot.find_element("css selector", "[type=range]").send_keys(Keys.END)
    reader.wait_for(lambda: "size 54" in plot.text)
    assert host.packs() == []
    reader.press(plot, "reset")
    assert (reader.run(plot), plot.get_attribute("data-matches")) == ("done", "true")
    assert reader.items(plot)[1] == ["figure", ""]
    reader.wait_for(lambda: reader.browser.execute_script(HAS_SNAPSHOT, host.url))

    reader.type(one, "while True: pass")
    reader.press(one, "run")
    reader.wait_for(lambda: one.get_attribute("data-state") == "running")
    assert reader.run(one, "stop") == "stopped"
    reader.wait_for(lambda: reader.busy_share() < 0.1)

    reader.type(one, "import sqlite3; print(input('? ') * 2)")
    assert reader.run(one) == "waiting"
    one.find_element("css selector", "[data-output=live] input").send_keys("a", Keys.ENTER)
    reader.wait_for(lambda: one.get_attribute("data-state") == "done")
    assert reader.items(one) == [["stdout", "? a\naa\n"]]

    reader.press(two, "copy")
    reader.wait_for(lambda: say("copied", "page") in two.text)
    reader.type(one, "pasted = 1")
    reader.shortcut("v")
    reader.wait_for(lambda: "দুই" in one.find_element("css selector", ".cm-content").text)

    host.go_offline()
    *_, plot = reader.open(host.url)
    assert (reader.run(plot), plot.get_attribute("data-matches")) == ("done", "true")
    assert plot.get_attribute("data-start") == "snapshot"


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS)
def test_every_block_on_a_first_and_a_return_visit(reader, real_site, lesson):
    with StaticHost(real_site) as host:
        for start in ("fresh", "snapshot"):
            blocks = reader.open(f"{host.url}{lesson}/")
            reader.browser.execute_script(
                "for (const box of document.querySelectorAll('details')) box.open = true"
            )
            for block in blocks:
                name = block.get_attribute("data-block")
                while True:
                    assert reader.run(block) == "done", name
                    assert block.get_attribute("data-matches") == "true", name
                    assert ["broken figure", ""] not in reader.items(block), name
                    steps = "[data-action=next]:not(:disabled, [aria-disabled=true])"
                    if not block.find_elements("css selector", steps):
                        break
                    reader.run(block, "next")
            assert blocks[0].get_attribute("data-start") == start
            reader.wait_for(lambda: reader.browser.execute_script(HAS_SNAPSHOT, host.url))
            time.sleep(2)


def test_a_program_reaches_nothing(reader, host, isolation):
    leave, look, other = isolation
    one, two, *_ = reader.open(host.url)
    for block, code, printed in [(one, leave, "left\n"), (two, look, "[]\n")]:
        reader.type(block, code)
        assert (reader.run(block), reader.items(block)) == ("done", [["stdout", printed]])
    time.sleep(1)
    assert other.requests == []
