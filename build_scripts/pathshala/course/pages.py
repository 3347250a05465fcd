"""Which blocks each page shows."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from mkdocs.structure.files import File, Files

from pathshala.course import chains, fences
from pathshala.course.blocks import Block, BlockFolder
from pathshala.support.files import read_text, shown
from pathshala.support.problems import Problem

# By the page's path under `docs_dir`, and then by the block's name.
Shown = dict[str, dict[str, Block]]


def blocks_by_page(files: Files, folder: BlockFolder) -> Shown:
    """The first fence that shows a block says which block it comes after."""
    linked: set[str] = set()
    by_page: Shown = {}
    for file in files.documentation_pages():
        above = by_page[file.src_uri] = {}
        for block, piece in _fenced(fences.split(source_of(file)), folder):
            if block.name not in linked:
                linked.add(block.name)
                _link(block, piece, above, folder, f"{shown_path(file)}:{piece.line}")
            above[block.name] = block
    return by_page


def _link(
    block: Block, piece: fences.Piece, above: dict[str, Block], folder: BlockFolder, where: str
) -> None:
    lines = map(str.strip, piece.body())
    written = [line.partition(":")[2].strip() for line in lines if line.startswith("after:")]
    try:
        chains.link(block, chains.predecessor(block, written, above, folder, where))
    except Problem as problem:
        block.broken_link = problem


def scratch_page(files: Files) -> File | None:
    """The first page with a `scratchpad` fence."""
    for file in files.documentation_pages():
        source = source_of(file)
        pieces = fences.split(source) if "scratchpad" in source else ()
        if any(piece.language == "scratchpad" for piece in pieces):
            return file
    return None


def shown_path(file: File) -> str:
    return shown(Path(file.abs_src_path or file.src_uri))


def all_blocks(shown: Shown) -> dict[str, Block]:
    return {name: block for blocks in shown.values() for name, block in blocks.items()}


def source_of(file: File) -> str:
    try:
        return file.content_string
    except UnicodeDecodeError:
        return read_text(Path(str(file.abs_src_path)))  # Fails too, and names the line.


def blocks_in(pieces: Iterable[fences.Piece], folder: BlockFolder) -> dict[str, Block]:
    return {block.name: block for block, _ in _fenced(pieces, folder)}


def _fenced(
    pieces: Iterable[fences.Piece], folder: BlockFolder
) -> Iterator[tuple[Block, fences.Piece]]:
    """Those that load. The others are reported when the page is rendered."""
    for piece in pieces:
        if piece.language in fences.BLOCK_FENCES:
            with suppress(Problem):
                yield folder.load(next(filter(None, map(str.strip, piece.body())), "")), piece
