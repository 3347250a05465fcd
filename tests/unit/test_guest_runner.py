import pytest
from pathshala.guest import isolation
from pathshala.guest.phrases import phrase


def test_a_clean_run_gives_exactly_its_events_and_outcome(run):
    code = """import sys
sys.stdout.write("50%")
sys.stdout.write("\\r99%\\n")
sys.stderr.write("careful")
columns = [input("? "), 2]
"""
    assert run(code, ["ক"], options=["columns", "sys"], expected="99%\n? ক\n") == (
        [
            {"kind": "stdout", "text": "50%"},
            {"kind": "redraw", "text": "99%"},
            {"kind": "stdout", "text": "\n"},
            {"kind": "stderr", "text": "careful"},
            {"kind": "stdout", "text": "? "},
            {"kind": "stdout", "text": "ক\n"},
        ],
        {
            "transcript": "99%\n? ক\n",
            "answers": ["ক"],
            "kept": [],
            "imported": [],
            "options": {"columns": ["ক", "2"]},
            "spoiled": False,
            "matches": True,
        },
    )


@pytest.mark.parametrize(
    ("code", "line", "explanation"),
    [
        ("x = 1\nprint(y)", 2, phrase("undefinedName", available="", name="y")),
        ("def f():\n    return 1 / 0\nf()", 2, phrase("ZeroDivisionError")),
        ("input()", 1, phrase("EOFError")),
        ("x = ৫", 1, phrase("bengaliDigits")),
        ("x = ५", 1, phrase("otherDigits")),
        ("import nothing_here", 1, phrase("noPackage", name="nothing_here", available="")),
        ("raise SystemExit('থামুন')", None, "থামুন"),
    ],
)
def test_a_failure_has_its_line_and_a_phrase_but_none_of_our_frames(run, code, line, explanation):
    failure = run(code)[1]["failure"]
    assert (failure.get("line"), failure["explanation"]) == (line, [explanation])
    assert "pathshala" not in failure.get("traceback", "")


@pytest.mark.parametrize(
    ("code", "passed", "message"),
    [
        ("x = 2", True, phrase("passed")),
        ("x = 3", False, "not two"),
        ("y = 2", False, phrase("missingName", name="x")),
    ],
)
def test_a_check_gives_its_verdict_in_silence(run, code, passed, message):
    check = "def check(answer):\n    print('hidden')\n    assert answer.x == 2, 'not two'"
    events, outcome = run(code, check=check)
    assert (events, outcome["verdict"]) == ([], {"passed": passed, "message": message})


def test_a_run_leaves_nothing_for_the_next(run, tmp_path):
    (tmp_path / "helper.py").write_text("x = 1")
    code = (
        "import helper, os\nos.environ['LEFT'] = 'x'\nopen('out.txt', 'w').close()\nos.chdir('..')"
    )
    assert "failure" not in run(code)[1]
    code = "import os, sys\nprint(os.listdir(), 'LEFT' in os.environ, 'helper' in sys.modules)"
    assert run(code)[1]["transcript"] == "['a.py'] False False\n"


def test_code_that_assigns_into_a_library_spoils_the_interpreter(run):
    assert run("import math\nmath.tau = math.tau")[1]["spoiled"]


def test_a_reset_that_raises_keeps_its_cause(run):
    isolation.RESETS["sys"] = lambda module: module.no_such_setting
    outcome = run("")[1]
    assert outcome["spoiled"]
    assert "no_such_setting" in outcome["resetError"]
