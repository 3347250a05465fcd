import sys
import tomllib
from collections import Counter
from pathlib import Path

import click
from pathshala.support.progress import in_parallel

from bench.report import table
from bench.suites import systems
from bench.suites.batches import Comparison, batches_of
from bench.suites.fetching import SUITES

EXPLAINED = Path(__file__).with_name("explained.toml")
NARROW = "It passes once its own indices and counts have 32 bits."
COLUMNS = ["suite", "cases", "run", "pass on stock", "pass here", "only on stock", "only here"]


@click.command()
@click.argument("suites", nargs=-1, type=click.Choice(list(SUITES)))
@click.option(
    "--share",
    default=1.0,
    type=click.FloatRange(0, 1),
    help="Run this seeded share of each test function's cases, and at least two.",
)
def main(suites: tuple[str, ...], share: float) -> None:
    """Run the libraries' own tests on stock Pyodide and on the packs, and compare.

    It fails if a test passes on stock alone, unless it is shown to assert a 32-bit type.
    """
    stock, ours = systems.stock(), systems.ours()
    batches = [batch for suite in suites or SUITES for batch in batches_of(suite)]
    compared = in_parallel("testing", lambda batch: batch.compare(stock, ours, share), batches)
    rows = [
        [suite, *_counts([each for each in compared if each.suite == suite])]
        for suite in suites or SUITES
    ]
    table("The libraries' own tests", COLUMNS, rows)

    explained = tomllib.loads(EXPLAINED.read_text("utf-8"))
    reason_for = {test: reason for reason, tests in explained.items() for test in tests}
    lost = {key: detail for each in compared for key, detail in each.only_on_stock.items()}
    reasons = {key: reason_for.get(key.partition("#")[0]) for key in lost}
    reasons |= {key: NARROW for each in compared for key in each.with_narrow_indices}
    tally = Counter(reason or "unexplained" for reason in reasons.values())
    table("Only on stock", ["reason", "cases"], [[*map(str, row)] for row in tally.most_common()])
    for key in (key for key, reason in reasons.items() if not reason):
        print(f"\n{key}\n{lost[key]}")
    sys.exit("unexplained" in tally)


def _counts(compared: list[Comparison]) -> list[str]:
    counts = [
        (
            each.cases,
            each.run,
            len(each.on_stock),
            len(each.here),
            len(each.only_on_stock),
            len(each.here - each.on_stock),
        )
        for each in compared
    ]
    return [f"{sum(column):,}" for column in zip(*counts, strict=True)]


main()
