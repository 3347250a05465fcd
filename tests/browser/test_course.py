"""The real course, as a reader on a phone meets it."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import nbformat
import openpyxl
import pytest
from nbclient import NotebookClient
from pathshala.browser.driver import BlockDriver, open_page
from pathshala.locales import locale
from playwright.sync_api import expect

from bench.host import MeteredHost

say = locale.load("bn").say

ROOT = Path(__file__).parents[2]
AXE = (ROOT / "build_scripts/web/node_modules/axe-core/axe.min.js").read_text("utf-8")
FAULTS = """async (within) => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run(within, { runOnly, resultTypes: ["violations"], iframes: false });
  return violations.filter(({ impact }) => /serious|critical/.test(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
}"""
SHIFTS = """window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
  .observe({ type: "layout-shift", buffered: true });"""


@pytest.fixture(scope="module")
def host(real_site):
    with MeteredHost(real_site) as host:
        yield host


@pytest.fixture
def context(browser):
    with browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True) as context:
        yield context


def open_block(page, url, name):
    open_page(page, url)
    return BlockDriver(page.locator(f'[data-block="{name}"]'))


def axe_faults(page, within="html"):
    page.evaluate(AXE)
    return page.evaluate(FAULTS, within)


def test_the_density_lesson_opens_light_and_still(context, page, host):
    requests = []
    context.on("request", lambda request: requests.append(request.url))
    page.add_init_script(SHIFTS)
    before = host.sent
    open_page(page, f"{host.url}density/")
    for image in page.locator(".ps-figure:visible").all():
        image.scroll_into_view_if_needed()
    page.wait_for_load_state("networkidle")
    assert host.sent - before <= 600_000
    assert page.evaluate("shift") < 0.001
    assert [url for url in requests if not url.startswith(host.url) or url.endswith(".pack")] == []


def test_every_page_fits_a_phone_and_passes_axe(page, host, real_site):
    for place, path in enumerate(sorted(real_site.rglob("index.html"))):
        page.emulate_media(color_scheme="dark" if place % 2 else "light")
        open_page(page, host.url + path.parent.relative_to(real_site).as_posix() + "/")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        assert axe_faults(page) == [], path


def test_no_citation_is_left_unfilled(page, host, real_site):
    for path in real_site.rglob("index.html"):
        page.goto(host.url + path.parent.relative_to(real_site).as_posix() + "/")
        page.locator("article code").evaluate_all("all => all.forEach((code) => code.remove())")
        assert "{{" not in page.locator("article").text_content(), path


def test_a_link_tapped_just_after_a_scroll_lands_on_its_heading(page, host):
    open_page(page, f"{host.url}glossary/")
    page.wait_for_load_state("networkidle")
    page.locator("article a[href*='density/#histogram']").first.evaluate("""(link) => {
      const slowly = window.XMLHttpRequest.prototype.send;
      XMLHttpRequest.prototype.send = function () { setTimeout(() => slowly.call(this), 300) };
      link.scrollIntoView();
      setTimeout(() => link.click(), 50);
    }""")
    page.wait_for_selector("[data-block]")
    expect(page.locator("#histogram")).to_be_in_viewport()


def test_a_jump_within_the_first_page_keeps_its_state(page, host):
    page.set_viewport_size({"width": 1400, "height": 500})
    block = open_block(page, f"{host.url}own-data/?from=chat", "own_data/estimate")
    page.wait_for_load_state("networkidle")
    block.root.evaluate("root => (root.original = true)")
    link = page.locator(".md-sidebar--secondary a[href*='#']").last
    heading = page.locator(link.evaluate("link => link.hash"))
    for move in (link.click, page.go_back, page.go_forward, link.click):
        move()
        page.wait_for_timeout(300)
        assert block.root.evaluate("root => root.original")
        expect(page.locator("h1") if move == page.go_back else heading).to_be_in_viewport()
    page.locator(".md-sidebar--primary a.md-nav__link--active").first.click()
    expect(page.locator("h1")).to_be_in_viewport()
    page.wait_for_timeout(300)
    assert block.root.evaluate("root => root.original")
    page.locator(".md-sidebar--primary a[href$='/help/']").click()
    expect(page.locator("#offline")).to_be_attached()
    page.go_back()
    expect(block.root).to_be_attached()


def test_after_a_reload_forward_finds_its_place(page, host):
    page.set_viewport_size({"width": 1400, "height": 500})
    open_page(page, f"{host.url}help/")
    page.wait_for_load_state("networkidle")
    for ending in ("/density/", "#curse"):
        page.locator(f".md-nav a[href$='{ending}']:visible").first.click()
        page.locator("#curse").wait_for()
        page.evaluate("document.fonts.ready")
    expect(page.locator("#curse")).to_be_in_viewport()
    page.wait_for_function("history.state?.y === scrollY")
    page.go_back()
    expect(page.locator("h1")).to_be_in_viewport()
    page.reload()
    page.wait_for_selector("[data-python=ready]")
    page.go_forward()
    expect(page.locator("#curse")).to_be_in_viewport()


def test_a_lesson_that_is_left_is_freed(context, page, host):
    open_page(page, f"{host.url}help/")
    page.wait_for_load_state("networkidle")
    devtools = context.new_cdp_session(page)

    def nodes_after(visits):
        for path, heading in [("density", "#histogram"), ("help", "#offline")] * visits:
            page.locator(f".md-nav a[href$='/{path}/']").first.evaluate("link => link.click()")
            expect(page.locator(heading)).to_be_attached()
            page.wait_for_timeout(300)
        for _ in range(2):
            devtools.send("HeapProfiler.collectGarbage")
        return devtools.send("Memory.getDOMCounters")["nodes"]

    before = nodes_after(2)
    assert (nodes_after(4) - before) / 4 < 2000


def test_search_puts_the_section_that_teaches_first(page, host):
    teaches = {
        "maximum likelihood estimation": "likelihood/#mle",
        "bandwidth কীভাবে বাছব": "density/#bandwidth",
        "KernelDensity": "density/#libraries",
        "gaussian_kde": "density/#libraries",
        "normal distribution": "gaussian/#normal",
        "মধ্যমা": "probability/#cdf",
        "সম্ভবনা": "probability/#area",
        "help": "help/",
        "upload": "own-data/",
    }
    page.goto(host.url)
    page.locator(".bn-search-open").click()
    for query, section in teaches.items():
        page.get_by_role("searchbox").fill(query)
        expect(page.locator(".bn-search a").first).to_have_attribute("href", host.url + section)


def test_printing_keeps_the_fonts(page, host):
    open_page(page, f"{host.url}gaussian/")
    page.evaluate("document.fonts.ready")
    printed = page.pdf(page_ranges="1-4")
    assert (b"NotoSansBengali" in printed, b"KaTeX_Math" in printed) == (True, True)


def test_no_file_is_too_large_for_a_static_host(real_site):
    assert max(path.stat().st_size for path in real_site.rglob("*")) < 25e6


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_during_and_after_a_run(page, host, scheme):
    page.emulate_media(color_scheme=scheme)
    block = open_block(page, f"{host.url}density/", "density/histogram")
    within = '[data-block="density/histogram"]'
    block.type("import matplotlib.pyplot as plt\nplt.figure()\ninput('নাম? ')  # ক\nx = ৫")
    block.press("run")
    expect(block.root.locator("progress")).to_be_visible()
    assert axe_faults(page, within) == []
    assert (block.settle(), axe_faults(page, within)) == ("error", [])
    assert (block.run("fix"), axe_faults(page, within)) == ("waiting", [])
    assert (block.run("endInput"), axe_faults(page, within)) == ("error", [])


def test_a_stepper_needs_no_python(context, page, host):
    block = open_block(page, f"{host.url}density/", "density/likelihood_steps")
    requests = []
    context.on("request", lambda request: requests.append(request.url))
    for _ in range(7):
        block.press("next")
    expect(block.root.locator("[data-output=recorded] pre:visible")).to_contain_text("-1028.3")
    expect(block.root.locator(".ps-caption:visible")).to_contain_text("−১০২৮.৩")
    expect(block.root.locator(".ps-code")).to_contain_text("h = 0.01")
    assert [url for url in requests if url.endswith(".pack")] == []


def test_the_density_lesson_is_short_and_each_explorer_fits_a_screen(page, host):
    open_page(page, f"{host.url}density/")
    assert page.evaluate("document.documentElement.scrollHeight") < 37_000
    for stage in page.locator(".ps-stage:has(.ps-controls)").all():
        assert stage.bounding_box()["height"] < 560
    for name in ("histogram", "bandwidth", "boundary", "mixture"):
        expect(page.locator(f'[data-block="density/{name}"] .ps-code')).to_be_visible()


def test_the_home_page_opens_on_a_picture_and_the_way_in(page, host):
    (block,) = open_page(page, host.url)
    for part in (block.root.get_by_role("slider"), page.locator(".md-button--primary")):
        expect(part).to_be_in_viewport(ratio=1)
    before = block.frame().figures()
    block.root.get_by_role("slider").press("Home")
    assert (block.settle_control(), block.frame().figures() != before) == ("idle", True)


def test_every_figure_of_the_course_has_its_look(real_site):
    pages = [path.read_text("utf-8") for path in real_site.rglob("index.html")]
    assert {('class="ps-figure ps-adaptive"' in p, 'class="ps-figure"' in p) for p in pages} == {
        (True, False),
        (False, False),
    }


def test_progress_is_remembered(page, host):
    block = open_block(page, f"{host.url}density/", "density/bar_heights")
    block.press("hint")
    expect(block.root.locator(".ps-hints p:visible")).to_have_count(1)
    block.type("x = 1")
    assert (block.run("check"), block.data("verdict")) == ("done", "failed")
    block.type((ROOT / "blocks/density/bar_heights.solution.py").read_text("utf-8"))
    assert (block.run("check"), block.data("verdict")) == ("done", "passed")
    choices = [page.locator("[data-tick]").last, page.locator(".ps-answer input").last]
    for choice in choices:
        choice.check()
    open_page(page, f"{host.url}density/")
    expect(block.root.locator(".ps-solved")).to_be_visible()
    for choice in choices:
        expect(choice).to_be_checked()


def upload(block, name, contents):
    block.root.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "", "buffer": contents}
    )
    expect(block.root.locator("[data-control=path] .ps-value")).to_have_text(name)
    return block.settle()


def test_own_data(context, page, host, tmp_path):
    block = open_block(page, f"{host.url}own-data/", "own_data/estimate")
    sent = []
    context.on("request", lambda request: sent.append((request.method, "<" in request.url)))
    rows = [(round(1.07**i, 2), i * i) for i in range(60)]
    clean = "সময়,দূর\n" + "".join(f"{a},{b}\n" for a, b in rows)
    assert upload(block, "<img src=x>'.csv", clean.encode()) == "done"
    [bandwidth] = [line for line in block.text().split("\n") if "Silverman" in line]

    messy = "\ufeffহিসাব\r\n\r\n" + clean.replace(",", ";").replace(".", ",").replace("\n", "\r\n")
    book, xlsx = openpyxl.Workbook(), io.BytesIO()
    for row in [("সময়", "দূর"), *rows]:
        book.active.append(row)
    book.save(xlsx)
    for name, contents in [
        ("ক.csv", messy.replace("1", "১").encode()),
        ("খ.xlsx", xlsx.getvalue()),
    ]:
        assert upload(block, name, contents) == "done"
        assert bandwidth in block.text()
    block.root.locator("[data-control=column] select").select_option(label="দূর")
    assert block.settle() == "done"
    assert bandwidth not in block.text()

    block.root.locator("[data-control=lines] input").fill("2-21")
    block.root.locator("[data-control=lines] input").press("Enter")
    assert (block.settle(), "n: 20\n" in block.text()) == ("done", True)
    expect(block.live.locator("tbody tr", has_text="✓")).to_have_count(20)

    block.root.locator("textarea").fill("5 " * 30)
    block.press("usePasted")
    expect(block.root).to_have_attribute("data-state", "error")
    assert block.text("traceback") == ""
    big = {"name": "big.csv", "mimeType": "", "buffer": bytes(21 * 2**20)}
    block.root.locator("input[type=file]").set_input_files(big)
    expect(block.root).to_contain_text(say("tooLarge", "page", size="২২.০", limit="২০"))
    assert set(sent) == {("GET", False)}

    block.root.locator("[data-control=decimal] select").select_option(label=",")
    block.settle()
    with page.expect_download() as download:
        block.press("download")
    warning = say("uploadLeftOut", "page", names="pasted.txt")
    expect(block.root.locator(".ps-notes")).to_contain_text(warning)
    printed = run_natively(download.value.path().read_text("utf-8"), tmp_path).stdout
    assert printed.startswith(warning) and "n: 157" in printed

    block = open_block(page, f"{host.url}own-data/", "own_data/estimate")
    assert (block.run(), block.data("matches")) == ("done", "true")


def run_natively(code, folder):
    """matplotlib's warnings about missing glyphs are part of what comes back."""
    (folder / "script.py").write_text(code, "utf-8")
    ending = "\nimport matplotlib.pyplot as p\np.savefig('figure.png')"
    command = [
        sys.executable,
        "-X",
        "utf8",
        "-c",
        f"import runpy\nrunpy.run_path('script.py'){ending}",
    ]
    env = os.environ | {"MPLBACKEND": "Agg"}
    return subprocess.run(
        command, cwd=folder, env=env, capture_output=True, encoding="utf-8", check=True
    )


@pytest.mark.parametrize(
    ("lesson", "name"), [("density", "density/histogram"), ("own-data", "own_data/estimate")]
)
def test_copied_and_downloaded_code_runs_elsewhere(context, page, host, tmp_path, lesson, name):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    block = open_block(page, f"{host.url}{lesson}/", name)
    expected = (ROOT / f"blocks/{name}.out").read_text("utf-8").replace("<<figure>>\n", "")
    block.press("copy")
    expect(block.root).to_contain_text(say("copied", "page"))
    assert (
        run_natively(page.evaluate("navigator.clipboard.readText()"), tmp_path).stdout == expected
    )
    with page.expect_download() as download:
        block.press("download")
    done = run_natively(download.value.path().read_text("utf-8"), tmp_path)
    assert (done.stdout, "Glyph" in done.stderr) == (expected, False)


def test_the_notebook_runs_with_the_readers_edit(page, host, tmp_path):
    open_block(page, f"{host.url}density/", "density/kernels").type("print('আমার', 6 * 7)")
    with page.expect_download() as download:
        page.locator("[data-action=notebook]").click()
    assert download.value.suggested_filename == "density.ipynb"
    notebook = nbformat.read(download.value.path(), 4)
    nbformat.validate(notebook)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert "আমার 42\n" in [output.get("text") for output in outputs]
    assert [output for output in outputs if output.get("name") == "stderr"] == []
    assert sum("image/png" in output.get("data", {}) for output in outputs) > 5
    prose = json.dumps(
        [c.source for c in notebook.cells if c.cell_type == "markdown"], ensure_ascii=False
    )
    assert ("২২.৯" in prose, "{#" in prose, "!!!" in prose) == (True, False, False)


@pytest.mark.parametrize(
    ("name", "imports"),
    [
        ("probability/area", "shop import WEIGHTS, delivery_times, gamma_density, true_density"),
        (
            "mixtures/library",
            "shop import LOG_DISTANCES, LOG_TIMES, WEIGHTS, delivery_times, orders",
        ),
        ("gaussian/covariance", "shop import delivery_times, regular_orders"),
        ("density/histogram", "delivery import SHARES, delivery_times, gamma_pdf, true_density"),
    ],
)
def test_a_saved_edit_still_finds_the_shop(context, page, host, name, imports):
    edit = {"code": f"from {imports}\nprint(delivery_times()[0].round(3))", "base": "older"}
    key, record = f"pathshala:/some/course/:edit:{name}", json.dumps({"format": 1, "value": edit})
    context.add_init_script(f"localStorage.setItem({key!r}, {json.dumps(record)})")
    block = open_block(page, f"{host.url}{name.partition('/')[0]}/", name)
    assert (block.run(), block.text()) == ("done", "70.478\n")
