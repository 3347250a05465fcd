"""What lets a reader put the course on the home screen."""

import json
import struct
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import get_relative_url

from pathshala import wire
from pathshala.support.files import shown
from pathshala.support.problems import Problem

MANIFEST = "manifest.webmanifest"
SHIPPED = sorted(Path(__file__).with_name("icons").glob("*.png"))
PNG_START = struct.Struct(">8s8xII")
SMALLEST_SIDE = 192


class Manifest:
    def __init__(self, config: MkDocsConfig, icon: Path | None, language: str) -> None:
        """The manifest of a site that has its own is left alone."""
        self._config = config
        self._language = language
        self._icons = {_side_of(path): path for path in ([icon] if icon else SHIPPED)}

    def linked_from(self, html: str, page_url: str) -> str:
        if 'rel="manifest"' in html:
            return html
        targets = {"manifest": MANIFEST, "apple-touch-icon": _path_of(min(self._icons))}
        links = (
            f'<link rel="{relation}" href="{get_relative_url(path, page_url)}">'
            for relation, path in targets.items()
        )
        return html.replace("</head>", f"{''.join(links)}</head>", 1)

    def write(self, site_dir: Path) -> None:
        (site_dir / wire.ASSETS).mkdir(parents=True, exist_ok=True)
        for side, path in self._icons.items():
            (site_dir / _path_of(side)).write_bytes(path.read_bytes())
        if Path(self._config.docs_dir, MANIFEST).exists():
            return
        icons = [
            {"src": _path_of(side), "sizes": f"{side}x{side}", "type": "image/png", "purpose": use}
            for side in self._icons
            for use in ("any", "maskable")
        ]
        manifest = {
            "name": self._config.site_name,
            "short_name": self._config.site_name,
            "description": self._config.site_description or "",
            "lang": self._language,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": "#ffffff",
            "icons": icons,
        }
        (site_dir / MANIFEST).write_text(json.dumps(manifest, ensure_ascii=False), "utf-8")


def _path_of(side: int) -> str:
    return f"{wire.ASSETS}icon-{side}.png"


def _side_of(path: Path) -> int:
    signature, width, height = PNG_START.unpack_from(path.read_bytes().ljust(PNG_START.size))
    if not signature.startswith(b"\x89PNG") or width != height or width < SMALLEST_SIDE:
        raise Problem(f"the icon is a square PNG of at least {SMALLEST_SIDE} pixels", shown(path))
    return int(width)
