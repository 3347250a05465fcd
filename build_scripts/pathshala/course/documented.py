"""A block's `.out` file: its transcript or, for a stepper, one under each `<<step VALUE>>`."""

import difflib
import re
from pathlib import Path

from pathshala.course.blocks import Block
from pathshala.course.directives import plain
from pathshala.support.files import quoted, read_text, shown
from pathshala.support.problems import Drift
from pathshala.transcript import matches

STEP = re.compile(r"^<<step (.*)>>\n", re.MULTILINE)


def path_of(block: Block) -> Path:
    return block.path.with_suffix(".out")


def read(block: Block) -> str | None:
    if not path_of(block).is_file():
        return None
    text = read_text(path_of(block))
    return text + "\n" if text and not text.endswith("\n") else text


def join(block: Block, transcripts: list[str]) -> str:
    if not block.stepper:
        return transcripts[0]
    steps = zip(block.stepper.values, transcripts, strict=True)
    return "".join(f"<<step {plain(value)}>>\n{text}" for value, text in steps)


def steps(text: str) -> dict[str, str]:
    """Empty unless `text` is a stepper's."""
    _, *parts = STEP.split(text)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def diff(before: str, after: str, names: tuple[str, str]) -> str:
    old, new = (text.split("\n")[:-1] for text in (before, after))
    lines = difflib.unified_diff(old, new, *names, lineterm="", n=2)
    return "\n".join(lines).rstrip()


def record_command(block: Block) -> str:
    return f"pathshala record {quoted(block.name)}"


def agree(block: Block, one: str, other: str) -> bool:
    return matches(one, other, block.expects.tolerance, block.expects.varies)


def require_match(block: Block, actual: str, ran_in: str) -> None:
    expected = read(block)
    accept = record_command(block)
    if expected is None:
        raise Drift(f"{block.name} has no documented output. To write it: {accept}", block.where)
    if not agree(block, expected, actual):
        change = diff(expected, actual, (shown(path_of(block)), ran_in))
        raise Drift(
            f"{block.name} does not print its documented output.\n{change}\n"
            f"To accept the change: {accept}",
            block.where,
        )
