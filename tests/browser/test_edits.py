"""The reader's work is kept, and the page works for every reader."""

import json
import shutil
from contextlib import suppress

import psutil
import pytest
from pathshala.browser.chromium import launch_options
from pathshala.browser.driver import open_page
from pathshala.locales import locale
from playwright.sync_api import expect

say = locale.load("bn").say

BLOCKED = """for (const name of ["localStorage", "caches", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });"""
FULL = """const full = () => { throw new DOMException("", "QuotaExceededError"); };
Storage.prototype.setItem = IDBObjectStore.prototype.put = full;
Cache.prototype.put = async () => full();"""


def code_of(block):
    return block.root.locator(".ps-code")


def test_an_edit_survives_a_reload_and_reset_can_be_undone(page, blocks, host):
    blocks[0].type("print('আমার')")
    block, *_ = open_page(page, host.url)
    expect(code_of(block)).to_have_text("print('আমার')")
    block.press("reset")
    block, *_ = open_page(page, host.url)
    expect(code_of(block)).to_have_text('print("এক")')
    block.press("undoReset")
    expect(code_of(block)).to_have_text("print('আমার')")


def test_the_stored_format_opens(page, blocks, host):
    record = json.dumps({"format": 1, "value": {"code": "print(2027)", "base": "an older block"}})
    key = "pathshala:/some/course/:edit:lab/one"
    page.evaluate("([key, record]) => localStorage.setItem(key, record)", [key, record])
    block, *_ = open_page(page, host.url)
    expect(code_of(block)).to_have_text("print(2027)")
    block.press("keepMine")
    expect(block.root.locator("[data-note=outdated]")).to_have_count(0)


def test_the_first_releases_draft_opens_and_joins_the_others(page, blocks, host):
    record = json.dumps({"format": 1, "value": {"code": "old = 1", "base": "an older block"}})
    key = "pathshala:/some/course/:undo:lab/one"
    page.evaluate("([key, record]) => localStorage.setItem(key, record)", [key, record])
    block, *_ = open_page(page, host.url)
    block.type("new = 1")
    block.press("reset")
    block, *_ = open_page(page, host.url)
    block.root.locator(".ps-drafts summary").click()
    block.press("restoreDraft")
    expect(code_of(block)).to_have_text("old = 1")
    block.press("undoReset")
    expect(code_of(block)).to_have_text("new = 1")


def test_a_moved_slider_pushes_out_no_written_draft(page, blocks, host):
    plot = blocks[3]
    host.fault = lambda path: "404" if path.endswith(".pack") else None
    for number in range(12):
        plot.type(f"draft = {number}")
        plot.press("reset")
        plot.root.get_by_role("slider").press("End")
        plot.press("reset")
    plot = open_page(page, host.url)[3]
    older = [f"draft = {number}" for number in range(10, 1, -1)]
    expect(plot.root.locator(".ps-drafts pre")).to_have_text(older)
    plot.press("undoReset")
    expect(code_of(plot)).to_have_text("draft = 11")


def test_an_edit_by_a_tab_of_the_first_release_is_not_overruled(page, blocks, host):
    blocks[0].type("earlier = 1")
    record = json.dumps({"format": 1, "value": {"code": "later = 1", "base": ""}})
    key = "pathshala:/some/course/:edit:lab/one"
    page.evaluate("([key, record]) => localStorage.setItem(key, record)", [key, record])
    expect(code_of(open_page(page, host.url)[0])).to_have_text("later = 1")


def test_typing_outlives_a_killed_browser(playwright, host, tmp_path):
    def launch():
        options = launch_options(playwright)
        return playwright.chromium.launch_persistent_context(tmp_path, **options).new_page()

    page = launch()
    block, *_ = open_page(page, host.url)
    block.type("")
    for number in range(20):
        page.keyboard.type(f"line{number}\n")
        page.wait_for_timeout(300)
    page.wait_for_timeout(1500)
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if str(tmp_path) in " ".join(process.cmdline()):
                process.kill()
    page = launch()
    expect(code_of(open_page(page, host.url)[0]).locator(".ps-line")).to_have_count(20)
    page.context.close()


def test_two_tabs_keep_each_others_work(context, page, blocks, host):
    others = open_page(context.new_page(), host.url)
    blocks[0].type("first = 1")
    others[1].type("second = 2")
    expect(code_of(others[0])).to_have_text("first = 1")
    one, two, *_ = open_page(page, host.url)
    expect(code_of(one)).to_have_text("first = 1")
    expect(code_of(two)).to_have_text("second = 2")


def test_two_sites_on_one_host_are_kept_apart(page, lab_site, serve, tmp_path):
    for name in "ab":
        shutil.copytree(lab_site, tmp_path / name, ignore=shutil.ignore_patterns("*.pack"))
    with serve(tmp_path) as host:
        open_page(page, f"{host.url}a/")[0].type("mine = 1")
        expect(code_of(open_page(page, f"{host.url}b/")[0])).to_have_text('print("এক")')


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_blocks_run_and_the_reader_is_told(context, page, host, script):
    context.add_init_script(script)
    block, *_ = open_page(page, host.url)
    block.type("print(5)")
    expect(block.root).to_contain_text(say("notSaved", "page"))
    assert (block.run(), block.text()) == ("done", "5\n")
    block.press("reset")
    expect(block.root.locator("[data-note=undo]")).to_contain_text(say("draftNotSaved", "page"))
    block.press("undoReset")
    assert (block.run(), block.text()) == ("done", "5\n")


