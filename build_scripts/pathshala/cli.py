"""The `pathshala` command: arguments only."""

import io
import logging
import sys
from pathlib import Path

import click
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from pathshala.commands import check as checking
from pathshala.commands import importing
from pathshala.commands import new as starting
from pathshala.commands import pin as pinning
from pathshala.commands import record as recording
from pathshala.plugin import PathshalaPlugin
from pathshala.support.problems import Problem

config_file = click.option(
    "-f", "--config-file", default="mkdocs.yml", show_default=True, help="The course's settings."
)


@click.group()
@click.version_option(package_name="pathshala")
def main() -> None:
    """Build and check a course whose Python runs in the browser."""
    # Output that is redirected on Windows would be in a code page that has no Bengali.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    logging.basicConfig(format="%(levelname)s: %(message)s")


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--language", type=click.Choice(starting.LANGUAGES), default="bn", show_default=True)
def new(folder: Path, language: str) -> None:
    """Make a small working course in DIR."""
    starting.create(folder, language)


@main.command("import")
@config_file
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def import_notebook(config_file: str, file: Path) -> None:
    """Turn a notebook, or a script with `# %%` lines, into a page and a chain of blocks."""
    importing.bring_in(*_course(config_file), file)


@main.command()
@config_file
@click.argument("blocks", metavar="[BLOCK|FOLDER]...", nargs=-1)
def record(config_file: str, blocks: tuple[str, ...]) -> None:
    """Run blocks (all by default) in Pyodide and write their documented outputs."""
    _fail_on(recording.record(*_course(config_file), blocks))


@main.command()
@config_file
@click.argument("pages", metavar="[PAGE]...", nargs=-1)
def check(config_file: str, pages: tuple[str, ...]) -> None:
    """Run the blocks of pages (all by default) in Chromium, against their documented outputs."""
    _fail_on(checking.check(*_course(config_file), pages))


@main.command()
@config_file
def pin(config_file: str) -> None:
    """Give questions and checklist items ids, so that rewording them loses no reader's answer."""
    _fail_on(pinning.pin(*_course(config_file)))


def _course(config_file: str) -> tuple[MkDocsConfig, PathshalaPlugin]:
    config = load_config(config_file)
    plugin = config.plugins.get("pathshala")
    if not isinstance(plugin, PathshalaPlugin):
        raise Problem("add `- pathshala` under `plugins:`", config_file)
    config.plugins.on_startup(command="build", dirty=False)
    return config, plugin


def _fail_on(problems: list[Problem]) -> None:
    if problems:
        raise Problem("\n\n".join(map(str, problems)))
