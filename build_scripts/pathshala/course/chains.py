"""Links a block to the one that its fence says it comes after."""

import posixpath

from pathshala.course.blocks import Block, BlockFolder
from pathshala.support.problems import Problem


def predecessor(
    block: Block, written: list[str], above: dict[str, Block], folder: BlockFolder, where: str
) -> Block | None:
    """`written` has the fence's `after:` lines, and `above` the page's blocks so far."""
    if not written:
        return None
    if written[1:]:
        raise Problem("a block comes after one block; chain the others through that", where)
    beside = posixpath.join(posixpath.dirname(block.name), written[0].removesuffix(".py"))
    previous = above.get(beside) or folder.load(written[0], where)
    if previous is block or previous.name not in above:
        raise Problem(f"{previous.name}.py must be shown above this, on the same page", where)
    for earlier in [*previous.before, previous]:
        if name := _clash(block, earlier):
            message = f"{block.name} and {earlier.name} each have a different {name}"
            raise Problem(f"{message}. The blocks of a chain share one folder: rename one", where)
    return previous


def link(block: Block, previous: Block | None) -> None:
    """A file comes once, with the first block to name it, so that later ones see what it became."""
    block.after = previous
    if previous:
        previous.is_followed = True
    for earlier in block.before:
        for name in [*earlier.data, *earlier.helpers]:
            block.data.pop(name, None)
            block.helpers.pop(name, None)


def require_linked(block: Block, previous: Block | None, where: str) -> None:
    if block.after is not previous:
        elsewhere = f"comes after {block.after.name}.py" if block.after else "runs by itself"
        raise Problem(f"in another fence {block.name} {elsewhere}; it has only one output", where)


def _clash(one: Block, other: Block) -> str | None:
    ours, theirs = (
        {each.path.name: each.code, **each.helpers, **each.data} for each in (one, other)
    )
    return next((name for name in ours if ours[name] != theirs.get(name, ours[name])), None)
