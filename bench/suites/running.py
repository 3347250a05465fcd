"""Runs a batch of test files under Node, and carries on after a test that kills or hangs it."""

import json
import subprocess
import threading
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pathshala.support.node import NODE

SCRIPT = Path(__file__).with_name("pytest_in_pyodide.py").read_text("utf-8")
TEST_SECONDS = 40
COLLECTION_SECONDS = 400
LOG_LINES = 30


@dataclass(frozen=True)
class System:
    """Stock Pyodide, or ours: what Node is started with, and the job that it reads."""

    arguments: list[str]
    job: dict[str, Any]
    prelude: str = ""


@dataclass
class Results:
    # How many cases there were before sampling.
    collected: int = 0
    outcomes: dict[str, str] = field(default_factory=dict)
    details: dict[str, str] = field(default_factory=dict)

    def add(self, key: str, outcome: str, detail: str) -> None:
        self.outcomes[key] = outcome
        if detail:
            self.details[key] = detail

    def passed(self) -> set[str]:
        return {key for key, outcome in self.outcomes.items() if outcome == "passed"}

    def detail_of(self, key: str) -> str:
        """A case that never ran has the error of its file."""
        file_error = self.details.get(key.partition("::")[0], "It was not collected.")
        return self.details.get(key) or self.outcomes.get(key) or file_error


def run(system: System, overlay: Path, files: list[str], share: float, only: list[str]) -> Results:
    results = Results()
    while True:
        call = f"main({files!r}, {share}, {list(results.outcomes)!r}, {only!r})"
        script = "\n".join([SCRIPT, system.prelude, call])
        running = None
        log: deque[str] = deque(maxlen=LOG_LINES)
        for event in _events(system, {"script": script, "input": str(overlay)}, log):
            if "collected" in event:
                results.collected = max(results.collected, event["collected"])
            elif "started" in event:
                running = event["started"]
            elif "outcome" in event:
                results.add(**event)
            elif "ended" in event and results.collected:
                return results
        if running is None:
            raise RuntimeError(f"pytest did not start on {files}:\n{''.join(log)}")
        if running not in results.outcomes:
            results.add(running, "failed", f"Python died or timed out.\n{''.join(log)[-1500:]}")
        # The files before that one are done, and collecting them again is slow.
        files = files[files.index(running.partition("::")[0]) :]


def _events(system: System, job: dict[str, str], log: deque[str]) -> Iterator[dict[str, Any]]:
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = [str(NODE), *system.arguments]
    with subprocess.Popen(command, stderr=subprocess.STDOUT, **pipes) as node:
        assert node.stdin and node.stdout
        node.stdin.write(json.dumps(system.job | job).encode())
        node.stdin.close()
        watchdog = _kill_after(COLLECTION_SECONDS, node)
        try:
            for line in node.stdout:
                if not line.startswith(b"@@"):
                    log.append(line[:300].decode(errors="replace").lstrip("\n"))
                    continue
                event = json.loads(line[2:])
                watchdog.cancel()
                watchdog = _kill_after(
                    TEST_SECONDS if "started" in event else COLLECTION_SECONDS, node
                )
                yield event
        finally:
            watchdog.cancel()
            node.kill()


def _kill_after(seconds: int, process: subprocess.Popen[bytes]) -> threading.Timer:
    timer = threading.Timer(seconds, process.kill)
    timer.start()
    return timer
