"""Which values of its controls a block is run at, and how its listing is folded."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup
from pathshala.course.blocks import BlockFolder
from pathshala.course.combinations import MAX_FRAMES, Combinations
from pathshala.site.code import sections
from pathshala.support.problems import Problem


def slider(name, value, settings):
    return f'{name} = {value}  # @param {{type:"slider", {settings}}}\n'


@pytest.fixture
def load(course):
    def load(code):
        course.write({"blocks/a.py": code})
        return BlockFolder(course.folder / "blocks").load("a")

    return load


def keys_of(block):
    combinations = Combinations(block)
    return [combinations.key_of(each) for each in combinations.wanted()]


@pytest.mark.parametrize(
    ("value", "settings", "stops"),
    [
        ("0.20", "min:0, max:0.35, step:0.1", "0.0 0.1 0.20 0.3"),
        ("0", "min:-1, max:1, step:0.5", "-1.0 -0.5 0 0.5 1.0"),
        ("15", "min:0, max:30, step:10", "0 10 15 20 30"),
        ("4", 'min:1, max:20, step:2, scale:"log"', "1 2 4 8 20"),
        ("0.5", 'min:0.01, max:10, step:10, scale:"log"', "0.01 0.1 0.5 1.0 10.0"),
    ],
)
def test_where_a_slider_stops(load, value, settings, stops):
    assert load(slider("x", value, settings)).controls[0].positions(9) == stops.split()


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (slider("x", 1, 'min:0, max:9, scale:"log"'), "min above 0"),
        (slider("x", 1, 'min:1, max:9, step:1.000001, scale:"log"'), "at most 1000 stops"),
        (slider("x", 1, 'min:1, max:9, scale:"logs"'), '"linear" or "log"'),
        ('x = 1  # @param {type:"boolean"}', "True or False"),
        ("# @fodl\n# @folds", "did you mean @fold"),
    ],
)
def test_a_bad_control_names_its_cause(load, code, cause):
    with pytest.raises(Problem, match=cause):
        load(code)


def test_a_small_block_is_run_at_every_undocumented_combination(load):
    code = 'n = 1  # @step [1, 2]\nlog = False  # @param {type:"boolean"}\n'
    assert keys_of(load(code)) == ["1 True", "2 True"]


def test_past_the_cap_each_slider_moves_alone_under_each_choice(load):
    code = 'k = "a"  # @param ["a", "b"]\n' + "".join(slider(n, 0, "min:0, max:29") for n in "xy")
    keys = keys_of(load(code))
    assert len(keys) == 2 * 59 - 1
    assert {'"b" 29 0', '"a" 0 29'} <= set(keys) and '"a" 1 1' not in keys


def test_a_huge_slider_gets_the_stops_nearest_its_value(load):
    keys = keys_of(load(slider("x", 5000, "min:0, max:1000000000000")))
    assert (len(keys), min(keys), max(keys)) == (MAX_FRAMES, "4800", "5200")


def test_a_block_that_asks_has_no_frames(load):
    assert keys_of(load("# @input 1\n" + slider("x", 1, "min:0, max:3"))) == []


LINES = [
    "# @fold <b>",
    "  # @fold",
    "# @unfold",
    "x = 1  # @param [1]",
    "s = '# @fold'",
    "",
    "if x:",
]


@given(st.lists(st.sampled_from(LINES), min_size=1))
def test_folding_keeps_every_line_and_its_number(lines):
    parts = sections("\n".join([*lines, ""]))
    shown = [(part.start + at, line) for part in parts for at, line in enumerate(part.lines)]
    assert [number for number, _ in shown] == list(range(1, len(lines) + 1))
    assert [Markup(line).striptags() for _, line in shown] == [" ".join(s.split()) for s in lines]
    assert sum(part.title is not None for part in parts) == sum(s in LINES[:2] for s in lines)
