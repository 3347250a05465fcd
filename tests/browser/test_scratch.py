"""The reader's own programs, and code that comes in a link."""

import random
import subprocess
import sys

import pytest
from pathshala.browser.driver import BlockDriver, open_page
from pathshala.locales import locale
from playwright.sync_api import expect

say = locale.load("bn").say

FILES = {
    "site/index.md": "# পাঠ\n\n```run\na/load.py\n```\n\n```run\na/use.py\nafter: load.py\n```\n",
    "site/scratch.md": "# খাতা\n\n```scratchpad\nscratch/pad.py\n```\n",
    "blocks/scratch/pad.py": "print(0)\n",
    "blocks/a/load.py": "from tax import RATE\n\nprice = int(open('price.txt').read())\n",
    "blocks/a/use.py": "print(price * RATE)\n",
    "blocks/a/tax.py": "RATE = 2  # It's a \\ test.\n",
    "blocks/a/price.txt": "21",
}


@pytest.fixture(scope="module")
def reader(browser, serve, new_course):
    permissions = ["clipboard-read", "clipboard-write"]
    site = new_course().write(FILES).build()
    with serve(site) as host, browser.new_context(permissions=permissions) as context:
        yield context, host


@pytest.fixture
def page(reader):
    with reader[0].new_page() as page:
        yield page


@pytest.fixture
def url(reader):
    return reader[1].url


def pad_of(page):
    page.wait_for_selector("[data-python=ready] .ps-own-files")
    return BlockDriver(page.locator("[data-block='scratch/pad']:not([inert])"))


def new_program(page, name, code):
    page.locator("[data-action=newProgram]").click()
    page.get_by_label(say("programName", "page"), exact=True).fill(name)
    pad_of(page).type(code)
    return pad_of(page)


def link_of(block):
    block.press("share")
    expect(block.root).to_contain_text(say("linkCopied", "page"))
    return block.root.page.evaluate("navigator.clipboard.readText()")


def test_programs_keep_their_names_code_and_files_to_themselves(page, url):
    open_page(page, f"{url}scratch/")
    pad = new_program(page, "<b>এক</b>", "import sys\nsys.left = print(open('ক.txt').read())")
    page.locator(".ps-own-files input").set_input_files(
        {"name": "ক.txt", "mimeType": "", "buffer": b"mine"}
    )
    expect(page.locator(".ps-own-files li")).to_have_count(1)
    assert (pad.run(), pad.text()) == ("done", "mine\n")
    new_program(page, "দুই", "import os, sys\nprint(os.listdir(), hasattr(sys, 'left'))")
    assert (pad.run(), pad.text()) == ("done", "['pad.py'] False\n")
    page.reload()
    expect(pad_of(page).root).to_contain_text("os.listdir")
    page.get_by_role("combobox").select_option(label="<b>এক</b>")
    assert (pad.run(), pad.text()) == ("done", "mine\n")
    for action in ("deleteProgram", "deleteForGood"):
        page.locator(f"[data-action={action}]").click()
    page.reload()
    pad_of(page)
    assert "<b>এক</b>" not in page.locator("option").all_inner_texts()


def test_the_courses_files_are_at_hand_and_go_along(page, url, tmp_path):
    open_page(page, f"{url}scratch/")
    pad = new_program(page, "ডেটা", "import tax\nprint(tax.RATE, open('price.txt').read())")
    assert (pad.run(), pad.text()) == ("done", "2 21\n")
    with page.expect_download() as download:
        pad.press("download")
    assert (
        subprocess.check_output([sys.executable, download.value.path()], cwd=tmp_path) == b"2 21\n"
    )


def test_a_block_opens_there_with_its_chain(page, url):
    _, use = open_page(page, url)
    use.press("openInScratch")
    assert (pad_of(page).run(), pad_of(page).text()) == ("done", "42\n")
    expect(page.get_by_text(say("someoneElses", "page"))).to_have_count(0)


def test_a_link_shows_code_and_neither_runs_nor_replaces_anything(browser, page, reader):
    host = reader[1]
    _, use = open_page(page, host.url)
    use.type("print('<i>বন্ধু</i>', price)")
    link = link_of(use)
    use.press("reset")
    with browser.new_context() as context:
        friend = context.new_page()
        open_page(friend, f"{host.url}scratch/")
        new_program(friend, "আমার", "mine = 1")
        host.requests.clear()
        friend.goto(link)
        for _ in ("by its fragment alone", "after a reload"):
            expect(friend.get_by_text(say("someoneElses", "page"))).to_be_visible()
            expect(pad_of(friend).root).to_contain_text("<i>বন্ধু</i>")
            friend.reload()
        assert (pad_of(friend).data("state"), host.packs()) == ("idle", [])
        friend.locator("[data-action=keepProgram]").click()
        friend.reload()
        expect(friend.get_by_text(say("someoneElses", "page"))).to_be_visible()
        assert (pad_of(friend).run(), pad_of(friend).text()) == ("done", "<i>বন্ধু</i> 21\n")
        friend.get_by_role("combobox").select_option(label="আমার")
        expect(pad_of(friend).root).to_contain_text("mine = 1")
        friend.goto(link[:-9])
        expect(friend.get_by_text(say("linkDamaged", "page"))).to_be_visible()


def test_a_link_has_a_stated_limit(page, url):
    open_page(page, f"{url}scratch/")
    pad = new_program(page, "বড়", f"x = '{random.Random(0).randbytes(15_000).hex()}'")
    pad.press("share")
    expect(pad.root).to_contain_text(say("linkTooLong", "page", limit="১৬০০০"))


def test_a_program_cannot_put_itself_into_the_snapshot(page, url):
    open_page(page, f"{url}scratch/")
    message = "{kind: 'snapshot', header: {surroundings: 'FORGED', needs: []}, heap: []}"
    pad = new_program(
        page, "ছবি", f'from pyodide.code import run_js\nrun_js("postMessage({message})")'
    )
    assert pad.run() == "done"
    page.wait_for_timeout(500)
    stored = """async () => {
      const cache = await caches.open("pathshala:/some/course/:snapshot");
      const small = (await cache.matchAll()).map(async (each) => (await each.blob()).slice(0, 1e5).text());
      return (await Promise.all(small)).join();
    }"""
    assert "FORGED" not in page.evaluate(stored)
