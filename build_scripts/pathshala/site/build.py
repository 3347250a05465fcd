"""The state of one build: renders each page with its blocks' results, and gathers problems."""

from collections.abc import Collection

from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from pathshala.course import fences, pages
from pathshala.course.blocks import BlockFolder
from pathshala.execute.runner import Results
from pathshala.site.description import PageAssets
from pathshala.site.lesson import Lesson
from pathshala.site.outline import Outline
from pathshala.site.publish import SiteAssets
from pathshala.site.templating import Templates
from pathshala.support.problems import Problem


class Build:
    def __init__(
        self, folder: BlockFolder, by_page: pages.Shown, results: Results, assets: SiteAssets
    ) -> None:
        self.folder = folder
        self.assets = assets
        self.used = pages.all_blocks(by_page)
        self._results = results
        self._templates = Templates(assets.locale)
        self._lessons: dict[str, Lesson] = {}
        self._outline = Outline(self._templates, self.used)

    def markdown(self, markdown: str, page: Page) -> str:
        # MkDocs has taken off the front matter.
        first_line = 1 + max(pages.source_of(page.file).count("\n") - markdown.count("\n"), 0)
        root = get_relative_url(".", page.url).rstrip("/") + "/"
        file = pages.shown_path(page.file)
        library = self.assets.library
        assets = PageAssets(self.assets, library, root, self.used) if library else None
        lesson = Lesson(file, self.folder, assets, self._templates)
        self._lessons[page.file.src_uri] = lesson
        return lesson.to_markdown(list(fences.split(markdown, first_line)), self._results)

    def html(self, html: str, page: Page) -> str:
        return self._lessons[page.file.src_uri].to_html(html)

    def finish(self, name: str, nav: Navigation, files: Files) -> None:
        """Pages that the navigation leaves out come last."""
        in_order = [page.file for page in nav.pages] + list(files.documentation_pages())
        for file in {file.src_uri: file for file in in_order}.values():
            if file.page and (lesson := self._lessons.get(file.src_uri)):
                self._outline.add(file.page, lesson.tasks, files)
        self.assets.outline = self._outline.described(name)

    def problems(self, only_pages: Collection[str] = ()) -> list[Problem]:
        lessons = {
            uri: each for uri, each in self._lessons.items() if not only_pages or uri in only_pages
        }
        found = [problem for lesson in lessons.values() for problem in lesson.problems]
        found += self._outline.problems
        for uri, lesson in lessons.items():
            found += [
                Problem(f"it cites {name}, which no page shows, so nothing checks it", uri)
                for name in sorted(lesson.cited - self.used.keys())
            ]
        return list({str(problem): problem for problem in found}.values())
