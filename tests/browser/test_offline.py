"""The saved copy: with no network, with a host that misbehaves, and across a deployment."""

import re

import pytest
from pathshala.browser.driver import open_page
from pathshala.locales import locale
from playwright.sync_api import expect

say = locale.load("bn").say

MARKS = "marks-20251231.csv"
FETCH = "async (address) => (await fetch(address)).text()"
USAGE = "async () => (await navigator.storage.estimate()).usage"


@pytest.fixture(scope="module")
def editions(new_course, lab_files):
    """The lab, and the lab with other code, another figure and other marks."""
    first = lab_files | {f"site/{MARKS}": "1", "site/_headers": "/*\n", "site/ছবি (১).txt": "ক"}
    second = first | {
        "blocks/lab/shop.py": "PRICES = [5, 5]\n",
        "blocks/lab/one.py": "print('নতুন')\n",
        f"site/{MARKS}": "2",
    }
    return [new_course().write(files).build() for files in (first, second)]


@pytest.fixture
def host(editions, serve, tmp_path):
    live = tmp_path / "live"
    live.symlink_to(editions[0])

    def deploy():
        live.unlink()
        live.symlink_to(editions[1])

    with serve(live) as host:
        host.deploy = deploy
        yield host


@pytest.fixture
def ran(page, host, wait_until_kept):
    def run_once(place=0):
        blocks = open_page(page, host.url)
        assert blocks[place].run() == "done"
        wait_until_kept(page, "/course/", "/sandbox.html", "/snapshot", ".woff2")
        page.wait_for_timeout(1000)
        return blocks

    return run_once


def open_panel(page):
    page.locator(".ps-storage summary").click()
    return page.locator(".ps-storage")


def save_course(page):
    panel = open_panel(page)
    panel.locator("[data-action=saveCourse]").click()
    expect(panel).to_contain_text(say("courseSaved", "page"), timeout=120_000)
    return panel


def figure_of(block):
    block.root.scroll_into_view_if_needed()
    return block.root.locator("img").evaluate("image => image.decode().then(() => image.src)")


@pytest.mark.parametrize("drops_html_endings", [False, True])
def test_a_lesson_that_ran_reads_runs_and_explains_offline(
    context, page, host, ran, drops_html_endings
):
    host.drops_html_endings = drops_html_endings
    ran(3)
    page.close()
    host.go_offline()
    one, _, _, plot = open_page(context.new_page(), host.url)
    assert figure_of(plot)
    assert (plot.run(), plot.data("matches")) == ("done", "true")
    one.type("import numpy as np\nnp.ones(3).reshape(2, 2)\n")
    assert one.run() == "error"
    expect(one.live).to_contain_text(say("reshape", size=3, shape="(2,2)"))


def test_offline_every_spelling_of_an_address_leads_somewhere(page, host, ran, wait_until_kept):
    ran()
    open_page(page, f"{host.url}other/")
    wait_until_kept(page, "/other/")
    host.go_offline()
    for spelling in ("other", "other/index.html", "other/?from=chat", "other?a=1#end"):
        [block] = open_page(page, host.url + spelling)
        assert block.data("block") == "lab/sums", spelling
    page.goto(f"{host.url}never/opened/")
    expect(page.locator("body")).to_contain_text(say("notSaved", "service"))
    loaded = "document.fonts.ready.then((all) => [...all].filter((f) => f.status === 'loaded'))"
    assert "Noto Sans Bengali" in page.evaluate(f"{loaded}.then((all) => all[0].family)")
    expect(page.get_by_role("link")).to_have_text([say("home", "service"), "অন্য পাতা"])
    page.get_by_role("link").first.click()
    expect(page.locator("[data-block]")).to_have_count(4)


@pytest.mark.parametrize("fault", ["maintenance", "hang"])
def test_a_saved_lesson_stands_in_for_a_broken_host(page, host, ran, fault):
    ran()
    for host.fault in (lambda path: fault, lambda path: "offline"):
        block, *_ = open_page(page, host.url)
        block.type("print(7)")
        assert (block.run(), block.text()) == ("done", "7\n")


@pytest.mark.parametrize(
    ("fault", "phrase"), [("maintenance", "hostFault"), ("404", "missing"), ("offline", None)]
)
def test_what_did_not_come_is_explained_and_never_kept(page, host, wait_until_kept, fault, phrase):
    open_page(page, host.url)
    page.evaluate("navigator.serviceWorker.ready")
    block, *_ = open_page(page, host.url)
    wait_until_kept(page, "/course/")
    host.fault = lambda path: fault
    block.press("edit")
    expect(block.root.locator("[data-note=editor]")).to_have_text(say(phrase or "noEditor", "page"))
    block.press("download")
    note = block.root.locator("[data-note=export]")
    expect(note).to_have_text(say(phrase or "notExported", "page"), timeout=15_000)
    host.fault = lambda path: None
    block, *_ = open_page(page, host.url)
    block.type("x = 1")
    expect(block.root.get_by_role("textbox")).to_have_text("x = 1")


def test_a_file_with_a_date_in_its_name_is_updated(page, host, ran, wait_until_kept):
    ran()
    assert page.evaluate(FETCH, MARKS) == "1"
    wait_until_kept(page, MARKS)
    host.deploy()
    assert page.evaluate(FETCH, MARKS) == "2"
    host.fault = lambda path: "maintenance"
    assert page.evaluate(FETCH, MARKS) == "1"


