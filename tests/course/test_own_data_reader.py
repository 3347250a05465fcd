"""The own-data reader gives the clean file's values, or a message that names the cause."""

import datetime
import importlib
import io
import sys
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

FOLDER = Path(__file__).parents[2] / "blocks" / "own_data"
BENGALI = str.maketrans("0123456789", "০১২৩৪৫৬৭৮৯")
VALUES = [12.5, 3.25, 1250.0, 47.0, -8.75, 125000.5, 0.5, 19.0, 640.25, 7.5, 88.0, 2300.75]
WHOLE = [950, 1250, 125000, 300, 47500, 820, 15000, 2300, 1250000, 640, 9900, 31000]
THOUSANDS = [1250, 12500, 3400, 47500, 8200, 15000, 2300, 6400, 9900, 31000]
quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    """Save text or bytes as a file and open it as the block does."""
    folder = tmp_path_factory.mktemp("uploads")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(FOLDER)
        reader = importlib.import_module("reader")
    for helper in FOLDER.glob("*.py"):
        sys.modules.pop(helper.stem, None)

    def load(content, name="data.csv", decimal=None):
        path = folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return reader.Table(path, decimal)

    return load


def lines(template, values=VALUES, spell=str):
    return "".join(template.format(spell(value)) + "\n" for value in values)


def comma(value):
    return str(value).replace(".", ",")


def grouped(value):
    return f"{value:,}"


def lakh(value):
    whole, dot, fraction = str(abs(value)).partition(".")
    head, groups = whole[:-3], [whole[-3:]]
    while head:
        head, groups = head[:-2], [head[-2:], *groups]
    return "-" * (value < 0) + ",".join(groups) + dot + fraction


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


CLEAN = "name,x\n" + lines("a,{}")
SAME_AS_CLEAN = {
    "clean": CLEAN,
    "no header": lines("a,{}"),
    "one column": lines("{}"),
    "one column, title": "Report 2024\n\nweight (kg, net)\n" + lines("{}"),
    "one column, decimal commas": "ওজন\n" + lines("{}", spell=comma),
    "one column, unquoted lakh": "দাম\n" + lines("{}", spell=lakh),
    "no header, lakh": lines("{}", spell=lakh),
    "semicolons": "name;x\n" + lines("a, b;{}", spell=comma),
    "semicolons, short rows": "x;note\n" + lines("{}", spell=comma).replace("\n", ";a\n", 1),
    "semicolons inside cells": "tags,x\n" + lines("a;b|c,{}"),
    "declared separator": "sep=;\nname;x\n" + lines("a;{}", spell=comma),
    "spaces": "name   x\n" + lines("  a   {} "),
    "old Mac": CLEAN.replace("\n", "\r"),
    "padded title": "Sales,\n,\n" + CLEAN,
    "numbers in the title": "Year,2024\nShop,7\n\n" + CLEAN,
    "comment": "# rows: 12, 2\n" + CLEAN,
    "units row": "name,x\ntext,kg\n" + lines("a,{}"),
    "repeated header": CLEAN + "name,x\n",
    "totals": CLEAN + "সর্বমোট,129372.5\nগড়,10781\n",
    "subtotal": CLEAN.replace("a,19", f"Dhaka Total,{sum(VALUES[:7])}\na,19"),
    "unlabelled total": CLEAN + f",{sum(VALUES)}\n",
    "category called average": "grade,x\n" + lines("average,{}"),
    "footer": CLEAN + "\nSource: survey, 2024 edition, page 3\n",
    "taka": "name,x\n" + lines('a,"৳ {}"', spell=lakh),
    "accounting": CLEAN.replace("-8.75", "(8.75)"),
    "typeset minus": CLEAN.replace("-", "−"),
    "fullwidth": CLEAN.replace("12.5", "１２．５"),
    "line break in a cell": "name,x\n" + lines('"a\nb",{}'),
    "years as names": "জেলা,2023,2024\n" + lines("a,{},5"),
    "one line, spaces": " ".join(map(str, VALUES)),
    "one line, commas": ",".join(map(str, VALUES)),
    "one line, Python": f"x = {VALUES}\n",
    "one line, decimal commas": " ".join(map(comma, VALUES)),
    "one line, lakh": ", ".join(map(lakh, VALUES)).translate(BENGALI),
    "one line under a title": "ওজন\n" + ", ".join(map(str, VALUES)),
    "wrapped list": "\n".join(", ".join(map(str, VALUES[i : i + 5])) for i in (0, 5, 10)),
    "a name with a number": "Class 9 marks: " + ", ".join(map(str, VALUES)),
    "tuple": str(tuple(VALUES)),
    "wrapped NumPy print": np.array2string(np.array(VALUES), 40, suppress_small=True),
    "wrapped NumPy repr": "x = " + np.array_repr(np.array(VALUES), 40),
    "list of NumPy's numbers": str(list(np.array(VALUES))),
    "look-up box": "name,highest\nb,99\n\n" + CLEAN,
    "look-up box with no gap": "roll,x\n7,99\n" + CLEAN,
    "toothpaste": CLEAN.replace("a,47", "Colgate Total,47"),
    "toothpaste last": CLEAN.replace("a,2300", "Colgate Total,2300"),
    "no name in the middle": CLEAN.replace("a,47", ",47"),
    "double spaced": CLEAN.replace("a,47", "b,absent\na,47").replace("\n", "\n\n"),
    "pages": CLEAN.replace("a,19", "\nname,x\na,19"),
    "commas at line ends": lines("{},"),
}


