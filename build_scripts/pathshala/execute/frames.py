"""Runs a block over its controls' values, so that the page can show them with no Python."""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import replace

from pathshala import reels, wire
from pathshala.course.blocks import Block
from pathshala.course.combinations import Combination, Combinations
from pathshala.execute import figures, recorded
from pathshala.execute.judging import Variant
from pathshala.execute.runner import Result, Results, Runner
from pathshala.support import cache
from pathshala.support.node import Node, NodeError, NodePool
from pathshala.support.problems import Problem
from pathshala.support.progress import counted, in_parallel, tell

BUDGET_SECONDS = 120
# Runs go to Node in batches of about this long, between which the budget is looked at.
BATCH_SECONDS = 5
LARGEST_BATCH = 50
MAX_FILE_BYTES = 250_000

Frames = dict[Combination, wire.Frame]


class Abandoned(Exception):
    """Nobody wants these frames any more."""


class Framer:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    def lacking(self, blocks: Iterable[Block], results: Results) -> list[Block]:
        """Those that ran well, and whose frames have not been made."""
        return [
            block
            for block in blocks
            if isinstance(result := results.get(block.name), Result)
            and result.frames is None
            and any(control.values for control in block.controls)
        ]

    def with_known(self, blocks: Iterable[Block], results: Results) -> Results:
        known = dict(results)
        for block in self.lacking(blocks, results):
            if isinstance(result := results[block.name], Result):
                known[block.name] = replace(result, frames=cache.recall(self.key_of(block)))
        return known

    def with_all(self, blocks: list[Block], results: Results) -> Results:
        with closing(NodePool()) as pool:

            def make(block: Block) -> None:
                with pool.borrowed() as node:
                    self.make(block, node)

            results = self.with_known(blocks, results)
            lacking = self.lacking(blocks, results)
            # So that no core is left with the longest at the end.
            lacking.sort(key=lambda block: -len(Combinations(block).wanted()))
            in_parallel("making frames", make, lacking)
        return self.with_known(blocks, results)

    def make(self, block: Block, node: Node, is_wanted: Callable[[], bool] = lambda: True) -> None:
        """Leaves them in the cache."""
        combinations = Combinations(block)
        try:
            frames = self._run(block, combinations, node, is_wanted)
        except NodeError as error:
            raise Problem(
                f"{block.name}'s frames could not be made. {error}", block.where
            ) from error
        groups: dict[object, Frames] = defaultdict(dict)
        for combination, frame in sorted(frames.items()):
            groups[combinations.file_of(combination)][combination] = frame
        files = [file for group in groups.values() for file in _files_of(group, combinations)]
        cache.keep(self.key_of(block), files)

    def key_of(self, block: Block) -> str:
        return cache.digest("frames", self._runner.key_of(block))

    def _run(
        self, block: Block, combinations: Combinations, node: Node, is_wanted: Callable[[], bool]
    ) -> Frames:
        waiting = combinations.wanted()
        frames: Frames = {}
        deadline, size = time.monotonic() + BUDGET_SECONDS, 2
        while waiting and (began := time.monotonic()) < deadline:
            if not is_wanted():
                raise Abandoned
            variants = [Variant("", combinations.code_at(each)) for each in waiting[:size]]
            runs = self._runner.attempt(block, variants, node)["runs"]
            frames |= {
                at: _frame(run) for at, run in zip(waiting, runs, strict=False) if _is_whole(run)
            }
            del waiting[: len(runs)]
            fitting = BATCH_SECONDS * len(runs) / (time.monotonic() - began)
            size = min(max(int(fitting), 1), LARGEST_BATCH)
        if waiting:
            left = counted(len(waiting), "frame")
            tell(f"{block.name} is too slow for its last {left}, so readers need Python there")
        return frames


def _is_whole(run: wire.Run) -> bool:
    """One that asked for input would go on differently with a reader there."""
    traceback = run.get("outcome", {}).get("failure", {}).get("traceback", "")
    return "outcome" in run and "\nEOFError" not in traceback


def _frame(run: wire.Run) -> wire.Frame:
    frame: wire.Frame = {"events": run["events"]}
    if "failure" in run["outcome"]:
        frame["failure"] = run["outcome"]["failure"]
    return frame


def _files_of(frames: Frames, combinations: Combinations) -> list[wire.FrameFile]:
    _shrink([event for frame in frames.values() for event in frame["events"]])
    texts = {at: json.dumps(frame, ensure_ascii=False) for at, frame in frames.items()}

    def stored(part: list[Combination]) -> list[wire.FrameFile]:
        reel = recorded.stored_reel(reels.packed(texts[at] for at in part))
        if reel["size"] > MAX_FILE_BYTES:
            # A frame that is too large by itself is left to Python.
            half = len(part) // 2
            return stored(part[:half]) + stored(part[half:]) if half else []
        file: wire.FrameFile = {"reel": reel, "keys": list(map(combinations.key_of, part))}
        if slider := combinations.swept_by(part[0]):
            file["sweeps"] = slider
        return [file]

    return stored(list(frames))


def _shrink(events: list[wire.RunEvent]) -> None:
    pictures = [event for event in events if event["kind"] == "figure"]
    shrunk = figures.shrunk_together([picture["svg"] for picture in pictures])
    for picture, svg in zip(pictures, shrunk, strict=True):
        picture["svg"] = svg
    for event in events:
        if event["kind"] == "animation":
            reel = recorded.shrunk_reel(event)
            event["pieces"], event["frames"] = reel["pieces"], reel["frames"]
