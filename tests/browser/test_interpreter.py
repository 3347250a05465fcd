"""When an interpreter is kept, and what is said when it, or the page, fails."""

import pytest
from pathshala.browser.driver import open_page
from pathshala.locales import locale
from playwright.sync_api import expect

say = locale.load("bn").say

# A plain `import js` would itself cost the interpreter.
WORKERS_BIRTH = "print(__import__('js').performance.timeOrigin)\n"


def test_clean_runs_share_an_interpreter_until_one_spoils_it(block, run):
    births = []
    for rest in ("", "1 / 0", "", "import math\nmath.pi = 3", ""):
        run(WORKERS_BIRTH + rest)
        births.append(float(block.text()))
    assert [birth == births[0] for birth in births] == [True, True, True, True, False]
    run(WORKERS_BIRTH + "import js")
    assert float(block.text()) == births[-1]
    run(WORKERS_BIRTH)
    assert float(block.text()) != births[-1]


def test_an_ipad_that_calls_itself_a_mac_gets_pyodides_guard(browser, host, wait_until_kept):
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
        # Playwright cannot set a worker's platform, so it goes in front of the worker's script.
        page.add_init_script(
            """const mac = "Object.defineProperty(navigator, 'platform', { value: 'MacIntel' });";
            window.Blob = class extends Blob {
              constructor(parts, options) {
                super(/javascript/.test(options?.type) ? [mac, ...parts] : parts, options);
              }
            };"""
        )
        for start in ("fresh", "snapshot"):
            one, *_, plot = open_page(page, host.url)
            assert plot.run() == "done"
            assert (plot.data("matches"), plot.data("start")) == ("true", start)
            wait_until_kept(page, "/snapshot")
        one.type("from js import navigator\nprint(navigator.platform, navigator.maxTouchPoints)")
        assert (one.run(), one.text()) == ("done", "MacIntel 5\n")


@pytest.fixture
def logged(context, page):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    errors = []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    return errors


def copied_report(block):
    block.press("copyReport")
    expect(block.root.locator(".ps-report")).to_contain_text(say("copied", "page"))
    return block.root.page.evaluate("navigator.clipboard.readText()")


def test_a_crash_keeps_its_cause_for_the_log_and_for_a_report(logged, blocks):
    block = blocks[0]
    block.type("import os\nsecret = 1\nos._exit(77)")
    assert block.run() == "error"
    expect(block.status).to_have_text(say("crashed", "page"))
    report = copied_report(block)
    assert ("exit(77)" in report, "lab/one" in report, "secret" in report) == (True, True, False)
    assert any("running lab/one" in line and "exit(77)" in line for line in logged)
    block.press("reset")
    expect(block.root.locator(".ps-report")).to_have_count(0)


@pytest.mark.parametrize(
    "method", ["Worker.prototype.postMessage", "CharacterData.prototype.appendData"]
)
def test_a_fault_of_the_page_is_not_blamed_on_python(context, page, logged, host, method):
    context.add_init_script(
        f"""const plain = {method};
        {method} = function (...values) {{
          if (!top.mended) throw new TypeError("a slip of ours");
          return plain.apply(this, values);
        }}"""
    )
    block, *_ = open_page(page, host.url)
    assert block.run() == "error"
    expect(block.status).to_have_text(say("pageError", "page"))
    assert "TypeError: a slip of ours" in copied_report(block)
    assert any("a slip of ours" in line for line in logged)
    page.evaluate("window.mended = true")
    assert (block.run(), block.text()) == ("done", "এক\n")


def test_a_failed_download_names_its_file(logged, blocks, host):
    host.fault = lambda path: "404" if path.endswith(".pack") else None
    assert blocks[0].run() == "error"
    assert ".pack: HTTP 404" in copied_report(blocks[0])


def test_a_library_that_cannot_be_reset_is_logged_and_replaced(logged, blocks):
    block = blocks[0]
    block.type("import numpy\nvars(numpy).pop('seterr')")
    assert block.run() == "done"
    assert any("no attribute 'seterr'" in line for line in logged)
    block.type("import numpy\nprint(numpy.seterr.__name__)")
    assert (block.run(), block.text()) == ("done", "seterr\n")