@pytest.mark.parametrize("form", SAME_AS_CLEAN)
def test_text_as_people_save_it(load, form):
    assert load(SAME_AS_CLEAN[form], "pasted.txt").column().values.tolist() == VALUES


@pytest.mark.parametrize("spell", [float, str, lakh, comma, lambda v: str(v).translate(BENGALI)])
def test_xlsx(load, spell):
    day = datetime.date(2024, 1, 2)
    rows = [["হিসাব"], [], ["দিন", "জমা", "দাম"], *([day, True, spell(v)] for v in VALUES)]
    column = load(workbook([["cover", 1]], [*rows, ["মোট", None, 5]]), "A.XLSX").column()
    assert (column.name, column.values.tolist()) == ("দাম", VALUES)


def test_the_table_is_shown_as_it_was_read(load, capsys):
    column = load("Title\n" + CLEAN + "b,NA\nb,<i>5\n\nTotal,1\n").column()
    column.report()
    printed = capsys.readouterr().out.splitlines()
    assert printed[1:4] == ["লাইন |  | name | ▼ x", "1 | ✗ | Title |  | শিরোনাম", "3 | ✓ | a | 12.5"]
    assert printed[15:23] == [
        "15 | ✗ | b | NA | মান নেই",
        "16 | ✗ | b | <i>5 | সংখ্যা নয়",
        "18 | ✗ | Total | 1 | মোট বা গড়",
        "কলাম: x",
        "n: 12",
        "median: 33",
        "পরিসর: -8.75 থেকে 125000.5",
        "বাদ পড়া সারি: 4",
    ]
    assert "<i>" not in column.view._repr_html_()


MARKS = [57, 61, 48, 72, 66, 39, 81, 55, 63, 70, 44, 59, 77, 52]
NAMED = "name,x\n" + "".join(f"s{place},{mark}\n" for place, mark in enumerate(MARKS))
BARE = lines("{}", MARKS)
TOTAL, MEAN = sum(MARKS), round(sum(MARKS) / len(MARKS), 2)


@pytest.mark.parametrize(
    "text",
    [
        NAMED + f"Average,{MEAN}\nHighest,81\nLowest,39\n",
        NAMED + "\nসর্বোচ্চ নম্বর,81\nClass average:,60\nMin,39\n",
        NAMED + f",{TOTAL}\n,{MEAN}\n",
        BARE + f"{TOTAL}\n{MEAN}\n",
        BARE + f"{MEAN}\n{TOTAL}\n",
        NAMED.replace("s0,57", "s0,57\nx,absent").replace("s7,", "Colgate Total,"),
    ],
)
def test_summaries_need_no_correction(load, text):
    assert load(text).column().values.tolist() == MARKS


