"""একটি file থেকে এক কলাম সংখ্যা, সঙ্গে কী বাদ গেল ও কেন।"""

import gc
import math
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

import layout
import limits
from cells import is_missing, is_number, quote, read_cell
from notation import Entry, to_values
from text_file import read_text
from xlsx_file import read_xlsx

TOGETHER = "সব সংখ্যা একসাথে"


@contextmanager
def without_gc():
    """লাখো সারি জমার সময় garbage collector শুধু দেরি করায়।"""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class Column(NamedTuple):
    name: str
    values: np.ndarray
    skipped: dict  # কারণ: [(লাইন, ঘর), …]
    notes: list

    def report(self):
        print(f"কলাম: {self.name}")
        print(f"n: {len(self.values)}")
        print(
            f"বাদ পড়া সারি: {sum(map(len, self.skipped.values()))}"
        )
        for reason, places in self.skipped.items():
            line, cell = places[0]
            where = (
                quote(line, cell) if cell else f"লাইন {line}"
            )
            more = " ইত্যাদি" if len(places) > 1 else ""
            print(
                f"  {reason}: {len(places)} ({where}{more})"
            )
        for note in self.notes:
            print(f"লক্ষ করুন: {note}")


class Table:
    """columns হলো সংখ্যার কলামগুলোর নাম।"""

    @without_gc()
    def __init__(self, path, decimal=None):
        path = Path(path)
        rows, self.delimiter, self.notes = read_rows(
            path, decimal
        )
        self.decimal = decimal
        used = [
            r for r in rows if r[1].count("") < len(r[1])
        ]
        if not used:
            raise SystemExit("file-টি ফাঁকা: কোনো মান নেই।")
        limits.check_columns(max(len(c) for _, c in used))
        self.header, start = layout.split_header(used)
        self.rows = used[start:]
        self.indices = layout.name_columns(
            self.header, layout.numeric_columns(self.rows)
        )
        if not self.indices:
            line, cells = used[min(1, len(used) - 1)]
            raise SystemExit(
                "সংখ্যার কোনো কলাম পাওয়া যায়নি। যেমন, "
                f"{quote(line, layout.filled(cells)[0])} আছে। "
                "একটি কলামের প্রতি ঘরে শুধু একটি সংখ্যা রাখুন।"
            )
        self.titles = [
            (line, layout.filled(cells)[0])
            for line, cells in used[:start]
            if cells is not self.header
        ]
        first, last = self.rows[0][0], self.rows[-1][0]
        self.blanks = [
            (line, "")
            for line, cells in rows
            if first < line < last
            and cells.count("") == len(cells)
        ]
        self.columns = list(self.indices)
        self.offer_together(path)

    def offer_together(self, path):
        """নামহীন সংখ্যার ছক table হতে পারে, লম্বা তালিকাও।"""
        if self.header or len(self.columns) < 2:
            return
        widths = {
            len(layout.filled(c)) for _, c in self.rows
        }
        short = len(self.rows) < limits.MIN_VALUES
        is_list = len(self.rows) == 1 or (
            path.suffix.lower() == ".txt"
            and self.delimiter in (",", " ", ";")
            and len(self.columns) == max(widths) > 3
            and (short or len(widths) > 1)
        )
        self.columns.insert(
            0 if is_list else len(self.columns), TOGETHER
        )
        self.notes.append(
            "কলামের নাম নেই। “কলাম” থেকে যেকোনো একটি কলাম, "
            f"বা “{TOGETHER}” বাছতে পারেন।"
        )

    @without_gc()
    def column(self, name=None):
        name = self.columns[0] if name is None else name
        if name not in self.columns:
            raise SystemExit(
                f"“{name}” নামে সংখ্যার কলাম নেই। "
                f"আছে: {', '.join(self.columns)}।"
            )
        skipped = defaultdict(list)
        skipped["শিরোনাম"] += self.titles
        skipped["ফাঁকা সারি"] += self.blanks
        entries = []
        for line, cell in self.cells(name, skipped):
            if reading := read_cell(cell):
                entries.append(Entry(line, cell, reading))
            elif is_missing(cell):
                skipped["মান নেই"].append((line, cell))
            else:
                skipped["সংখ্যা নয়"].append((line, cell))
        values, notes = to_values(
            entries,
            self.decimal,
            self.delimiter,
            self.nearby(),
        )
        if ends_with_sum(values):
            values.pop()
            skipped["ওপরের মানগুলোর যোগফল"].append(
                entries[-1][:2]
            )
        skipped = {k: v for k, v in skipped.items() if v}
        values = np.array(values)
        check_values(name, values, skipped, self.notes)
        if is_label(name, values):
            notes.append(
                "এটি ক্রমিক নম্বর বা তারিখ মনে হচ্ছে। অন্য কলাম বেছে দেখুন।"
            )
        return Column(
            name, values, skipped, self.notes + notes
        )

    def cells(self, name, skipped):
        """কলামটির ঘরগুলো; যে সারি data নয়, তা যায় skipped-এ।"""
        summaries = (
            layout.summary_lines(self.rows)
            if self.delimiter
            else set()
        )
        rows = []
        for line, cells in self.rows:
            if line in summaries:
                skipped["মোট বা গড়ের সারি"].append(
                    (line, layout.filled(cells)[0])
                )
            elif cells == self.header:
                skipped["আবার header"].append((line, ""))
            else:
                rows.append((line, cells))
        if name == TOGETHER:
            found = [
                (i, c)
                for i, cells in rows
                for c in layout.filled(cells)
            ]
            limits.check_rows(len(found))
            return found
        if rows and self.delimiter not in (None, "xlsx"):
            layout.check_widths(
                self.header, rows, self.delimiter
            )
        index = self.indices[name]
        return [
            (i, layout.cell_at(c, index)) for i, c in rows
        ]

    def nearby(self):
        return [
            read_cell(cell)
            for _, cells in layout.spread_sample(self.rows)
            for cell in cells[:50]
            if is_number(cell)
        ]


