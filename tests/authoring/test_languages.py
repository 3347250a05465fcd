"""All that a reader is told follows `theme.language`."""

import json
import re
import shutil
from urllib.parse import unquote

import pytest
from pathshala.browser.driver import open_page
from pathshala.browser.hosting import StaticHost
from pathshala.locales import locale
from pathshala.support.bundle import PACKAGE
from playwright.sync_api import expect

BENGALI = re.compile("[\u0980-\u09ff]")
DEVANAGARI_FONT = (
    PACKAGE.parent
    / "web/node_modules/@fontsource/noto-sans-devanagari/files"
    / "noto-sans-devanagari-devanagari-400-normal.woff"
)
AWAIT_SNAPSHOT = """async (site) => {
  for (let tries = 0; tries < 300 && !(await caches.match(`${site}snapshot`)); tries++)
    await new Promise((resume) => setTimeout(resume, 100));
}"""


def downloaded(block):
    with block.root.page.expect_download() as download:
        block.press("download")
    return download.value.path().read_text("utf-8")


def test_the_english_starter_passes_and_has_no_bengali(course, page):
    shutil.rmtree(course.folder)
    course.folder.mkdir()
    course.run("pathshala", "new", ".", "--language", "en")
    course.configure("packages: []", f"packages: {course.EXTRAS}")
    assert "Of 7 blocks, 0 changed and 0 failed" in course.run("pathshala", "record")
    assert "7 blocks on 2 pages: 0 problems" in course.run("pathshala", "check")
    with StaticHost(course.build()) as host:
        counts, *_ = open_page(page, host.url)
        expect(counts.root.locator("[data-action=run]")).to_have_text(re.compile(r"Run [0-9.]+ MB"))
        assert not BENGALI.search(page.content() + downloaded(counts))
        counts.type("\n1 / 0")
        assert counts.run() == "error"
        expect(counts.status).to_have_text("There is a problem on line 2.")
        expect(counts.live).to_contain_text(locale.load("en").say("ZeroDivisionError"))
    assert "No internet connection" in (course.dist / "pathshala-sw.js").read_text("utf-8")


@pytest.fixture
def hindi(course):
    strings = {
        "digits": "०१२३४५६७८९",
        "grouping": "lakhs",
        "markup": {"run": "चलाएँ <b>", "exportFont": "लेबल का\nफ़ॉन्ट"},
        "python": {"ZeroDivisionError": "शून्य से भाग नहीं हो सकता।"},
    }
    course.configure("language: bn", "language: hi\n  font: false").configure(
        "  - pathshala-bengali\n", ""
    )
    course.configure(
        "      packages:", "      strings: hi.json\n      figure_font: hi.woff\n      packages:"
    )
    return course.write(
        {
            "hi.json": json.dumps(strings, ensure_ascii=False),
            "hi.woff": DEVANAGARI_FONT.read_bytes(),
            "site/index.md": "```run\na.py\n```\n\nकुल {{a: कुल | ,}}\n",
            "blocks/a.py": "import matplotlib.pyplot as plt\nplt.title('शिक्षा की दर')\nprint('कुल', 1250000)\n",
        }
    )


def test_an_author_supplies_hindi_and_the_rest_is_english(hindi, page):
    with StaticHost(hindi.build()) as host:
        [block] = open_page(page, host.url)
        expect(page.locator("article")).to_contain_text("कुल १२,५०,०००")
        expect(block.root.locator("[data-action=run]")).to_have_text(
            re.compile("चलाएँ <b> [०-९.]+ MB")
        )
        expect(block.root.locator("[data-action=edit]")).to_have_text("Edit")
        assert (block.run(), block.text("stderr")) == ("done", "")
        [svg] = map(unquote, block.figures())
        assert ">शिक्षा की दर</text>" in svg and "@font-face" in svg
        assert "# लेबल का फ़ॉन्ट\n" in downloaded(block)
        block.type("1 / 0")
        assert block.run() == "error"
        expect(block.live).to_contain_text("शून्य से भाग नहीं हो सकता।")
        expect(block.status).to_have_text("There is a problem on line १.")


def test_a_label_with_no_font_names_the_setting(hindi):
    hindi.configure("      figure_font: hi.woff\n", "")
    assert "`figure_font` setting" in hindi.run("pathshala", "record", ok=False)


def test_changing_a_label_reruns_no_block_and_keeps_the_snapshot(course, page):
    course.configure("      packages:", "      strings: bn.json\n      packages:")
    code = "import random\nprint(random.random())\n"
    course.write({"bn.json": "{}", "site/index.md": "```run\na.py\n```\n", "blocks/a.py": code})
    with StaticHost(course.build()) as host:
        assert open_page(page, host.url)[0].run() == "done"
        page.evaluate(AWAIT_SNAPSHOT, host.url)
        labels = {"markup": {"run": "চালু"}, "page": {"failedAt": "!"}, "python": {"EOFError": "?"}}
        # A second run of this block would print another number, and fail the build.
        course.write({"bn.json": json.dumps(labels)}).run("mkdocs", "build", "--strict")
        [block] = open_page(page, host.url)
        expect(block.root.locator("[data-action=run]")).to_contain_text("চালু")
        assert (block.run(), block.data("start")) == ("done", "snapshot")
