"""Runs inside Pyodide: compiles one zip of sources into a zip of `__pycache__` files."""

import importlib.util
import marshal
import warnings
import zipfile

# Hash-based and unchecked, so that importing never opens the source.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

warnings.simplefilter("ignore")
with (
    zipfile.ZipFile("/tmp/sources.zip") as sources,
    zipfile.ZipFile("/tmp/bytecode.zip", "w") as bytecode,
):
    for path in sources.namelist():
        try:
            code = compile(sources.read(path), f"/{path}", "exec", dont_inherit=True)
        except SyntaxError:
            continue  # A template, say. Importing it fails as it would anywhere.
        bytecode.writestr(importlib.util.cache_from_source(path), HEADER + marshal.dumps(code))
