import pytest
from hypothesis import given
from hypothesis import strategies as st
from pathshala.course import citations
from pathshala.locales import locale

OUTPUT = (
    "গড়: 2.675\nগড়ের ভুল: 0.5\nd=1: 0.68 6.83e-01\nd=10: -inf\nlog LL -1\nLL  -2  -3\nA x 1\nB x 2\n"
)


def fill(markdown, output=OUTPUT, language="bn"):
    failures = []
    outputs = {"a": output}
    return citations.fill(
        markdown, outputs.__getitem__, lambda *why: failures.append(why), locale.load(language)
    ), failures


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("{{a: গড়}}", "২.৬৭৫"),
        ("{{ a : গ\u09dc | .2f }}", "২.৬৮"),
        (r"{{a: d=1 \| .0%}}", "৬৮%"),
        ("{{a: d=1 #2}}", "৬.৮৩×১০<sup>−১</sup>"),
        ("{{a: d=10}}", "−∞"),
        ("{{a: LL #2}}", "−৩"),
        ("$x^{{{a: LL}}}$ ও {{a: LL}}", "$x^{-2}$ ও −২"),
        ("৫$ বা ৬$ নয়, {{a: LL}}", "৫$ বা ৬$ নয়, −২"),
        ("`{{a: nothing}}` {{ jinja }}", "`{{a: nothing}}` {{ jinja }}"),
    ],
)
def test_citations_are_filled(source, shown):
    assert fill(source) == (shown, [])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("{{a: median}}", "on no lines"),
        ("{{a: x}}", "on 2 lines"),
        ("{{a: LL #3}}", "no number 3"),
        ("{{a@1: LL}}", "no steps"),
        ("{{a: LL | zz}}", "not a number format"),
        ("{{a: }}", "does not resolve"),
        ("{{a LL}}", "write it as"),
        ("{{aঃ LL}}", "write it as"),
        ("{{a: LL} ও", "write it as"),
    ],
)
def test_failures_name_their_cause_and_line(source, cause):
    [(message, line)] = fill(f"এক\n\n{source}")[1]
    assert (cause in message, line) == (True, 2)


@pytest.mark.parametrize(
    ("printed", "rest", "shown"),
    [
        ("1,250,000 টাকা", "", "১,২৫০,০০০"),
        ("-12,50,000", "", "−১২,৫০,০০০"),
        ("1_250.75, 3", "| .1f", "১২৫০.৮"),
        ("12500000.5", "| ,.1f", "১,২৫,০০,০০০.৫"),
        ("[1, 250]", "#2", "২৫০"),
        ("1,2,300", "#3", "৩০০"),
        ("0.5,125", "", "০.৫"),
        ("১২.৫", "", "১২.৫"),
    ],
)
def test_numbers_as_people_print_them(printed, rest, shown):
    assert fill(f"{{{{a: মোট {rest}}}}}", f"মোট: {printed}\n") == (shown, [])


@pytest.mark.parametrize(
    ("rest", "shown"),
    [("| ,", "1,250,000"), ("#2", "6.8×10<sup>−3</sup>"), ("#3", "12.5")],
)
def test_an_english_site_cites_in_its_own_digits_and_groups(rest, shown):
    assert fill(f"{{{{a: कुल {rest}}}}}", "कुली 1\nकुल 1250000 6.8e-03 १२.५\n", "en") == (shown, [])


def test_a_steppers_citation_names_its_step():
    output = "<<step 1>>\nLL 5\n<<step 0.5>>\nLL 6\n"
    assert fill("{{a@0.5: LL}}", output)[0] == "৬"
    assert "@1, @0.5" in fill("{{a: LL}}", output)[1][0][0]


@given(st.text("abকখি", min_size=1), st.lists(st.floats(allow_nan=False), min_size=1, max_size=4))
def test_every_printed_number_is_found_as_printed(label, numbers):
    text = f"{label}x: 7\n{label}: {', '.join(map(repr, numbers))}\n"
    found = [citations.lookup(text, label, place + 1) for place in range(len(numbers))]
    assert found == list(map(repr, numbers))
