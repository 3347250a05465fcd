"""কোন সারি header, আর কোন সারিগুলো মূল টেবিলের।"""

import unicodedata
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from cells import is_number, is_word, quote, read_cell


class Section(NamedTuple):
    """একটি header আর তার নিচের সারিগুলো।"""

    top: list  # শিরোনাম আর header-এর সারি
    header: list
    rows: list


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


def sections_of(rows):
    """একটি ফাইলে কয়েকটি টেবিল থাকতে পারে।"""
    gaps = [b[0] - a[0] for a, b in pairwise(rows)]
    [(usual_gap, _)] = Counter(gaps or [1]).most_common(1)
    sections, start = [], 0
    while (first := first_number(rows, start)) is not None:
        top = rows[start:first]
        header = header_among(top, rows[first : first + 50])
        end = first + 1
        while end < len(rows):
            is_apart = gaps[end - 1] > usual_gap
            is_near = end - first < 4
            if begins_table(
                rows, end, header, is_apart, is_near
            ):
                break
            end += 1
        sections.append(
            Section(top, header, rows[first:end])
        )
        start = end
    return sections


def first_number(rows, start):
    places = range(start, len(rows))
    return next(
        (i for i in places if has_number(rows[i][1])), None
    )


def has_number(cells):
    return any(map(is_number, cells))


def header_among(top, below):
    """যে সারিতে নাম সবচেয়ে বেশি; না থাকলে []।"""
    width = max(len(filled(cells)) for _, cells in below)
    best, most, last = [], 0, 0
    for line, cells in top:
        names = sum(map(is_word, cells))
        # চওড়া টেবিলের ওপরে একা একটি লেখা হলো শিরোনাম।
        if not names or (
            names == 1 < width and cells[0] != ""
        ):
            continue
        # header-এর ঠিক নিচের লেখা একক বা বাদ পড়া মান।
        apart = line > last + 1
        if names > most or (
            names == most and (apart or width == 1)
        ):
            best, most, last = cells, names, line
    return best


def begins_table(rows, at, header, is_apart, is_near):
    """is_near: আগের টেবিলটি মাত্র শুরু হয়েছে।"""
    cells = rows[at][1]
    repeats = cells == header
    if not (is_apart or is_near or repeats) or has_number(
        cells
    ):
        return False
    first = first_number(rows[at : at + 10], 0)
    if first is None:
        return False
    top, below = (
        rows[at : at + first],
        rows[at + first : at + first + 50],
    )
    found = header_among(top, below)
    names = filled(found)
    # অনুপস্থিত ছাত্রের সারিতেও সংখ্যা থাকে না।
    shares_name = any(
        a == b != ""
        for a, b in zip(found, header, strict=False)
    )
    is_wider = len(names) > max(len(filled(header)), 2)
    return bool(names) and (
        is_apart or shares_name or is_wider
    )


def with_numbered_header(section):
    """“জেলা, 2023, 2024”: নামগুলো নিজেরাই সংখ্যা।"""
    (_, cells), *below = section.rows[:300]
    columns = numeric_columns(below)
    if len(filled(section.header)) > max(
        len(columns) - 1, 1
    ):
        return section
    years = [
        i
        for i in columns
        if is_year(cell_at(cells, i))
        and sum(near_year(cell_at(c, i)) for _, c in below)
        < len(below) / 2
    ]
    has_name = any(
        is_word(cell_at(cells, i)) for i in columns
    )
    if len(years) > 1 or (has_name and not section.header):
        return Section(section.top, cells, section.rows[1:])
    return section


def belongs(section, main):
    """True: ডেটা, False: অন্য কিছু, None: বলা যাচ্ছে না।"""
    is_above = section.rows[0][0] < main.rows[0][0]
    count = sum(
        has_number(cells) for _, cells in section.rows[:20]
    )
    if section.header == main.header:
        return True if count > 3 or not is_above else None
    # যেমন এক সারির খোঁজার ঘর, বা “সাল, 2024”-এর মতো ভূমিকা।
    is_preface = count <= (1 if section.header else 10)
    return False if is_above and is_preface else None


def labels_of(rows, index):
    """প্রতি সারির নাম; না থাকলে ""; কারও না থাকলে None।"""
    sample = spread_sample(rows)
    usual = [
        i
        for i in range(
            max((len(c) for c in sample), default=0)
        )
        if i != index
        and sum(cell_at(c, i) != "" for c in sample)
        > 0.7 * len(sample)
    ]

    def label(cells):
        name = next(filter(is_word, cells), None)
        is_blank = usual and cell_at(cells, usual[0]) == ""
        return name or ("" if is_blank else None)

    return [label(cells) for cells in rows]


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
