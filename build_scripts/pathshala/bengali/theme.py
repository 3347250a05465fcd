"""Adapt Material's settings, templates and static files."""

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files

from pathshala.bengali.search import INDEX_URI
from pathshala.bengali.strings import INTERFACE

TEMPLATES = Path(__file__).parent / "templates"

_UNUSED = re.compile(r"assets/(javascripts/(lunr|workers)/.*|(javascripts|stylesheets)/.*\.map)")
_SCRIPT = re.compile(r"assets/javascripts/bundle\.\w+\.min\.js")
# `resolve(new URL(loc.textContent), base)` in Material's sitemap reader, minified.
_SITEMAP_ENTRY = re.compile(r"new URL\(([\w$]+\.textContent)\),([\w$]+)\)")


def configure(config: MkDocsConfig) -> None:
    theme = config.theme
    if theme.name != "material":
        raise PluginError("pathshala-bengali needs `theme: {name: material}` in mkdocs.yml.")
    theme["language"] = "bn"
    theme["font"] = False
    if not theme.get("palette"):
        theme["palette"] = _palettes()
    # An author's own templates still win.
    theme.dirs.insert(1 if theme.custom_dir else 0, str(TEMPLATES))
    config.extra["bengali"] = {"strings": INTERFACE, "index": INDEX_URI}
    if search := config.plugins.get("material/search"):
        search.config["enabled"] = False


def _palettes() -> list[dict[str, object]]:
    # With only light and dark, Material stores the first visit's and stops following the system.
    return [
        {
            "media": media,
            "scheme": scheme,
            "primary": "pathshala",
            "accent": "pathshala",
            "toggle": {"icon": f"material/{icon}", "name": INTERFACE[f"palette.{following}"]},
        }
        for media, scheme, icon, following in [
            ("(prefers-color-scheme)", "default", "circle-half-full", "light"),
            ("(prefers-color-scheme: light)", "default", "weather-sunny", "dark"),
            ("(prefers-color-scheme: dark)", "slate", "weather-night", "system"),
        ]
    ]


def drop_unused_files(files: Files) -> None:
    """Leave out Material's search code and source maps, which an offline copy would download."""
    for file in _theme_files(files, _UNUSED):
        files.remove(file)


def accept_relative_sitemap(files: Files, config: MkDocsConfig) -> None:
    """Let instant navigation work on a site that does not know its address.

    Material follows only links that are in the sitemap, and cannot read a relative one.
    """
    for file in _theme_files(files, _SCRIPT):
        script, count = _SITEMAP_ENTRY.subn(r"new URL(\1,\2),\2)", file.content_string)
        if count == 1:
            file.content_string = script
            return
    if "navigation.instant" in (config.theme.get("features") or ()) and not config.site_url:
        raise PluginError(
            "pathshala-bengali cannot patch this version of Material's script, which "
            "navigation.instant needs on a site with no address. Set `site_url` in mkdocs.yml."
        )


def _theme_files(files: Files, pattern: re.Pattern[str]) -> list[File]:
    return [
        file
        for file in files
        if pattern.fullmatch(file.src_uri) and Path(file.src_dir or "").match("material/templates")
    ]
