"""Edited code prints here what it prints under the Python that runs these tests."""

import subprocess
import sys
from pathlib import Path
from runpy import run_path

import pytest
from pathshala.browser.driver import open_page
from pathshala.browser.hosting import StaticHost
from pathshala.commands.page_check import NO_SNAPSHOTS

FOLDER = Path(__file__).with_name("same_answer")
TELL = (FOLDER / "tell.py").read_text("utf-8")
expressions = run_path(str(FOLDER / "expressions.py"))["expressions"]
SET_UP = "import numpy as np, warnings\nwarnings.simplefilter('ignore')\n"
TEXTS = {path.stem: path.read_text("utf-8") for path in sorted(FOLDER.glob("*.txt"))}
TEXTS |= {f"seed {seed}": SET_UP + "\n".join(expressions(seed, 300)) for seed in range(4)}
WARM_UP = "import pandas, scipy.stats, sklearn.neighbors"


def program(name):
    return f"{TELL}\ntell({TEXTS[name]!r})\n"


@pytest.fixture(scope="module")
def native(tmp_path_factory):
    answers = tmp_path_factory.mktemp("native") / "answers"
    # A file keeps out what LAPACK prints from C.
    redirect = f"import sys\nsys.stdout = open({str(answers)!r}, 'w', encoding='utf-8')\n"

    def output(name):
        subprocess.run([sys.executable], input=(redirect + program(name)).encode(), check=True)
        return answers.read_text("utf-8")

    return {name: output(name) for name in TEXTS}


@pytest.fixture(scope="module", params=["fresh", "snapshot"])
def started(request, browser, lab_site):
    with StaticHost(lab_site) as host, browser.new_context() as context:
        context.add_init_script(NO_SNAPSHOTS if request.param == "fresh" else "")
        block, *_ = open_page(context.new_page(), host.url)
        block.type(WARM_UP)
        assert block.run() == "done"
        block.press("reset")
        yield block, request.param


@pytest.mark.parametrize("name", TEXTS)
def test_each_answer_is_the_native_one(native, started, name):
    block, start = started
    block.type(program(name))
    assert (block.run(), block.data("start")) == ("done", start), block.text("traceback")
    assert "NameError" not in native[name]
    assert block.text().splitlines() == native[name].splitlines()


def test_where_numpy_has_changed_since_pyodides_release(started):
    """These are the answers of native NumPy 2.4."""
    block, _ = started
    text = "import numpy as np\nnp.linalg.svdvals([[1, np.inf], [2, 3]])\nnp.linalg.cond([[1, np.nan], [2, 3]])"
    block.type(f"{TELL}\ntell({text!r})\n")
    assert block.run() == "done"
    answers = [line.strip() for line in block.text().splitlines() if line.startswith(" ")]
    assert answers == ["array([nan, nan])", "LinAlgError: SVD did not converge"]
