"""Where a browser cannot do what a laptop does, the reader is told the true reason."""

from pathlib import Path

import pytest
from pathshala.browser.driver import BlockDriver, open_page
from pathshala.browser.hosting import StaticHost
from pathshala.locales import locale
from playwright.sync_api import expect

say = locale.load("bn").say

PANDAS = "import pandas as pd\ntable = pd.DataFrame({'a': [1]})\n"
NUMPY = "import numpy as np\nfrom scipy.spatial import KDTree\nnear = KDTree([[0], [1]]).query([[1]])[1]\n"


def explanation(block):
    return block.live.get_by_role("alert")


@pytest.mark.parametrize(
    ("code", "key"),
    [
        (NUMPY + "near *= 2**40", "indexTooLarge"),
        (NUMPY + "near[:] = np.array([2**40])", "indexTooLarge"),
        (NUMPY + "np.arange(3)[np.array([2**32])]", "indexTooLarge"),
        (NUMPY + "np.arange(3)[np.arange(20_000) // 19_999 << 32] = 1", "indexTooLarge"),
        (NUMPY + "np.repeat([1], np.array([2**32 + 1]))", "indexTooLarge"),
        (NUMPY + "np.random.geometric(1e-12, 3)", "indexTooLarge"),
        ("pass\nlen(range(10**10))", "indexTooLarge"),
        (NUMPY + "with np.errstate(all='raise'): np.log(0)", "FloatingPointError"),
        ("import threading\nthreading.Thread(target=print).start()", "noThreads"),
        ("import multiprocessing\nmultiprocessing.Pool()", "noThreads"),
        ("import concurrent.futures as futures\nfutures.ProcessPoolExecutor()", "noThreads"),
        ("import subprocess\nsubprocess.run(['ls'])", "noThreads"),
        ("import queue\nqueue.Queue().get()", "noThreads"),
    ],
)
def test_the_cause_is_named_at_the_readers_line(block, run, code, key):
    assert run(f"{code}\nprint('went on')") == "error"
    expect(explanation(block)).to_have_text(say(key))
    expect(block.root.locator(".ps-failed")).to_have_text(code.rpartition("\n")[2])
    assert "_pathshala" not in block.text("traceback")


REFUSED_INDICES = """import numpy as np
values, table, refused = np.arange(3), np.zeros((3, 3)), 0
uses = [
    "values[index]",
    "values[index] = 9",
    "values[index] = index",
    "table[index]",
    "table[index, index] = 9",
    "np.add.at(values, index, 9)",
]
for size in range(1, 101):
    index = np.full(size, 2**32)
    for use in uses:
        # A stray write would follow the valid indices that this leaves in freed memory.
        np.zeros(3)[index * 0]
        try:
            exec(use)
        except ValueError:
            refused += 1
print(refused, values, table.sum())
"""


def test_an_index_that_is_refused_changes_nothing(block, run):
    assert (run(REFUSED_INDICES), block.text()) == ("done", "600 [0 1 2] 0.0\n")


@pytest.mark.parametrize(
    ("code", "name"),
    [
        (PANDAS + "table.to_markdown()", "tabulate"),
        (PANDAS + "table.style", "jinja2"),
        (PANDAS + "table.to_latex()", "jinja2"),
        (PANDAS + "table.to_parquet('a')", "pyarrow"),
        ("import scipy.datasets\nscipy.datasets.face()", "pooch"),
    ],
)
def test_a_package_that_a_library_needs_is_named(block, run, code, name):
    assert run(code) == "error"
    expect(explanation(block)).to_contain_text(say("needsPackage", name=name, available="")[:-1])


def test_a_missing_module_is_not_blamed_for_a_later_mistake(block, run):
    assert run("import turtle") == "error"
    expect(explanation(block)).to_have_text(say("notInBrowser", name="turtle"))
    assert run("try: import torch\nexcept ImportError: from math import torch") == "error"
    expect(explanation(block)).to_have_text(say("ImportError"))


@pytest.mark.parametrize(
    "download",
    [
        "import pandas; pandas.read_csv(URL)",
        "import pandas; pandas.read_csv(URL.replace('http', 'https'))",
        "import seaborn; seaborn.utils.DATASET_NAMES_URL = URL; seaborn.load_dataset('tips')",
        "from sklearn.datasets import _california_housing as housing\n"
        "housing.ARCHIVE = housing.ARCHIVE._replace(url=URL)\n"
        "housing.fetch_california_housing(data_home='data', n_retries=1, delay=0.01)",
    ],
    ids=["http", "https", "seaborn", "scikit-learn"],
)
def test_a_download_says_which_data_is_here(block, run, serve, lab_site, download):
    with serve(lab_site) as other:
        assert run(f"URL = {other.url!r}\nopen('marks.csv', 'w').close()\n{download}") == "error"
        for part in (say("noNetwork", loaders="load_iris")[:-1], "marks.csv"):
            expect(explanation(block)).to_contain_text(part)
        assert other.requests == []


def test_recursion_has_all_of_pythons_limit(block, run):
    code = """import functools
def plain(n): return plain(n - 1) + 1 if n else 0
@functools.cache
def cached(n): return cached(n - 1) + 1 if n else 0
print(plain(998), cached(990))
cached(5000)"""
    assert (run(code), block.text()) == ("error", "998 990\n")
    expect(explanation(block)).to_have_text(say("RecursionError"))
    assert len(block.text("traceback").splitlines()) < 20


def test_a_correct_program_is_not_blamed_for_the_browsers_stack(block, run):
    code = "import sys\nsys.setrecursionlimit(10**5)\ndef f(n): return n and max(map(f, [n - 1]))\nf(9000)"
    assert run(code) == "error"
    expect(block.status).to_have_text(say("stackOverflow", "page"))


def test_watching_for_float_errors_ends_with_its_run(block, run):
    assert run("import numpy as np\nnp.seterr(all='warn')\nnp.log(0)") == "done"
    assert "one.py:3: RuntimeWarning: divide by zero encountered in log" in block.text("stderr")
    assert run("import numpy as np\nprint(np.ufunc.__call__, np.float64(1) / 4)") == "done"
    assert block.items() == [
        ["stdout", "<slot wrapper '__call__' of 'numpy.ufunc' objects> 0.25\n"]
    ]


def test_an_impossible_correlation_is_an_error(page, real_site):
    with StaticHost(real_site) as host:
        open_page(page, f"{host.url}gaussian/")
        block = BlockDriver(page.locator('[data-block="gaussian/shape"]'))
        code = (Path(__file__).parents[2] / "blocks/gaussian/shape.py").read_text("utf-8")
        block.type(code.replace("rho = 0.6", "rho = 1.2"))
        assert block.run() == "error"
        expect(explanation(block)).to_have_text(say("LinAlgError"))
