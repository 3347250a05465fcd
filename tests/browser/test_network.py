"""Bad networks, no network, and a site that changes under an open tab."""

import json
import re
import shutil

import pytest
from pathshala.browser.driver import open_page
from pathshala.locales import locale
from playwright.sync_api import expect

say = locale.load("bn").say

KEPT = """async (ending) => {
  for (const name of await caches.keys())
    if ((await (await caches.open(name)).keys()).some(({ url }) => url.endsWith(ending))) return true;
}"""


def wait_until_kept(page, *endings):
    for ending in endings:
        for _ in range(200):
            if page.evaluate(KEPT, ending):
                break
            page.wait_for_timeout(100)
        assert page.evaluate(KEPT, ending), ending


def megabytes_on(block):
    return float(re.search(r"[০-৯.]+", block.root.locator(".ps-cost").inner_text())[0])


def test_run_says_its_cost_and_downloads_only_that(page, blocks, host, lab_site):
    one, _, _, plot = blocks
    page.wait_for_timeout(500)
    assert host.packs() == []
    spec = json.loads(page.locator("[data-pathshala]").get_attribute("data-pathshala"))
    phrases = spec["phrases"]["name"]
    for block in (one, plot):
        host.requests.clear()
        cost = megabytes_on(block)
        block.status.evaluate(
            "line => new MutationObserver(() => (window.said += line.textContent))"
            ".observe(line, { childList: true })"
        )
        assert block.run() == "done"
        names = host.packs() + [phrases for path in host.requests if path.endswith(phrases)]
        sizes = [(lab_site / "assets/pathshala/packs" / name).stat().st_size for name in names]
        assert sum(sizes) / 1e6 == pytest.approx(cost, abs=0.051)
        expect(block.status).to_have_text(say("matches", "page"))
        expect(block.root.locator(".ps-cost")).to_be_empty()
    said = page.evaluate("said")
    assert say("downloading", "page", label="matplotlib") in said
    assert "scipy" not in said


@pytest.mark.parametrize("fault", ["cut", "stall", "404", "wrong"])
def test_after_a_failed_download_only_what_is_missing_is_fetched(blocks, host, fault):
    host.fault = lambda path: fault if host.packs()[4:5] == [path.rpartition("/")[2]] else None
    assert blocks[0].run() == "error"
    expect(blocks[0].status).to_have_text(say("missing" if fault == "404" else "network", "page"))
    before = host.packs()
    host.fault = lambda path: None
    host.requests.clear()
    assert (blocks[0].run(), blocks[0].text()) == ("done", "এক\n")
    assert before[4] in host.packs()
    assert not set(before[:1]) & set(host.packs())


def test_a_passing_fault_is_retried(blocks, host):
    host.fault = lambda path: "cut" if ".pack" in path and host.requests.count(path) == 1 else None
    assert blocks[0].run() == "done"


def test_a_download_that_fails_mid_run_cannot_be_swallowed(blocks, host):
    block = blocks[0]
    assert block.run() == "done"
    block.type("try: import sqlite3\nexcept BaseException: print('swallowed')\nelse: print('ok')")
    host.go_offline()
    assert (block.run(), block.text()) == ("error", "")
    host.fault = lambda path: None
    assert (block.run(), block.text()) == ("done", "ok\n")


def test_a_lesson_that_ran_reads_runs_and_explains_offline(context, page, blocks, host):
    assert blocks[3].run() == "done"
    wait_until_kept(page, "/course/", ".css", ".svg", "/snapshot")
    page.wait_for_timeout(1000)
    page.close()
    host.go_offline()
    one, _, _, plot = open_page(context.new_page(), host.url)
    plot.root.scroll_into_view_if_needed()
    plot.root.locator("img").evaluate("image => image.decode()")
    assert (plot.run(), plot.data("matches")) == ("done", "true")
    one.type("import numpy as np\nnp.ones(3).reshape(2, 2)\n")
    assert one.run() == "error"
    expect(one.live).to_contain_text(say("reshape", size=3, shape="(2,2)"))
    one.root.page.goto(f"{host.url}other/")
    expect(one.root.page.locator("body")).to_contain_text(say("notSaved", "service"))


