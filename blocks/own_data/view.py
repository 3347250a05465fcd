"""টেবিলটি যেভাবে পড়া হলো, প্রতি সারির চিহ্নসহ।"""

import builtins
import html

from cells import short
from layout import cell_at

USED, LEFT_OUT, UNSURE = "✓", "✗", "?"
# এর চেয়ে লম্বা টেবিলের শুধু দরকারি অংশ দেখানো হয়।
WHOLE = 60
OTHER_COLUMNS = 3


class View:
    def __init__(self, header, rows, index, marks):
        """marks: যে লাইন নেওয়া হয়নি, তার (চিহ্ন, কারণ)।"""
        width = max(len(cells) for _, cells in rows)
        others = [i for i in range(width) if i != index]
        columns = sorted(
            {*others[:OTHER_COLUMNS], index or 0}
        )
        names = [
            short(cell_at(header, i), 20) for i in columns
        ]
        at = columns.index(index or 0)
        if index is not None:
            names[at] = f"▼ {names[at]}".strip()
        # কারণটি মানের ঠিক পাশে থাকলে ফোনেও চোখে পড়ে।
        names.insert(at + 1, "")
        self.head = ["লাইন", "", *names]
        self.body = []
        last = -1
        for place in worth_showing(rows, marks):
            if place > last + 1:
                self.body.append(
                    ["…"] + [""] * (len(columns) + 2)
                )
            line, cells = rows[last := place]
            mark, reason = marks.get(line, (USED, ""))
            shown = [
                short(cell_at(cells, i), 20)
                for i in columns
            ]
            shown.insert(at + 1, reason)
            self.body.append([str(line), mark, *shown])

    def show(self):
        print(f"{USED} নেওয়া, {LEFT_OUT} বাদ, ▼ বাছাই করা কলাম")
        # notebook-এর বাইরে display থাকে না।
        getattr(builtins, "display", print)(self)

    def __repr__(self):
        rows = [self.head, *self.body]
        return "\n".join(
            " | ".join(row).rstrip(" |") for row in rows
        )

    def _repr_html_(self):
        head = as_html(self.head, "th")
        body = "".join(
            as_html(row, "td") for row in self.body
        )
        return f"<table><thead>{head}</thead>{body}</table>"


def as_html(row, tag):
    cells = (
        f"<{tag}>{html.escape(c)}</{tag}>" for c in row
    )
    return f"<tr>{''.join(cells)}</tr>"


def worth_showing(rows, marks):
    """শুরু, শেষ, আর যেখানে যেখানে চিহ্ন বদলায়।"""
    if len(rows) <= WHOLE:
        return range(len(rows))
    signs = [marks.get(line) for line, _ in rows]
    turns = [
        i
        for i in range(1, len(rows))
        if signs[i] != signs[i - 1]
    ]
    unsure = [
        i
        for i in turns
        if signs[i] and signs[i][0] == UNSURE
    ]
    near = {
        j
        for i in unsure[:10] + turns[:10] + turns[-10:]
        for j in (i - 1, i)
    }
    return sorted(
        near | {0, 1, 2, len(rows) - 2, len(rows) - 1}
    )
