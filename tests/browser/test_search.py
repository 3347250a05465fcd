"""Search, navigation and accessibility of a small site that has only the Bengali plugin."""

import time
from pathlib import Path

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from pathshala.bengali.search import INDEX_URI
from pathshala.bengali.strings import INTERFACE
from pathshala.browser.hosting import StaticHandler, StaticHost
from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "build_scripts/web/node_modules/axe-core/axe.min.js"
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1300, "height": 800}

CONFIG = """
site_name: কোর্স
theme:
  name: material
  features: [navigation.footer, navigation.instant, navigation.instant.progress]
plugins: [pathshala-bengali]
markdown_extensions: [admonition, attr_list, pymdownx.superfences, toc: {permalink: true}]
"""
SECTIONS = {
    "sample": "একটি নমুনা নিন।",
    "shops": "দোকানগুলোর হিসাব।",
    "rule": "সহজ নিয়ম।",
    "year": "১৯৮৬ সালের বই।",
    "ascii": "উত্তর 12.5 হবে।",
    "histogram": "histogram-এর ছবি।",
    "kde": "KDE-র ছবি, আর এর কারণ।",
    "wrong": "এটি ভুল।",
    "good": "এটি ভাল।",
    "value": "বড় মান।",
    "meaning": "তার মানে এই।",
    "less": "দাম কম।",
    "mother": "আমার মা।",
    "sudden": "হঠাৎ বৃষ্টি।",
    "validation": "cross-validation করুন।",
    "python": "Python-এ একটি function লিখুন।",
    "csv": "CSV থেকে bootstrap।",
    "markup": "`<img src=x>` একটি tag। <span data-search-exclude><span>ক</span> গোপন</span>",
    "ভুল-ধারণা": "কুসংস্কার।",
}
PAGES = {
    "index.md": f"""# শুরু

[পাঠ](lesson.md) পড়ুন। [শব্দকোষ](glossary.md){{.md-button}}

!!! warning
    সাবধানে।

| {" | ".join(["শিরোনাম"] * 12)} |
|{" --- |" * 12}
| {" | ".join(["১২৩৪৫"] * 12)} |

```python
print("এক", 12, len([x for x in range(3) if x != 2]), "a line that is too long for a phone")  # টীকা
```
""",
    "lesson.md": "# পাঠ\n\n" + "".join(f"## অংশ {{#{k}}}\n\n{v}\n\n" for k, v in SECTIONS.items()),
    "glossary.md": """---
search: {exclude: true}
---
### histogram {#histogram}

**হিস্টোগ্রাম, হিস্টগ্রাম** · স্তম্ভচিত্র

### cross-validation {#cross-validation}

**ক্রস ভ্যালিডেশন** · পালা করে যাচাই

### KDE {#kde}

**কেডিই** · মসৃণ ঘনত্ব
""",
}
QUERIES = {
    "নমুনাগুলো": ["sample"],
    "নমুনাটির": ["sample"],
    "নমুনায়": ["sample"],
    "দোকান": ["shops"],
    "দোকানেও": ["shops"],
    "নি\u09dfম": ["rule"],
    "নিয\u09bcমের": ["rule"],
    "দ\u09c7\u09beকান": ["shops"],
    "হঠাত্\u200d": ["sudden"],
    "1986": ["year"],
    "১২.৫": ["ascii"],
    "histogram-এর": ["histogram"],
    "Histogramএর": ["histogram"],
    "histogram গুলো": ["histogram"],
    "histograms": ["histogram"],
    "histgram": ["histogram"],
    "histo": ["histogram"],
    "“histogram” কী?": ["histogram"],
    "হিস্টগ্রামের": ["histogram"],
    "হিষ্টোগ্রাম": ["histogram"],
    "স্তম্ভচিত্রে": ["histogram"],
    "কেডিইর ছবি": ["kde", "histogram"],
    "ক্রস-ভ্যালিডেশনে": ["validation"],
    "পালা করে যাচাই": ["validation"],
    "পাইথনের ফাংশন": ["python"],
    "সিএসভিতে": ["csv"],
    "বুটস্ট্রাপিং": ["csv"],
    "Python's": ["python"],
    "ভুল": ["wrong", "ভুল-ধারণা"],
    "ভাল": ["good"],
    "ভোল": [],
    "মান": ["value"],
    "মানে": ["meaning"],
    "কমা": [],
    "মাটি": [],
    "গোপন": [],
    "*(:\\": [],
    "constructor": [],
}


class LateFonts(StaticHandler):
    def do_GET(self):
        if self.path.endswith(".woff2"):
            time.sleep(0.3)
        super().do_GET()


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    (folder / "docs").mkdir()
    (folder / "mkdocs.yml").write_text(CONFIG, "utf-8")
    for name, text in PAGES.items():
        (folder / "docs" / name).write_text(text, "utf-8")
    build(load_config(str(folder / "mkdocs.yml")))
    with StaticHost(folder / "site", LateFonts) as host:
        host.folder = folder / "site"
        yield host


def open_search(page):
    page.get_by_role("button", name="খুঁজুন").click()


def search(page, query):
    """The anchors found for `query`, which arrives as a paste does: with no key event."""
    page.get_by_role("searchbox").fill(query)
    page.wait_for_selector(".bn-search:not([data-status=loading])")
    anchors = "all => all.map((link) => decodeURI(link.hash.slice(1)))"
    return page.locator(".bn-search a").evaluate_all(anchors)


