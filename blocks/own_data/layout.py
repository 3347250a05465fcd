"""কোন সারি header, কোনটি data, আর কোনটি যোগফল।"""

import re
import unicodedata
from collections import Counter

from cells import is_number, is_word, quote, read_cell

TOTAL = re.compile(
    r"(.* )?((sub-?)?totals?|(সর্ব|উপ)?মোট|যোগফল)"
    r"( *\(.*\))?[ :ঃ=]*",
    re.IGNORECASE,
)
SUMMARY = re.compile(
    r"(total|sum|average|avg|mean|median|min|max|count"
    r"|মোট|সর্বমোট|গড়|গ\u09dc|সর্বোচ্চ|সর্বনিম্ন)([ :ঃ.].*)?",
    re.IGNORECASE,
)


def cell_at(cells, index):
    return cells[index] if index < len(cells) else ""


def filled(cells):
    return [cell for cell in cells if cell != ""]


def spread_sample(rows):
    """বড় file-এর সব অংশ থেকে কয়েকশো সারি।"""
    return rows[:: len(rows) // 300 + 1]


def numeric_columns(rows):
    """যে কলামে লেখার চেয়ে সংখ্যা কম নয়।"""
    found = []
    for index in range(
        max((len(c) for _, c in rows), default=0)
    ):
        cells = [
            c[index]
            for _, c in rows[:5000]
            if index < len(c)
        ]
        cells = filled(cells) or filled(
            cell_at(c, index) for _, c in rows
        )
        cells = spread_sample(cells)
        numbers = sum(map(is_number, cells))
        if numbers and numbers >= sum(map(is_word, cells)):
            found.append(index)
    return found


def split_header(rows):
    """header (না থাকলে []), আর data কোন সারি থেকে শুরু।"""
    start = data_start(rows)
    if start is None:
        return [], len(rows)
    width = max(
        len(filled(c)) for _, c in rows[start : start + 50]
    )
    best, most = None, 0
    for index, (line, cells) in enumerate(rows[:start]):
        names = sum(map(is_word, cells))
        # চওড়া table-এর ওপরে একা একটি লেখা হলো শিরোনাম।
        if not names or (
            names == 1 < width and cells[0] != ""
        ):
            continue
        # header-এর ঠিক নিচের লেখা একক বা বাদ পড়া মান।
        apart = (
            best is not None and line > rows[best][0] + 1
        )
        if names > most or (
            names == most and (apart or width == 1)
        ):
            best, most = index, names
    if best is not None and most >= width - 1 and most > 1:
        return rows[best][1], best + 1
    if is_numbered_header(
        rows[start], rows[start + 1 : start + 300], best
    ):
        return rows[start][1], start + 1
    if best is not None:
        return rows[best][1], best + 1
    return [], start


def data_start(rows):
    """“সাল, 2024”-এর মতো ভূমিকা পেরিয়ে প্রথম সংখ্যার সারি।"""
    numbered = (
        i
        for i, (_, c) in enumerate(rows)
        if any(map(is_number, c))
    )
    start = next(numbered, None)
    if start is None:
        return None
    for index in range(
        start + 1, min(start + 10, len(rows) - 1)
    ):
        before = filled(rows[index - 1][1])
        if len(before) > 2 or not is_word(before[0]):
            break
        line, cells = rows[index]
        names = sum(map(is_word, cells))
        apart = line > rows[index - 1][0] + 1
        widest = max(
            sum(map(is_word, c)) for _, c in rows[:index]
        )
        if (
            names > widest
            and names + apart > 2
            and not any(map(is_number, cells))
        ):
            after = data_start(rows[index:])
            return start if after is None else index + after
    return start


def is_numbered_header(row, below, other_header):
    """“জেলা, 2023, 2024”: নামগুলো নিজেরাই সংখ্যা।"""
    line, cells = row
    columns = numeric_columns(below)
    years = {
        i: sum(near_year(cell_at(c, i)) for _, c in below)
        for i in columns
        if is_year(cell_at(cells, i))
    }
    if sum(n < len(below) / 2 for n in years.values()) > 1:
        return True
    lone = [cells[i] for i, n in years.items() if n == 0]
    if other_header is not None:
        return False
    if any(is_word(cell_at(cells, i)) for i in columns):
        return True
    if lone:
        raise SystemExit(
            f"{quote(line, lone[0])} কলামের নাম, না মান, "
            "বোঝা যাচ্ছে না। প্রথম লাইনে অক্ষর দিয়ে "
            "কলামের নাম লিখুন।"
        )
    return False


def is_year(cell):
    reading = read_cell(cell)
    return reading is not None and reading.dot in range(
        1950, 2051
    )


def near_year(cell):
    reading = read_cell(cell)
    return (
        reading is not None
        and 1500 < (reading.dot or 0) < 2500
    )


def name_columns(header, indices):
    """নাম থেকে কলামের অবস্থান; কোনো নাম দুবার আসে না।"""
    names = {}
    for index in indices:
        cell = cell_at(header, index)
        text = (
            f"{cell:g}" if isinstance(cell, float) else cell
        )
        name = " ".join(
            unicodedata.normalize("NFC", text).split()
        )
        name = name or f"কলাম {index + 1}"
        while name in names:
            name += f" ({index + 1})"
        names[name] = index
    return names


def check_widths(header, rows, delimiter):
    """একটি বাড়তি বিভাজক মানকে পাশের কলামে ঠেলে দেয়।"""
    usual = Counter(len(c) for _, c in rows).most_common(1)[
        0
    ][0]
    width = len(header) or usual
    for line, cells in rows:
        extra = len(cells) > max(width, usual) or any(
            cells[width:]
        )
        # space দিয়ে ভাগ করলে ফাঁকা ঘর দেখা যায় না।
        short = delimiter == " " and len(cells) < width
        if (extra or short) and any(map(is_number, cells)):
            raise SystemExit(
                f"{quote(line, delimiter.join(cells))}: ঘর "
                f"{len(cells)}টি, অথচ কলাম {width}টি। প্রতিটি "
                "কলামের একটি নাম ও প্রতি সারিতে একটি মান দিন; "
                f"মানের ভেতরে “{delimiter}” থাকলে মানটি "
                '"…" দিয়ে ঘিরে দিন।'
            )


def summary_lines(rows):
    """যেসব লাইনে মোট বা গড় লেখা আছে।"""
    lines = set()
    for line, cells in rows:
        label = (
            cells[0]
            or filled(cells)[:1]
            and filled(cells)[0]
        )
        if isinstance(label, str) and TOTAL.fullmatch(
            label
        ):
            lines.add(line)
    # "average" কোনো শ্রেণির নামও হতে পারে। তাই সেটি ধরা হয়
    # শুধু একদম শেষে, আর আগে কোথাও না থাকলে।
    for line, cells in reversed(rows[-8:]):
        labels = {
            c
            for c in cells
            if isinstance(c, str) and SUMMARY.fullmatch(c)
        }
        if labels and all(
            labels.isdisjoint(c)
            for i, c in rows
            if i < line
        ):
            lines.add(line)
        elif line not in lines and any(
            map(is_number, cells)
        ):
            break
    return lines
