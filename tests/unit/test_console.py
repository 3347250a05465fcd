import pytest
from hypothesis import given
from hypothesis import strategies as st
from pathshala.guest.console import Console

PIECES = ["ক", "abc", "\n", "\r", "\r\n", "\b", "\x1b[31m", "\x1b[K", "\x1b[2K", "\x1b]8;;x\x1b\\"]


class Page:
    text = ""

    def write(self, stream, text):
        self.text += text
        return True

    def emit(self, redraw):
        self.text = self.text[: self.text.rfind("\n") + 1] + redraw["text"]


def shown(writes):
    """What the page would hold, and the transcript."""
    console = Console(page := Page())
    for text in writes:
        console.write("stdout", text)
    console.end_line()
    return page.text, str(console.transcript)


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        ("step 1\rstep 2", "step 2"),
        ("abcdef\rxy\n", "xycdef\n"),
        ("abcdef\r\x1b[Kxy", "xy"),
        ("abc\x1b[2K\rx", "x"),
        ("a,b\r\nc,d\r\n", "a,b\nc,d\n"),
        ("one\n\b\rtw-\bo", "one\ntwo"),
        ("\x1b[1;38;5;196mred\x1b[0m \x1b[?25l\x1b(B", "red "),
        ("\x1b]8;;https://example.org\x1b\\link\x1b]8;;\x1b\\", "link"),
        ("[31m \\r <b>", "[31m \\r <b>"),
    ],
)
def test_text_ends_as_it_would_in_a_terminal(printed, expected):
    assert shown([printed])[0] == expected


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.integers(1, 5))
def test_it_does_not_matter_how_text_is_cut_into_writes(printed, size):
    page, transcript = shown([printed[at : at + size] for at in range(0, len(printed), size)])
    assert (page, transcript) == shown([printed])
    assert transcript.rstrip("\n") == page.rstrip("\n")
    assert not set(page) & set("\r\b\x1b")
