"""The state of one build: read every page's fences, run their blocks, render, publish."""

from pathlib import Path

from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from pathshala.course import fences
from pathshala.course.blocks import Block, BlockFolder, read_text, shown
from pathshala.execute.runner import Runner
from pathshala.site.lesson import Lesson, blocks_of
from pathshala.site.publish import PageAssets, SiteAssets
from pathshala.support.problems import Problem


class Build:
    def __init__(self, files: Files, folder: BlockFolder, runner: Runner, authoring: bool) -> None:
        self.folder = folder
        self.assets = SiteAssets(runner.library, authoring)
        self.used: dict[str, Block] = {}
        for file in files.documentation_pages():
            self.used |= blocks_of(list(fences.split(_source(file))), folder)
        self._results = runner.run_all(list(self.used.values()))
        self._lessons: dict[str, Lesson] = {}

    def markdown(self, markdown: str, page: Page) -> str:
        # MkDocs has taken off the front matter.
        first_line = 1 + max(_source(page.file).count("\n") - markdown.count("\n"), 0)
        root = get_relative_url(".", page.url).rstrip("/") + "/"
        file = shown(Path(page.file.abs_src_path or page.file.src_uri))
        lesson = Lesson(file, self.folder, PageAssets(self.assets, root))
        self._lessons[page.file.src_uri] = lesson
        return lesson.to_markdown(list(fences.split(markdown, first_line)), self._results)

    def html(self, html: str, page: Page) -> str:
        return self._lessons[page.file.src_uri].to_html(html)

    def problems(self) -> list[Problem]:
        found = [problem for lesson in self._lessons.values() for problem in lesson.problems]
        for uri, lesson in self._lessons.items():
            found += [
                Problem(f"it cites {name}, which no page shows, so nothing checks it", uri)
                for name in sorted(lesson.cited - self.used.keys())
            ]
        return list({str(problem): problem for problem in found}.values())


def _source(file: File) -> str:
    try:
        return file.content_string
    except UnicodeDecodeError:
        return read_text(Path(str(file.abs_src_path)))  # Fails too, and names the line.
