"""Builds a course, then checks its pages in Chromium: all of them, or those that are named."""

import difflib
import tempfile
import unicodedata
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from urllib.parse import quote

import click
from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, get_files

from pathshala.browser.hosting import StaticHost
from pathshala.commands.page_check import PageCheck
from pathshala.plugin import PathshalaPlugin
from pathshala.support.files import name_under, shown
from pathshala.support.problems import Drift, Problem
from pathshala.support.progress import counted, in_parallel, tell


def check(config: MkDocsConfig, plugin: PathshalaPlugin, names: Sequence[str]) -> list[Problem]:
    named = [file for name in names for file in _meant_by(name, config)]
    plugin.command = "check"
    plugin.only_pages = {file.src_uri for file in named}
    with tempfile.TemporaryDirectory() as folder:
        config.site_dir = folder
        build(config)
        course = plugin.build
        pages = _pages_with_blocks(Path(folder), named)
        with StaticHost(Path(folder)) as host:
            checkers = [
                PageCheck(host.url, page, course.used, plugin.config.timeout) for page in pages
            ]
            in_parallel("checking pages", PageCheck.run, checkers)

    if not names:
        for name in sorted(set(course.folder.names()) - course.used.keys()):
            tell(f"no page uses {shown(course.folder.root / name)}.py")
    problems = [problem for checker in checkers for problem in checker.problems]
    # The browser's word on a block replaces the build's, rather than repeating it.
    seen = {problem.where for problem in problems}
    built = [
        problem
        for problem in course.problems(plugin.only_pages)
        if not isinstance(problem, Drift) or problem.where not in seen
    ]
    count = sum(checker.count for checker in checkers)
    found = counted(len(built + problems), "problem")
    click.echo(f"Checked {counted(count, 'block')} on {counted(len(pages), 'page')}: {found}.")
    return built + problems


def _meant_by(written: str, config: MkDocsConfig) -> list[File]:
    """A page by its file or its address, or a folder of pages."""
    docs_dir = Path(config.docs_dir).resolve()
    written = name_under(docs_dir, written)
    name = _comparable(written)
    pages = {_comparable(file.src_uri): file for file in get_files(config).documentation_pages()}
    if name in pages:
        return [pages[name]]
    if inside := [file for page, file in pages.items() if name in page.parents]:
        return inside
    close = difflib.get_close_matches(str(name), map(str, pages), 1)
    hint = f" Did you mean {close[0]}?" if close else ""
    raise Problem(f"there is no page {written} in {shown(docs_dir)}/.{hint}")


def _comparable(page: str) -> PurePosixPath:
    name = unicodedata.normalize("NFC", page).strip("/")
    return PurePosixPath(name.removesuffix(".md").removesuffix(".html"))


def _pages_with_blocks(site: Path, named: list[File]) -> list[str]:
    """Their addresses, the longest page first, so that no core is left with it at the end."""
    paths = {site / file.dest_uri for file in named} or set(site.rglob("*.html"))
    with_blocks = [
        path
        for path in sorted(paths)
        if path.is_file() and b'class="ps-block"' in path.read_bytes()
    ]
    with_blocks.sort(key=lambda path: -path.stat().st_size)
    return [
        quote(path.relative_to(site).as_posix().removesuffix("index.html")) for path in with_blocks
    ]
