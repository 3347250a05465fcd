"""একটি ঘরের লেখা থেকে সংখ্যা: ১২.৫, 12,5, ৳1,25,000।"""

import re
from typing import NamedTuple

MISSING = re.compile(
    r"[-–—?.]*|#?n[/.]?a\.?|nan|null|none|নেই|নাই",
    re.IGNORECASE,
)
MONEY = r"[৳$€£₹]|tk\.?|bdt|usd|eur|rs\.?|টাকা|/-|/="
PRICE = re.compile(MONEY, re.IGNORECASE)
MEASURE = (
    r"%|[kmc]?[gm]|ml|m?s|h|hrs?|hours?|min|days?|°[cf]"
    r"|কেজি|গ্রাম|কিমি|সেমি|মিটার|ঘণ্টা|ঘন্টা|মিনিট|দিন|বছর"
)
WITH_UNIT = re.compile(
    rf"([-+]?)({MONEY})? *(.*?\d\)?) *({MONEY}|{MEASURE})?",
    re.IGNORECASE,
)
# \d আর float() দুটিই বাংলা অঙ্ক চেনে।
NUMBER = re.compile(
    r"""[-+]?(?=\.?\d)
    ( \d*
    | (?![0০])\d{1,3}([,' ]\d{3})+   # 1,250,000
    | (?![0০])\d\d?(,\d\d)+,\d{3}    # 12,50,000
    )(\.\d*)?([eE][-+]?\d+)?""",
    re.VERBOSE,
)
# সবচেয়ে চেনা রূপ, যার একটিই অর্থ হয়।
PLAIN = re.compile(r"-?\d+(\.(\d\d?|\d{4,}))?")
BARE = re.compile(r"-?[\d.,]*\d")
SWAP_MARKS = str.maketrans(".,", ",.")
NO_GROUPING = str.maketrans("", "", ",' ")
LOOKALIKES = str.maketrans(
    "−–－．，’\u00a0\u202f\u2009",
    "---.,'   ",
    "\u200b\u200c\u200d\u200e\u200f\ufeff",
)


class Reading(NamedTuple):
    """দশমিক চিহ্ন বিন্দু হলে ও কমা হলে ঘরটির মান।"""

    dot: float | None
    comma: float | None
    unit: str = ""


def read_cell(cell):
    """ঘরটিতে সংখ্যা না থাকলে None।"""
    if isinstance(cell, float):
        return Reading(cell, cell)
    if plain := PLAIN.fullmatch(cell):
        value = float(cell)
        return Reading(value, None if plain[1] else value)
    is_name = cell[:1].isalpha() and not PRICE.match(cell)
    if is_name or len(cell) > 60:
        return None
    text, unit = split_unit(cell)
    dot = to_float(text)
    comma = to_float(text.translate(SWAP_MARKS))
    if dot is None and comma is None:
        return None
    return Reading(dot, comma, unit)


def split_unit(cell):
    if BARE.fullmatch(cell):
        return cell, ""
    text = cell.translate(LOOKALIKES).strip("'\"= ")
    # হিসাবের খাতায় (12) আর 12- মানে -12।
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1]
    elif text.endswith("-") and text[-2:-1].isdigit():
        text = "-" + text[:-1]
    match = WITH_UNIT.fullmatch(text)
    if not match:
        return text, ""
    sign, before, number, after = match.groups("")
    unit = (before or after).lower().rstrip(".")
    if unit in ("tk", "bdt", "টাকা", "/-", "/="):
        unit = "৳"
    return sign + number, unit


def to_float(text):
    if NUMBER.fullmatch(text):
        return float(text.translate(NO_GROUPING))
    return None


def is_number(cell):
    return read_cell(cell) is not None


def is_missing(cell):
    return isinstance(cell, str) and bool(
        MISSING.fullmatch(cell)
    )


def is_word(cell):
    return not is_missing(cell) and not is_number(cell)


def short(cell, limit):
    text = (
        f"{cell:.10g}" if isinstance(cell, float) else cell
    )
    text = " ".join(text.split())
    return text[:limit] + "…" if len(text) > limit else text


def quote(line, cell):
    """বার্তায় একটি ঘরের ঠিকানা ও লেখা।"""
    return f"লাইন {line}-এ “{short(cell, 30)}”"
