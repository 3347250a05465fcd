"""Measurements. `python -m bench --help` lists them; docs/speed.md has the method."""