def test_a_redeploy_never_mixes_versions(page, host, ran):
    one, _, _, plot = ran()
    one.type("print('আমার')")
    host.deploy()
    assert (plot.run(), plot.text()) == ("done", "size 12\n")

    host.requests.clear()
    one, _, _, plot = open_page(page, host.url)
    assert (plot.run(), plot.text(), host.packs()) == ("done", "size 20\n", [])
    expect(one.root).to_contain_text(say("outdated", "page"))
    assert (one.run(), one.text()) == ("done", "আমার\n")
    one.press("takeNew")
    assert (one.run(), one.text()) == ("done", "নতুন\n")
    one.press("undoReset")
    expect(one.root.locator(".ps-code")).to_have_text("print('আমার')")


def test_one_button_saves_the_course_and_another_clears_it(page, blocks, host):
    host.fault = lambda path: "404" if "/_" in path else None
    blocks[0].type("print('আমার')")
    panel = save_course(page)
    expect(panel).to_contain_text(say("sevenDays", "page"))
    host.go_offline()
    [sums] = open_page(page, host.url + "other/")
    sums.type("import pandas, seaborn, sqlite3\nprint(pandas.Series([1, 2]).sum())")
    assert (sums.run(), sums.text()) == ("done", "3\n")
    assert page.evaluate(FETCH, "../ছবি (১).txt") == "ক"
    expect(open_panel(page)).to_contain_text(say("courseSaved", "page"), timeout=15_000)

    host.fault = lambda path: None
    one, *_ = open_page(page, host.url)
    open_panel(page).locator("[data-action=clear]").click()
    expect(panel.locator("[data-action=saveCourse]")).to_have_text(re.compile(r"[০-৯.]{4} MB"))
    expect(one.root.locator(".ps-cost")).to_contain_text("MB")
    assert float(one.root.locator(".ps-cost").inner_text().split()[0]) > 3
    expect(one.root).to_contain_text("আমার")


def test_after_a_deploy_the_saved_course_works_and_the_panel_is_true(page, blocks, host):
    old_figure = figure_of(blocks[3])
    save_course(page)
    host.deploy()
    page.set_viewport_size({"width": 360, "height": 200})
    open_page(page, host.url)
    panel = open_panel(page)
    expect(panel).to_contain_text(say("courseOutdated", "page"))
    page.wait_for_timeout(1500)
    host.go_offline()
    *_, plot = open_page(page, host.url)
    assert figure_of(plot) != old_figure
    assert (plot.run(), plot.text()) == ("done", "size 20\n")
    expect(open_panel(page)).to_contain_text(say("courseOutdated", "page"), timeout=15_000)

    host.fault = lambda path: None
    open_page(page, host.url)
    host.requests.clear()
    save_course(page)
    assert host.packs() == []


def test_a_save_counts_follows_the_reader_and_can_be_cancelled(page, blocks, host):
    host.fault = lambda path: "hang" if path.rpartition("/")[2] in host.packs()[9:10] else None
    panel = open_panel(page)
    panel.locator("[data-action=saveCourse]").click()
    count = re.compile(r"[০-৯.]+ / [০-৯.]{4} MB")
    expect(panel).to_contain_text(count, timeout=30_000)
    page.locator("article").get_by_role("link", name="পরের পাতা").click()
    expect(page.locator("[data-block]")).to_have_count(1)
    expect(open_panel(page)).to_contain_text(count)
    panel.locator("[data-action=cancel]").click()
    expect(panel.get_by_role("status")).to_have_text(say("stopped", "page"))
    expect(panel.locator("[data-action=saveCourse]")).to_be_visible()


@pytest.mark.parametrize("would_fit", [False, True])
def test_room_is_found_or_made_before_anything_is_downloaded(context, page, host, ran, would_fit):
    ran(3)
    panel = open_panel(page)
    save = panel.locator("[data-action=saveCourse]")
    expect(save).to_be_visible()
    needed = float(re.search(r"[০-৯.]+", save.inner_text())[0]) * 1e6
    snapshot = float(re.findall(r"([০-৯.]+) MB", panel.inner_text())[1]) * 1e6
    assert snapshot > needed
    without_snapshot = page.evaluate(USAGE) - snapshot
    quota = without_snapshot + (snapshot + 1e6 if would_fit else needed / 2)
    context.new_cdp_session(page).send(
        "Storage.overrideQuotaForOrigin",
        {"origin": page.evaluate("location.origin"), "quotaSize": quota},
    )
    host.requests.clear()
    save.click()
    outcome = say("courseSaved" if would_fit else "noRoom", "page")
    expect(panel.get_by_role("status")).to_have_text(outcome, timeout=120_000)
    assert bool(host.packs()) == would_fit


def test_where_the_script_cannot_run_neither_is_run_offered(page, host, editions):
    host.fault = lambda path: "maintenance" if "/page-" in path else None
    for url, phrase in [
        ((editions[0] / "index.html").as_uri(), "fromDisk"),
        (host.url, "notLoaded"),
    ]:
        page.goto(url)
        block = page.locator('[data-block="lab/plot"]')
        expect(block.locator(".ps-note:visible")).to_have_text(say(phrase, "markup"))
        expect(block.locator("[data-action=run]")).to_be_hidden()
        expect(block.locator("[data-output=recorded]")).to_contain_text("size 12")
