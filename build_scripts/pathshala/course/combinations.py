"""Which combinations of a block's controls the build runs ahead, and in what order."""

import itertools
import math
from collections.abc import Iterable

from pathshala.course.blocks import Block

MAX_FRAMES = 400

# For each control, the place of its value among its positions.
Combination = tuple[int, ...]


class Combinations:
    def __init__(self, block: Block) -> None:
        self._code = block.code
        # A block that asks for input must wait for the reader's own answers.
        self._controls = [
            each for each in block.controls if each.values and not block.expects.inputs
        ]
        self._positions = [each.positions(MAX_FRAMES) for each in self._controls]
        pairs = zip(self._controls, self._positions, strict=True)
        self._authors = tuple(positions.index(each.value) for each, positions in pairs)
        self._sliders = {at for at, each in enumerate(self._controls) if each.kind == "slider"}

    def wanted(self) -> list[Combination]:
        """All of them if they fit; or each slider under every choice; or each control alone."""
        every = set(range(len(self._controls)))
        choices = every - self._sliders
        plans = ([every], [choices | {slider} for slider in self._sliders] or [every])
        alone = [{at} for at in every]
        groups = next((plan for plan in plans if self._count(plan) <= MAX_FRAMES), alone)
        found = {each for group in groups for each in self._varying(group)}
        return sorted(filter(self._is_undocumented, found), key=self._remoteness)[:MAX_FRAMES]

    def code_at(self, combination: Combination) -> str:
        code = self._code
        for control, value in zip(self._controls, self._values(combination), strict=True):
            code = control.assigned(code, value)
        return code

    def key_of(self, combination: Combination) -> str:
        return " ".join(self._values(combination))

    def swept_by(self, combination: Combination) -> str | None:
        """The slider that gets there alone, if one does."""
        first, *others = self._moved(combination)
        return self._controls[first].name if first in self._sliders and not others else None

    def file_of(self, combination: Combination) -> str | Combination | None:
        """A drag should need few files: one for each slider alone, and one under each choice."""
        if self._sliders.isdisjoint(self._moved(combination)):
            return None
        choices = tuple(place for at, place in enumerate(combination) if at not in self._sliders)
        return self.swept_by(combination) or choices

    def _values(self, combination: Combination) -> list[str]:
        return [each[place] for each, place in zip(self._positions, combination, strict=True)]

    def _moved(self, combination: Combination) -> list[int]:
        return [at for at, place in enumerate(combination) if place != self._authors[at]]

    def _count(self, groups: list[set[int]]) -> int:
        return sum(math.prod(len(self._positions[at]) for at in group) for group in groups)

    def _varying(self, group: set[int]) -> Iterable[Combination]:
        places = [
            range(len(self._positions[at])) if at in group else [authors]
            for at, authors in enumerate(self._authors)
        ]
        return itertools.product(*places)

    def _is_undocumented(self, combination: Combination) -> bool:
        """The page has each step of a stepper already."""
        return any(self._controls[at].kind != "step" for at in self._moved(combination))

    def _remoteness(self, combination: Combination) -> tuple[int, int, Combination]:
        distance = sum(abs(a - b) for a, b in zip(combination, self._authors, strict=True))
        return len(self._moved(combination)), distance, combination
