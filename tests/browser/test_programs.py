"""Whatever a reader's program does, the page survives and says what happened."""

import pytest
from pathshala.locales import locale
from playwright.sync_api import expect

say = locale.load("bn").say


def start(block, code):
    block.type(code)
    block.press("run")
    expect(block.root).to_have_attribute("data-state", "running", timeout=60_000)


@pytest.mark.parametrize(
    "code",
    [
        "while True: pass",
        "import numpy as np\nx = np.ones((4000, 4000))\nx @ x @ x @ x",
        "import time\ntime.sleep(999)",
        "while True:\n  try: 9 ** 9 ** 9\n  except BaseException: pass",
    ],
)
def test_stop_ends_anything_and_the_next_run_works(block, run, code):
    start(block, f"print('আগে', end='')\n{code}")
    expect(block.live).to_have_text("আগে")
    assert block.run("stop") == "stopped"
    assert block.text() == "আগে"
    assert (run("print(1)"), block.text()) == ("done", "1\n")


@pytest.mark.parametrize("flood", ['print("ক")', 'print("ক", end="")', 'os.write(2, b"k" * 999)'])
def test_endless_output_is_capped(block, flood):
    start(block, f"import os\nwhile True: {flood}")
    expect(block.live).to_contain_text(say("outputCapped", "page"), timeout=60_000)
    assert block.data("state") == "running"
    assert 5000 <= len(block.text() + block.text("stderr")) <= 100_000
    assert block.run("stop") == "stopped"


def test_thirty_stops_leave_one_worker(block, run):
    block.type("while True: pass")
    for _ in range(30):
        block.press("run")
        assert block.run("stop") == "stopped"
    assert run("print(1)") == "done"
    page = block.root.page
    for _ in range(100):  # Chromium takes a moment to end a busy worker.
        page.wait_for_timeout(100 * (len(page.workers) > 1))
    assert len(page.workers) == 1


def test_runs_queue_and_each_output_stays_under_its_block(returning, block):
    _, two, three, _ = returning
    start(block, "while True: pass")
    two.press("run")
    three.press("run")
    expect(three.status).to_have_text(say("queued", "page", place="২"))
    block.press("stop")
    assert [each.settle() for each in (two, three)] == ["done", "done"]
    assert [each.text() for each in (block, two, three)] == ["", "দুই\n", "তিন\n"]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ('print("ক", end="")', "ক"),
        ('print("ক্ষ" * 5000)', "ক্ষ" * 5000 + "\n"),
        ("import sys\nfor b in 'ক'.encode(): sys.stdout.buffer.write(bytes([b]))", "ক"),
        ('print("<img src=x onerror=alert(1)>")', "<img src=x onerror=alert(1)>\n"),
        ("print(1)\nexit()\nprint(2)", "1\n"),
        ('print(0)\nfor i in range(3): print(f"\\r😀 ধাপ {i}", end="")', "0\n😀 ধাপ 2"),
        ('for i in range(200_001): print(i, end="\\r")', "200000"),
        ('print("\\x1b[1;31mলাল\\x1b[0m", end="\\r\\n")', "লাল\n"),
    ],
    ids=range(8),
)
def test_text_is_exact(block, run, code, text):
    assert (run(code), block.items()) == ("done", [["stdout", text]])


def test_a_changing_line_shows_while_the_program_runs(block):
    start(block, 'import time\nprint("step 1", end="")\nprint("\\rstep 2", end="")\ntime.sleep(99)')
    expect(block.live).to_have_text("step 2")


def answer(block, text):
    block.live.locator("input").fill(text)
    block.live.locator("input").press("Enter")
    return block.settle()


def test_input_is_inline_even_after_streams_were_closed(block, run):
    assert run("import sys\nsys.stdout.close()\nsys.stderr = None\nexit()") == "done"
    assert run('print(input("নাম? ") * 2, repr(input()))') == "waiting"
    assert answer(block, "মিতা") == "waiting"
    assert answer(block, "") == "done"
    assert block.text() == "নাম? মিতা\n\nমিতামিতা ''\n"