def test_one_button_saves_the_course_and_another_clears_it(page, blocks, host):
    blocks[0].type("print('আমার')")
    page.locator(".ps-storage summary").click()
    save = page.locator("[data-action=saveCourse]")
    expect(save).to_have_text(re.compile(r"[০-৯]+\.[০-৯] MB"))
    save.click()
    expect(page.locator(".ps-storage")).to_contain_text(say("courseSaved", "page"), timeout=90_000)
    host.go_offline()
    [sums] = open_page(page, host.url + "other/")
    sums.type("import numpy as np, sqlite3\nprint(np.linalg.svd(np.eye(2))[1])")
    assert (sums.run(), sums.text()) == ("done", "[1. 1.]\n")

    host.fault = lambda path: None
    one, *_ = open_page(page, host.url)
    page.locator(".ps-storage summary").click()
    page.locator("[data-action=clear]").click()
    expect(save).to_be_visible()
    assert megabytes_on(one) > 3
    expect(one.root).to_contain_text("আমার")


def test_a_redeploy_never_mixes_versions(page, new_course, lab_files, lab_site, serve, tmp_path):
    changed = {"blocks/lab/shop.py": "PRICES = [5, 5]\n", "blocks/lab/one.py": "print('নতুন')\n"}
    new_site = new_course().write(lab_files | changed).build()
    live = shutil.copytree(lab_site, tmp_path / "live")
    with serve(live) as host:
        one, _, _, plot = open_page(page, host.url)
        one.type("print('আমার')")
        assert one.run() == "done"
        wait_until_kept(page, "/course/")
        shutil.rmtree(live)
        shutil.copytree(new_site, live)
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


def test_without_a_service_worker_answers_are_typed_ahead(context, page, host):
    context.add_init_script("delete Navigator.prototype.serviceWorker")
    block, *_ = open_page(page, host.url)
    block.type("import sqlite3\nprint(input('? ') * 2)")
    block.root.locator("[data-note=input] textarea").fill("ক")
    assert (block.run(), block.text()) == ("done", "? ক\nকক\n")


DAMAGE = """async ([part, how]) => {
  const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(part)));
  const keys = await cache.keys();
  for (const key of { first: keys.slice(0, 1), last: keys.slice(-1), all: keys, gone: [] }[how]) {
    const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
    bytes[bytes.length >> 1] ^= 1;
    await cache.put(key, new Response(bytes));
  }
  if (how === "gone") await cache.delete(keys[1]);
}"""


def test_damaged_storage_is_dropped_and_the_run_works(page, blocks, host):
    assert blocks[0].run() == "done"
    for part, how in [("snapshot", "first"), ("snapshot", "last"), ("snapshot", "gone")]:
        wait_until_kept(page, "/snapshot")
        page.evaluate(DAMAGE, [part, how])
        block, *_ = open_page(page, host.url)
        assert (block.run(), block.text(), block.data("start")) == ("done", "এক\n", "fresh")
    wait_until_kept(page, "/snapshot")
    page.evaluate(DAMAGE, ["packs", "all"])
    block, *_ = open_page(page, host.url)
    assert (block.run(), block.text()) == ("done", "এক\n")


def test_each_restore_draws_new_random_numbers(page, blocks, host):
    blocks[0].type("import random, numpy.random as r\nprint(random.random(), r.rand())")
    assert blocks[0].run() == "done"
    numbers = blocks[0].text().split()
    wait_until_kept(page, "/snapshot")
    for _ in range(2):
        block, *_ = open_page(page, host.url)
        assert (block.run(), block.data("start")) == ("done", "snapshot")
        numbers += block.text().split()
    assert len(set(numbers)) == 6