def read_rows(path, decimal):
    """সারিগুলো, বিভাজক (xlsx হলে "xlsx") ও মন্তব্য।"""
    if not path.is_file():
        raise SystemExit(
            f"“{path.name}” পাওয়া যায়নি। file-টি আবার দিন।"
        )
    limits.check_size(
        path.stat().st_size, limits.MAX_MB, "file-টি"
    )
    if not path.stat().st_size:
        return [], None, []
    suffix = path.suffix.lower()
    if suffix in (".xlsx", ".xlsm"):
        rows, notes = read_xlsx(path)
        return rows, "xlsx", notes
    if suffix in (
        ".csv",
        ".tsv",
        ".tab",
        ".txt",
        ".dat",
        "",
    ):
        rows, delimiter = read_text(path, decimal)
        return rows, delimiter, []
    raise SystemExit(
        f"{suffix} ধরনের file পড়া যায় না। CSV, TSV বা xlsx "
        "হিসেবে save করুন, অথবা সংখ্যাগুলো paste করুন।"
    )


def is_label(name, values):
    """সংখ্যা বটে, কিন্তু কোনো কিছুর মাপ নয়।"""
    named = name.lower() in (
        "id",
        "date",
        "তারিখ",
        "roll",
        "রোল",
    )
    return named or np.all(np.diff(values) == 1)


def ends_with_sum(values):
    """নাম ছাড়া যোগফলের সারি।"""
    if len(values) <= limits.MIN_VALUES:
        return False
    *above, last = values
    return abs(last) > max(
        map(abs, above)
    ) and math.isclose(last, math.fsum(above), rel_tol=1e-4)


def check_values(name, values, skipped, notes):
    if len(values) < limits.MIN_VALUES:
        reasons = "".join(
            f" বাদ গেছে {quote(*places[0])} ({reason})।"
            for reason, places in skipped.items()
            if places[0][1]
        )
        raise SystemExit(
            f"মান খুব কম: “{name}”-এ সংখ্যা মাত্র {len(values)}টি। "
            f"অন্তত {limits.MIN_VALUES}টি দিন।{reasons}"
            + "".join(f" {note}" for note in notes)
        )
    # এর চেয়ে ছোট তফাত float-এর হিসাবে হারিয়ে যায়।
    if np.ptp(values) <= 1e-12 * np.abs(values).max():
        raise SystemExit(
            f"“{name}”-এর সব মান একই ({values[0]:g}), তাই "
            "এর density হয় না। অন্য কলাম বেছে নিন।"
        )
