"""Makes NumPy answer as it does on a 64-bit laptop. docs/same-answer.md has the design."""
