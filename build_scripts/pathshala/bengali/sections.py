"""Split a page's HTML at its headings into plain text."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import NamedTuple

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_NOT_TEXT = {"script", "style", "svg", "template", "annotation"}
# KaTeX has each formula twice; its MathML is the one that reads as text.
_NOT_TEXT_CLASSES = ("headerlink", "linenos", "katex-html")
_VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"}
# Any other tag ends a word.
_INLINE = {"a", "abbr", "b", "code", "del", "em", "i", "kbd", "mark", "span", "strong", "wbr"}
_INLINE |= {"math", "semantics", "mrow", "mi", "mn", "mo", "mover", "msub", "mtext"}


class Section(NamedTuple):
    anchor: str
    """Empty for the top of the page."""
    title: str
    text: str


def split_sections(html: str) -> list[Section]:
    """Leaves out what has `data-search-exclude`; on a heading, that is its whole section."""
    parser = _Splitter()
    parser.feed(html)
    parser.close()
    sections = (
        Section(draft.anchor, _join(draft.title), _join(draft.text))
        for draft in parser.drafts
        if not draft.excluded
    )
    return [section for section in sections if section.title or section.text]


def _join(pieces: list[str]) -> str:
    return " ".join("".join(pieces).split())


@dataclass
class _Draft:
    anchor: str = ""
    excluded: bool = False
    title: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)


class _Splitter(HTMLParser):
    """Material's own parser ends an exclusion at the first nested tag of the same name."""

    def __init__(self) -> None:
        super().__init__()
        self.drafts = [_Draft()]
        self._target = self.drafts[0].text
        self._skipping: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._skipping:
            if tag == self._skipping[0]:
                self._skipping.append(tag)
            return
        attributes = dict(attrs)
        excluded = "data-search-exclude" in attributes
        if tag in _HEADINGS and (anchor := attributes.get("id")):
            is_top = tag == "h1" and len(self.drafts) == 1
            self.drafts.append(_Draft("" if is_top else anchor, excluded))
            self._target = self.drafts[-1].title
        elif excluded or tag in _NOT_TEXT or attributes.get("class") in _NOT_TEXT_CLASSES:
            if excluded:
                self._target.append(" ")
            if tag not in _VOID:
                self._skipping.append(tag)
        elif tag not in _INLINE:
            self._target.append(" ")

    def handle_endtag(self, tag: str) -> None:
        if self._skipping:
            if tag == self._skipping[0]:
                self._skipping.pop()
            return
        if tag in _HEADINGS:
            self._target = self.drafts[-1].text
        if tag not in _INLINE:
            self._target.append(" ")

    def handle_data(self, data: str) -> None:
        if not self._skipping:
            self._target.append(data)
