"""Builds and checks courses whose Python runs in the reader's browser."""
