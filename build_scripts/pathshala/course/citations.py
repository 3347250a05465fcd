"""Fills `{{block: label}}` in prose with a number from that block's documented output."""

import difflib
import re
import unicodedata
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal, localcontext

from pathshala.course import documented
from pathshala.locales.locale import Locale
from pathshala.support.problems import Problem
from pathshala.transcript import NUMBER

# With the vowel signs of South Asia's scripts, which `\w` does not match.
LETTERS = r"\w\u0900-\u0963\u0966-\u0dff"
LETTER = f"[{LETTERS}]"
CITATION = re.compile(
    rf"\{{\{{\s*(?P<block>\w[{LETTERS} ./-]*?)"
    r"(?:@(?P<step>[^:{}\n]+?))?\s*:\s*"
    r"(?P<label>[^{}|]*?)(?:\s+#(?P<index>\d+))?\s*(?:\\?\|\s*(?P<layout>[^{}\s]+)\s*)?\}\}"
)
CODE_OR_MATHS = re.compile(
    r"(?P<code>(?<!`)(`+)(?!`)(?:[^\n]|\n(?!\n))+?(?<!`)\2(?!`)|<!--[\s\S]*?-->)"
    r"|(?<!\\)(?:\$\$[\s\S]+?\$\$|\$(?!\s)(?:[^$\n]|\n(?!\n))+?(?<![\s\\])\$)"
)
# What a citation with a slip in it still begins with. A Bengali keyboard gives ঃ for the colon.
ATTEMPT = rf"\{{\{{\s*(?P<attempt>(?:(?![ঃः])[{LETTERS}./-])+)" + r"[^{}\n]{0,60}\}*"
# In thousands, or in lakhs and crores.
GROUPED = r"(?<![A-Za-z_\d.])(?<!\d,)[-+]?[1-9]\d{0,2}(?:[,_]\d{2,3})*[,_]\d{3}(?:\.\d+)?(?!,?\d)"
VALUE = re.compile(rf"{GROUPED}|{NUMBER.pattern}|(?<![A-Za-z])(-?inf)\b", re.ASCII)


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
        close = [found.string for found in hits] or difflib.get_close_matches(label, lines, 3, 0.3)
        raise LookupError(
            f"{label!r} is on {len(hits) or 'no'} lines of its output; it must be on one"
            + "".join(f"\n    {line}" for line in close)
        )
    line = hits[0].string
    numbers = [found[0] for found in VALUE.finditer(line, hits[0].end())]
    if not 1 <= index <= len(numbers):
        raise LookupError(f"there is no number {index} after {label!r} in: {line}")
    return numbers[index - 1]


def display(number: str, layout: str | None, in_maths: bool, locale: Locale) -> str:
    if "inf" in number:
        return number.replace("inf", r"\infty ") if in_maths else _signs(number.replace("inf", "∞"))
    number = number.replace("_", ",")
    if layout:
        with localcontext(rounding=ROUND_HALF_UP):
            number = format(Decimal(number.replace(",", "")), layout)
        number = re.sub(
            r"\d+(,\d+)+", lambda found: locale.grouped(found[0].replace(",", "")), number
        )
    mantissa, _, exponent = number.lower().partition("e")
    if in_maths:
        power = rf"\times 10^{{{int(exponent)}}}" if exponent else ""
        return mantissa.replace("%", r"\%").replace(",", "{,}") + power
    # Unicode has no raised digits in most scripts.
    power = f"×10<sup>{int(exponent)}</sup>" if exponent else ""
    return _signs(locale.in_digits(mantissa + power))


def fill(
    markdown: str,
    output_of: Callable[[str], str],
    report: Callable[[str, int], None],
    locale: Locale,
) -> str:
    """`report` gets each failure with its line, counted from 0."""
    spans = list(CODE_OR_MATHS.finditer(markdown)) if "{{" in markdown else []

    def cite(found: re.Match[str]) -> str:
        span = next((each for each in spans if each.start() < found.start() < each.end()), None)
        if span and span["code"]:
            return found[0]
        if found["attempt"] and (span or not _is_block(found["attempt"], output_of)):
            return found[0]
        try:
            if found["attempt"]:
                raise LookupError("write it as {{block: label}}")
            output = output_of(found["block"])
            number = lookup(output, found["label"], int(found["index"] or 1), found["step"])
            return display(number, found["layout"], span is not None, locale)
        except (LookupError, Problem) as error:
            reason = str(error)
        except ValueError:
            reason = f"{found['layout']} is not a number format such as .2f or .1%"
        report(f"{found[0]} does not resolve: {reason}", markdown.count("\n", 0, found.start()))
        return "??"

    return re.sub(f"{CITATION.pattern}|{ATTEMPT}", cite, markdown)


def _is_block(name: str, output_of: Callable[[str], str]) -> bool:
    """Other text in double braces may be another plugin's."""
    try:
        output_of(name)
    except LookupError, Problem:
        return False
    return True


def _signs(text: str) -> str:
    return text.replace("-", "−")


def _tidy(text: str) -> str:
    in_ascii = re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text)
    return " ".join(unicodedata.normalize("NFC", in_ascii).split())
