"""Cuts a suite into batches. Each one's results are kept, so that a run can be resumed."""

from dataclasses import dataclass
from pathlib import Path

from pathshala.support import cache

from bench.suites import fetching, running, systems
from bench.suites.running import Results, System

FILES_IN_A_BATCH = 20


@dataclass(frozen=True)
class Comparison:
    suite: str
    cases: int
    run: int
    # The cases that passed.
    on_stock: set[str]
    here: set[str]
    # With what went wrong here.
    only_on_stock: dict[str, str]
    # Those of them that pass here once the test's own indices have 32 bits.
    with_narrow_indices: set[str]


@dataclass(frozen=True)
class Batch:
    suite: str
    overlay: Path
    files: list[str]

    def compare(self, stock: System, ours: System, share: float) -> Comparison:
        theirs, mine = (self.run(system, share) for system in (stock, ours))
        on_stock, here = theirs.passed(), mine.passed()
        # Earlier tests can use up memory, or leave a library changed, so these get a new Python.
        here |= self._passed_alone(ours, share, on_stock - here)
        narrow = self._passed_alone(systems.with_narrow_indices(ours), share, on_stock - here)
        return Comparison(
            suite=self.suite,
            cases=theirs.collected,
            run=len(theirs.outcomes),
            on_stock=on_stock,
            here=here,
            only_on_stock={key: mine.detail_of(key) for key in sorted(on_stock - here)},
            with_narrow_indices=narrow,
        )

    def _passed_alone(self, system: System, share: float, cases: set[str]) -> set[str]:
        files = sorted({key.partition("::")[0] for key in cases})
        few = Batch(self.suite, self.overlay, files)
        return few.run(system, share, sorted(cases)).passed() if cases else set()

    def run(self, system: System, share: float, only: list[str] | None = None) -> Results:
        inputs = [running.SCRIPT, vars(system), self.overlay.name, self.files, share, only]
        found = cache.remembered(
            cache.digest("suite", inputs),
            lambda: vars(running.run(system, self.overlay, self.files, share, only or [])),
        )
        return Results(**found)


def batches_of(suite: str) -> list[Batch]:
    overlay, files = fetching.tests_of(fetching.SUITES[suite])
    starts = range(0, len(files), FILES_IN_A_BATCH)
    return [Batch(suite, overlay, files[at : at + FILES_IN_A_BATCH]) for at in starts]
