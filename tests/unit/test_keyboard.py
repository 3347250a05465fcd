from hypothesis import given
from hypothesis import strategies as st
from pathshala.guest.keyboard import repair

AWKWARD = st.text("ক৫“”‘’\u00a0\u200d−ঃ#'\"\\ {}")


@given(AWKWARD, AWKWARD)
def test_strings_and_comments_are_left_alone(string, comment):
    tail = f"{string!r}  # {comment}\n"
    assert repair(f"x = {tail}") == (f"x = {tail}", [])
    assert repair(f"x\u00a0= ৫, {tail}") == (f"x = 5, {tail}", ["invisible", "bengaliDigits"])


@given(st.text(max_size=40))
def test_a_cause_is_named_exactly_when_something_changes(code):
    fixed, causes = repair(code)
    assert bool(causes) == (fixed != code)


def test_bengali_names_keep_their_spelling():
    code = "র\u200d্যাংক১ = দুঃখ"
    assert repair(code) == (code, [])
