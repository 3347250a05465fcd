"""Runs a notebook's cells as a chain, twice, and declares or sets aside what a check would fail."""

import re
from pathlib import Path

from pathshala import transcript, wire
from pathshala.course import chains
from pathshala.course.blocks import Block, BlockFolder
from pathshala.execute import judging
from pathshala.execute.judging import Variant
from pathshala.execute.runner import Runner
from pathshala.importing import code
from pathshala.importing.cells import Cell
from pathshala.support.node import Node
from pathshala.support.problems import Problem
from pathshala.support.progress import tell

STDERR_AS_OUTPUT = "import sys\n\nsys.stderr = sys.stdout"
# With this first, even a timing that prints as 0.00 s differs in the second run.
FAST_CLOCK = """\
import time, timeit, warnings
# Matplotlib times its own search for a free corner.
warnings.filterwarnings("ignore", "Creating legend with loc")
for _name in ("time", "perf_counter", "process_time"):
    for _clock in (_name, _name + "_ns"):
        setattr(time, _clock, lambda _real=getattr(time, _clock): _real() * 10007)
timeit.timeit.__defaults__ = ("pass", "pass", time.perf_counter, 1000000, None)
timeit.default_timer = time.perf_counter
del time, timeit, warnings, _name, _clock
"""
SHORTEST_LABEL = 3


class Trial:
    def __init__(self, runner: Runner, folder: Path) -> None:
        """`folder` has the notebook's files, and is all that its blocks can see."""
        self._runner = runner
        self._folder = folder

    def settle(self, cells: list[Cell]) -> set[str]:
        """Returns the names of the files that the cells which run have a use for."""
        used: set[str] = set()
        first: dict[Cell, wire.Run] = {}
        with Node() as node:
            previous = None
            for count, cell in enumerate(cells, 1):
                tell(f"trying code cell {count} of {len(cells)}")
                try:
                    previous, first[cell] = self._admit(cell, previous, node)
                except Problem as problem:
                    cell.only_show(str(problem).removeprefix(f"{problem.where}: "))
        tell("running them again, to see what varies")
        with Node() as node:
            previous = self._block(Cell("code", FAST_CLOCK, 0, ""), None)
            for cell, run in first.items():
                previous = self._block(cell, previous)
                _declare_differences(cell, previous, run, self._run(previous, node))
                used |= {*previous.helpers, *previous.data}
        return used

    def _admit(self, cell: Cell, previous: Block | None, node: Node) -> tuple[Block, wire.Run]:
        block = self._block(cell, previous)
        run = self._run(block, node)
        if "crash" in run:
            is_late = run["crash"].startswith("did not finish")
            advice = " The plugin's `timeout` setting can allow more." if is_late else ""
            raise Problem(f"It {run['crash']}.{advice}")
        failure = run["outcome"].get("failure")
        if failure and "declared" not in failure:
            raise Problem(_cause_of(failure))
        has_stderr = any(event["kind"] == "stderr" for event in run["events"])
        if has_stderr and STDERR_AS_OUTPUT not in cell.source:
            code.begin_with(cell, STDERR_AS_OUTPUT, "what goes to stderr is output from here on")
            return self._admit(cell, previous, node)
        judging.require_fit_to_show(run["events"], "It", "")
        if failure and not re.search(r"^# @raises", cell.source, re.MULTILINE):
            code.declare(cell, f"raises {_class_of(failure)}")
        warnings = [event["classes"][0] for event in run["events"] if event["kind"] == "warning"]
        for name in dict.fromkeys(warnings):
            code.declare(cell, f"warns {name}")
        return block, run

    def _block(self, cell: Cell, previous: Block | None) -> Block:
        # The notebook shows this exception too, so it is part of the lesson.
        expected = f"# @raises {cell.raised}\n" if cell.raised else ""
        source = re.sub(r"^# @raises .*\n", "", cell.source, flags=re.MULTILINE) + expected
        (self._folder / cell.file_name).write_text(source, encoding="utf-8")
        block = BlockFolder(self._folder).load(cell.file_name)
        block.expects.warns = ["Warning"]
        block.is_followed = True
        chains.link(block, previous)
        return block

    def _run(self, block: Block, node: Node) -> wire.Run:
        return self._runner.attempt(block, [Variant("", block.code)], node)["runs"][0]


def _class_of(failure: wire.Failure) -> str:
    return failure["declared"].strip().partition(":")[0]


def _cause_of(failure: wire.Failure) -> str:
    """The exception's own line, without the frames above it."""
    traceback = failure.get("traceback", "")
    raised = re.findall(r"^[\w.]+(?:Error|Exception|Warning)\b.*", traceback, re.MULTILINE)
    return str(raised[-1]) if raised else judging.in_english(*failure["explanation"])


def _declare_differences(cell: Cell, block: Block, one: wire.Run, other: wire.Run) -> None:
    known = block.expects.varies
    if "" in known:
        return
    labels = {""}
    if "outcome" in other and _figures_of(one) == _figures_of(other):
        texts = (transcript.steady(run["outcome"]["transcript"], known) for run in (one, other))
        labels = labels_of_differences(*texts)
    for label in sorted(labels, reverse=True):
        code.declare(cell, f"varies {label}")


def labels_of_differences(one: str, other: str) -> set[str]:
    """Words that stay on each line which differs. If any has none, the empty label is alone."""
    ours, theirs = one.split("\n"), other.split("\n")
    if len(ours) != len(theirs):
        return {""}
    labels = set()
    for line, other_line in zip(ours, theirs, strict=True):
        if line != other_line:
            phrases = (each.strip(" \t\"'") for each in re.split(r"[-+]?\d[\d.e+-]*|  ", line))
            label = max((each for each in phrases if each in other_line), key=len, default="")
            if len(label) < SHORTEST_LABEL or _shape(line) != _shape(other_line):
                return {""}
            labels.add(label)
    return labels


def _shape(line: str) -> str:
    """Only if nothing but its numbers changed will its words be there every time."""
    return re.sub(r"[-+\d.e\s]", "", line)


def _figures_of(run: wire.Run) -> dict[int, str]:
    return {event["place"]: event["svg"] for event in run["events"] if event["kind"] == "figure"}
