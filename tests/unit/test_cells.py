"""What makes a block like a notebook's cell, in the guest."""

import base64

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pathshala import magics, reels
from pathshala.guest import tables, written


def kinds(events):
    return [event["kind"] for event in events]


@pytest.mark.parametrize(
    ("code", "transcript"),
    [
        ("x = 2\nx + 1", "3\n"),
        ("'ক'", "'ক'\n"),
        ("'ক;' # ;", "'ক;'\n"),
        ("'ক' ;  # quiet", ""),
        ("(1 +\n 2);", ""),
        ("1; 2", "2\n"),
        ("1\nNone", ""),
        ("if True:\n    1", ""),
        ("print('a', end='')\n2", "a\n2\n"),
        ("display(1, 'b')\ndisplay(None)", "1\n'b'\nNone\n"),
        ("{'c', 'a', 'b'}", "{'a', 'b', 'c'}\n"),
        ("x = 1\n[n for n in dir() if n[0] != '_']", "['x']\n"),
        ("calls = []\ndef f():\n    calls.append(1)\n    return len\nf()(calls)", "1\n"),
        ("import pandas as pd\npd.Series(['a']).values[:0].size", "0\n"),
        ("%matplotlib inline\n!pip install -q numpy\nif 1:\n    %config x\n7 \\\n%4", "3\n"),
        ('print("""\n%matplotlib inline""")', "\n%matplotlib inline\n"),
    ],
)
def test_a_last_expression_is_shown(run, code, transcript):
    outcome = run(code)[1]
    assert (outcome.get("failure"), outcome["transcript"]) == (None, transcript)


@pytest.mark.parametrize(
    ("command", "after"),
    [
        ("%time x = 2", 2),
        ("%timeit -n 3 x = 2  # ok", 1),
        ("%%time\nx = 2", 2),
        ("%time for x in [3]: pass", 3),
    ],
)
def test_a_timer_runs_its_statement_and_says_how_long_it_took(run, command, after):
    assert run("x = 1", keepAs="first")[1]["kept"] == ["first"]
    assert run(command, keepAs="timed")[1]["transcript"].startswith(magics.TIMER_LABEL)
    assert run("x")[1]["transcript"] == f"{after}\n"


@given(
    st.lists(st.sampled_from(["%time x", "%matplotlib", "!ls", "x = (", ")", "'" * 3, "  y", ""]))
)
def test_translating_commands_moves_no_line_and_changes_no_other(lines):
    translated = magics.translated("\n".join(lines)).split("\n")
    assert len(translated) == max(len(lines), 1)
    assert all(old == new for old, new in zip(lines, translated, strict=False) if "%" not in old)


@given(
    st.lists(st.lists(st.sampled_from(["<g>", "<g id='a'>", "</g>", "ক", "<glyph"])).map("".join))
)
def test_a_reel_gives_back_its_pictures(pictures):
    assert list(reels.unpacked(reels.packed(pictures))) == pictures


@pytest.fixture
def frames(monkeypatch):
    for kind in (pd.DataFrame, pd.Series):
        monkeypatch.setattr(kind, "__repr__", kind.__repr__)
    tables.adapt()
    return (
        "import pandas as pd\ndf = pd.DataFrame({'নাম': ['<b>রিনা', 'a  b'], 'গণিত': [1.5, None]})\n"
    )


def texts(rows):
    return [[cell["text"].replace("\xa0", " ") for cell in row] for row in rows]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("df", "table"),
        ("print(df)", "table"),
        ("print('marks:', df); print(1, end='')", "stdout stdout table stdout"),
        ("print(f'a\\n{df}\\n{df}\\nb', end='')", "stdout table table stdout"),
        ("print(df, df.head(1), sep='\\n')", "table table"),
        ("text = str(df); df.iloc[0, 1] = 9; print(text)", "table"),
        ("print(df, end='')", "stdout"),
        ("print(df, 1, end='')", "stdout stdout stdout"),
    ],
)
def test_a_frame_is_a_table_and_its_text_is_what_python_prints(run, frames, capsys, code, expected):
    events, outcome = run(frames + code)
    assert kinds(events) == expected.split()
    exec(frames + ("print(df)" if code == "df" else code), {})
    assert outcome["transcript"].rstrip("\n") == capsys.readouterr().out.rstrip("\n")
    for table in [event for event in events if event["kind"] == "table"][:1]:
        assert texts(table["head"]) == [["", "নাম", "গণিত"]]
        assert texts(table["body"]) == [["0", "<b>রিনা", "1.5"], ["1", "a  b", "NaN"]]


