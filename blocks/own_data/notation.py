"""1,250 মানে 1250, না 1.25? পুরো কলাম দেখে ঠিক করা।"""

from typing import NamedTuple

from cells import Reading, quote

FIX = "“দশমিক চিহ্ন” (decimal) বেছে দিন।"


class Entry(NamedTuple):
    line: int
    cell: str | float
    reading: Reading

    def __str__(self):
        return quote(self.line, self.cell)


def loosely(entry, decimal):
    """মোট বা গড়ের সারি অন্য নিয়মেও লেখা থাকতে পারে।"""
    dot, comma, _ = entry.reading
    first, second = (
        (dot, comma) if decimal == "." else (comma, dot)
    )
    return max(
        min(second if first is None else first, 1e100),
        -1e100,
    )


def to_values(entries, decimal):
    check_units(entries)
    values = []
    for entry in entries:
        dot, comma, _ = entry.reading
        value = dot if decimal == "." else comma
        if value is None:
            raise SystemExit(
                f"{entry} আছে, অথচ দশমিক চিহ্ন বাছা হয়েছে "
                f"“{decimal}”। মানটি শুধরে নিন, বা অন্য {FIX}"
            )
        if value and not 1e-100 < abs(value) < 1e100:
            raise SystemExit(
                f"{entry} হিসাবের পক্ষে বেশি বড় বা ছোট। "
                "মানটি শুধরে নিন, বা একক বদলান।"
            )
        values.append(value)
    return values


def check_units(entries):
    first = {e.reading.unit: e for e in reversed(entries)}
    # 12 আর 12 kg মেশানো চলে; 0.5 আর 50% চলে না।
    if "%" not in first:
        first.pop("", None)
    if len(first) > 1:
        one, other = sorted(first.values())[:2]
        raise SystemExit(
            f"একক মিলছে না: {one}, কিন্তু {other}। "
            "সব মান একই এককে লিখুন।"
        )


def choose_mark(entries, delimiter, nearby):
    """দশমিক চিহ্ন, আর কিছু ধরে নিতে হলে সেই কথা।

    nearby হলো একই ফাইলের অন্য ঘরগুলোর Reading।
    """
    dots = [e for e in entries if e.reading.comma is None]
    commas = [e for e in entries if e.reading.dot is None]
    if dots and commas:
        raise SystemExit(
            f"দুই রকম দশমিক চিহ্ন: {dots[0]}, কিন্তু "
            f"{commas[0]}। সব মান একই নিয়মে লিখুন।"
        )
    if dots or commas:
        return ("." if dots else ","), []
    unsure = [
        e
        for e in entries
        if e.reading.dot != e.reading.comma
    ]
    if not unsure:
        return ".", []
    first = unsure[0]
    dot, comma, _ = first.reading
    mark = customary_mark(entries, first, delimiter, nearby)
    if mark is None:
        raise SystemExit(
            f"{first} মানে {dot:g}, না {comma:g}, বোঝা যাচ্ছে না। {FIX}"
        )
    if mark == "." and "." in first.cell:
        return mark, []
    value = dot if mark == "." else comma
    return mark, [
        f"{first} মানে {value:g} ধরেছি। ভুল হলে {FIX}"
    ]


def customary_mark(entries, first, delimiter, nearby):
    """চিহ্নের পরে সবখানে ঠিক তিন অঙ্ক হলে অন্য সূত্র খোঁজা।"""
    dots = any(r.comma is None for r in nearby)
    commas = any(r.dot is None for r in nearby)
    # 950-এর পাশে 1,250 থাকলে চিহ্নটি সম্ভবত হাজারের।
    hundreds = sum(
        dot == comma and 100 <= abs(dot) < 1000
        for _, _, (dot, comma, _) in entries
    )
    grouped = hundreds >= 3
    if dots and commas:
        return None
    if dots or (commas and delimiter == ";"):
        return "." if dots else ","
    if abs(first.reading.dot) < abs(first.reading.comma):
        # 1.250: সন্দেহের কারণ না থাকলে বিন্দুই দশমিক।
        doubt = commas or grouped or delimiter == ";"
        return None if doubt else "."
    if commas:
        return ","
    if grouped or delimiter == ",":
        return "."
    return "," if delimiter == ";" else None
