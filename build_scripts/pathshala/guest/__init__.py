"""Runs inside Pyodide as `_pathshala.guest`. It knows no browser and no language."""
