"""MkDocs hooks, in the order that they run.

on_startup     keep this instance, and so the parsed pages, between rebuilds
on_config      adapt the theme and the Markdown extensions; link the bundle
on_files       publish the bundle; adapt Material's own files
on_env         every page is rendered by now: publish the search index
on_post_page   preload the fonts
"""

from jinja2 import Environment
from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from pathshala.bengali import markup, theme
from pathshala.bengali.bundle import Bundle
from pathshala.bengali.search import INDEX_URI, SearchIndex

log = get_plugin_logger("pathshala-bengali")

DEFAULT_GLOSSARY = "glossary.md"


class BengaliConfig(Config):
    glossary = config_options.Type(str, default=DEFAULT_GLOSSARY)
    """The page whose entries give search the Bengali names of English terms."""


class BengaliPlugin(BasePlugin[BengaliConfig]):
    def __init__(self) -> None:
        self._index = SearchIndex()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """MkDocs keeps only plugins that define this hook."""

    # Before Material's search plugin, which this one turns off.
    @event_priority(50)
    def on_config(self, config: MkDocsConfig) -> None:
        theme.configure(config)
        markup.configure(config)
        self._bundle = Bundle()
        self._bundle.link(config)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self._bundle.publish(files, config)
        theme.drop_unused_files(files)
        theme.accept_relative_sitemap(files, config)
        glossary = self.config.glossary
        if glossary != DEFAULT_GLOSSARY and glossary not in files.src_uris:
            log.warning(f"The glossary '{glossary}' is not a page in {config.docs_dir}.")

    # After any plugin that still changes the pages.
    @event_priority(-50)
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        index = self._index.build(files, self.config.glossary)
        files.append(File.generated(config, INDEX_URI, content=index))

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return output.replace("</head>", f"{self._bundle.preloads(page)}</head>", 1)
