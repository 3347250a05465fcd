"""Turns a notebook, or a script in cells, into a page and a chain of blocks."""
