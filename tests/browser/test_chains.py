"""Blocks that come after one another, and what their authors declare."""

import json
import re
import subprocess
import sys

import pytest
from pathshala.browser.driver import open_page
from playwright.sync_api import expect

CHAIN = {
    "load": "from shop.prices import PRICES\n\nbasket = list(PRICES)\nprint('loaded')\n",
    "ask": "# @input 4\nbasket.append(int(input('দাম? ')))\nopen('n.txt', 'w').write('9');\n",
    "fail": "# @raises IndexError\ntotal = sum(basket)\nbasket[9]\n",
    "grow": "basket.append(total)\nprint(basket, open('n.txt').read())\n",
    "size": "len(basket)\n",
}
ALONE = {
    "timed": "# @varies took\n# @warns UserWarning\nimport time, warnings\n\n"
    "warnings.warn('সাবধান')\nprint('took', time.time())\nprint('sum', 3)\n",
    "film": "import matplotlib.pyplot as plt\n\nfor i in range(3):\n"
    "    plt.plot([i], [i], 'o')\n    plt.pause(0.05)\n",
}
QUIZ = """```quiz
কোনগুলো জোড়?
- [x] দুই
  হ্যাঁ।
- [ ] তিন
  না।
- [x] চার
  হ্যাঁ।
```
"""
AFTER = ["", *(f"after: {name}.py\n" for name in CHAIN)]
FILES = {
    "site/index.md": "# শিকল\n\n"
    + "".join(
        f"```run\nc/{name}.py\n{after}```\n\n" for name, after in zip(CHAIN, AFTER, strict=False)
    )
    + "".join(f"```run\nc/{name}.py\n```\n\n" for name in ALONE)
    + QUIZ,
    "blocks/c/shop/__init__.py": "",
    "blocks/c/shop/prices.py": "PRICES = [1, 2]\n",
    **{f"blocks/c/{name}.py": code for name, code in (CHAIN | ALONE).items()},
}


@pytest.fixture(scope="module")
def built(new_course):
    course = new_course().write(FILES)
    course.build()
    return course


@pytest.fixture(scope="module")
def reader(browser, serve, built):
    with serve(built.dist) as host, browser.new_context() as context:
        yield context, host


@pytest.fixture
def blocks(reader):
    context, host = reader
    with context.new_page() as page:
        blocks = dict(zip(CHAIN | ALONE, open_page(page, host.url), strict=True))
        yield blocks
        for block in blocks.values():
            if block.root.locator("[data-action=reset]").is_visible():
                block.press("reset")


def test_check_passes(built):
    built.run("pathshala", "check")
    assert (built.folder / "blocks/c/fail.out").read_text() == (
        "IndexError: list index out of range\n"
    )


def test_starting_in_the_middle_and_running_twice(blocks):
    grow = blocks["grow"]
    for _ in range(2):
        assert (grow.run(), grow.text()) == ("done", "[1, 2, 4, 7] 9\n")
        assert grow.data("matches") == "true"
    assert (blocks["size"].run(), blocks["size"].text()) == ("done", "4\n")


def test_going_down_runs_each_block_once(blocks):
    blocks["load"].type("import os\nbasket = []\ntoken = os.urandom(8).hex()\nprint(token)")
    blocks["ask"].type("print(token)")
    blocks["fail"].type("print(token)")
    for name in ("load", "ask", "fail"):
        assert blocks[name].run() == "done"
    assert blocks["load"].text() == blocks["ask"].text() == blocks["fail"].text()


def test_edit_above_reaches_later_blocks_and_is_named(blocks):
    load, grow = blocks["load"], blocks["grow"]
    assert grow.run() == "done"
    load.type("basket = [10]")
    expect(grow.root.locator(".ps-notes")).to_contain_text("load.py")
    assert "✓" not in grow.status.inner_text()
    assert (grow.run(), grow.text()) == ("done", "[10, 4, 14] 9\n")
    load.press("reset")
    expect(grow.root.locator(".ps-notes")).not_to_contain_text("load.py")
    assert (grow.run(), grow.text()) == ("done", "[1, 2, 4, 7] 9\n")


def test_error_above_leads_to_its_line(blocks):
    load, size = blocks["load"], blocks["size"]
    load.type("basket = []\n1 / 0")
    assert size.run() == "error"
    assert "load.py" in size.status.inner_text()
    size.live.get_by_role("button").click()
    expect(load.root.locator(".ps-failed")).to_have_text("1 / 0")
    expect(load.root.locator(".ps-failed")).to_be_in_viewport()


def test_readers_answer_reaches_later_blocks(blocks):
    assert blocks["ask"].run() == "waiting"
    assert blocks["ask"].answer("5") == "done"
    assert (blocks["grow"].run(), blocks["grow"].text()) == ("done", "[1, 2, 5, 8] 9\n")
    assert blocks["grow"].data("matches") == ""


def test_declarations_are_no_fault(blocks):
    for name in ("fail", "timed"):
        assert (blocks[name].run(), blocks[name].data("matches")) == ("done", "true")
    assert "IndexError" in blocks["fail"].live.inner_text()


def test_download_runs_by_itself(blocks, tmp_path):
    with blocks["grow"].root.page.expect_download() as download:
        blocks["grow"].press("download")
    command = [sys.executable, download.value.path()]
    done = subprocess.run(command, cwd=tmp_path, input="4\n", capture_output=True, text=True)
    assert done.stdout.endswith("[1, 2, 4, 7] 9\n"), done.stderr


def test_recorded_animation_plays_without_python(page, reader):
    _, host = reader
    host.requests.clear()
    film = open_page(page, host.url)[-1].root
    film.locator("img").scroll_into_view_if_needed()
    expect(film.locator("img")).to_have_attribute("src", re.compile("^data:"))
    assert host.packs() == []


def test_several_right_answers(page, reader):
    open_page(page, reader[1].url)
    quiz = page.locator("[data-quiz]")
    boxes = quiz.get_by_role("checkbox")
    # A reader answered it while it took a single answer.
    record = json.dumps({"format": 1, "value": 2})
    key = f"pathshala:/some/course/:answer:{quiz.get_attribute('data-quiz')}"
    page.evaluate("([key, record]) => localStorage.setItem(key, record)", [key, record])
    page.reload()
    expect(boxes.nth(2)).to_be_checked()
    expect(quiz).to_have_attribute("data-verdict", "moreRight")
    boxes.nth(1).check()
    expect(quiz).to_have_attribute("data-verdict", "someWrong")
    boxes.nth(1).uncheck()
    boxes.nth(0).check()
    page.reload()
    expect(quiz).to_have_attribute("data-verdict", "allRight")
