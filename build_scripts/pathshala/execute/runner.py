"""Runs blocks in Pyodide under Node. Results are cached by all that can change them."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from weakref import WeakKeyDictionary

from pathshala import wire
from pathshala.course.blocks import Block
from pathshala.execute import judging, recorded
from pathshala.execute.judging import Variant
from pathshala.packing.library import Library
from pathshala.support import cache
from pathshala.support.node import Node, NodeError, NodePool
from pathshala.support.problems import Problem
from pathshala.support.progress import CORES, in_parallel
from pathshala.support.versions import code_version

LARGEST_BATCH = 12


@dataclass(frozen=True)
class Result:
    # One of each for a plain block, and one a step for a stepper.
    transcripts: list[str]
    outputs: list[list[recorded.Item]]
    modules: list[str]
    packs: list[str]
    # Those that are read again when the modules are imported already.
    packs_at_run: list[str]
    # They take far longer than the rest, and are added later. See frames.py.
    frames: list[wire.FrameFile] | None = None


# By the block's name.
Results = dict[str, Result | Problem]


class Runner:
    def __init__(self, library: Library, seconds: int) -> None:
        self.library = library
        self._seconds = seconds
        self._top_modules = {name for each in library.packages.values() for name in each.modules}
        # Failures stay in memory: `mkdocs serve` must not sit through an endless loop twice.
        self._failures: dict[str, Problem] = {}
        self._keys: WeakKeyDictionary[Block, str] = WeakKeyDictionary()

    def known(self, blocks: Iterable[Block]) -> Results:
        """The results that need no run."""
        results: Results = {}
        for block in blocks:
            if problem := self._problem_before(block):
                results[block.name] = problem
            elif fields := cache.recall(self.key_of(block)):
                results[block.name] = Result(**fields)
        return results

    def run_all(self, blocks: Collection[Block]) -> Results:
        with closing(NodePool()) as pool:
            return self.run_in(pool, blocks)

    def run_in(self, pool: NodePool, blocks: Collection[Block]) -> Results:
        def run_batch(batch: list[Block]) -> Results:
            with pool.borrowed() as node:
                return {block.name: self._run(block, node) for block in batch}

        results = self.known(blocks)
        batches = self._batches([block for block in blocks if block.name not in results])
        for batch_results in in_parallel("running blocks", run_batch, batches, len):
            results |= batch_results
        return results

    def _batches(self, blocks: list[Block]) -> list[list[Block]]:
        """Blocks with the same imports go to one Node, which starts them from one snapshot."""
        alike: dict[tuple[str, ...], list[Block]] = defaultdict(list)
        chains: dict[Block, list[Block]] = defaultdict(list)
        firsts = {block.before[0] for block in blocks if block.after}
        for block in blocks:
            first = (block.before or [block])[0]
            (chains[first] if first in firsts else alike[tuple(self._modules(block))]).append(block)
        size = min(LARGEST_BATCH, math.ceil(len(blocks) / CORES))
        batches = [
            group[at : at + size] for group in alike.values() for at in range(0, len(group), size)
        ]
        # So does a whole chain, in order, so that each block goes on from the last.
        batches += [sorted(chain, key=_names_in_chain) for chain in chains.values()]
        return sorted(batches, key=len, reverse=True)

    def _modules(self, block: Block) -> list[str]:
        imports = dict.fromkeys(name for each in [*block.before, block] for name in each.imports)
        return [name for name in imports if name.partition(".")[0] in self._top_modules]

    def key_of(self, block: Block) -> str:
        # Each block of a long chain would otherwise read the files of all before it.
        if block not in self._keys:
            files = {name: Path(path).name for name, path in _stored_files(block).items()}
            earlier = self.key_of(block.after) if block.after else self.library.index["name"]
            code = [block.name, block.code, block.companions]
            self._keys[block] = cache.digest(code_version(__file__), earlier, code, files)
        return self._keys[block]

    def _run(self, block: Block, node: Node) -> Result | Problem:
        key = self.key_of(block)
        if problem := self._problem_before(block):
            return problem
        try:
            return Result(**cache.remembered(key, lambda: vars(self._execute(block, node))))
        except NodeError as error:
            self._failures[key] = Problem(f"{block.name} could not be run. {error}", block.where)
        except Problem as problem:
            self._failures[key] = problem
        return self._failures[key]

    def _problem_before(self, block: Block) -> Problem | None:
        """One problem stands for all the blocks that come after its own."""
        chain = [*block.before, block]
        problems = (each.broken_link or self._failures.get(self.key_of(each)) for each in chain)
        return next(filter(None, problems), None)

    def attempt(self, block: Block, variants: list[Variant], node: Node) -> wire.RunReport:
        """Runs versions of a block, and neither judges nor remembers them."""

        def link(of: Block, variant: Variant) -> wire.StoredLink:
            stored: wire.StoredLink = {**variant.request(of), "files": _stored_files(of)}
            if variant.code == of.code and (of is not block or of.is_followed):
                stored["keepAs"] = self.key_of(of)
            return stored

        job: wire.RunJob = {
            "kind": "run",
            "library": self.library.on_disk,
            "modules": self._modules(block),
            "before": [link(each, Variant("", each.code)) for each in block.before],
            "requests": [link(block, variant) for variant in variants],
            "seconds": self._seconds,
        }
        report = node.do(job)
        if "crash" in report["runs"][-1]:
            node.close()  # What was cut short there must not trouble the next block.
        return report

    def _execute(self, block: Block, node: Node) -> Result:
        variants = judging.variants_of(block)
        report = self.attempt(block, variants, node)
        runs = list(zip(variants, report["runs"], strict=False))
        for variant, run in runs:
            judging.judge(block, variant, run)
        shown = [run for variant, run in runs if variant.documented]
        return Result(
            transcripts=[run["outcome"]["transcript"] for run in shown],
            outputs=[recorded.items_of(run) for run in shown],
            modules=list(dict.fromkeys([*report["modules"], *shown[0]["outcome"]["imported"]])),
            packs=report["packs"],
            packs_at_run=report["packsAtRun"],
        )


def _names_in_chain(block: Block) -> list[str]:
    return [each.name for each in [*block.before, block]]


def _stored_files(block: Block) -> dict[str, str]:
    files = {name: text.encode() for name, text in block.helpers.items()}
    files |= {name: path.read_bytes() for name, path in block.data.items()}
    return {name: str(cache.store(data, wire.DATA_SUFFIX)) for name, data in files.items()}
