"""Getting Python over a bad network, and from damaged storage."""

import json
import re

import pytest
from pathshala.browser.driver import open_page
from pathshala.locales import locale
from playwright.sync_api import expect

say = locale.load("bn").say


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


@pytest.mark.parametrize(
    ("fault", "phrase"),
    [
        ("cut", "network"),
        ("stall", "network"),
        ("404", "missing"),
        ("wrong", "hostFault"),
        ("maintenance", "hostFault"),
    ],
)
def test_after_a_failed_download_only_what_is_missing_is_fetched(blocks, host, fault, phrase):
    host.fault = lambda path: fault if host.packs()[4:5] == [path.rpartition("/")[2]] else None
    assert blocks[0].run() == "error"
    expect(blocks[0].status).to_have_text(say(phrase, "page"))
    before = host.packs()
    host.fault = lambda path: None
    host.requests.clear()
    assert (blocks[0].run(), blocks[0].text()) == ("done", "এক\n")
    assert before[4] in host.packs()
    assert not set(before[:1]) & set(host.packs())


def test_a_passing_fault_is_retried(blocks, host):
    host.fault = lambda path: "cut" if ".pack" in path and host.requests.count(path) == 1 else None
    assert blocks[0].run() == "done"


def size_of_packs(host, site):
    return sum(
        (site / "assets/pathshala/packs" / name).stat().st_size for name in set(host.packs())
    )


def test_a_line_that_keeps_breaking_costs_little_extra(page, blocks, host, lab_site):
    host.resumes = True
    host.fault = lambda path: "trickle" if path.endswith(".pack") else None
    blocks[0].root.locator("progress").evaluate("""(bar) => {
      window.seen = [];
      const note = () => bar.hasAttribute("value") && seen.push([bar.value, bar.max]);
      new MutationObserver(note).observe(bar, { attributes: true });
    }""")
    assert (blocks[0].run(), blocks[0].text()) == ("done", "এক\n")
    assert len(host.packs()) > len(set(host.packs())) + 10
    assert host.sent <= 1.1 * size_of_packs(host, lab_site)
    done, totals = zip(*page.evaluate("seen"), strict=True)
    assert (list(done), len(set(totals))) == (sorted(done), 1)


def test_half_a_file_outlasts_the_tab(context, page, blocks, host, lab_site, wait_until_kept):
    host.resumes = True
    host.fault = lambda path: "stall" if path.endswith(".pack") else None
    blocks[0].press("run")
    expect(blocks[0].root.locator("progress")).to_have_attribute("value", re.compile(r"\d{6}"))
    page.wait_for_timeout(1000)
    assert blocks[0].run("stop") == "stopped"
    wait_until_kept(page, ".part")
    page.wait_for_timeout(500)
    page.close()
    host.fault = lambda path: None
    assert open_page(context.new_page(), host.url)[0].run() == "done"
    assert host.sent <= 1.02 * size_of_packs(host, lab_site)


def test_a_download_that_fails_mid_run_cannot_be_swallowed(blocks, host):
    block = blocks[0]
    assert block.run() == "done"
    block.type("try: import sqlite3\nexcept BaseException: print('swallowed')\nelse: print('ok')")
    host.go_offline()
    assert (block.run(), block.text()) == ("error", "")
    host.fault = lambda path: None
    assert (block.run(), block.text()) == ("done", "ok\n")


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


def test_damaged_storage_is_dropped_and_the_run_works(page, blocks, host, wait_until_kept):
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


def test_each_restore_draws_new_random_numbers(page, blocks, host, wait_until_kept):
    blocks[0].type("import random, numpy.random as r\nprint(random.random(), r.rand())")
    assert blocks[0].run() == "done"
    numbers = blocks[0].text().split()
    wait_until_kept(page, "/snapshot")
    for _ in range(2):
        block, *_ = open_page(page, host.url)
        assert (block.run(), block.data("start")) == ("done", "snapshot")
        numbers += block.text().split()
    assert len(set(numbers)) == 6
