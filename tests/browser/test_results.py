"""An output, a tick or a verdict is never shown as that of code which did not make it."""

import pytest
from pathshala.browser.driver import open_page
from pathshala.locales import locale
from playwright.sync_api import expect

say = locale.load("bn").say

STEPS = "n = 1  # @step [1, 2, 3]\nprint(n * 10)\n"
FILES = {
    "site/index.md": "# ল্যাব\n\n```run\nlab/plain.py\n```\n\n```run\nlab/slider.py\n```\n\n"
    "```run\nlab/steps.py\ncaption: দশ\ncaption: বিশ\ncaption: ত্রিশ\n```\n\n"
    "```exercise\nlab/task.py\n```\n",
    "blocks/lab/plain.py": "print(1)\n",
    "blocks/lab/slider.py": 'size = 2  # @param {type:"slider", min:1, max:9}\nprint(size)\n',
    "blocks/lab/steps.py": STEPS,
    "blocks/lab/task.py": "x = 0\n",
    "blocks/lab/task.solution.py": "x = 5\n",
    "blocks/lab/task.wrong.py": "x = 4\n",
    "blocks/lab/task.check.py": 'def check(answer):\n    assert answer.x == 5, "পাঁচ নয়"\n',
}
# Whether the last occurrence of a text is what a reader's eye finds at its place on the screen.
IN_SIGHT = """(box, text) => {
  const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  let last;
  while (walker.nextNode()) if (walker.currentNode.data.includes(text)) last = walker.currentNode;
  const range = new Range(), at = last.data.lastIndexOf(text);
  range.setStart(last, at);
  range.setEnd(last, at + 1);
  const { x, y, width, height } = range.getBoundingClientRect();
  return box.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.fixture(scope="module")
def host(new_course, serve):
    with serve(new_course().write(FILES).build()) as host:
        yield host


def recorded(block):
    return block.root.locator("[data-output=recorded]")


def test_a_tick_lasts_as_long_as_its_code(blocks):
    block = blocks[0]
    assert block.run() == "done"
    block.type("print(2)\n")
    expect(block.status).to_have_text(say("changed", "page"))
    expect(block.live).to_have_attribute("data-label", say("liveStale", "page"))
    assert block.data("matches") == ""
    block.type("print(1)\n")
    expect(block.status).to_have_text(say("matches", "page"))
    expect(block.live).to_have_attribute("data-label", say("live", "markup"))


def test_a_verdict_and_the_badge_last_as_long_as_their_code(page, blocks, host):
    task = blocks[3]
    task.type("x = 5")
    assert (task.run("check"), task.data("verdict")) == ("done", "passed")
    expect(task.root.locator(".ps-solved")).to_have_text(f"✓ {say('solved', 'markup')}")
    task.type("x = 6")
    assert (task.data("verdict"), "✓" in task.root.inner_text()) == ("", False)
    task = open_page(page, host.url)[3]
    expect(task.root.locator(".ps-solved")).to_have_text(say("solvedEarlier", "page"))


def test_typing_during_a_run_leaves_its_result_unclaimed(blocks):
    task = blocks[3]
    task.type("x = int(input())")
    assert task.run("check") == "waiting"
    task.type("x = 0")
    task.live.locator("input").fill("5")
    task.live.locator("input").press("Enter")
    assert (task.settle(), task.data("verdict")) == ("done", "")
    assert "✓" not in task.root.inner_text()


def test_after_a_reload_changed_code_has_no_numbers_under_it(page, blocks, host):
    blocks[0].type("print(2)")
    expect(recorded(blocks[0])).to_have_attribute("data-label", say("recordedStale", "page"))
    blocks[1].type(FILES["blocks/lab/slider.py"] + "print(3)\n")
    plain, slider, steps, _ = open_page(page, host.url)
    for block in (plain, slider):
        expect(recorded(block)).to_be_hidden()
        expect(block.status).to_have_text(say("changed", "page"))
    expect(recorded(steps)).to_be_visible()
    plain.press("showRecorded")
    expect(recorded(plain)).to_have_attribute("data-label", say("recordedStale", "page"))
    slider.press("reset")
    expect(recorded(slider)).to_be_visible()
    expect(recorded(slider)).to_have_attribute("data-label", say("recorded", "markup"))


def test_a_stepper_runs_edited_code_and_names_its_true_value(blocks):
    steps = blocks[2]
    label = steps.root.locator(".ps-stepper code:visible")
    steps.type(STEPS.replace("10", "7").replace("n = 1", "n = 50"))
    expect(label).to_have_text("n = 50")
    assert (steps.run("next"), steps.text()) == ("done", "14\n")
    expect(label).to_have_text("n = 2")
    expect(steps.root.locator(".ps-caption:visible")).to_have_count(0)
    expect(recorded(steps)).to_be_hidden()
    steps.press("reset")
    steps.press("next")
    expect(recorded(steps).locator("pre:visible")).to_have_text("20")
    expect(steps.root.locator(".ps-caption:visible")).to_have_text("বিশ")


@pytest.mark.parametrize("stuck", ["while True: pass", "input()"])
def test_corrected_code_replaces_the_run_under_way(blocks, stuck):
    slider = blocks[1]
    start_again = [
        lambda: slider.press("run"),
        lambda: slider.root.get_by_role("slider").press("End"),
    ]
    for start, printed in zip(start_again, ("2\n", "9\n"), strict=True):
        slider.type(f"print('আটকে')\n{stuck}")
        slider.press("run")
        expect(slider.live).to_contain_text("আটকে", timeout=60_000)
        slider.type(FILES["blocks/lab/slider.py"])
        start()
        expect(slider.root).to_have_attribute("data-state", "done", timeout=60_000)
        assert slider.text() == printed


def test_a_queued_block_leads_to_the_running_one_and_can_stop_it(blocks):
    plain, _, _, task = blocks
    plain.type("while True: pass")
    plain.press("run")
    task.press("run")
    expect(task.root).to_contain_text(say("nowRunning", "page", name="plain.py"))
    task.press("showRunning")
    expect(plain.root.locator("[data-action=stop]")).to_be_in_viewport()
    assert (task.run("stopRunning"), plain.data("state")) == ("done", "stopped")
    expect(task.root.locator("[data-action=stopRunning]")).to_have_count(0)


def test_a_question_and_a_failed_line_are_in_sight(page, blocks, host):
    page.set_viewport_size({"width": 360, "height": 640})
    block = blocks[0]
    block.type("print('a  b\\n' * 400)\ninput('x' * 300 + 'Q')")
    assert block.run() == "waiting"
    expect(block.live.locator("input")).to_be_focused()
    assert block.live.evaluate(IN_SIGHT, "Q")
    block.press("stop")
    block.type("x = 1\n" * 60 + "missing\n" + "x = 1\n" * 60)
    for _ in ("in the editor", "in the listing"):
        assert block.run() == "error"
        block.press("showLine")
        expect(block.root.locator(".ps-failed")).to_be_in_viewport()
        block, *_ = open_page(page, host.url)


def test_streams_that_take_turns_make_few_boxes_and_lose_nothing(blocks):
    block = blocks[0]
    block.type(
        "import sys\nfor _ in range(50_000):\n    sys.stdout.write('a')\n    sys.stderr.write('b')"
    )
    assert block.run() == "done"
    assert (block.text(), block.text("stderr")) == ("a" * 50_000, "b" * 50_000)
    assert block.live.locator("*").count() < 2100
    expect(block.live).to_contain_text(say("streamsJoined", "page"))


def test_paper_has_all_the_code_every_caption_and_no_dark_colours(page, blocks, host):
    colours = "root => [root, ...root.querySelectorAll('*')].map((e) => getComputedStyle(e).color)"
    printed = []
    for scheme in ("light", "dark"):
        page.emulate_media(media="screen", color_scheme=scheme)
        plain, _, steps, _ = open_page(page, host.url)
        plain.type("".join(f"line{number} = 0\n" for number in range(300)) + "1 / 0")
        assert plain.run() == "error"
        page.emulate_media(media="print")
        expect(plain.root.locator(".ps-line:visible")).to_have_count(301)
        expect(plain.root.get_by_role("textbox")).to_be_hidden()
        expect(steps.root.locator(".ps-caption:visible")).to_have_text(["দশ", "বিশ", "ত্রিশ"])
        page.wait_for_timeout(500)
        printed.append(set(page.locator("article").evaluate(colours)))
    assert printed[0] == printed[1]
    page.emulate_media(media="screen")
    expect(plain.root.locator(".ps-code .ps-line")).to_have_count(0)
