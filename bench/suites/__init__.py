"""Runs the libraries' own tests on stock Pyodide and on our packs, and compares the two."""