def serious_faults(page):
    page.evaluate(AXE.read_text("utf-8"))
    faults = page.evaluate("axe.run({rules: {'target-size': {enabled: true}}})")["violations"]
    return [
        (fault["id"], node["html"])
        for fault in faults
        for node in fault["nodes"]
        if fault["impact"] in ("serious", "critical")
    ]


def test_queries(page, host):
    page.goto(host.url + "lesson/")
    open_search(page)
    assert {query: search(page, query) for query in QUERIES} == QUERIES


def test_results_say_what_matched(page, host):
    page.goto(host.url)
    open_search(page)
    search(page, "ছবি")
    expect(page.get_by_role("status")).to_have_text("২টি অংশে পাওয়া গেছে")
    search(page, "দোকান হাতি")
    expect(page.get_by_role("status")).to_contain_text("সব শব্দ একসঙ্গে কোথাও নেই")
    expect(page.locator(".bn-search mark")).to_have_text("দোকানগুলোর")
    search(page, "img")
    expect(page.locator(".bn-search a")).to_contain_text("<img src=x>")
    assert len(search(page, "অংশ")) < len(SECTIONS)
    page.get_by_role("button", name="আরও দেখুন").click()
    expect(page.locator(".bn-search a")).to_have_count(len(SECTIONS))


def test_the_index_waits_for_search_and_a_failed_download_is_retried(page, host):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(host.url, wait_until="networkidle")
    assert all(url.startswith(host.url) and "search" not in url for url in requests)
    page.route("**/sections.json", lambda route: route.abort())
    open_search(page)
    expect(page.get_by_role("status")).to_contain_text("নামানো যায়নি")
    page.unroute("**/sections.json")
    assert search(page, "নমুনা") == ["sample"]


def test_an_open_tab_searches_what_the_site_has_now(page, host):
    page.goto(host.url)
    open_search(page)
    assert search(page, "নমুনা") == ["sample"]
    index = (host.folder / INDEX_URI).read_text("utf-8")
    answers = [
        ({"body": index.replace('"sample"', '"moved"')}, ["moved"]),
        ({"body": "<html>Back soon</html>"}, ["moved"]),
        ({"status": 404}, []),
    ]
    for answer, found in answers:
        page.route(f"**/{INDEX_URI}", lambda route, _, answer=answer: route.fulfill(**answer))
        page.keyboard.press("Escape")
        with page.expect_response(f"**/{INDEX_URI}"):
            open_search(page)
        page.wait_for_load_state("networkidle")
        assert search(page, "নমুনার") == found
    expect(page.get_by_role("status")).to_have_text(INTERFACE["search.stale"])


def test_an_old_tab_whose_script_is_gone_asks_for_a_reload(page, host):
    page.goto(host.url, wait_until="networkidle")
    page.route("**/*.js", lambda route: route.fulfill(status=404))
    open_search(page)
    expect(page.get_by_role("status")).to_have_text(INTERFACE["search.stale"])


def test_search_by_keyboard_navigates_without_a_reload(page, host):
    page.set_viewport_size(PHONE)
    page.goto(host.url, wait_until="networkidle")
    page.evaluate("window.stayed = true")
    page.keyboard.press("Control+k")
    search(page, "কুসংস্কার")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#ভুল-ধারণা")).to_be_in_viewport()
    page.keyboard.press("Control+k")
    page.keyboard.type("1986\n")
    expect(page).to_have_url(host.url + "lesson/#year")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert page.evaluate("window.stayed")


def test_the_drawer_works_by_keyboard(page, host):
    page.set_viewport_size(PHONE)
    page.goto(host.url)
    menu = page.get_by_role("button", name="পাঠের তালিকা")
    link = page.locator(".md-sidebar--primary").get_by_role("link", name="পাঠ")
    expect(link).to_be_hidden()
    menu.press("Enter")
    expect(page.locator(".md-sidebar--primary :focus")).to_be_visible()
    page.keyboard.press("Escape")
    expect(menu).to_be_focused()
    menu.press("n")
    menu.press("Space")
    assert page.url == host.url
    link.press("Enter")
    expect(page).to_have_url(host.url + "lesson/")
    expect(menu).to_have_attribute("aria-expanded", "false")


@pytest.mark.parametrize(("scheme", "size"), [("light", PHONE), ("dark", PHONE), ("dark", DESKTOP)])
def test_pages_are_steady_and_accessible(browser, host, scheme, size):
    with browser.new_context(color_scheme=scheme, viewport=size, has_touch=size is PHONE) as device:
        page = device.new_page()
        page.add_init_script(
            """window.shift = 0;
            new PerformanceObserver((list) => list.getEntries().forEach((e) => shift += e.value))
              .observe({type: "layout-shift", buffered: true});"""
        )
        page.goto(host.url, wait_until="networkidle")
        assert page.evaluate("shift") == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        assert (page.get_attribute("body", "data-md-color-scheme") == "slate") == (scheme == "dark")
        assert serious_faults(page) == []
        open_search(page)
        search(page, "ছবি")
        assert serious_faults(page) == []


def test_a_page_shows_without_its_fonts(page, host):
    page.route("**/*.woff2", lambda route: route.abort())
    page.goto(host.url)
    expect(page.locator("body")).to_have_css("opacity", "1", timeout=2000)


def test_the_missing_page_finds_its_way_home(page, host):
    address = host.url + "no/such/page/"
    page.route(address, lambda route: route.fulfill(status=404, path=host.folder / "404.html"))
    page.goto(address)
    expect(page.get_by_role("link")).to_have_attribute("href", host.url)
