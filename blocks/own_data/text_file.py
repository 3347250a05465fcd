"""CSV, TSV বা paste করা লেখাকে সারি ও ঘরে ভাগ করা।"""

import csv
import re

from cells import is_number, quote
from limits import MIN_VALUES, check_rows

NOT_UTF8 = (
    "file-টি UTF-8 লেখা নয়। Excel-এ Save As থেকে "
    "“CSV UTF-8” বা xlsx বেছে আবার save করুন।"
)

# তালিকার আগে তার নাম: তাতে অন্তত একটি অক্ষর থাকে।
LABEL = re.compile(
    r"\A(?=[^:=\n]{0,99}[^\W\d_])[^:=\n\[]{1,100}[:=ঃ]\s*"
)
PRINTED = re.compile(
    r"((np\.)?array\(\s*\[|[\[({])(?P<values>.*?)"
    r"(\](,[^\]]*)?\)|[\])}])",
    re.DOTALL,
)


def read_text(path, decimal):
    """(লাইন নম্বর, ঘরগুলো)-র তালিকা, আর বিভাজক চিহ্ন।"""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise SystemExit(NOT_UTF8) from None
    if "\0" in text:
        raise SystemExit(NOT_UTF8)
    text = text.rstrip("\n \x1a")
    check_rows(text.count("\n"))
    text = without_brackets(text)
    lines = text.split("\n")
    if "\n" not in text.strip() and re.search(r"\d", text):
        # তালিকার প্রতিটি মানকে এক লাইন ধরা হয়।
        cells = split_list(len(lines), lines[-1])
        return [
            (i, [c]) for i, c in enumerate(cells, 1)
        ], None
    # Excel প্রথম লাইনে "sep=;" লিখে বিভাজক জানায়।
    if declared := re.fullmatch(
        r"sep=([^\w\"])\s*", lines[0]
    ):
        lines[0] = ""
        delimiter = declared[1]
    else:
        delimiter = find_delimiter(lines, decimal)
    return split_rows(lines, delimiter), delimiter


def without_brackets(text):
    """Python-এর ছাপা list, tuple বা array থেকে শুধু মানগুলো।"""
    found = PRINTED.fullmatch(LABEL.sub("", text.strip()))
    if not found or re.search(r"^[^(]*\)", found["values"]):
        return text
    values = re.sub(
        r"np\.\w+\(([^()]*)\)", r"\1", found["values"]
    )
    if "..." in values:
        raise SystemExit(
            "ছাপার সময় “...” দিয়ে মাঝের মানগুলো বাদ পড়েছে। "
            "print(x.tolist()) দিয়ে সবগুলো ছেপে নিন।"
        )
    # দুই মাত্রার array-র ভেতরের প্রতিটি [ ] একটি সারি।
    rows = re.findall(r"\[([^\[\]]*)\]", values) or [values]
    return "\n".join(" ".join(row.split()) for row in rows)


def split_list(line, text):
    """এক লাইনে লেখা তালিকা, যেমন “Class 9 marks: 57, 61”।"""
    text = LABEL.sub("", text)
    text = text.strip("[]{} \t,;।")
    pattern = next(
        (
            p
            for p in ("[;\t|]", r",\s", r"\s+")
            if re.search(p, text)
        ),
        ",",
    )
    cells = [
        cell.strip() for cell in re.split(pattern, text)
    ]
    check_rows(len(cells))
    if re.search(
        r"[^\W\d] +\d[\d.]*$", cells[0]
    ) and not is_number(cells[0]):
        raise SystemExit(
            f"{quote(line, cells[0])}-এর সংখ্যাটি নামের অংশ, না "
            "প্রথম মান, বোঝা যাচ্ছে না। নামের পরে “:” দিন।"
        )
    if pattern in (",", r"\s+"):
        for cell in cells:
            if re.fullmatch(r"[0০]\d\d", cell):
                raise SystemExit(
                    f"{quote(line, cell)} আলাদা মান, না আগের "
                    "মানের অংশ, বোঝা যাচ্ছে না। "
                    "প্রতি লাইনে একটি করে মান লিখুন।"
                )
    return cells


