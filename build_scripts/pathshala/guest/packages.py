"""The packages that this course has. startup.py fills these in from what the build wrote."""

# Their names, as readers are told them.
offered: list[str] = []
# The top-level modules of the standard packages, and of the course's extra ones.
standard: list[str] = []
extra: list[str] = []


def is_library(module: str) -> bool:
    return module.partition(".")[0] in standard + extra
