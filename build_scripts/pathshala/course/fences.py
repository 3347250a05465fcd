"""Splits a page's Markdown into prose, other people's fences and ours, keeping line numbers."""

import difflib
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from pathshala.support.cache import digest
from pathshala.support.problems import Problem

OF_ANY_BLOCK = {"after", "alt", "code", "was"}
BLOCK_FENCES = {
    "run": {*OF_ANY_BLOCK, "caption"},
    "exercise": {*OF_ANY_BLOCK, "hint"},
    "scratchpad": {"alt", "was"},
}
# Each stands for a part that the page's script fills.
PANEL_FENCES = ("storage", "progress", "continue")
OUR_FENCES = {*BLOCK_FENCES, "quiz", "checklist", *PANEL_FENCES}
QUIZ_ID = re.compile(r"id: *([\w-]+)", re.ASCII)
ITEM_ID = re.compile(r"\s*\{#([\w-]+)\}", re.ASCII)
ITEM_START = re.compile(r"^[-*] (?:\[ \] )?", re.MULTILINE)
OPENING = re.compile(r"(?P<indent>[\s>]*)(?P<marks>`{3,}|~{3,})[ \t]*(?P<info>[^`]*)")
INLINE_CODE = re.compile(r"(`+).*?\1")
# In the middle of a sentence, a comment that opens cannot outlast its paragraph.
OPEN_COMMENT = re.compile(r"(?P<starts_line>^[\s>]*)?<!--(?!.*-->)")


@dataclass(frozen=True)
class Piece:
    text: str
    line: int
    # None for prose.
    language: str | None = None
    indent: str = ""

    def body(self) -> list[str]:
        lines = self.text.removesuffix("\n").split("\n")[1:-1]
        prefix = self.indent.rstrip()
        return textwrap.dedent("\n".join(line.removeprefix(prefix) for line in lines)).split("\n")


def split(markdown: str, first_line: int = 1) -> Iterator[Piece]:
    lines = re.findall(r"[^\n]*\n|[^\n]+", markdown)
    prose_start = at = 0
    while at < len(lines):
        opening = OPENING.fullmatch(lines[at].rstrip())
        end = _closing_line(lines, at, opening["marks"]) if opening else None
        if opening and end is None and opening["info"] in OUR_FENCES:
            end = at  # Left open: `read_block_fence` and the others find no body, and say so.
        if not opening or end is None:
            at = _after_comments(lines, at)
            continue
        if prose_start < at:
            yield Piece("".join(lines[prose_start:at]), first_line + prose_start)
        text = "".join(lines[at : end + 1])
        yield Piece(text, first_line + at, opening["info"].strip(), opening["indent"])
        prose_start = at = end + 1
    if prose_start < len(lines):
        yield Piece("".join(lines[prose_start:]), first_line + prose_start)


def _after_comments(lines: list[str], at: int) -> int:
    """The next line that is outside any HTML comment which this line of prose leaves open."""
    text = lines[at]
    while comment := OPEN_COMMENT.search(INLINE_CODE.sub("code", text)):
        later: Iterator[int] = iter(range(at + 1, len(lines)))
        if comment["starts_line"] is None:
            later = takewhile(lambda line: lines[line].strip(), later)
        end = next((line for line in later if "-->" in lines[line]), None)
        if end is None:
            break
        at, text = end, lines[end].partition("-->")[2]
    return at + 1


def _closing_line(lines: list[str], start: int, marks: str) -> int | None:
    closing = re.compile(rf"[\s>]*{marks}+\s*")
    return next((i for i in range(start + 1, len(lines)) if closing.fullmatch(lines[i])), None)


def slip_in(piece: Piece) -> str | None:
    """What is wrong with a fence that is nearly one of ours, and would be shown as code."""
    word, _, rest = (piece.language or "").partition(" ")
    if not word:
        return None
    if word in BLOCK_FENCES and rest.endswith(".py"):
        return f"put the block's path on the line after ```{word}"
    names_a_block = re.fullmatch(r"[^#=(]+\.py", piece.body()[0].strip())
    candidates, cutoff = (BLOCK_FENCES, 0.6) if names_a_block else (("quiz", "checklist"), 0.85)
    close = difflib.get_close_matches(word.lower(), candidates, 1, cutoff)
    return f"there is no `{piece.language}` fence. Did you mean `{close[0]}`?" if close else None


def read_block_fence(piece: Piece, where: str) -> tuple[str, dict[str, list[str]]]:
    """The block's path, and the values of each `key:` line."""
    lines = [line.strip() for line in piece.body() if line.strip()]
    if not lines:
        raise Problem(f"a `{piece.language}` fence needs a block's path and a closing line", where)
    allowed = sorted(BLOCK_FENCES[str(piece.language)])
    options: dict[str, list[str]] = {key: [] for key in set().union(*BLOCK_FENCES.values())}
    for line in lines[1:]:
        key, _, value = line.partition(":")
        if key not in allowed or not value.strip():
            keys = " or ".join(f"`{key}: TEXT`" for key in allowed)
            raise Problem(f"after the block's path, each line is {keys}, not: {line}", where)
        options[key].append(value.strip())
    if options["code"] not in ([], ["folded"]):
        raise Problem("write `code: folded` once, or leave the line out to show the code", where)
    return lines[0], options


@dataclass
class Answer:
    text: str
    correct: bool
    explanation: str = ""


@dataclass(frozen=True)
class Quiz:
    question: str
    answers: list[Answer]
    pinned: str | None

    @property
    def listed(self) -> str:
        return "".join(f"\n- {answer.text}" for answer in self.answers)

    @property
    def identity(self) -> str:
        """Readers' answers are stored under it."""
        return self.pinned or digest(self.question, self.listed)


@dataclass(frozen=True)
class Item:
    text: str
    pinned: str | None

    @property
    def identity(self) -> str:
        return self.pinned or digest(self.text)


def read_quiz(piece: Piece, where: str) -> Quiz:
    question: list[str] = []
    answers: list[Answer] = []
    lines = list(filter(str.strip, piece.body()))
    pinned = QUIZ_ID.fullmatch(lines[0].strip()) if lines else None
    for line in lines[1:] if pinned else lines:
        if found := re.fullmatch(r"\s*[-*] \[([ xX]?)\] +(.+)", line):
            answers.append(Answer(found[2].strip(), found[1].lower() == "x"))
        elif answers:
            answers[-1].explanation += f" {line.strip()}"
        else:
            question.append(line.strip())
    if not question or len(answers) < 2 or not any(answer.correct for answer in answers):
        raise Problem(
            "a quiz needs a question, two or more `- [ ]` answers, and a right one, `- [x]`", where
        )
    for answer in answers:
        if not answer.explanation:
            raise Problem(f"this answer has no explanation under it: {answer.text}", where)
    return Quiz(" ".join(question), answers, pinned and pinned[1])


def read_checklist(piece: Piece, where: str) -> list[Item]:
    before, *items = ITEM_START.split("\n".join(piece.body()))
    if before.strip() or not items:
        raise Problem("a checklist is lines that begin with `- `", where)
    return list(map(_item, items))


def _item(written: str) -> Item:
    pinned = ITEM_ID.search(written)
    return Item(" ".join(ITEM_ID.sub("", written).split()), pinned and pinned[1])
