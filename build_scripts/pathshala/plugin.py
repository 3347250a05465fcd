"""MkDocs hooks, in the order that they run.

on_startup        keep this instance, and so the library, between rebuilds
on_config         turn on maths; link the script and the styles
on_files          run each block that a page shows, and its frames; when serving, take what is there
on_nav            note the order of the lessons
on_page_markdown  fill citations; turn fences into slots
on_page_content   typeset maths; fill the slots
on_env            every page is rendered: outline the course; fail the build, or tell the author
on_post_page      link the manifest; stamp the page, for the offline copy
on_post_build     write packs, figures, the manifest and the service worker
on_serve          watch the blocks too
on_shutdown       stop the work in the background
"""

from collections.abc import Collection
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple

import click
from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from pathshala.course import pages
from pathshala.course.blocks import BlockFolder
from pathshala.execute.frames import Framer
from pathshala.execute.runner import Runner
from pathshala.locales import fonts, locale
from pathshala.locales.locale import Locale
from pathshala.packing import library
from pathshala.settings import Settings
from pathshala.site.build import Build
from pathshala.site.file_list import stamped
from pathshala.site.manifest import Manifest
from pathshala.site.preview import Preview
from pathshala.site.publish import SiteAssets, page_file
from pathshala.support.problems import Problem
from pathshala.support.progress import shutting_down, tell

MATHS = "pymdownx.arithmatex"


class RunSettings(NamedTuple):
    """All of the settings that a block's result depends on."""

    packages: list[str]
    font: bytes | None
    timeout: int

    def prepare(self) -> Runner:
        return Runner(library.prepare(self.packages, self.font), self.timeout)


class PathshalaPlugin(BasePlugin[Settings]):
    command = "build"
    # If `check` names pages, only their blocks are run.
    only_pages: Collection[str] = ()
    build: Build
    _manifest: Manifest
    _nav: Navigation
    _preview: Preview | None = None
    _last_runner: tuple[RunSettings, Runner] | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.command = command
        # A result that comes late can be shown only by a full rebuild.
        if command == "serve" and not dirty and _has_live_reload():
            self._preview = Preview()

    def on_config(self, config: MkDocsConfig) -> None:
        if MATHS not in config.markdown_extensions:
            config.markdown_extensions.append(MATHS)
        config.mdx_configs.setdefault(MATHS, {})["generic"] = True
        script = ExtraScriptValue(page_file("page-*.js"))
        script.type = "module"
        config.extra_javascript.append(script)
        config.extra_css[:0] = [page_file("maths-*.css"), page_file("style-*.css")]

    def blocks_dir(self, config: MkDocsConfig) -> Path:
        return Path(config.config_file_path).parent / self.config.blocks_dir

    def locale(self, config: MkDocsConfig) -> Locale:
        return locale.load(_language(config), _path(self.config.strings))

    def run_settings(self, config: MkDocsConfig) -> RunSettings:
        font = fonts.figure_font(_language(config), _path(self.config.figure_font))
        return RunSettings(self.config.packages, font, self.config.timeout)

    def _runner(self, settings: RunSettings) -> Runner:
        if self._last_runner:
            last_settings, runner = self._last_runner
            if last_settings == settings and runner.library.is_intact():
                return runner
        runner = settings.prepare()
        self._last_runner = settings, runner
        return runner

    # After plugins that generate pages.
    @event_priority(-50)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        words = self.locale(config)
        settings = self.run_settings(config)
        folder = BlockFolder(self.blocks_dir(config))
        shown = pages.blocks_by_page(files, folder)
        if self._preview:
            backlog = self._preview.backlog(settings, settings.prepare, files)
            packed, results = backlog.collect(shown)
        else:
            runner = self._runner(settings)
            wanted = pages.all_blocks({page: shown[page] for page in self.only_pages or shown})
            blocks = list(wanted.values())
            packed, results = (
                runner.library,
                Framer(runner).with_all(blocks, runner.run_all(blocks)),
            )
        assets = SiteAssets(packed, words, settings.font, authoring=self.command == "serve")
        assets.scratch_path = scratch.url if (scratch := pages.scratch_page(files)) else None
        self.build = Build(folder, shown, results, assets)
        self._manifest = Manifest(config, _path(self.config.icon), words.language)

    def on_nav(self, nav: Navigation, /, **_: Any) -> None:
        self._nav = nav

    # Before other plugins, so that lines are the file's and none reads a citation as a template.
    @event_priority(90)
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        return self.build.markdown(markdown, page)

    @event_priority(90)
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        return self.build.html(html, page)

    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        self.build.finish(config.site_name, self._nav, files)
        problems = [str(problem) for problem in self.build.problems()]
        if self.command == "serve":
            for problem in problems:
                tell(problem)
        elif problems and self.command != "check":
            raise Problem("\n\n".join(problems))

    # After other plugins, so that the stamp covers their changes.
    @event_priority(-90)
    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        self.build.assets.titles[page.file.dest_uri] = unescape(str(page.title))
        return stamped(self._manifest.linked_from(output, page.url))

    # After other plugins, so that the offline list has their files.
    @event_priority(-90)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._manifest.write(Path(config.site_dir))
        self.build.assets.write(Path(config.site_dir))

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, **_: Any) -> None:
        server.watch(str(self.blocks_dir(config)))
        for path in filter(None, (self.config.strings, self.config.figure_font)):
            server.watch(path)
        if self._preview:
            self._preview.attach(server)

    def on_shutdown(self) -> None:
        if self._preview:
            shutting_down.set()
            self._preview.close()


def _language(config: MkDocsConfig) -> str:
    """Material has `language`; MkDocs's own themes have only `locale`."""
    return str(config.theme.get("language") or config.theme["locale"])


def _path(setting: str | None) -> Path | None:
    return Path(setting) if setting else None


def _has_live_reload() -> bool:
    """MkDocs tells its plugins of `--no-livereload` only by never calling `on_serve`."""
    command = click.get_current_context(silent=True)
    return bool(command and command.params.get("livereload"))
