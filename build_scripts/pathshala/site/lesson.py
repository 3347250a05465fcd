"""One page: its fences become slots in the Markdown, and the slots become HTML afterwards.

Captions, hints and answers travel through the page's own Markdown, so that their links and
formulas are treated like any others.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from pathshala import wire
from pathshala.course import chains, citations, documented, fences
from pathshala.course.blocks import Block, BlockFolder
from pathshala.course.fences import Piece
from pathshala.course.pages import blocks_in
from pathshala.execute.runner import Results
from pathshala.site import block as block_html
from pathshala.site import export, maths
from pathshala.site.description import PageAssets
from pathshala.site.tasks import Tasks
from pathshala.site.templating import Templates
from pathshala.support.problems import Problem
from pathshala.transcript import steady

SLOT = re.compile(r"(?:<p>)?⟦(\d+)⟧(.*?)⟦/⟧(?:</p>)?", re.DOTALL)
BETWEEN = "⟦+⟧"

Slot = Callable[[list[Markup]], str]


class Lesson:
    def __init__(
        self, file: str, blocks: BlockFolder, assets: PageAssets | None, templates: Templates
    ) -> None:
        """There are no assets until Python has been prepared."""
        self.problems: list[Problem] = []
        self.cited: set[str] = set()
        self.tasks = Tasks()
        self._file = file
        self._folder = blocks
        self._assets = assets
        self._templates = templates
        self._parts = templates.parts
        self._pieces: list[Piece] = []
        self._blocks: dict[str, Block] = {}
        self._above: dict[str, Block] = {}
        self._slots: list[Slot] = []
        self._cells: list[wire.MarkdownCell | wire.BlockCell] = []

    def to_markdown(self, pieces: list[Piece], results: Results) -> str:
        self._pieces = pieces
        return "".join(self._convert(piece, results) for piece in self.with_citations(pieces))

    def to_html(self, html: str) -> str:
        def fill(found: re.Match[str]) -> str:
            texts = [Markup(text.strip()) for text in found[2].split(BETWEEN)]
            return self._slots[int(found[1])](texts)

        html = SLOT.sub(fill, maths.typeset(html, self._report_formula))
        if self._slots and self._assets:
            html += self._footer(self._assets)
        return html + (str(self._parts.problems(self.problems)) if self.problems else "")

    def with_citations(self, pieces: list[Piece]) -> list[Piece]:
        """As readers see them, and so as their ids are made."""
        self._blocks = blocks_in(pieces, self._folder)
        return list(map(self._cited, pieces))

    def _convert(self, piece: Piece, results: Results) -> str:
        where = f"{self._file}:{piece.line}"
        if piece.language not in fences.OUR_FENCES:
            if slip := fences.slip_in(piece):
                self.problems.append(Problem(slip, where))
            self._cells.append(export.markdown_cell(piece.text))
            self.tasks.follow_headings(piece)
            return piece.text
        try:
            if piece.language in fences.BLOCK_FENCES:
                texts, slot = self._block(piece, where, results)
            elif piece.language in fences.PANEL_FENCES:
                texts, slot = self._panel(piece)
            else:
                texts, slot = getattr(self, f"_{piece.language}")(piece, where)
        except Problem as problem:
            self.problems.append(problem)
            return "\n"
        self._slots.append(slot)
        gap = piece.indent.rstrip()
        marked = f"⟦{len(self._slots) - 1}⟧ {f' {BETWEEN} '.join(texts)} ⟦/⟧"
        return f"{gap}\n{piece.indent}{marked}\n{gap}\n"

    def _block(self, piece: Piece, where: str, results: Results) -> tuple[list[str], Slot]:
        path, options = fences.read_block_fence(piece, where)
        block = self._folder.load(path, where)
        previous = chains.predecessor(block, options.pop("after"), self._above, self._folder, where)
        self._above[block.name] = block
        chains.require_linked(block, previous, where)
        is_exercise = piece.language == "exercise"
        if is_exercise and "check" not in block.companions:
            raise Problem(f"an exercise needs {block.name}.check.py", where)
        former_names = self.tasks.add_block(block, is_exercise, options.pop("was"), where)
        steps = len(block.stepper.values) if block.stepper else 0
        if not is_exercise and len(options["caption"]) != steps:
            raise Problem(f"{block.name} has {steps} steps, so it takes as many captions", where)
        result, assets = results.get(block.name), self._assets
        if isinstance(result, Problem):
            raise result
        if not result or not assets:
            waiting = str(self._parts.waiting(block, documented.read(block)))
            return [], lambda _: waiting
        try:
            documented.require_match(block, documented.join(block, result.transcripts), "Pyodide")
        except Problem as drift:
            self.problems.append(drift)
        self._cells.append({"block": block.name})

        def slot(texts: list[Markup]) -> str:
            remaining = iter(texts)
            grouped = {key: [next(remaining) for _ in lines] for key, lines in options.items()}
            fence = block_html.Fence(str(piece.language), grouped, former_names)
            return block_html.render(block, result, fence, assets, self._templates)

        return [line for lines in options.values() for line in lines], slot

    def _quiz(self, piece: Piece, where: str) -> tuple[list[str], Slot]:
        quiz = fences.read_quiz(piece, where)
        self._cells.append(export.markdown_cell(f"{quiz.question}\n{quiz.listed}"))
        self.tasks.add_question(quiz, where)

        def slot(texts: list[Markup]) -> str:
            pairs = zip(quiz.answers, texts[1::2], texts[2::2], strict=True)
            shown = [replace(each, text=text, explanation=why) for each, text, why in pairs]
            return str(self._parts.quiz(quiz.identity, texts[0], shown))

        texts = (text for each in quiz.answers for text in (each.text, each.explanation))
        return [quiz.question, *texts], slot

    def _checklist(self, piece: Piece, where: str) -> tuple[list[str], Slot]:
        items = fences.read_checklist(piece, where)
        self._cells.append(export.markdown_cell("\n".join(f"- [ ] {each.text}" for each in items)))
        identities = [each.identity for each in items]

        def slot(texts: list[Markup]) -> str:
            return str(self._parts.checklist(zip(identities, texts, strict=True)))

        return [each.text for each in items], slot

    def _panel(self, piece: Piece) -> tuple[list[str], Slot]:
        return [], lambda _: str(self._parts.panel(piece.language))

    def _cited(self, piece: Piece) -> Piece:
        def report(message: str, line: int) -> None:
            self.problems.append(Problem(message, f"{self._file}:{piece.line + line}"))

        if piece.language is not None and piece.language not in fences.OUR_FENCES:
            return piece
        # A fence's opening marks would make all of its text read as inline code.
        start = piece.text.find("\n") if piece.language else 0
        filled = citations.fill(piece.text[start:], self._output_of, report, self._templates.locale)
        return replace(piece, text=piece.text[:start] + filled)

    def _output_of(self, name: str) -> str:
        name = name.removesuffix(".py")
        here = [full for full in self._blocks if f"/{full}".endswith(f"/{name}")]
        if len(here) > 1 and name not in here:
            raise LookupError(f"it could be {' or '.join(here)}")
        block = self._folder.load(here[0] if len(here) == 1 else name)
        output = documented.read(block)
        if output is None:
            raise LookupError(f"run `{documented.record_command(block)}` first")
        self.cited.add(block.name)
        # The page shows another run's numbers on the lines that vary, so those cannot be cited.
        return steady(output, block.expects.varies)

    def _report_formula(self, message: str, tex: str) -> None:
        start = tex.strip().partition("\n")[0]
        piece = next((piece for piece in self._pieces if start in piece.text), self._pieces[0])
        line = piece.line + piece.text.count("\n", 0, max(piece.text.find(start), 0))
        self.problems.append(Problem(message, f"{self._file}:{line}"))

    def _footer(self, assets: PageAssets) -> str:
        kit: wire.ExportKit = {
            "cells": [cell for cell in self._cells if any(cell.values())],
            "filesComment": export.comment("exportHelpers", self._templates.locale),
        }
        has_storage = any(piece.language == "storage" for piece in self._pieces)
        return str(self._parts.footer(assets.description(kit), bool(self._blocks), has_storage))
