"""Runs inside Pyodide as `_pathshala`. It imports no host code and knows no browser."""
