"""Runs inside Pyodide: imports the libraries, and keeps the texts that guest/memo.py sees."""

import importlib
import marshal
import zipfile

SCIPY = "cluster fft integrate interpolate linalg ndimage optimize signal spatial special stats"

memo = importlib.import_module("_pathshala.guest.memo")
vars(memo)["recorded"] = recorded = dict[str, dict[str, bytes]]()
importlib.import_module("_pathshala.guest.startup")
for name in ["matplotlib.pyplot", *(f"scipy.{name}" for name in SCIPY.split())]:
    importlib.import_module(name)
with zipfile.ZipFile("/tmp/output.zip", "w") as output:
    for package, texts in recorded.items():
        output.writestr(f"{memo.FOLDER[1:]}/{package}", marshal.dumps(texts))
