import io
import xml.etree.ElementTree as ET
from urllib.parse import quote, unquote

import pytest
from pathshala.execute import figures
from pathshala.locales import locale
from PIL import Image, ImageChops
from playwright.sync_api import expect

say = locale.load("bn").say

PLT = "import matplotlib.pyplot as plt, numpy as np\n"


def svg_of(block):
    return unquote(block.live.locator("img").get_attribute("src").partition(",")[2])


def texts_in(svg):
    return [element.text for element in ET.fromstring(svg).findall(".//{*}text")]


@pytest.mark.parametrize(
    ("code", "state", "kinds"),
    [
        (
            "print(1); plt.plot([1]); plt.show(); plt.show(); print(2)",
            "done",
            "stdout figure stdout",
        ),
        ("plt.plot([1]); plt.figure(); print(1)", "done", "stdout figure figure"),
        ("plt.rcdefaults(); plt.title('ক'); plt.show(); print(1)", "done", "figure stdout"),
        ("plt.plot([1]); 1 / 0", "error", "figure traceback"),
        ("plt.figure().show(); print(1); plt.show()", "done", "figure stdout"),
        ("plt.switch_backend('Agg'); plt.plot([1])", "done", "figure"),
        ("plt.title('ক'); plt.savefig('a.png'); plt.tight_layout()", "done", "figure"),
        ("import warnings; warnings.simplefilter('ignore'); plt.title('ক\\1')", "done", "figure"),
        ("plt.title('$\\\\nope$')", "error", "traceback"),
    ],
)
def test_each_figure_shows_once_and_in_order(block, run, code, state, kinds):
    assert run(PLT + code) == state
    assert [kind for kind, _ in block.items()] == kinds.split()


def test_a_huge_scatter_becomes_pixels(block, run):
    assert run(PLT + "plt.scatter(*np.random.rand(2, 200_000), s=1)") == "done"
    svg = svg_of(block)
    assert "<image" in svg
    assert svg.count("<use") < 200


def test_figures_are_capped(block, run):
    assert run(PLT + "for _ in range(100): plt.figure()") == "done"
    assert block.items() == [["figure", ""]] * 30
    expect(block.live).to_contain_text(say("figuresCapped", "page"))


@pytest.mark.parametrize(
    "turn",
    [
        "plt.pause(0.01)",
        "plt.show(block=False)",
        "figure.canvas.draw(); figure.canvas.flush_events()",
    ],
)
@pytest.mark.parametrize("ending", ["plt.show()", "plt.close()"])
def test_a_figure_that_is_updated_changes_in_its_place(block, run, turn, ending):
    code = f"""figure = plt.figure()
[line] = plt.plot([0, 1])
for step in range(4):
    line.set_ydata([step, 1]); plt.title(f"ধাপ {{step}}")
    {turn}
    print(step)
{ending}"""
    assert (run(PLT + code), block.items()) == (
        "done",
        [["figure", ""], ["stdout", "0\n1\n2\n3\n"]],
    )
    assert texts_in(svg_of(block)) == ["ধাপ 3"]


def test_bengali_is_left_whole_for_the_browser_to_join(block, run):
    code = 'plt.title("শিক্ষার হার"); plt.xlabel("গড় $\\\\mu$ হার"); plt.ylabel("<b onload=x>ক")'
    assert (run(PLT + code), block.items()) == ("done", [["figure", ""]])
    svg = svg_of(block)
    assert sorted(texts_in(svg)) == sorted(["শিক্ষার হার", "গড় ", " হার", "<b onload=x>ক"])
    assert "@font-face" in svg
    assert "শিক্ষার হার" in block.live.locator("img").get_attribute("alt")


def test_a_figure_is_enlarged_and_saved(block, run):
    assert run(PLT + "plt.plot([1, 2])") == "done"
    page = block.root.page
    block.live.locator("img").click()
    with page.expect_download() as download:
        page.locator("dialog [data-action=saveFigure]").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    page.keyboard.press("Escape")
    expect(page.locator(".ps-dialog")).to_have_count(0)


@pytest.mark.parametrize(("edit", "rest"), [("", "idle"), ("# mine\n", "done")])
def test_a_slider_shows_its_value_and_the_latest_wins_without_flicker(
    returning, lab_files, edit, rest
):
    plot = returning[3]
    plot.type(lab_files["blocks/lab/plot.py"] + edit)
    assert plot.run() == "done"
    heights = plot.root.evaluate("""async (root) => {
      const slider = root.querySelector("[type=range]"), heights = new Set();
      const frame = () => new Promise(requestAnimationFrame);
      for (const value of [3, 4, 5, 6, 7, 8, 9]) {
        slider.value = value;
        slider.dispatchEvent(new Event("input"));
        await frame();
        heights.add(root.offsetHeight);
      }
      const isBusy = () => /loading|running/.test(root.dataset.state) || root.querySelector("[aria-busy=true]");
      while (isBusy()) await frame(), heights.add(root.offsetHeight);
      return [...heights];
    }""")
    assert (len(heights), plot.data("state")) == (1, rest)
    assert (plot if edit else plot.frame()).text() == "size 54\n"
    expect(plot.root.locator(".ps-code")).to_contain_text("size = 9  # @param")


def test_a_recorded_figure_joins_its_letters_as_the_live_one_does(block, run):
    title = "কোন শিক্ষার্থীর দূরত্ব ব\u09dc? র\u200d্যাব, কৌণিক ত্রিভুজ, সংখ্যা ৩২টি উৎস"
    assert run(f"import matplotlib.pyplot as plt\nplt.figtext(0, 0.5, {title!r})") == "done"
    image = block.live.locator("img")
    live = image.screenshot()
    svg = svg_of(block)
    small = figures.shrunk(svg)
    assert len(small) < len(svg) / 3
    show = "(image, src) => Object.assign(image, { src }).decode()"
    image.evaluate(show, f"data:image/svg+xml,{quote(small)}")
    before, after = (Image.open(io.BytesIO(png)).convert("L") for png in (live, image.screenshot()))
    assert ImageChops.difference(before, after).getextrema()[1] < 100
