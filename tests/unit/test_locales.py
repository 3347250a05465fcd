import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pathshala import guest
from pathshala.guest import explanations
from pathshala.locales import fonts, locale
from pathshala.support.problems import Problem


def placeholders(language):
    contents = json.loads((locale.FOLDER / f"{language}.json").read_bytes())
    return {
        (section, key): set(locale.PLACEHOLDER.findall(text))
        for section in locale.SECTIONS
        for key, text in contents[section].items()
    }


@pytest.mark.parametrize("language", locale.SHIPPED)
def test_a_shipped_language_has_every_string_with_its_values(language):
    assert placeholders(language) == placeholders("en")


def test_the_guest_says_just_what_the_locales_have():
    source = "".join(path.read_text("utf-8") for path in Path(guest.__file__).parent.glob("*.py"))
    said = {key for *_, key in explanations.RULES} | explanations.EXPLAINED_CLASSES
    said |= set(re.findall(r'phrase\("(\w+)"', source))
    keys = locale.load("en").strings["python"].keys()
    assert said <= keys
    assert [key for key in keys if f'"{key}"' not in source] == []


def test_an_authors_strings_lie_over_ours_and_ours_over_english(tmp_path):
    path = tmp_path / "strings.json"
    path.write_text('\ufeff{"markup": {"run": "चलाएँ { }"}}\r\n', "utf-8")
    hindi, bengali = locale.load("hi", path), locale.load("bn-BD", path)
    assert [hindi.say(key, "markup") for key in ("run", "stop")] == ["चलाएँ { }", "Stop"]
    assert [bengali.say(key, "markup") for key in ("run", "stop")] == ["चलाएँ { }", "থামান"]
    assert (hindi.in_digits(12), bengali.in_digits(12)) == ("12", "১২")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('"markup": {"run": "a",}', "not JSON"),
        ('"markup": {"rnu": "a"}', "Did you mean run"),
        ('"run": "a"', "run is not a key of the file"),
        ('"markup": ["run"]', "must be a JSON object"),
        ('"markup": {"run": ""}', "needs a text"),
        ('"page": {"cost": "{आकार} {sise} MB"}', "cost has no {"),
        ('"digits": "१२३४५६७८९०"', "from zero to nine"),
        ('"grouping": ["lakhs"]', "thousands or lakhs"),
    ],
)
def test_a_slip_in_an_authors_strings_names_its_line(tmp_path, line, cause):
    (tmp_path / "hi.json").write_text(f"{{\n{line}\n}}", "utf-8")
    with pytest.raises(Problem, match=f"hi.json:2: .*{cause}"):
        locale.load("hi", tmp_path / "hi.json")


@given(st.integers(0, 10**15))
def test_grouping(number):
    assert locale.load("en").grouped(str(number)) == f"{number:,}"
    in_lakhs = locale.load("bn").grouped(str(number))
    assert in_lakhs.replace(",", "") == str(number)
    assert re.fullmatch(r"(\d\d?,(\d\d,)*\d{3})|\d{1,3}", in_lakhs)


@pytest.mark.parametrize(("size", "cause"), [(99, "cannot be read as"), (3_000_000, "may be 2 MB")])
def test_a_file_that_is_no_figure_font_is_refused(tmp_path, size, cause):
    (tmp_path / "a.ttf").write_bytes(b"x" * size)
    with pytest.raises(Problem, match=f"a.ttf: .*{cause}"):
        fonts.figure_font("hi", tmp_path / "a.ttf")
