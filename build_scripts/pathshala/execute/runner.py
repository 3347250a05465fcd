"""Runs a block in Pyodide under Node. Results are cached by all that can change them."""

from dataclasses import dataclass
from typing import Any

from pathshala.course.blocks import Block
from pathshala.execute import figures
from pathshala.packing.library import Library
from pathshala.support import cache
from pathshala.support.bundle import node_job, tool_version
from pathshala.support.problems import Problem
from pathshala.support.progress import in_parallel

HINTS = {
    "ModuleNotFoundError": "If it is a package, list it under `packages` in mkdocs.yml.",
    "FileNotFoundError": "A block gets only the files beside it whose whole name is in a string.",
    "EOFError": "A lesson's block must not call input().",
}


@dataclass(frozen=True)
class Result:
    # One of each for a plain block, and one a step for a stepper.
    transcripts: list[str]
    outputs: list[list[dict[str, Any]]]
    modules: list[str]
    packs: list[str]
    # Those that are read again when the modules are imported already.
    packs_at_run: list[str]


@dataclass(frozen=True)
class Variant:
    about: str
    code: str
    documented: bool = False
    # What the exercise's check must say, if it is asked.
    passes: bool | None = None
    # Which of an exercise's other files it is.
    companion: str = ""


class Runner:
    def __init__(self, library: Library, seconds: int) -> None:
        self.library = library
        self._seconds = seconds
        # Failures stay in memory: `mkdocs serve` must not sit through an endless loop twice.
        self._failures: dict[str, Problem] = {}

    def run_all(self, blocks: list[Block]) -> dict[str, Result | Problem]:
        results = in_parallel("running blocks", self._run, blocks)
        return {block.name: result for block, result in zip(blocks, results, strict=True)}

    def _run(self, block: Block) -> Result | Problem:
        files = {name: text.encode() for name, text in block.helpers.items()}
        files |= {name: path.read_bytes() for name, path in block.data.items()}
        paths = {name: cache.store(data, ".data") for name, data in files.items()}
        key = cache.digest(
            [tool_version(), self.library.index["name"], block.name, block.code, block.companions],
            {name: path.name for name, path in paths.items()},
        )
        if key in self._failures:
            return self._failures[key]
        try:
            on_disk = {name: str(path) for name, path in paths.items()}
            return Result(**cache.remembered(key, lambda: vars(self._execute(block, on_disk))))
        except Problem as problem:
            return self._failures.setdefault(key, problem)

    def _execute(self, block: Block, files: dict[str, str]) -> Result:
        variants = _variants(block)
        programs = [
            {"name": block.path.name, "code": variant.code, "files": files}
            | ({} if variant.passes is None else {"check": block.companions["check"]})
            for variant in variants
        ]
        job = {"modules": block.imports, "programs": programs, "seconds": self._seconds}
        done = node_job("run", job | {"library": self.library.on_disk})
        runs = list(zip(variants, done["runs"], strict=False))
        for variant, run in runs:
            _judge(block, variant, run)
        shown = [run for variant, run in runs if variant.documented]
        return Result(
            transcripts=[run["transcript"] for run in shown],
            outputs=[_output(run["events"]) for run in shown],
            modules=list(dict.fromkeys([*done["modules"], *shown[0]["imported"]])),
            packs=done["packs"],
            packs_at_run=done["packsAtRun"],
        )


def _variants(block: Block) -> list[Variant]:
    variants = [Variant("", block.code, documented=True)]
    for control in block.controls:
        variants += [
            Variant(
                f" with {control.name} = {value}",
                control.assigned(block.code, value),
                documented=control.kind == "step",
            )
            for value in control.values
            if value != control.value
        ]
    if "check" in block.companions:
        if "solution" not in block.companions:
            raise Problem(f"an exercise needs {block.path.stem}.solution.py", block.where)
        variants.append(Variant("'s starter", block.code, passes=False))
        variants += [
            Variant(f"'s {kind}", code, passes=kind == "solution", companion=kind)
            for kind, code in block.companions.items()
            if kind != "check"
        ]
    return variants


def _judge(block: Block, variant: Variant, run: dict[str, Any]) -> None:
    subject = block.name + variant.about
    where = block.where_is(variant.companion)
    failure = run.get("failure")
    if "crash" in run:
        raise Problem(f"{subject} {run['crash']}", where)
    if variant.passes is False:
        if not failure and run["verdict"]["passed"]:
            raise Problem(f"{subject} passes the check, but must fail it", where)
    elif failure and (variant.documented or variant.passes or "traceback" in failure):
        line = f":{failure['line']}" if "line" in failure else ""
        cause = failure.get("traceback", failure["explanation"]).rstrip()
        hint = "".join(f"\n{text}" for kind, text in HINTS.items() if f"\n{kind}:" in cause)
        raise Problem(f"{subject} raised an exception.\n{cause}{hint}", where + line)
    elif variant.passes and (raised := run["verdict"].get("raised")):
        message = f"given the solution, the check raised {raised['error']}"
        raise Problem(message, f"{block.where_is('check')}:{raised['line']}")
    elif variant.passes and not run["verdict"]["passed"]:
        raise Problem(f"{subject} fails the check: {run['verdict']['message']}", where)
    if not variant.documented:
        return
    if errors := "".join(event["text"] for event in run["events"] if event["kind"] == "stderr"):
        raise Problem(f"{subject} wrote to stderr.\n{errors.rstrip()}", block.where)
    for notice in (event["notice"] for event in run["events"] if event["kind"] == "notice"):
        raise Problem(f"{subject} goes past what a page can show ({notice})", block.where)


def _output(events: list[dict[str, Any]]) -> list[dict[str, Any]]:
    items: list[dict[str, Any]] = []
    last_states = {event["place"]: event for event in events if event["kind"] == "figure"}
    for event in events:
        if event["kind"] == "figure":
            if figure := last_states.pop(event["place"], None):
                file = cache.store(figures.shrunk(figure.pop("svg")).encode(), ".svg")
                items.append(figure | {"file": file.name})
        elif event["kind"] == "redraw":
            finished, newline, _ = items[-1]["text"].rpartition("\n")
            items[-1]["text"] = finished + newline + event["text"]
        elif items and items[-1]["kind"] == "stdout":
            items[-1]["text"] += event["text"]
        else:
            items.append(event)
    return items