def test_input_outwaits_the_service_workers_patience(block, run):
    assert run("print(input())") == "waiting"
    block.root.page.wait_for_timeout(10_500)
    assert (answer(block, "7"), block.text()) == ("done", "7\n7\n")


def test_input_can_be_stopped_or_ended(block, run):
    assert run("input()") == "waiting"
    assert block.run("stop") == "stopped"
    assert block.live.locator("input").count() == 0
    assert run("input()") == "waiting"
    assert block.run("endInput") == "error"
    expect(block.live).to_contain_text(say("EOFError"))


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (
            "import functools\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)",
            "থামার শর্ত",
        ),
        ("import os\nos._exit(1)", say("crashed", "page")[:20]),
        ("import numpy as np\nnp.empty((20000, 20000))", "memory"),
        ("rows = []\nwhile True: rows.append([0] * 9999)", "memory"),
    ],
    ids=["recursion", "exit", "array", "list"],
)
def test_a_dead_interpreter_is_replaced_and_the_edit_kept(block, run, code, message):
    assert run(code) == "error"
    expect(block.root).to_contain_text(message)
    expect(block.root.get_by_role("textbox")).to_contain_text(code.split("\n")[-1])
    assert (run("print(1)"), block.text()) == ("done", "1\n")


LOOK = """import builtins, decimal, logging, os, random, sys, warnings
import matplotlib.pyplot as plt, numpy as np, sklearn
print("left" in dir(), hasattr(builtins, "left"), "LEFT" in os.environ, os.getcwd(), os.listdir())
print(plt.rcParams["lines.linewidth"], plt.get_fignums(), plt.get_backend(), np.array([1 / 3]))
print(sys.getrecursionlimit(), decimal.getcontext().prec, logging.root.level, np.geterr())
print(sklearn.get_config(), warnings.filters[:2])
print(random.random() == random.Random(0).random(), np.random.rand() == 0.5488135039273248)
"""
LITTER = """import decimal, logging, os, random, sys, warnings
import matplotlib.pyplot as plt, numpy as np, sklearn
left = __builtins__["left"] = os.environ["LEFT"] = "1"
plt.switch_backend("agg"); plt.rcParams["lines.linewidth"] = 9; plt.figure()
random.seed(0); np.random.seed(0); np.set_printoptions(precision=1); np.seterr(all="raise")
sys.setrecursionlimit(300); decimal.setcontext(decimal.Context(3)); logging.basicConfig(level=1)
sklearn.set_config(assume_finite=True); warnings.simplefilter("error")
os.mkdir("sub"); os.chdir("sub")
"""


def test_nothing_is_left_for_the_next_run(block, run):
    assert (run(LOOK), run(LOOK)) == ("done", "done")
    clean = block.items()
    assert run(LITTER) == "done"
    assert (run(LOOK), block.items()) == ("done", clean)


def test_a_changed_library_does_not_outlive_its_run(block, run):
    assert run("import numpy as np\nnp.mean = 3") == "done"
    assert (run("import numpy as np\nprint(np.mean([1, 2]))"), block.text()) == ("done", "1.5\n")


def test_reset_gives_the_original_code_and_a_clean_interpreter(block, run):
    assert run("exec('import numpy as np; np.mean = 3')") == "done"
    block.press("reset")
    expect(block.root.get_by_role("textbox")).to_have_text('print("এক")')
    assert (run("import numpy as np\nprint(np.mean([1, 2]))"), block.text()) == ("done", "1.5\n")


def test_only_the_readers_own_warnings_show(block, run):
    code = """import warnings, numpy as np
from sklearn.cluster import KMeans
from sklearn.model_selection import cross_val_score
X = np.arange(20.0).reshape(10, 2)
print(len(set(KMeans(2).fit(X).labels_)), len(cross_val_score(KMeans(2), X, n_jobs=-1)))
warnings.warn("আমার")"""
    for _ in range(2):
        assert (run(code), block.text()) == ("done", "2 5\n")
        assert block.text("stderr") == 'one.py:6: UserWarning: আমার\n  warnings.warn("আমার")\n'


