"""Where the links and images of an imported page lead."""

import mimetypes
import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote
from urllib.request import urlopen

from bs4 import BeautifulSoup, Tag

from pathshala.importing import nearby
from pathshala.importing.cells import Cell

REMOTE = re.compile(r"https?://|mailto:", re.IGNORECASE)


class Links:
    def __init__(self, notebook: Path, docs_dir: Path, soups: Iterable[BeautifulSoup]) -> None:
        # By their names in the page's own folder.
        self.images: dict[str, bytes] = {}
        self._notebook = notebook
        self._docs_dir = docs_dir
        tags = [tag for soup in soups for tag in soup.find_all(True)]
        hrefs = (unquote(str(tag.get("href", ""))) for tag in tags)
        wanted = {href[1:] for href in hrefs if href.startswith("#")}
        # Only the places that a link leads to get an anchor.
        self._places = {
            name: tag for tag in reversed(tags) for name in _names_of(tag) if name in wanted
        }

    def anchors_of(self, tag: Tag) -> list[str]:
        return [_anchor(name) for name, place in self._places.items() if place is tag]

    def remote(self, address: str) -> str | None:
        return quote(address, safe="%/:?#=&@+,;~!") if REMOTE.match(address) else None

    def target(self, cell: Cell, href: str) -> str | None:
        if not href or REMOTE.match(href):
            return self.remote(href)
        path, _, fragment = unquote(href).partition("#")
        if not path and fragment in self._places:
            return f"#{_anchor(fragment)}"
        page = f"{PurePosixPath(path).stem}.md"
        if path.endswith((".ipynb", ".py")) and (self._docs_dir / page).is_file():
            return quote(page)
        cell.losses.append(f"its link to {href[:80]} leads nowhere here, so it is plain text")
        return None

    def image(self, cell: Cell, source: str) -> str | None:
        """The address of its copy."""
        name, data = self._find(cell, source)
        if data is not None and str(mimetypes.guess_type(name)[0]).startswith("image/"):
            plain_name = re.sub(r"[\\/:]|^\.", "-", name)
            return quote(f"{self._notebook.stem}/{nearby.keep(self.images, plain_name, data)}")
        why = "is on another host, so it is a link" if REMOTE.match(source) else "was not found"
        cell.losses.append(f"its image {source[:80]} {why}")
        return None

    def _find(self, cell: Cell, source: str) -> tuple[str, bytes | None]:
        if source.startswith("data:"):
            try:
                with urlopen(source) as inline:
                    suffix = mimetypes.guess_extension(inline.headers.get_content_type())
                    return f"image{suffix}", inline.read()
            except (ValueError, OSError) as error:
                cell.losses.append(f"an image in its text is damaged: {error}")
                return source, None
        name = unquote(source)
        if name.startswith("attachment:"):
            name = name.removeprefix("attachment:")
            return name, cell.attachments.get(name)
        path = nearby.file_near(self._notebook.parent, name.partition("?")[0])
        return (path.name, path.read_bytes()) if path else (name, None)


def _names_of(tag: Tag) -> list[str]:
    names = [str(tag[key]) for key in ("id", "name") if tag.has_attr(key)]
    if re.fullmatch(r"h\d", tag.name):
        # Jupyter keeps a heading's case in its anchor, and GitHub does not.
        title = "-".join(tag.get_text().split())
        names += [title, title.lower()]
    return names


def _anchor(name: str) -> str:
    """It must not be one that MkDocs gives to a heading."""
    return "to-" + re.sub(r"[^\w\x80-\U0010ffff-]", "-", name)
