"""What a block shows beside printed text: values, tables, rich values, files and animations."""

import pytest
from playwright.sync_api import expect

MARKS = """import pandas as pd
df = pd.DataFrame({"নাম": ["রিনা", "<b>করিম</b>"], "পদার্থবিজ্ঞান": [81, 67], "রসায়ন": [74, 90], "গণিত": [5, 6]})
"""
# Where each word of a box begins and ends on the screen.
EDGES = """(box, words) => words.map((word) => {
  const nodes = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode() && !nodes.currentNode.data.includes(word));
  const range = new Range(), at = nodes.currentNode.data.indexOf(word);
  range.setStart(nodes.currentNode, at);
  range.setEnd(nodes.currentNode, at + word.length);
  const { left, right } = range.getBoundingClientRect();
  return { left, right };
})"""
FILM = """import matplotlib.pyplot as plt
from matplotlib.animation import FuncAnimation
figure, axes = plt.subplots()
dot, = axes.plot([0], [0], "o")
axes.set(xlim=(0, 4), ylim=(0, 4))
"""


def test_last_value_is_shown(block, run):
    assert run("%matplotlib inline\nx = 6\ndisplay('ক')\nx * 7") == "done"
    assert block.text() == "'ক'\n42\n"
    assert (run("6 * 7;"), block.text()) == ("done", "")


@pytest.mark.parametrize("ending", ["df.head()", "print(df)"])
def test_frame_is_a_table_of_text(block, run, ending):
    assert run(MARKS + ending) == "done"
    rows = [row.locator("th, td").all_inner_texts() for row in block.live.locator("tr").all()]
    assert rows == [
        ["", "নাম", "পদার্থবিজ্ঞান", "রসায়ন", "গণিত"],
        ["0", "রিনা", "81", "74", "5"],
        ["1", "<b>করিম</b>", "67", "90", "6"],
    ]


def test_wide_table_scrolls_inside_a_phones_page(block, run):
    page = block.root.page
    page.set_viewport_size({"width": 360, "height": 640})
    assert run("import numpy as np, pandas as pd\npd.DataFrame(np.ones((10**5, 15)))") == "done"
    assert block.live.locator("tbody tr").count() < 20
    assert "100000" in block.live.inner_text()
    assert block.live.locator(".ps-table").evaluate("box => box.scrollWidth > box.clientWidth")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.set_viewport_size({"width": 1280, "height": 720})


def test_columns_with_bengali_line_up(block, run):
    rows = '[("পদার্থবিজ্ঞান", 81), ("গণিত", 74), ("English", 65), ("বাংলা ভাষা", 92)]'
    assert run(f'for name, mark in {rows}:\n    print(f"{{name:<16}}{{mark:>4}}")') == "done"
    edges = block.live.locator("pre").evaluate(EDGES, ["81", "74", "65", "92"])
    assert [edge["right"] for edge in edges] == pytest.approx([edges[2]["right"]] * 4, abs=1)


def test_carets_stand_under_what_they_point_at(block, run):
    assert run('print("পদার্থবিজ্ঞানে প্রাপ্ত নম্বর", mark)') == "error"
    word, carets = block.live.locator("pre").evaluate(EDGES, ["mark)", "^^^^"])
    assert word["left"] == pytest.approx(carets["left"], abs=1)


def test_html_runs_nothing_and_fetches_nothing(block, run):
    page = block.root.page
    here = page.url + "fetched"
    html = (
        f"<p>দেখুন</p><script>parent.hit = 1</script><img src='{here}' onerror='parent.hit = 1'>"
        f"<style>@import '{here}'; p {{ background: url({here}) }}</style>"
        f"<link rel=prefetch href='{here}'><meta http-equiv=refresh content='0;url={here}'>"
        f"<iframe src='{here}'></iframe><a href='{here}'>link</a>"
    )
    answered = []
    page.on("response", lambda response: answered.append(response.url))
    assert run(f"from IPython.display import HTML\nHTML({html!r})") == "done"
    frame = block.live.frame_locator("iframe")
    expect(frame.locator("p")).to_have_text("দেখুন")
    frame.get_by_text("link").click()
    page.wait_for_timeout(300)
    assert (page.evaluate("window.hit"), here in answered) == (None, False)
    expect(frame.locator("p")).to_be_visible()


def test_estimator_formula_and_image(block, run):
    code = """from IPython.display import Math
from PIL import Image
from sklearn.linear_model import Ridge
display(Ridge(alpha=2), Math(r"\\frac{a}{b}"))
Image.new("RGB", (8, 8), "teal")"""
    assert run(code) == "done"
    expect(block.live.frame_locator("iframe").locator("label", has_text="Ridge")).to_be_visible()
    expect(block.live.locator(".katex .mfrac")).to_be_visible()
    assert block.transcript() == "Ridge(alpha=2)\n$\\frac{a}{b}$\n<<figure>>\n"


def test_written_file_can_be_saved(block, run):
    assert run('open("নম্বর.csv", "w").write("ক,1\\n");') == "done"
    with block.root.page.expect_download() as download:
        block.press("writtenFile")
    assert download.value.path().read_text("utf-8") == "ক,1\n"
    assert run("print(1)") == "done"
    assert block.live.locator("button").count() == 0


@pytest.mark.parametrize(
    "moving",
    [
        "film = FuncAnimation(figure, lambda i: dot.set_data([i], [i]), 4)\nplt.show()",
        "for i in range(4):\n    dot.set_data([i], [i])\n    plt.pause(0.01)",
    ],
)
def test_animation_has_each_frame(block, run, moving):
    assert run(FILM + moving) == "done"
    bar, image = block.live.locator("input[type=range]"), block.live.locator("img")
    assert bar.get_attribute("max") == "3"
    seen = set()
    for frame in "0123":
        bar.fill(frame)
        block.root.page.wait_for_timeout(200)
        seen.add(image.get_attribute("src"))
    assert len(seen) == 4
    block.press("play")
    expect(bar).not_to_have_value("3")
