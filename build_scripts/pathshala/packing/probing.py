"""Runs the probes, to learn which files and which functions typical programs use."""

import tomllib
from pathlib import Path
from typing import TypedDict

from pathshala import wire
from pathshala.packing import drafts, split
from pathshala.packing.drafts import Draft
from pathshala.support import cache
from pathshala.support.node import Node
from pathshala.support.progress import in_parallel
from pathshala.support.versions import code_version

PROBES = tomllib.loads(Path(__file__).with_name("probes.toml").read_text(encoding="utf-8"))
BASE_PROBE = "python"
# It ends in this, so that explaining an error is traced too.
BASE_PROBES_ERROR = "EOFError"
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
    key = cache.digest("probes", code_version(__file__), probes, [each.name for each in everything])
    return cache.remembered(key, lambda: _trace_all(probes, everything))


def require_finished(name: str, run: wire.Run) -> None:
    """A probe that stopped early would leave out of the first packs all that came after."""
    if "crash" in run:
        raise RuntimeError(f"the {name} probe {run['crash']}")
    failure = run["outcome"].get("failure")
    error = failure.get("traceback", "SystemExit") if failure else ""
    if error and not (name == BASE_PROBE and f"\n{BASE_PROBES_ERROR}:" in error):
        raise RuntimeError(f"the {name} probe raised an exception.\n{error}")
    if reset_error := run["outcome"].get("resetError"):
        raise RuntimeError(f"a library could not be reset after the {name} probe.\n{reset_error}")


def _trace_all(probes: dict[str, str], everything: list[Draft]) -> Findings:
    instrumented = {
        path: split.instrumented(data)
        for draft in everything
        for path, data in draft.read().items()
        if split.is_candidate(path, len(data))
    }
    # Of two files with one path, the later wins.
    library = drafts.on_disk([*everything, drafts.joined("", instrumented)])

    def trace(name: str) -> wire.RunReport:
        request: wire.StoredLink = {"name": "probe.py", "code": probes[name], "files": {}}
        job = wire.RunJob(
            kind="run", library=library, modules=[], before=[], requests=[request], seconds=SECONDS
        )
        with Node() as node:
            report = node.do(job)
        require_finished(name, report["runs"][0])
        return report

    results = dict(zip(probes, in_parallel("tracing", trace, list(probes)), strict=True))
    called: dict[str, set[int]] = {}
    for result in results.values():
        for path, functions in result["called"].items():
            called.setdefault(path.removeprefix("/"), set()).update(functions)
    return Findings(
        traces={name: result["files"] for name, result in results.items()},
        called={path: sorted(functions) for path, functions in called.items()},
    )
