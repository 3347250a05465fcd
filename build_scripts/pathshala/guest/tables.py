"""A DataFrame or a Series as a table, with each cell as pandas would write it."""

import functools
import inspect
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from html.parser import HTMLParser
from typing import Any

from ..wire import TableCell, TableEvent
from .console import Console

MAX_ROWS = 500
MAX_COLUMNS = 100
# What a notebook shows, where a terminal would show as many as fit.
USUAL_COLUMNS = 20
SERIES_NOTE = re.compile(
    r"^(?:(?:Freq|Name|Length): .*|dtype: .*)(?:\nCategories (?s:.*))?\Z", re.M
)

_ROWS = r"(?:<tr>\s*+(?:<t[hd]>[^<]*+</t[hd]>\s*+)*+</tr>\s*+)*+"
PLAIN_TABLE = re.compile(
    rf"\s*<table>\s*(?:<thead>\s*{_ROWS}</thead>\s*)?"
    rf"(?:<tbody>\s*)?{_ROWS}(?:</tbody>\s*)?</table>\s*"
)


def adapt() -> None:
    """However a frame is printed, its text comes from `repr`. The console then knows that text."""
    pandas = sys.modules["pandas"]
    for kind in (pandas.DataFrame, pandas.Series):
        kind.__repr__ = _announcing(kind.__repr__)


def _announcing(plain: Callable[[Any], str]) -> Callable[[Any], str]:
    @functools.wraps(plain)
    def text_of(frame: Any) -> str:
        text = plain(frame)
        console: Console | None = getattr(Console, "current", None)
        if console and console.wants_tables() and not frame.empty:
            # What pandas cannot lay out as HTML is still printed as text.
            with suppress(Exception):
                console.expect_printing_of(_table(frame, text))
        return text

    return text_of


def shown(frame: Any) -> TableEvent:
    """Its text has all the columns of the table, on one line, for the lesson to cite."""
    pandas = sys.modules["pandas"]
    settings = ("display.expand_frame_repr", False, "display.max_columns", _column_limit())
    with pandas.option_context(*settings):
        return _table(frame, inspect.unwrap(type(frame).__repr__)(frame))


def from_html(html: str, text: str) -> TableEvent | None:
    """A table with nothing but text in it needs no frame, and so can look like the page."""
    if not PLAIN_TABLE.fullmatch(html) or html.count("<tr>") > MAX_ROWS:
        return None
    return _parsed(html, text, "")


def _parsed(html: str, text: str, note: str) -> TableEvent:
    cells = _Cells()
    cells.feed(html)
    head, body = cells.sections["thead"], cells.sections["tbody"]
    return {"kind": "table", "text": text, "head": head, "body": body, "note": note}


def _column_limit() -> int:
    limit = sys.modules["pandas"].get_option("display.max_columns")
    return MAX_COLUMNS if limit is None else min(int(limit or USUAL_COLUMNS), MAX_COLUMNS)


def _row_limit(length: int) -> int:
    option = sys.modules["pandas"].get_option
    most, fewest = option("display.max_rows"), option("display.min_rows")
    if most and length > most:
        length = min(fewest or most, most)
    return min(length, MAX_ROWS)


def _table(value: Any, text: str) -> TableEvent:
    is_series = value.ndim == 1
    frame = value.to_frame(0) if is_series else value
    rows, columns = _row_limit(len(frame)), _column_limit()
    html = frame.to_html(max_rows=rows, max_cols=columns, header=not is_series, notebook=True)
    is_cut = rows < len(frame) or columns < len(frame.columns)
    note = "{} rows × {} columns".format(*frame.shape) if is_cut else ""
    if is_series and (found := SERIES_NOTE.search(text)):
        note = found[0]
    return _parsed(html, text, note)


class _Cells(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.sections: dict[str, list[list[TableCell]]] = {"thead": [], "tbody": []}
        self._rows = self.sections["tbody"]
        self._cell: TableCell | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in self.sections:
            self._rows = self.sections[tag]
        elif tag == "tr":
            self._rows.append([])
        elif tag in ("th", "td"):
            columns, rows = (int(dict(attrs).get(span) or 1) for span in ("colspan", "rowspan"))
            self._cell = {"text": "", "isHeader": tag == "th", "columns": columns, "rows": rows}
            self._rows[-1].append(self._cell)

    def handle_endtag(self, tag: str) -> None:
        self._cell = None
        if tag == "thead":
            self._rows = self.sections["tbody"]

    def handle_data(self, data: str) -> None:
        if self._cell:
            self._cell["text"] += data
