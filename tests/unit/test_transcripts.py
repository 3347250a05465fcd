import pytest
from hypothesis import given
from hypothesis import strategies as st
from pathshala.course import documented
from pathshala.transcript import FIGURE, Transcript, matches

PRINTED = st.lists(st.sampled_from(["<<figure>>", "<<step 1>>", "<", "\n", "\r", "ক", "1.5"])).map(
    "".join
)


@given(st.lists(PRINTED | st.none()))
def test_printed_text_is_never_taken_for_a_marker(parts):
    transcript = Transcript()
    for part in parts:
        transcript.add_figure() if part is None else transcript.add_text(part)
    assert str(transcript).split("\n").count(FIGURE) == parts.count(None)
    assert documented.steps(str(transcript)) == {}


@pytest.mark.parametrize(
    ("expected", "actual", "tolerance", "same"),
    [
        ("h 2.50", "h 2.50", 0, True),
        ("h 2.50", "h 2.51", 0, False),
        ("h 2.50", "h 2.5", 0, False),
        ("h 2.50", "h 2.51", 0.01, True),
        ("h 2.50", "h 2.52", 0.01, False),
        ("h  0.00", "h -0.00", 0.01, True),
        ("h 2.50", "k 2.50", 1, False),
        ("x1 2", "x2 2", 5, False),
        ("1 2", "1", 5, False),
        (f"a\n{FIGURE}\n", "a\n", 1, False),
    ],
)
def test_comparison(expected, actual, tolerance, same):
    assert matches(expected, actual, tolerance) is same