def find_delimiter(lines, decimal):
    """কলাম একটিই হলে None।"""
    filled = [
        (i, s) for i, s in enumerate(lines, 1) if s.strip()
    ]
    sample = [
        (i, s)
        for i, s in filled[:300]
        if re.search(r"\d", s)
    ]
    # উদ্ধৃতির ভেতরের চিহ্ন বিভাজক নয়।
    bare = [re.sub(r'"[^"]*"', "", s) for _, s in sample]
    above = [
        s
        for i, s in filled[:30]
        if sample and i < sample[0][0]
    ]
    header = above[-1] if above else ""
    for mark in "\t;|":
        count = sum(mark in s for s in bare)
        if mark in header and count:
            return mark
        if count > len(bare) / 2 and not is_comma_table(
            header, bare
        ):
            return mark
    for mark in ", ":
        split = [
            (i, s)
            for (i, s), rest in zip(
                sample, bare, strict=True
            )
            if mark in rest.strip()
        ]
        whole = [
            (i, s) for i, s in split if is_number(s.strip())
        ]
        # "12,5" একটি মানও হতে পারে, দুটি কলামও।
        if whole and len(whole) >= 0.9 * len(split):
            everywhere = len(split) >= 0.9 * len(sample)
            if has_columns(
                filled, whole[0], mark, everywhere, decimal
            ):
                return mark
        elif len(split) > len(sample) / 2 or any(
            is_list(s, mark) for _, s in split
        ):
            return mark
    return None


def is_comma_table(header, lines):
    """ঘরের লেখায় ; বা | থাকলেও বিভাজক কমা হতে পারে।"""
    commas = header.count(",")
    return commas > header.count(", ") and all(
        s.count(",") == commas for s in lines
    )


def is_list(text, mark):
    return (
        sum(map(is_number, text.split(mark))) >= MIN_VALUES
    )


def has_columns(filled, example, mark, everywhere, decimal):
    """ঠিক ওপরের লাইনে নাম কয়টি, তা দেখে ঠিক করা।"""
    top = [
        s.strip() for i, s in filled[:30] if i < example[0]
    ]
    names = [
        s for s in top if not re.match(r"[-+]?\d|$", s)
    ]
    if names and mark not in re.sub(
        r'"[^"]*"|\(.*\)', "", names[-1]
    ):
        return False
    if names and mark == "," and everywhere:
        return True
    if not everywhere and not (names and mark == ","):
        return False
    if decimal and not names:
        return False
    raise SystemExit(
        f"{quote(*example)} একটি মান, না একাধিক কলাম, বোঝা "
        "যাচ্ছে না। মানগুলোর ঠিক ওপরে কলামের নাম লিখুন: "
        "কলাম একটি হলে “x”, দুটি হলে “x,y” "
        "(মানগুলোও তখন কমা দিয়ে আলাদা করুন)।"
    )


def split_rows(lines, delimiter):
    if delimiter == " ":
        lines = [line.strip() for line in lines]
    # "#" দিয়ে শুরু মন্তব্যের ভেতরের সংখ্যা data নয়।
    comment = re.compile(r"# .*\d.*")
    reader = csv.reader(
        (
            (
                "#"
                if comment.match(line)
                else line.rstrip(" ")
            )
            + "\n"
            for line in lines
        ),
        delimiter=delimiter or "\0",
        skipinitialspace=True,
    )
    rows = []
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line:
                check_quotes(
                    lines, line, reader.line_num, delimiter
                )
            rows.append((line, [c.strip() for c in cells]))
            line = reader.line_num + 1
    except csv.Error:
        raise open_quote(lines, line) from None
    return rows


def check_quotes(lines, first, last, delimiter):
    """বন্ধ না হওয়া উদ্ধৃতি পরের সারিগুলো গিলে ফেলে।"""
    record = [
        line + "\n" for line in lines[first - 1 : last]
    ]
    # strict হলে বেঠিক উদ্ধৃতিতে csv.Error ওঠে।
    list(
        csv.reader(
            record,
            delimiter=delimiter or "\0",
            skipinitialspace=True,
            strict=True,
        )
    )


def open_quote(lines, line):
    return SystemExit(
        f"{quote(line, lines[line - 1])} থেকে শুরু হওয়া ঘরটি "
        'শেষ হয়নি বা খুব লম্বা। উদ্ধৃতি চিহ্ন (") বন্ধ করুন, '
        "আর প্রতি লাইনে একটি করে সারি লিখুন।"
    )
