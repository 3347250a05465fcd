"""Runs blocks under Node, judges the runs, and shrinks their figures."""
