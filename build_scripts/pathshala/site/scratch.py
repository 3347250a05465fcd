"""The course's files, as the scratch pad offers them to readers' own programs."""

from collections import Counter
from pathlib import Path

from pathshala import wire
from pathshala.course.blocks import Block
from pathshala.site.description import PageAssets


def files_for_all(pad: Block, assets: PageAssets) -> wire.Files:
    """Its own, and each helper and data file whose name means one thing in the whole course."""
    blocks = assets.blocks.values()
    helpers = _unambiguous({pair for block in blocks for pair in block.helpers.items()})
    data = _unambiguous({(path.name, path) for block in blocks for path in block.data.values()})
    return assets.add_files(helpers | pad.helpers, data | pad.data)


def files_of_blocks(assets: PageAssets) -> dict[str, wire.Files]:
    """A block that is opened there brings its own, and those of the blocks before it."""
    files = {}
    for name, block in assets.blocks.items():
        chain = [*block.before, block]
        helpers = {file: code for each in chain for file, code in each.helpers.items()}
        data: dict[str, Path] = {file: path for each in chain for file, path in each.data.items()}
        if helpers or data:
            files[name] = assets.add_files(helpers, data)
    return files


def _unambiguous[Contents](pairs: set[tuple[str, Contents]]) -> dict[str, Contents]:
    counts = Counter(name for name, _ in pairs)
    return dict(sorted((pair for pair in pairs if counts[pair[0]] == 1), key=lambda pair: pair[0]))
