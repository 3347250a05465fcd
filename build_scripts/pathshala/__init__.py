"""Builds and checks Bengali courses whose Python runs in the reader's browser."""
