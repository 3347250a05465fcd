"""What authors write: fences in pages, and blocks with their directives and outputs."""
