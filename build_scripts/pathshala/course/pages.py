"""Which blocks each page shows."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from mkdocs.structure.files import File, Files

from pathshala.course import fences
from pathshala.course.blocks import Block, BlockFolder
from pathshala.support.files import read_text
from pathshala.support.problems import Problem

# By the page's path under `docs_dir`, and then by the block's name.
Shown = dict[str, dict[str, Block]]


def blocks_by_page(files: Files, folder: BlockFolder) -> Shown:
    return {
        file.src_uri: blocks_in(fences.split(source_of(file)), folder)
        for file in files.documentation_pages()
    }


def all_blocks(shown: Shown) -> dict[str, Block]:
    return {name: block for blocks in shown.values() for name, block in blocks.items()}


def source_of(file: File) -> str:
    try:
        return file.content_string
    except UnicodeDecodeError:
        return read_text(Path(str(file.abs_src_path)))  # Fails too, and names the line.


def blocks_in(pieces: Iterable[fences.Piece], folder: BlockFolder) -> dict[str, Block]:
    """Those that load. The others are reported when the page is rendered."""
    found = {}
    for piece in pieces:
        if piece.language in fences.BLOCK_FENCES:
            with suppress(Problem):
                block = folder.load(next(filter(None, map(str.strip, piece.body())), ""))
                found[block.name] = block
    return found
