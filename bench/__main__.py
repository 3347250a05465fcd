import tempfile
from pathlib import Path

import click
from playwright.sync_api import sync_playwright

from bench import authoring, course, features, frames, network, startup

PARTS = ("startup", "frames", "features", "network", "authoring")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--repeats", default=3, show_default=True, help="Runs behind each median.")
@click.option(
    "--only", multiple=True, help="A row of the start-up tables, such as density/mixture."
)
def main(parts: tuple[str, ...], repeats: int, only: tuple[str, ...]) -> None:
    """Print the benchmark's tables, of all parts unless some are named."""
    parts = parts or PARTS
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        work = Path(folder)
        dist = course.build(work / "course")
        if "startup" in parts:
            startup.measure(playwright, work, dist, repeats, list(only))
        if "frames" in parts:
            frames.measure(playwright, work, dist, repeats)
        if "features" in parts:
            features.measure(playwright, dist, repeats)
        if "network" in parts:
            network.measure(playwright, dist)
        if "authoring" in parts:
            authoring.measure(playwright, work)


main()