@pytest.mark.parametrize(
    ("text", "extra"),
    [
        (NAMED + f"Bangladesh,{TOTAL}\n", [TOTAL]),
        (NAMED + ",64\n", [64]),
        (BARE + f"{MEAN}\n", [MEAN]),
        (NAMED.replace("s3,", "Max,50\ns3,"), [50]),
        ("name,x\ns3,72\n\n" + NAMED, [72]),
        (NAMED + "\nsubject,teacher\nmaths,3\nart,4\n", [3, 4]),
        ("2000\n" + BARE, [2000]),
    ],
)
def test_a_row_in_doubt_is_asked_about(load, capsys, text, extra):
    table = load(text)
    with pytest.raises(SystemExit, match="কি ডেটা"):
        table.column()
    assert capsys.readouterr().out.count(" | ? | ") == len(extra)
    assert table.column(None, "", "বাদ দিন").values.tolist() == MARKS
    assert sorted(table.column(None, "", "রাখুন").values) == sorted(MARKS + extra)


def test_a_column_may_begin_with_2000(load):
    wages = [2000, *(mark * 100 for mark in MARKS)]
    assert load(lines("{}", wages)).column().values.tolist() == wages


def test_the_reader_chooses_the_lines(load):
    table = load(NAMED + f"Total,{TOTAL}\n")
    assert table.column(None, "৩ - ১২").values.tolist() == MARKS[1:11]
    assert table.column(None, "2-5, 8-").values.tolist() == MARKS[:4] + MARKS[6:]
    assert table.column(None, "2-16").values.tolist() == [*MARKS, TOTAL]
    for slip in ("9-2", "all"):
        with pytest.raises(SystemExit, match=f"“{slip}” বোঝা গেল না"):
            table.column(None, slip)


def test_another_column_can_be_chosen_after_a_refusal(load):
    table = load("x,name,x,\n" + lines("1,a,{0},{0}"))
    assert table.columns == ["x", "x (3)", "কলাম 4"]
    with pytest.raises(SystemExit, match="সব মান একই"):
        table.column()
    with pytest.raises(SystemExit, match="নামে সংখ্যার কলাম নেই"):
        table.column("name")
    assert table.column("x (3)").values.tolist() == VALUES


def test_the_reader_settles_an_ambiguous_mark(load):
    text = lines("{}", THOUSANDS, grouped)
    assert load(text, decimal=".").column().values.tolist() == THOUSANDS
    assert load(text, decimal=",").column().values.tolist() == [v / 1000 for v in THOUSANDS]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("n,x\n" + lines('a,"{}"', THOUSANDS, grouped), THOUSANDS),
        ("n;x\n" + lines("a;{}", THOUSANDS, grouped), [v / 1000 for v in THOUSANDS]),
        (lines("{}", [v % 10**6 for v in WHOLE], grouped), [v % 10**6 for v in WHOLE]),
    ],
)
def test_an_assumed_mark_is_announced(load, text, expected):
    column = load(text).column()
    assert column.values.tolist() == expected
    assert "“1,250” মানে" in column.notes[0]