def test_a_series_and_long_frames_say_what_they_leave_out(run, frames):
    [series] = run(frames + "df['গণিত']")[0]
    assert texts(series["body"]) == [["0", "1.5"], ["1", "NaN"]]
    assert series["note"] == "Name: গণিত, dtype: float64"
    long = "pd.DataFrame({'a': range(9999)})"
    [table] = run(frames + long)[0]
    assert (len(table["body"]), table["note"]) == (11, "9999 rows × 1 columns")
    [table] = run(f"{frames}with pd.option_context('display.max_rows', None): display({long})")[0]
    assert len(table["body"]) == tables.MAX_ROWS + 1
    events = run(f"{frames}for _ in range(101): display(df)")[0]
    assert kinds(events)[99:] == ["table", "notice", "stdout"]


def test_a_rich_value_has_plain_text_in_the_transcript(run):
    code = """class Card:
    def _repr_html_(self): return '<style>p{}</style><p>গড় &amp; <b>3</b></p>'
class Half:
    def __repr__(self): return '1/2'
    def _repr_latex_(self): return r'$\\frac12$'
class Anything:
    def __getattr__(self, name): return lambda: 'wrong'
    def __repr__(self): return 'plain'
display(Card(), Half(), Anything(), Half)"""
    events, outcome = run(code)
    assert outcome["transcript"] == "গড় & 3\n1/2\nplain\n<class '__main__.Half'>\n"
    assert (events[0]["format"], events[1]["source"]) == ("html", r"\frac12")


def test_a_kept_namespace_has_its_names_files_and_settings_until_it_is_released(run):
    first = "import os, random, sys\nrandom.seed(1); x = [1]; out = sys.stdout\nopen('f', 'w').write('a')"
    assert run(first, name="first.py", keepAs="1", muted=True)[0] == []
    second = "x.append(2)\nprint(x, open('f').read(), random.random(), file=out)"
    outcome = run(second, keepAs="2")[1]
    assert (outcome["transcript"], outcome["kept"]) == (
        "[1, 2] a 0.13436424411240122\n",
        ["1", "2"],
    )
    assert run("1 / 0", keepAs="3")[1]["kept"] == []
    assert run("import os\n'x' in dir(), os.listdir()")[1]["transcript"] == "(False, ['a.py'])\n"


def test_a_library_imported_earlier_in_the_chain_is_still_guarded(run):
    run("import math", name="first.py", keepAs="1")
    assert run("math.tau = math.tau")[1]["spoiled"]


def test_a_declared_exception_is_recorded_and_the_chain_goes_on(run):
    outcome = run("x = 1\nprint(2, end='')\n{}['ক']", raises="LookupError", keepAs="1")[1]
    assert (outcome["transcript"], outcome["kept"]) == ("2\nKeyError: 'ক'\n", ["1"])
    outcome = run("x / 0", raises="KeyError", keepAs="2")[1]
    assert ("declared" in outcome["failure"], outcome["kept"]) == (False, [])


def test_only_a_declared_warning_is_in_the_transcript(run):
    code = "import warnings\nwarnings.warn('ক', RuntimeWarning)\nwarnings.warn('খ')"
    with pytest.warns(UserWarning, match="খ"):
        events, outcome = run(code, warns=["RuntimeWarning"])
    assert (kinds(events), outcome["transcript"]) == (["warning"], "RuntimeWarning: ক\n")


def test_only_new_or_changed_files_are_offered_even_after_an_error(run, tmp_path):
    (tmp_path / "given.txt").write_text("a")
    (tmp_path / "changed.txt").write_text("a")
    code = "import os\nos.mkdir('ছবি')\nf = open('ছবি/a', 'w')\nf.write('ক')\nopen('changed.txt', 'wb').write(b'\\0\\1')\n1 / 0"
    offered = {each["name"]: base64.b64decode(each["base64"]) for each in run(code)[0]}
    assert offered == {"changed.txt": b"\0\1", "ছবি/a": "ক".encode()}


def test_files_past_the_cap_are_named(run):
    code = f"open('big', 'w').truncate({written.MAX_BYTES + 1})\nfor n in range(21): open(f'f{{n:02}}', 'w')"
    *files, notice = run(code)[0]
    assert (len(files), notice["values"]) == (20, {"names": "big, f20"})


def test_a_table_of_plain_html_is_a_table(run):
    code = "class T:\n    def _repr_html_(self): return {!r}\nT()"
    plain = "<table><thead><tr><th>a</th></tr></thead><tr><td>&lt;1</td></tr></table>"
    [table], _ = run(code.format(plain))
    assert (table["head"][0][0]["text"], table["body"][0][0]["text"]) == ("a", "<1")
    [styled], _ = run(code.format(plain.replace("<td>", "<td style='color: red'>")))
    assert styled["kind"] == "rich"
