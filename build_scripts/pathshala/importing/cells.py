"""A notebook as the importer sees it, and what the author is told about it."""

from dataclasses import dataclass, field
from typing import Literal

# A listing is code that the page shows, and does not run.
Kind = Literal["code", "listing", "markdown", "rst"]


@dataclass(eq=False)
class Cell:
    kind: Kind
    source: str
    # Among all of the cells, from 1.
    number: int
    # As messages name it.
    where: str
    attachments: dict[str, bytes] = field(default_factory=dict)
    # What the notebook saved of the cell's last run.
    raised: str | None = None
    printed: str = ""
    # What was changed so that it runs here, and what could not come along.
    changes: list[str] = field(default_factory=list)
    losses: list[str] = field(default_factory=list)

    @property
    def file_name(self) -> str:
        return f"cell_{self.number:02}.py"

    def only_show(self, reason: str) -> None:
        self.kind = "listing"
        self.changes.clear()
        self.losses.append(f"cannot run here, so it is only shown. {reason}")
