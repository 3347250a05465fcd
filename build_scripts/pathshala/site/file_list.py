"""Lists a built site's files, so that a reader's browser can tell each from anything else."""

import re
from pathlib import Path

from pathshala import wire
from pathshala.support import cache

HASH_DIGITS = 12
LICENCES = f"{wire.ASSETS}licences.txt"
# The page keeps packs and data itself, and readers never load the rest.
UNLISTED_ENDINGS = (wire.PACK_SUFFIX, wire.DATA_SUFFIX, ".map", ".gz")
UNLISTED = (LICENCES, wire.MAILBOX, wire.SERVICE_WORKER, wire.FILE_LIST, "404.html")
# Ours, the second plugin's and Material's. An author's file may only look as if it had a hash.
NAMED_BY_CONTENT = re.compile(
    rf"{wire.PACKS}.+|{wire.ASSETS}[^/]+-[0-9A-Z]{{8}}\.\w+|assets/bengali/[0-9a-f]{{10}}/.+"
    r"|assets/(javascripts/bundle|stylesheets/(main|palette))\.[0-9a-f]{8}\.min\.\w+"
)
STAMP = re.compile(rf"{wire.STAMP}([0-9a-f]+)".encode())


def _hash(contents: bytes) -> str:
    return cache.digest(contents)[:HASH_DIGITS]


def stamped(html: str) -> str:
    """A page carries its own hash, because some hosts rewrite the rest on its way."""
    if "</html>" not in html:
        return html
    stamp = f'<meta name="{wire.STAMP}{_hash(html.encode())}" content="">'
    return html.replace("</head>", f"{stamp}</head>", 1)


def files_of(site_dir: Path, titles: dict[str, str]) -> list[wire.SiteFile]:
    """`titles` has each page's title by its file's name."""
    names = sorted(p.relative_to(site_dir).as_posix() for p in site_dir.rglob("*") if p.is_file())
    return [
        _describe(name, (site_dir / name).read_bytes(), titles.get(name))
        for name in names
        if name not in UNLISTED and not name.endswith(UNLISTED_ENDINGS)
    ]


def _describe(name: str, contents: bytes, title: str | None) -> wire.SiteFile:
    stamp = STAMP.search(contents) if name.endswith(".html") else None
    file: wire.SiteFile = {
        "path": re.sub(r"(^|/)index\.html$", r"\1", name),
        "size": len(contents),
        "hash": stamp[1].decode() if stamp else _hash(contents),
        "kind": "page" if stamp else "lasting" if NAMED_BY_CONTENT.fullmatch(name) else "other",
    }
    if title:
        file["title"] = title
    return file
