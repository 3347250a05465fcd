"""একটি file থেকে এক কলাম সংখ্যা, সঙ্গে কী বাদ গেল ও কেন।"""

import gc
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

import layout
import limits
import summaries
from cells import is_missing, is_number, quote, read_cell
from choice import ASK, Choice
from notation import Entry, choose_mark, loosely, to_values
from ranges import Lines
from text_file import read_text
from view import View
from xlsx_file import read_xlsx

TOGETHER = "সব সংখ্যা একসাথে"
SUMMARY = "মোট বা গড়"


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
    view: View

    def report(self):
        self.view.show()
        print(f"কলাম: {self.name}")
        print(f"n: {len(self.values)}")
        print(f"median: {np.median(self.values):.10g}")
        low, high = self.values.min(), self.values.max()
        print(f"পরিসর: {low:.10g} থেকে {high:.10g}")
        print(
            f"বাদ পড়া সারি: {sum(map(len, self.skipped.values()))}"
        )
        for reason, places in self.skipped.items():
            print(f"  {reason}: {len(places)}")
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
        self.filled = [
            r for r in rows if r[1].count("") < len(r[1])
        ]
        if not self.filled:
            raise SystemExit("ফাইলটি ফাঁকা: কোনো মান নেই।")
        limits.check_columns(
            max(len(c) for _, c in self.filled)
        )
        self.sections = layout.sections_of(self.filled)
        empty = layout.Section([], [], [])
        self.main = max(
            self.sections,
            key=lambda s: len(s.rows),
            default=empty,
        )
        main = (
            layout.with_numbered_header(self.main)
            if self.sections
            else empty
        )
        self.header, self.rows = main.header, main.rows
        self.indices = layout.name_columns(
            self.header, layout.numeric_columns(self.rows)
        )
        if not self.indices:
            line, cells = self.filled[
                min(1, len(self.filled) - 1)
            ]
            raise SystemExit(
                "সংখ্যার কোনো কলাম পাওয়া যায়নি। যেমন, "
                f"{quote(line, layout.filled(cells)[0])} আছে। "
                "একটি কলামের প্রতি ঘরে শুধু একটি সংখ্যা রাখুন।"
            )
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
    def column(self, name=None, lines="", doubtful=ASK):
        """doubtful: সন্দেহের সারি নিয়ে কী করা হবে।"""
        name = self.columns[0] if name is None else name
        if name not in self.columns:
            raise SystemExit(
                f"“{name}” নামে সংখ্যার কলাম নেই। "
                f"আছে: {', '.join(self.columns)}।"
            )
        index = self.indices.get(name)
        choice = Choice(Lines(lines), doubtful)
        entries, labels = self.numbers(index, choice)
        decimal, notes = self.decimal, []
        if decimal is None:
            pairs = zip(entries, labels, strict=True)
            plain = [
                e
                for e, label in pairs
                if summaries.kind_of(label) == "plain"
            ]
            decimal, notes = choose_mark(
                plain, self.delimiter, self.nearby()
            )
        loose = [
            loosely(entry, decimal) for entry in entries
        ]
        found = {
            i: (SUMMARY, sure)
            for i, sure in summaries.find(
                loose, labels
            ).items()
        }
        if (
            not self.header
            and entries
            and begins_with_year(entries[0].cell, loose)
        ):
            found[0] = ("কলামের নাম", False)
        used = [
            e
            for i, e in enumerate(entries)
            if i not in found
            or choice.keeps(e[:2], *found[i])
        ]
        shown = [
            row
            for row in self.filled
            if row[1] is not self.header
        ]
        view = View(
            self.header,
            shown,
            index,
            choice.marks({e.line for e in used}),
        )
        try:
            choice.require_answers()
            values = np.array(to_values(used, decimal))
            check_values(
                name, values, choice.skipped, self.notes
            )
        except SystemExit:
            view.show()
            raise
        if is_label(name, values):
            notes.append(
                "এটি ক্রমিক নম্বর বা তারিখ মনে হচ্ছে। অন্য কলাম বেছে দেখুন।"
            )
        return Column(
            name,
            values,
            dict(choice.skipped),
            self.notes + notes,
            view,
        )

    def numbers(self, index, choice):
        """কলামটির সংখ্যাগুলো, আর তাদের সারির নাম।"""
        entries, rows = [], []
        for line, cells in self.chosen_rows(index, choice):
            own = (
                layout.filled(cells)
                if index is None
                else [layout.cell_at(cells, index)]
            )
            for cell in own:
                if reading := read_cell(cell):
                    entries.append(
                        Entry(line, cell, reading)
                    )
                    rows.append(cells)
                else:
                    reason = (
                        "মান নেই"
                        if is_missing(cell)
                        else "সংখ্যা নয়"
                    )
                    choice.skip((line, cell), reason)
        limits.check_rows(len(entries))
        return entries, layout.labels_of(rows, index)

    def chosen_rows(self, index, choice):
        rows = []
        for section in self.sections:
            belongs = (
                section is self.main
                or layout.belongs(section, self.main)
            )
            for line, cells in section.top:
                if cells is not self.header:
                    choice.skip(
                        (line, layout.filled(cells)[0]),
                        "শিরোনাম",
                    )
            for line, cells in (
                self.rows
                if section is self.main
                else section.rows
            ):
                place = (
                    line,
                    layout.cell_at(cells, index or 0),
                )
                if line not in choice.lines:
                    choice.skip(place, "আপনার বাছাইয়ের বাইরে")
                elif cells == self.header:
                    choice.skip(place, "শিরোনাম")
                elif belongs or choice.lines.spans:
                    rows.append((line, cells))
                else:
                    sure = (
                        belongs is False
                        or not is_number(place[1])
                    )
                    if choice.keeps(
                        place, "অন্য টেবিল", sure
                    ):
                        rows.append((line, cells))
        if (
            rows
            and index is not None
            and self.delimiter not in (None, "xlsx")
        ):
            layout.check_widths(
                self.header, rows, self.delimiter
            )
        return rows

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


def begins_with_year(cell, values):
    """2024 কলামের নাম হতে পারে, যদি বাকি মান অনেক দূরে থাকে।"""
    first, *rest = values
    if not rest or not layout.is_year(cell):
        return False
    reach = 2 * (max(rest) - min(rest))
    return (
        not min(rest) - reach <= first <= max(rest) + reach
    )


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
