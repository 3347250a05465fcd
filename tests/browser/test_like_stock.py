"""Programs that no trace saw print what they print on stock Pyodide, however Python started."""

from pathlib import Path

import pytest
from pathshala.browser.driver import open_page
from pathshala.browser.hosting import StaticHost
from pathshala.commands.page_check import NO_SNAPSHOTS

from bench.baselines import write_stock

PROGRAMS = sorted(Path(__file__).with_name("programs").glob("*.py"))
WARM_UP = "import matplotlib.pyplot, scipy.stats, sklearn.neighbors"
# Each of the libraries' deferred imports must lead somewhere.
EVERY_DEFERRED_NAME = """import importlib, pkgutil, warnings, scipy, sklearn
warnings.simplefilter("ignore")
count = 0
for package in (scipy, sklearn):
    for found in pkgutil.walk_packages(package.__path__, package.__name__ + ".", lambda name: None):
        if any(part in found.name for part in ("conftest", "_external", ".externals", "_precompute")):
            continue
        try: hook = vars(importlib.import_module(found.name)).get("__getattr__")
        except ImportError as error:
            assert not error.name.startswith(("scipy", "sklearn")), found.name
            continue
        if hook and hook.__module__ == "_pathshala.guest.deferred":
            for name in hook.__closure__[1].cell_contents:
                hook(name)
                count += 1
print(count > 500)
"""


@pytest.fixture(scope="module")
def stock(browser, tmp_path_factory):
    write_stock(folder := tmp_path_factory.mktemp("stock") / "site")
    with StaticHost(folder) as host, browser.new_context() as context:
        page = context.new_page()

        def output(path):
            page.goto(host.url)
            return page.evaluate("code => run(code, {})", path.read_text("utf-8"))

        return {path: output(path) for path in PROGRAMS}


@pytest.mark.parametrize("start", ["fresh", "snapshot"])
def test_programs_print_the_same(stock, context, page, host, start):
    context.add_init_script(NO_SNAPSHOTS if start == "fresh" else "")
    block, *_ = open_page(page, host.url)
    block.type(WARM_UP)
    assert block.run() == "done"
    for path, expected in stock.items():
        block.press("reset")
        block.type(path.read_text("utf-8"))
        assert (block.run(), block.data("start")) == ("done", start), block.text("traceback")
        assert len(expected) > 100
        assert block.text() == expected, path.name


def test_every_deferred_import_resolves(blocks):
    blocks[0].type(EVERY_DEFERRED_NAME)
    assert blocks[0].run() == "done", blocks[0].text("traceback")
    assert blocks[0].text().endswith("True\n")
