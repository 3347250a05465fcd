"""Controls that answer with no Python, folded code, and a block by itself."""

import io

import pytest
from pathshala.browser.driver import BlockDriver, open_page
from pathshala.browser.hosting import StaticHost
from pathshala.locales import locale
from PIL import Image
from playwright.sync_api import expect

say = locale.load("bn").say

BLOCKS = {
    "plot": """import matplotlib.pyplot as plt

x = 0.2  # @param {type:"slider", min:0, max:0.5, step:0.1}
loud = False  # @param {type:"boolean"}
if x == 0.4:
    raise SystemExit("<b>এটি নয়</b>")
print(x, loud)
# @fold আঁকা
plt.rcParams["svg.id"] = "adaptive"
plt.plot([0, x], label="রেখা")
plt.legend();
""",
    "wide": """a = 0  # @param {type:"slider", min:0, max:30}
b = 1  # @param {type:"slider", min:1, max:4096, step:2, scale:"log"}
print(a * b, "a line that is far too long for the screen of any phone", "and then some more")
""",
    "steps": "n = 1  # @step [1, 2]\nprint(n)\n",
}
FILES = {
    "site/index.md": "# ছবি\n\n```run\nf/plot.py\ncode: folded\n```\n\n```run\nf/wide.py\n```\n\n"
    "```run\nf/steps.py\nafter: wide.py\ncode: folded\ncaption: এক\ncaption: দুই\n```\n",
    **{f"blocks/f/{name}.py": code for name, code in BLOCKS.items()},
}


@pytest.fixture(scope="module")
def lab_site(new_course):
    return new_course().write(FILES).build()


@pytest.fixture
def context(browser):
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        yield context


def slide(block, value, place=0):
    block.root.get_by_role("slider").nth(place).fill(value)
    return block.settle_control()


def test_every_position_shows_with_no_python_and_survives_a_reload(page, blocks, host):
    plot = blocks[0]
    pictures = set()
    for value, shown in [("0", "0.0"), ("0.1", "0.1"), ("0.2", "0.2"), ("0.3", "0.3")]:
        assert (slide(plot, value), plot.frame().text()) == ("idle", f"{shown} False\n")
        pictures.update(plot.frame().figures())
    assert len(pictures) == 4
    plot.root.get_by_role("checkbox").check()
    expect(plot.recorded).to_contain_text("0.3 True")
    page.reload()
    expect(plot.recorded.locator("pre:visible")).to_have_text("0.3 True")
    assert plot.recorded.get_attribute("data-stale") is None
    slide(plot, "0.4")
    expect(plot.recorded).to_contain_text("<b>এটি নয়</b>")
    plot.press("reset")
    expect(plot.recorded.locator("pre:visible")).to_have_text("0.2 False")
    assert host.packs() == []


def test_past_the_frames_the_cost_is_named_and_run_gives_the_result(blocks, host):
    wide = blocks[1]
    slide(wide, "10", 1)
    assert wide.frame().text().startswith("0 ")
    expect(wide.root.locator(".ps-value").last).to_have_text("1024")
    slide(wide, "3")
    cost = wide.root.locator(".ps-cost").inner_text().split()[0]
    expect(wide.status).to_have_text(say("needsPython", "page", size=cost))
    expect(wide.recorded).to_have_attribute("data-label", say("otherValues", "page"))
    assert host.packs() == []
    assert (wide.run(), wide.text()[:5]) == ("done", "3072 ")
    assert (slide(wide, "4"), wide.text()[:5]) == ("done", "4096 ")
    assert (slide(wide, "0", 1), wide.frame().text()[:2]) == ("idle", "4 ")
    expect(wide.live).to_be_hidden()


def test_a_control_that_was_moved_above_fetches_no_python_unasked(blocks, host):
    _, wide, steps = blocks
    slide(wide, "3")
    steps.press("next")
    expect(steps.status).to_contain_text("MB")
    assert (steps.data("state"), host.packs()) == ("idle", [])


def test_edited_code_never_gets_a_frame(blocks):
    wide = blocks[1]
    wide.type(BLOCKS["wide"].replace("a * b", "a + 100"))
    assert (slide(wide, "3"), wide.text()[:4]) == ("done", "103 ")