def test_when_storage_fills_up_reset_leaves_the_stored_edit(page, blocks, host):
    blocks[0].type("mine = 1")
    page.evaluate(f"() => {{ {FULL} }}")
    blocks[0].press("reset")
    expect(blocks[0].root).not_to_contain_text(say("wasReset", "page"))
    expect(code_of(open_page(page, host.url)[0])).to_have_text("mine = 1")


def test_with_only_local_storage_full_work_is_still_saved(context, page, host):
    context.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    block, *_ = open_page(page, host.url)
    other, *_ = open_page(context.new_page(), host.url)
    block.type("mine = 1")
    expect(code_of(other)).to_have_text("mine = 1")
    block.press("reset")
    expect(block.root).to_contain_text(say("wasReset", "page"))
    block, *_ = open_page(page, host.url)
    block.press("undoReset")
    expect(code_of(block)).to_have_text("mine = 1")


def test_the_first_edit_asks_for_lasting_storage(page, blocks):
    page.evaluate("() => { window.asked = 0; navigator.storage.persist = async () => ++asked }")
    blocks[0].type("a = 1")
    blocks[1].type("b = 1")
    assert page.evaluate("asked") == 1


def test_the_editor_says_how_to_leave_it_and_is_large_enough_for_ios(page, blocks):
    page.set_viewport_size({"width": 360, "height": 640})
    blocks[0].type("a = 1")
    expect(blocks[0].root.get_by_text("Esc")).to_be_visible()
    expect(blocks[0].root.get_by_role("textbox")).to_have_css("font-size", "16px")
    page.keyboard.press("Escape")
    expect(blocks[0].root.locator("[data-action=edit]")).to_be_focused()


@pytest.mark.parametrize("app", ["[FB_IAB/FB4A;FBAV/450.0]", "[FBAN/MessengerForiOS]", ""])
def test_a_download_inside_an_app_comes_with_advice(browser, host, app):
    with browser.new_context(user_agent=f"Mozilla/5.0 Mobile {app}") as context:
        page = context.new_page()
        block, *_ = open_page(page, host.url)
        with page.expect_download():
            block.press("download")
        expect(page.get_by_text(say("inAppBrowser", "page"))).to_have_count(1 if app else 0)


def test_leaving_mid_run_by_instant_navigation(page, blocks):
    page.evaluate("window.sameDocument = true")
    blocks[0].type("while True: pass")
    blocks[0].press("run")
    expect(blocks[0].root).to_have_attribute("data-state", "running", timeout=60_000)
    page.locator("article").get_by_role("link", name="পরের পাতা").click()
    page.locator("article").get_by_role("link", name="ফিরুন").click()
    expect(code_of(blocks[0])).to_have_text("while True: pass")
    blocks[0].type("print(3)")
    assert page.locator(".cm-scroller").evaluate("e => getComputedStyle(e).display") == "flex"
    page.keyboard.press("Control+Enter")
    assert (blocks[0].settle(), blocks[0].text()) == ("done", "3\n")
    assert page.evaluate("window.sameDocument")


def test_keys_on_a_button_reach_no_shortcut(page, blocks):
    page.evaluate("window.keys = ''; addEventListener('keydown', ({ key }) => (keys += key))")
    for key in "nps.":
        blocks[0].root.locator("[data-action=run]").press(key)
    assert page.evaluate("keys") == ""


def test_composing_with_an_ime_is_not_rewritten(context, page, blocks):
    blocks[0].type("# ")
    ime = context.new_cdp_session(page)
    for text in ("k", "ক", "ক্", "ক্ষ৫"):
        end = len(text)
        ime.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": end, "selectionEnd": end}
        )
        expect(blocks[0].root.get_by_role("textbox")).to_have_text(f"# {text}")
    ime.send("Input.insertText", {"text": "ক্ষ৫"})
    expect(blocks[0].root.get_by_role("textbox")).to_have_text("# ক্ষ৫")


@pytest.mark.parametrize(
    ("options", "key"),
    [({"java_script_enabled": False}, "noScript"), ({"user_agent": "Chrome/100.0"}, "oldBrowser")],
)
def test_without_python_the_lesson_still_reads(browser, host, options, key):
    with browser.new_context(**options) as context:
        page = context.new_page()
        page.goto(host.url)
        block = page.locator('[data-block="lab/plot"]')
        expect(block.locator("[data-output=recorded]")).to_contain_text("size 12")
        expect(block.locator("img")).to_be_visible()
        expect(block.locator("[data-action=run]")).to_be_hidden()
        expect(block.locator(".ps-note:visible")).to_have_count(1)
        assert say(key, "markup") in block.inner_text()
