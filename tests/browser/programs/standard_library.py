import bz2
import csv
import decimal
import fractions
import io
import lzma
import sqlite3
import statistics
import tempfile
import unicodedata
import xml.etree.ElementTree as ET
from dataclasses import dataclass


@dataclass
class Point:
    x: int


print(Point(1), sqlite3.connect(":memory:").execute("select 1 + 1").fetchone())
print(
    lzma.decompress(lzma.compress(b"a")), bz2.decompress(bz2.compress(b"b")), "ক".encode("utf-16")
)
print(
    decimal.Decimal(1) / 7,
    fractions.Fraction(2, 4),
    statistics.median([1, 5]),
    "é".encode("cp1252"),
)
print(unicodedata.name("ক"), ET.fromstring("<a>1</a>").text, list(csv.reader(io.StringIO("a,b"))))
with tempfile.TemporaryFile() as file:
    print(file.write(b"abc"))
