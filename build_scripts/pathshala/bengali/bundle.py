"""Publish the script, styles and fonts that are built from web/site."""

import hashlib
from pathlib import Path

from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

FOLDER = Path(__file__).parents[1] / "bundle" / "site"


class Bundle:
    """The built files, under a folder named by their content so that no cache goes stale."""

    def __init__(self, folder: Path = FOLDER) -> None:
        if not (folder / "main.js").is_file():
            raise PluginError(f"{folder} has not been built. Install pathshala again.")
        paths = sorted(path for path in folder.rglob("*") if path.is_file())
        digest = hashlib.sha256(b"".join(path.read_bytes() for path in paths))
        self._root = f"assets/bengali/{digest.hexdigest()[:10]}"
        self._paths = {f"{self._root}/{p.relative_to(folder).as_posix()}": p for p in paths}

    def link(self, config: MkDocsConfig) -> None:
        # First, so that an author's styles win.
        config.extra_css[:0] = [f"{self._root}/fonts.css", f"{self._root}/site.css"]
        script = ExtraScriptValue(f"{self._root}/main.js")
        script.type = "module"
        config.extra_javascript.append(script)

    def publish(self, files: Files, config: MkDocsConfig) -> None:
        for uri, path in self._paths.items():
            files.append(File.generated(config, uri, abs_src_path=str(path)))

    def preloads(self, page: Page) -> str:
        """Links that fetch the fonts alongside the styles, because the page waits for both."""
        return "".join(
            f'<link rel="preload" href="{get_relative_url(uri, page.url)}" as="font" crossorigin>'
            for uri in self._paths
            if uri.endswith(".woff2")
        )
