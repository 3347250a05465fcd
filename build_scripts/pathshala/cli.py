"""The `pathshala` command: arguments only."""

import logging
from pathlib import Path

import click
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from pathshala.commands import check as checking
from pathshala.commands import new as starting
from pathshala.commands import record as recording
from pathshala.plugin import PathshalaPlugin
from pathshala.support.problems import Problem

config_file = click.option(
    "-f", "--config-file", default="mkdocs.yml", show_default=True, help="The course's settings."
)


@click.group()
@click.version_option(package_name="pathshala")
def main() -> None:
    """Build and check a Bengali course whose Python runs in the browser."""
    logging.basicConfig(format="%(levelname)s: %(message)s")


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def new(folder: Path) -> None:
    """Make a small working course in DIR."""
    starting.create(folder)


@main.command()
@config_file
@click.argument("blocks", metavar="[BLOCK]...", nargs=-1)
def record(config_file: str, blocks: tuple[str, ...]) -> None:
    """Run blocks (all by default) in Pyodide and write their documented outputs."""
    config, plugin = _course(config_file)
    _fail_on(recording.record(plugin.blocks_dir(config), blocks, plugin.runner))


@main.command()
@config_file
def check(config_file: str) -> None:
    """Run every block in Chromium and compare it with its documented output."""
    _fail_on(checking.check(*_course(config_file)))


def _course(config_file: str) -> tuple[MkDocsConfig, PathshalaPlugin]:
    config = load_config(config_file)
    plugin = config.plugins.get("pathshala")
    if not isinstance(plugin, PathshalaPlugin):
        raise Problem("add `- pathshala` under `plugins:`", config_file)
    return config, plugin


def _fail_on(problems: list[Problem]) -> None:
    if problems:
        raise Problem("\n\n".join(map(str, problems)))
