"""Gathers what one page gives a reader to do, and the names under which that work is stored."""

import re
from typing import NamedTuple

from pathshala import wire
from pathshala.course.blocks import Block
from pathshala.course.fences import Piece, Quiz

HEADING = re.compile(r"^#{1,6} +(.+?) *(?:\{[:#][^}]*\})? *$", re.MULTILINE)
LINK = re.compile(r"\[([^\]]*)\]\([^)]*\)")


class Renaming(NamedTuple):
    old: str
    new: str
    where: str


class Tasks:
    def __init__(self) -> None:
        self.all: list[wire.Task] = []
        self.renamings: list[Renaming] = []
        # Each question, with where it stands.
        self.quizzes: list[tuple[Quiz, str]] = []
        self._heading = ""

    def follow_headings(self, piece: Piece) -> None:
        headings = HEADING.findall(piece.text) if piece.language is None else []
        self._heading = headings[-1] if headings else self._heading

    def add_block(self, block: Block, is_exercise: bool, was: list[str], where: str) -> list[str]:
        """Returns the names that it has had."""
        if is_exercise:
            title = _plain(self._heading) or block.path.name
            self.all.append({"name": block.name, "title": title, "anchor": anchor_of(block)})
        names = [path.removesuffix(".py") for path in was]
        self.renamings += [Renaming(name, block.name, where) for name in names]
        return names

    def add_question(self, quiz: Quiz, where: str) -> None:
        name, title = quiz.identity, _plain(quiz.question)
        right = [place for place, answer in enumerate(quiz.answers) if answer.correct]
        self.all.append({"name": name, "title": title, "anchor": f"q{name}", "right": right})
        self.quizzes.append((quiz, where))


def anchor_of(block: Block) -> str:
    return "block-" + re.sub(r"[/\s]", "-", block.name)


def _plain(markdown: str) -> str:
    return re.sub(r"[`$]|\*\*|\\(?=[a-zA-Z])", "", LINK.sub(r"\1", markdown))
