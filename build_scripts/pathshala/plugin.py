"""MkDocs hooks, in the order that they run.

on_startup        keep this instance, and so the library, between rebuilds
on_config         turn on maths; link the script and the styles
on_files          run every block that a page shows, on all cores
on_page_markdown  fill citations; turn fences into slots
on_page_content   typeset maths; fill the slots
on_env            every page is rendered: fail the build, or tell the author
on_post_build     write packs, figures and the service worker
on_serve          watch the blocks too
"""

from pathlib import Path
from typing import Any

from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from pathshala.course.blocks import BlockFolder
from pathshala.execute.runner import Runner
from pathshala.packing import library
from pathshala.settings import Settings
from pathshala.site.build import Build
from pathshala.site.publish import page_file
from pathshala.support.problems import Problem
from pathshala.support.progress import tell

MATHS = "pymdownx.arithmatex"


class PathshalaPlugin(BasePlugin[Settings]):
    command = "build"
    build: Build
    _runner: tuple[object, Runner] | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.command = command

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

    def runner(self) -> Runner:
        settings = (self.config.packages, self.config.timeout)
        if not self._runner or self._runner[0] != settings:
            self._runner = settings, Runner(library.prepare(settings[0]), settings[1])
        return self._runner[1]

    # After plugins that generate pages.
    @event_priority(-50)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        folder = BlockFolder(self.blocks_dir(config))
        self.build = Build(files, folder, self.runner(), authoring=self.command == "serve")

    # Before other plugins, so that lines are the file's and none reads a citation as a template.
    @event_priority(90)
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        return self.build.markdown(markdown, page)

    @event_priority(90)
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        return self.build.html(html, page)

    def on_env(self, env: Any, /, **_: Any) -> None:
        problems = [str(problem) for problem in self.build.problems()]
        if self.command == "serve":
            for problem in problems:
                tell(problem)
        elif problems and self.command != "check":
            raise Problem("\n\n".join(problems))

    # After other plugins, so that the offline list has their files.
    @event_priority(-90)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.build.assets.write(Path(config.site_dir))

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, **_: Any) -> None:
        server.watch(str(self.blocks_dir(config)))
