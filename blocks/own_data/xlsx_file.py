"""Excel-এর xlsx file থেকে সারি ও ঘর পড়া।"""

import warnings
import zipfile

from cells import is_number
from limits import (
    MAX_UNPACKED_MB,
    MIN_VALUES,
    check_columns,
    check_rows,
    check_size,
)


def read_xlsx(path):
    """(লাইন নম্বর, ঘরগুলো)-র তালিকা, আর sheet নিয়ে মন্তব্য।"""
    # এখানে import করায় CSV পড়তে এটি নামাতে হয় না।
    import openpyxl

    try:
        check_archive(path)
        # সাজসজ্জা নিয়ে openpyxl-এর সতর্কতা এখানে অবান্তর।
        with (
            path.open("rb") as file,
            warnings.catch_warnings(action="ignore"),
        ):
            book = openpyxl.load_workbook(
                file, read_only=True, data_only=True
            )
            return first_with_numbers(book.worksheets)
    # ভাঙা file-এ openpyxl নানা জাতের error দেয়।
    except Exception:
        raise SystemExit(
            "file-টি xlsx হিসেবে খোলা গেল না: হয় নষ্ট, নয় "
            "password দেওয়া, নয় অন্য ধরনের। Excel-এ খুলে "
            "xlsx বা “CSV UTF-8” হিসেবে আবার save করুন।"
        ) from None


def check_archive(path):
    """xlsx আসলে zip: ছোট file খুলে বিশাল হতে পারে।"""
    with zipfile.ZipFile(path) as archive:
        parts = archive.infolist()
        size = sum(part.file_size for part in parts)
        check_size(
            size, MAX_UNPACKED_MB, "খোলার পরে xlsx-টি"
        )
        for part in parts:
            if "worksheets/" in part.filename:
                check_rows(
                    archive.read(part).count(b"</row>")
                )


def first_with_numbers(sheets):
    sheets = [
        s for s in sheets if s.sheet_state == "visible"
    ]
    best, most, title = [], -1, ""
    for sheet in sheets:
        rows = read_sheet(sheet)
        count = sum(
            any(map(is_number, c)) for _, c in rows[:300]
        )
        if count > most:
            best, most, title = rows, count, sheet.title
        if count >= MIN_VALUES:
            break
    if len(sheets) < 2:
        return best, []
    return best, [
        f"sheet “{title}” পড়েছি। অন্যটি চাইলে সেটিকে সবার আগে রাখুন।"
    ]


def read_sheet(sheet):
    # file-এ লেখা sheet-এর মাপ অনেক সময় ভুল থাকে।
    sheet.reset_dimensions()
    rows = []
    for line, values in enumerate(sheet.values, 1):
        cells = [to_cell(value) for value in values]
        while cells and cells[-1] == "":
            cells.pop()
        if cells:
            check_rows(line)
            check_columns(len(cells))
            rows += [
                (i, []) for i in range(len(rows) + 1, line)
            ]
            rows.append((line, cells))
    return rows


def to_cell(value):
    # তারিখ আর TRUE/FALSE সংখ্যা নয়, লেখা হয়ে যায়।
    if type(value) in (int, float):
        return float(value)
    return "" if value is None else str(value).strip()
