"""The course as a whole: its lessons in order, with their tasks, lengths and prerequisites."""

import posixpath
from collections.abc import Collection
from html import unescape

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from pathshala import wire
from pathshala.course.fences import Quiz
from pathshala.course.pages import shown_path
from pathshala.site.tasks import Tasks
from pathshala.site.templating import Templates
from pathshala.support.problems import Problem


class Outline:
    def __init__(self, templates: Templates, blocks: Collection[str]) -> None:
        self.problems: list[Problem] = []
        self._templates = templates
        self._blocks = blocks
        self._lessons: list[wire.LessonOutline] = []
        self._renamed: dict[str, str] = {}
        self._quizzes: dict[str, Quiz] = {}

    def add(self, page: Page, tasks: Tasks, files: Files) -> None:
        """Every page has its title by now, so this can write the line under a lesson's own."""
        self._add_names(tasks)
        try:
            minutes, earlier = _minutes_of(page), _earlier_than(page, files)
        except ValueError as error:
            self.problems.append(Problem(str(error), shown_path(page.file)))
            return
        if not (minutes or tasks.all):
            return
        self._lessons.append(
            {"path": page.url, "title": _title_of(page), "minutes": minutes, "tasks": tasks.all}
        )
        links = [(get_relative_url(each.url, page.url), _title_of(each)) for each in earlier]
        before, title_end, rest = (page.content or "").partition("</h1>")
        facts = str(self._templates.parts.facts(minutes, links))
        page.content = before + title_end + facts + rest if title_end else facts + before

    def described(self, name: str) -> wire.Outline:
        return {
            "name": name,
            "digits": self._templates.locale.digits,
            "lessons": self._lessons,
            "blocks": sorted(self._blocks),
            "renamed": self._renamed,
        }

    def _add_names(self, tasks: Tasks) -> None:
        for old, new, where in tasks.renamings:
            if old in self._blocks or self._renamed.setdefault(old, new) != new:
                message = f"`was: {old}.py` would take readers' work from another block"
                self.problems.append(Problem(message, where))
        for quiz, where in tasks.quizzes:
            first = self._quizzes.setdefault(quiz.identity, quiz)
            if (first.question, first.listed) != (quiz.question, quiz.listed):
                self.problems.append(Problem(f"another question has the id {quiz.identity}", where))


def _title_of(page: Page) -> str:
    return unescape(str(page.title))


def _minutes_of(page: Page) -> int | None:
    minutes = page.meta.get("minutes")
    if minutes is not None and (type(minutes) is not int or minutes < 1):
        raise ValueError(f"`minutes` is a whole number, such as 25, and not {minutes!r}")
    return minutes


def _earlier_than(page: Page, files: Files) -> list[Page]:
    written = page.meta.get("builds_on") or []
    earlier = []
    for link in written if isinstance(written, list) else [written]:
        path = posixpath.join(posixpath.dirname(page.file.src_uri), str(link))
        file = files.get_file_from_path(posixpath.normpath(path))
        if not file or not file.page:
            raise ValueError(f"`builds_on` names {link}, but no page has that path from this one")
        earlier.append(file.page)
    return earlier
