"""Writes each question's and checklist item's id into its page, so that it can be reworded."""

from pathlib import Path

import click
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import get_files

from pathshala.course import fences, pages
from pathshala.course.blocks import BlockFolder
from pathshala.course.fences import Piece
from pathshala.plugin import PathshalaPlugin
from pathshala.site.lesson import Lesson
from pathshala.site.templating import Templates
from pathshala.support.files import rewrite
from pathshala.support.problems import Problem
from pathshala.support.progress import counted


def pin(config: MkDocsConfig, plugin: PathshalaPlugin) -> list[Problem]:
    # Another plugin may set the language, and with it the digits of cited numbers.
    config = config.plugins.on_config(config)
    folder, templates = BlockFolder(plugin.blocks_dir(config)), Templates(plugin.locale(config))
    texts = {}
    for file in get_files(config).documentation_pages():
        name, source = pages.shown_path(file), pages.source_of(file)
        lesson, pieces = Lesson(name, folder, None, templates), list(fences.split(source))
        pairs = zip(pieces, lesson.with_citations(pieces), strict=True)
        pinned = "".join(_pinned(piece, cited, f"{name}:{piece.line}") for piece, cited in pairs)
        if lesson.problems:
            return lesson.problems
        if pinned != source:
            texts[Path(str(file.abs_src_path))] = pinned
    for path, text in texts.items():
        rewrite(path, text)
    click.echo(f"Wrote ids into {counted(len(texts), 'page')}.")
    return []


def _pinned(piece: Piece, cited: Piece, where: str) -> str:
    lines = piece.text.split("\n")
    if piece.language == "quiz" and not (quiz := fences.read_quiz(cited, where)).pinned:
        lines.insert(1, f"{piece.indent}id: {quiz.identity}")
    elif piece.language == "checklist":
        starts = [at for at, line in enumerate(piece.body(), 1) if fences.ITEM_START.match(line)]
        for at, item in zip(starts, fences.read_checklist(cited, where), strict=True):
            lines[at] += "" if item.pinned else f" {{#{item.identity}}}"
    return "\n".join(lines)
