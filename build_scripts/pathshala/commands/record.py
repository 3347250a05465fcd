"""Writes documented outputs, and shows what changed."""

from collections.abc import Sequence
from pathlib import Path

import click
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import get_files

from pathshala.course import documented, pages
from pathshala.course.blocks import BlockFolder
from pathshala.plugin import PathshalaPlugin
from pathshala.support import cache
from pathshala.support.files import name_under, shown
from pathshala.support.problems import Problem
from pathshala.support.progress import counted
from pathshala.transcript import steady


def record(config: MkDocsConfig, plugin: PathshalaPlugin, names: Sequence[str]) -> list[Problem]:
    # Another plugin may set the language, and with it the figure font.
    config = config.plugins.on_config(config)
    folder = BlockFolder(plugin.blocks_dir(config))
    # A file that a block imports is a helper, unless a page shows it too.
    on_pages = pages.all_blocks(pages.blocks_by_page(get_files(config), folder))
    every = sorted({*folder.names(), *on_pages})
    named = [block for name in names for block in _meant_by(name, folder.root, every)]
    wanted = list(dict.fromkeys(named)) if names else every
    blocks = []
    problems = []
    for name in wanted:
        try:
            blocks.append(folder.load(name))
        except Problem as problem:
            problems.append(problem)
    results = plugin.run_settings(config).prepare().run_all(blocks) if blocks else {}
    changed = 0
    for block in blocks:
        result = results[block.name]
        if isinstance(result, Problem):
            problems.append(result)
            continue
        before, after = documented.read(block), documented.join(block, result.transcripts)
        varies = block.expects.varies
        if before is None or steady(before, varies) != steady(after, varies):
            changed += 1
            path = documented.path_of(block)
            cache.write_whole(path, after.encode())
            sides = ("new" if before is None else "before", shown(path))
            click.echo(documented.diff(before or "", after, sides) or f"{shown(path)} is empty")
    click.echo(f"Of {counted(len(wanted), 'block')}, {changed} changed and {len(problems)} failed.")
    return list(dict.fromkeys(problems))


def _meant_by(written: str, root: Path, blocks: list[str]) -> list[str]:
    """A block, or a folder of them."""
    name = Path(name_under(root, written)).as_posix()
    if name in blocks and not written.endswith(("/", "\\")):
        return [name]
    inside = [block for block in blocks if Path(name) in Path(block).parents]
    if not inside and (root / name).is_dir() and not (root / f"{name}.py").is_file():
        raise Problem(f"there are no blocks in {shown(root / name)}/")
    return inside or [name.removesuffix(".py")]
