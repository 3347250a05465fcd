"""Fills `{{block: label}}` in prose with a number from that block's documented output."""

import re
import unicodedata
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal, localcontext

from pathshala.course import documented
from pathshala.guest.transcript import NUMBER
from pathshala.guest.words import in_bengali_digits
from pathshala.problems import Problem

CITATION = re.compile(
    r"\{\{\s*(?P<block>\w[\w ./\u0980-\u09ff-]*?)(?:@(?P<step>[^:{}\n]+?))?\s*:\s*"
    r"(?P<label>[^{}|]*?)(?:\s+#(?P<index>\d+))?\s*(?:\\?\|\s*(?P<layout>[^{}\s]+)\s*)?\}\}"
)
CODE_OR_MATHS = re.compile(
    r"(?P<code>(?<!`)(`+)(?!`)(?:[^\n]|\n(?!\n))+?(?<!`)\2(?!`)|<!--[\s\S]*?-->)"
    r"|(?<!\\)(?:\$\$[\s\S]+?\$\$|\$(?!\s)(?:[^$\n]|\n(?!\n))+?(?<![\s\\])\$)"
)
VALUE = re.compile(rf"{NUMBER.pattern}|(?<![A-Za-z])(-?inf)\b", re.ASCII)
LETTER = r"[\w\u0980-\u09ff]"


def lookup(text: str, label: str, index: int = 1, step: str | None = None) -> str:
    """The `index`th number after `label` in a documented output, as it was printed."""
    steps = documented.steps(text)
    if (steps or step is not None) and step not in steps:
        known = ", ".join(f"@{value}" for value in steps)
        raise LookupError(f"name one of its steps: {known}" if steps else "it has no steps")
    lines = [_tidy(line) for line in (text if step is None else steps[step]).split("\n")]
    label = _tidy(label)
    start = rf"(?<!{LETTER})" if re.match(LETTER, label) else ""
    end = rf"(?!{LETTER}|\.\d)" if re.match(LETTER, label[-1:]) else ""
    pattern = re.compile(start + re.escape(label) + end)
    hits = [found for found in map(pattern.search, lines) if found]
    if len(hits) > 1:
        hits = [found for found in hits if found.start() == 0] or hits
    if len(hits) != 1:
        raise LookupError(
            f"{label!r} is on {len(hits) or 'no'} lines of its output; it must be on one"
        )
    line = hits[0].string
    numbers = [found[0] for found in VALUE.finditer(line, hits[0].end())]
    if not 1 <= index <= len(numbers):
        raise LookupError(f"there is no number {index} after {label!r} in: {line}")
    return numbers[index - 1]


def display(number: str, layout: str | None, in_maths: bool) -> str:
    if "inf" in number:
        return number.replace("inf", r"\infty ") if in_maths else _signs(number.replace("inf", "∞"))
    if layout:
        with localcontext(rounding=ROUND_HALF_UP):
            number = format(Decimal(number), layout)
    mantissa, _, exponent = number.lower().partition("e")
    if in_maths:
        power = rf"\times 10^{{{int(exponent)}}}" if exponent else ""
        return mantissa.replace("%", r"\%").replace(",", "{,}") + power
    # Unicode has no raised Bengali digits.
    power = f"×১০<sup>{int(exponent)}</sup>" if exponent else ""
    return _signs(in_bengali_digits(mantissa + power))


def fill(
    markdown: str,
    output_of: Callable[[str], str],
    report: Callable[[str, int], None],
) -> str:
    """`report` gets each failure with its line, counted from 0."""
    spans = list(CODE_OR_MATHS.finditer(markdown)) if "{{" in markdown else []

    def cite(found: re.Match[str]) -> str:
        span = next((each for each in spans if each.start() < found.start() < each.end()), None)
        if span and span["code"]:
            return found[0]
        try:
            output = output_of(found["block"])
            number = lookup(output, found["label"], int(found["index"] or 1), found["step"])
            return display(number, found["layout"], in_maths=span is not None)
        except (LookupError, Problem) as error:
            reason = str(error)
        except ValueError:
            reason = f"{found['layout']} is not a number format such as .2f or .1%"
        report(f"{found[0]} does not resolve: {reason}", markdown.count("\n", 0, found.start()))
        return "??"

    return CITATION.sub(cite, markdown)


def _signs(text: str) -> str:
    return text.replace("-", "−")


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())
