"""Collect what the browser searches: each page's sections, and the glossary's terms.

Word forms are the browser's job (web/site/search), because a query needs the same rules.
"""

import json
from html import unescape
from typing import NamedTuple

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from pathshala.bengali.glossary import parse_glossary
from pathshala.bengali.sections import Section, split_sections
from pathshala.bengali.strings import SEARCH_OUTCOMES

INDEX_URI = "search/sections.json"
# An open tab reads a newer index with its old engine. Raise this, here and in latest-index.ts,
# when it no longer could.
INDEX_FORMAT = 1


class _Parsed(NamedTuple):
    html: str
    title: str
    sections: list[Section]


class SearchIndex:
    """Lives across rebuilds, and parses a page again only when its HTML has changed."""

    def __init__(self) -> None:
        self._parsed: dict[str, _Parsed] = {}

    def build(self, files: Files, glossary_uri: str) -> str:
        pages = [file.page for file in files.documentation_pages() if file.page]
        self._parsed = {page.url: parsed for page in pages if (parsed := self._parse(page))}
        glossary = files.get_file_from_path(glossary_uri)
        terms = parse_glossary(glossary.content_string) if glossary else []
        index = {
            "format": INDEX_FORMAT,
            "pages": [
                {"url": url, "title": page.title, "sections": [s._asdict() for s in page.sections]}
                for url, page in self._parsed.items()
            ],
            "terms": [term._asdict() for term in terms],
            "glossary": glossary.page.url if glossary and glossary.page else None,
            "outcomes": SEARCH_OUTCOMES,
        }
        return json.dumps(index, ensure_ascii=False, separators=(",", ":"))

    def _parse(self, page: Page) -> _Parsed | None:
        known = self._parsed.get(page.url)
        if page.content is None:  # `--dirty` does not render an unchanged page.
            return known
        options = page.meta.get("search")
        if isinstance(options, dict) and options.get("exclude"):
            return None
        unchanged = known and known.html == page.content
        sections = known.sections if known and unchanged else split_sections(page.content)
        return _Parsed(page.content, unescape(str(page.title)), sections)