REFUSED = {
    "thousands or decimals": ("x\n" + lines("{}", THOUSANDS, grouped), "লাইন 2-এ “1,250”.*decimal"),
    "dots among semicolons": ("n;x\n" + lines("a;{}.250", range(1, 12)), "লাইন 2-এ “1.250”"),
    "one column or two": (lines("{},5", range(12)), "লাইন 1-এ “0,5”.*নাম লিখুন"),
    "two marks": (CLEAN + 'a,"1,5"\n', "লাইন 2-এ “12.5”.*লাইন 14-এ “1,5”"),
    "two units": (CLEAN + "a,1 kg\na,500 g\n", "একক.*লাইন 14.*লাইন 15"),
    "unquoted thousands": (CLEAN + "a,1,250\n", "লাইন 14-এ “a,1,250”"),
    "grouping in a tight list": ("12,000," * 12, "“000”"),
    "gap among spaces": ("x y\n" + lines("{} 1.5") + "7\n", "লাইন 14"),
    "open quote": (CLEAN + '"a,1\nb,2\n', "লাইন 14.*উদ্ধৃতি"),
    "year or value": ("2024\n" + lines("{}", range(12)), "লাইন 1-এ “2024”"),
    "shortened print": (str(np.arange(2000.0)), "tolist"),
    "name or value": ("marks " + ", ".join(map(str, VALUES)), "“marks 12.5”"),
    "overflow": (CLEAN + "a,1e999\n", "লাইন 14-এ “1e999”"),
    "constant": (lines("{}", [5] * 20), "সব মান একই"),
    "too few": ("1 2 3", "মাত্র 3টি"),
    "no numbers": ("a,b\nc,d\n", "সংখ্যার কোনো কলাম"),
    "empty": ("\n \n", "ফাঁকা"),
    "UTF-16": (CLEAN.encode("utf-16"), "UTF-8"),
    "too many rows": ("1\n" * 250_000, "200,000"),
    "too many on a line": ("1 " * 250_000, "200,000"),
    "too many columns": (("1," * 2000 + "\n") * 2, "কলাম 1000"),
}


@pytest.mark.parametrize("form", REFUSED)
def test_refusals_name_the_cause(load, form):
    content, message = REFUSED[form]
    with pytest.raises(SystemExit, match=message):
        load(content).column()


def test_wrong_and_oversized_files(load):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 41 * 2**20)
    for content, name, message in [
        (b"%PDF", "a.pdf", ".pdf ধরনের"),
        (CLEAN, "a.xlsx", "xlsx হিসেবে খোলা গেল না"),
        (b"1" * 21 * 2**20, "big.csv", "20 MB"),
        (packed.getvalue(), "a.xlsx", "40 MB"),
    ]:
        with pytest.raises(SystemExit, match=message):
            load(content, name)


@quick
@given(
    cents=st.lists(st.integers(-(10**9), 10**9), min_size=10, max_size=25, unique=True),
    delimiter=st.sampled_from(",;\t|"),
    spell=st.sampled_from([str, comma, grouped, lakh]),
    newline=st.sampled_from(["\n", "\r\n"]),
    top=st.sampled_from(["", "নাম|দাম\n", "জুন 2024-এর হিসাব\n\nনাম|দাম\n"]),
    bom=st.sampled_from(["", "\ufeff"]),
    bengali=st.booleans(),
    gaps=st.sets(st.integers(0, 24)),
)
def test_spelling_never_changes_the_values(
    load, cents, delimiter, spell, newline, top, bom, bengali, gaps
):
    # The first value keeps the last from being the sum of the others.
    values = [1e9 + 0.5, *(c / 100 for c in cents)]
    quote = '"' * (delimiter == ",")
    body = "".join(
        f"ক|{quote}{spell(v)}{quote}\n" + "\n" * (i in gaps) for i, v in enumerate(values)
    )
    text = bom + (top + body).replace("|", delimiter).replace("\n", newline)
    assert load(text.translate(BENGALI) if bengali else text).column().values.tolist() == values


@quick
@given(st.lists(st.text('0123৪৫.,;\t "-e%(a', max_size=8), max_size=30).map("\n".join))
@example("sep=;\n1")
@example("1\n" * 12 + "Total,1")
def test_any_text_gives_values_or_a_message(load, text):
    try:
        table = load(text, "pasted.txt")
        for name in table.columns:
            assert len(table.column(name).values) >= 10
    except SystemExit as refusal:
        assert any("অ" <= letter <= "হ" for letter in refusal.code)