@pytest.mark.parametrize(
    ("mistake", "key"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("[][0]", "IndexError"),
        ("'a' + 1", "textAndNumber"),
        ("float('x')", "notANumber"),
        ("if 1 print(2)", "SyntaxError"),
        ("np.ones(2) ^ 2", "power"),
        ("np.trapz([1])", "trapezoid"),
        ("pip install numpy", "pipInstall"),
        ("  print(2)", "unexpectedIndent"),
        ("np.ones((2, 3)) @ np.ones(2)", "matrixProduct"),
        ("np.ones(3) and 1", "arrayTruth"),
        ("from sklearn.cluster import KMeans as K; K(1).fit(np.ones(3))", "oneDimensional"),
        ("from sklearn.cluster import KMeans as K; K(1).predict([[1]])", "NotFittedError"),
    ],
)
def test_a_mistake_is_explained_and_its_line_marked(block, run, mistake, key):
    assert run(f"import numpy as np\n{mistake}\nprint(3)") == "error"
    expect(block.live).to_contain_text(say(key))
    frames = [line for line in block.text("traceback").split("\n") if line.startswith("  File")]
    assert frames[0].startswith('  File "one.py", line 2')
    expect(block.root.locator(".ps-failed")).to_have_text(mistake)


def test_a_forgotten_return_or_print_is_named(block, run):
    assert run("def area(r):\n    print(r * r)\nround(area(2))") == "error"
    expect(block.live).to_contain_text(say("noReturn", name="area"))
    assert run("def area(r):\n    print(r + '')\nround(area(2))") == "error"
    expect(block.live).to_contain_text(say("textAndNumber"))
    assert (run("x = 1 + 1"), block.status.inner_text()) == ("done", say("silent", "page"))


def test_explanations_name_shapes_and_packages(block, run):
    assert run("import numpy as np\nnp.ones(3) + np.ones(4)") == "error"
    expect(block.live).to_contain_text(say("broadcast", shapes="(3,) (4,)"))
    assert run("import torch") == "error"
    for name in ("torch", "numpy", "scikit-learn", "pandas", "seaborn"):
        expect(block.live.get_by_role("alert")).to_contain_text(name)


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("x = ৫\nprint(x, '৫')  # ৫", "5 ৫\n"),
        ("print(“ক ৫”, ‘খ’)", "ক ৫ খ\n"),
        ("print(2।5)।", "2.5\n"),
        ("x\u00a0= 1\nprint(x, '\u00a0')", "1 \u00a0\n"),
        ("x = 1\nprint(x\u200d, 'র\u200d্য')", "1 র\u200d্য\n"),
        ("if 2 ≥ 1ঃ\n  print(f'{৩ − ১:.১f}')", "2.0\n"),
    ],
)
def test_one_tap_fixes_a_keyboards_characters(block, run, code, text):
    assert run(code) == "error"
    assert (block.run("fix"), block.text()) == ("done", text)


def test_extra_packages_load_when_imported(block, run):
    code = "import pandas as pd, seaborn as sns\nsns.histplot(pd.Series([1, 2, 2], name='দাম'))"
    assert (run(code), block.items()) == ("done", [["figure", ""]])


def test_a_program_reaches_no_other_host_no_storage_and_no_other_run(block, run, isolation):
    leave, look, other = isolation
    assert (run(leave), block.text()) == ("done", "left\n")
    linked_figure = f"import matplotlib.pyplot as plt\nplt.title('a', url={other.url!r})"
    assert (run(look + linked_figure), block.text()) == ("done", "[]\n")
    block.root.page.wait_for_timeout(1000)
    assert other.requests == []
