"""Runs the probes, to learn which files and which functions typical programs use."""

import tomllib
from pathlib import Path
from typing import Any, TypedDict

from pathshala.packing import drafts, split
from pathshala.packing.drafts import Draft
from pathshala.support.bundle import node_job
from pathshala.support.progress import in_parallel, tell

PROBES = tomllib.loads(Path(__file__).with_name("probes.toml").read_text(encoding="utf-8"))
BASE_PROBE = "python"
SECONDS = 600


class Findings(TypedDict):
    # For each probe, the files that it read, in order.
    traces: dict[str, list[str]]
    # For each library that a probe loaded and that may be split, the functions that any called.
    called: dict[str, list[int]]


def probes_for(modules: set[str]) -> dict[str, str]:
    return {
        name: code for name, code in PROBES.items() if name.split(".")[0] in {BASE_PROBE, *modules}
    }


def run(probes: dict[str, str], everything: list[Draft]) -> Findings:
    tell("preparing Python's packs; this happens once for a set of packages")
    instrumented = {
        path: split.instrumented(data)
        for draft in everything
        for path, data in draft.read().items()
        if split.is_candidate(path, len(data))
    }
    # Of two files with one path, the later wins.
    library = drafts.on_disk([*everything, drafts.joined("", instrumented)])

    def trace(name: str) -> Any:
        program = {"name": "probe.py", "code": probes[name], "files": {}}
        job = {"library": library, "modules": [], "programs": [program], "seconds": SECONDS}
        result = node_job("run", job)
        [outcome] = result["runs"]
        if "crash" in outcome:
            raise RuntimeError(f"the {name} probe {outcome['crash']}")
        return result

    results = dict(zip(probes, in_parallel("tracing", trace, list(probes)), strict=True))
    called: dict[str, set[int]] = {}
    for result in results.values():
        for path, functions in result["called"].items():
            called.setdefault(path.removeprefix("/"), set()).update(functions)
    return Findings(
        traces={name: result["files"] for name, result in results.items()},
        called={path: sorted(functions) for path, functions in called.items()},
    )