def test_a_frame_that_cannot_be_fetched_says_so_and_is_tried_again(page, host):
    host.fault = lambda path: "404" if path.endswith(".data") else None
    plot = open_page(page, host.url)[0]
    slide(plot, "0.3")
    expect(plot.status).to_have_text(say("missing", "page"))
    assert plot.recorded.get_attribute("data-stale") == ""
    host.fault = lambda path: None
    assert (slide(plot, "0.1"), plot.frame().text()) == ("idle", "0.1 False\n")
    assert (plot.status.inner_text(), host.packs()) == ("", [])


def test_a_saved_course_has_its_frames(page, blocks, host):
    page.locator(".ps-storage summary").click()
    page.locator("[data-action=saveCourse]").click()
    expect(page.locator(".ps-storage")).to_contain_text(say("courseSaved", "page"), timeout=120_000)
    host.go_offline()
    wide = open_page(page, host.url)[1]
    assert (slide(wide, "7"), wide.frame().text()[:2]) == ("idle", "7 ")


def test_play_goes_to_the_end_and_yields_to_the_reader(blocks):
    plot, wide, steps = blocks
    plot.press("sweep")
    expect(plot.recorded).to_contain_text("0.5 False")
    expect(plot.root.locator("[data-action=sweep]")).to_have_attribute("aria-pressed", "false")
    steps.press("sweep")
    expect(steps.root.locator(".ps-caption:visible")).to_have_text("দুই")
    toggle = wide.root.locator("[data-action=sweep]").first
    toggle.click()
    slide(wide, "20")
    expect(toggle).to_have_attribute("aria-pressed", "false")


def test_dragging_the_picture_moves_its_slider(page, blocks):
    box = blocks[0].recorded.locator("img").bounding_box()
    page.mouse.move(180, box["y"] + 99)
    page.mouse.down()
    page.mouse.move(20, box["y"] + 99, steps=5)
    page.mouse.up()
    expect(blocks[0].recorded).to_contain_text("0.0 False")
    expect(page.locator(".ps-dialog")).to_have_count(0)


def test_folded_code_is_one_tap_away_and_nothing_is_cut_off(page, blocks, host):
    plot, wide, _ = blocks
    code = plot.root.locator(".ps-code")
    expect(code).to_be_hidden()
    slide(plot, "0.3")
    plot.press("seeCode")
    assert "x = 0.3\n" in code.inner_text() and "plt.plot" not in code.inner_text()
    code.locator("summary").click()
    slide(plot, "0.1")
    assert "plt.plot" in code.inner_text() and "@param" not in code.inner_text()
    overflows = "pre => pre.scrollWidth > pre.clientWidth || pre.scrollHeight > pre.clientHeight"
    assert not wide.root.locator(".ps-listing pre").evaluate(overflows)
    plot.type("mine = 1")
    expect(open_page(page, host.url)[0].root.locator(".ps-code")).to_be_visible()


def test_an_adaptive_figure_is_dark_on_a_dark_page(page, host):
    page.emulate_media(color_scheme="dark")
    picture = open_page(page, host.url)[0].recorded.locator("img").screenshot()
    assert Image.open(io.BytesIO(picture)).convert("L").getpixel((9, 9)) < 60


def test_filling_the_screen_and_coming_back(page, blocks):
    plot = blocks[0]
    for leave in (lambda: plot.press("close"), lambda: page.keyboard.press("Escape")):
        plot.press("fillScreen")
        assert plot.root.bounding_box()["y"] == 0
        expect(page.locator("h1")).to_be_hidden()
        leave()
        expect(page.locator("h1")).to_be_visible()


def test_a_block_works_in_another_sites_frame(context, page, blocks, tmp_path):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    blocks[1].press("fillScreen")
    blocks[1].press("copyEmbed")
    expect(blocks[1].root).to_contain_text(say("embedCopied", "page"))
    (tmp_path / "index.html").write_text(page.evaluate("navigator.clipboard.readText()"))
    with StaticHost(tmp_path) as other:
        page.goto(other.url.replace("127.0.0.1", "localhost"))
        inside = page.frame_locator("iframe")
        wide = BlockDriver(inside.locator(".ps-alone"))
        assert (slide(wide, "5"), wide.frame().text()[:2]) == ("idle", "5 ")
        expect(inside.locator("h1")).to_be_hidden()
        assert (wide.run(), wide.text()[:2]) == ("done", "5 ")
