"""Split a page's HTML at its headings into what search reads of each section."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import NamedTuple

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_NOT_TEXT = {"script", "style", "svg", "template", "annotation"}
# KaTeX has each formula twice; its MathML is the one that reads as text.
_NOT_TEXT_CLASSES = {"headerlink", "linenos", "katex-html"}
_VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"}
# Any other tag ends a word.
_INLINE = {"a", "abbr", "b", "code", "del", "em", "i", "kbd", "mark", "span", "strong", "wbr"}
_INLINE |= {"math", "semantics", "mrow", "mi", "mn", "mo", "mover", "msub", "mtext"}
# A runnable block is excluded, but its code and helper files are there for the reader to see.
# Its hints and its solution are in neither.
_BLOCK_CLASS = "ps-block"
_CODE_CLASS = "ps-code"
_HELPER_ATTRIBUTE = "data-helper"
_NAME = re.compile(r"(?<![\w\\])[A-Za-z_]\w+(?:\.[A-Za-z_]\w*)*", re.ASCII)


class Section(NamedTuple):
    anchor: str
    """Empty for the top of the page."""
    title: str
    text: str
    level: int = 1
    """That of its heading."""
    bold: str = ""
    """The words in bold, which is how a lesson marks a term that it defines."""
    code: str = ""
    """The names in its blocks, once each."""
    links: tuple[str, ...] = ()


def split_sections(html: str) -> list[Section]:
    """Leaves out what has `data-search-exclude`; on a heading, that is its whole section."""
    parser = _Splitter()
    parser.feed(html)
    parser.close()
    sections = (draft.finish() for draft in parser.drafts if not draft.excluded)
    return [section for section in sections if section.title or section.text or section.code]


def _join(pieces: list[str]) -> str:
    return " ".join("".join(pieces).split())


@dataclass
class _Draft:
    anchor: str = ""
    level: int = 1
    excluded: bool = False
    title: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)
    bold: list[str] = field(default_factory=list)
    code: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)

    def finish(self) -> Section:
        names = dict.fromkeys(_NAME.findall("".join(self.code)))
        return Section(
            self.anchor,
            _join(self.title),
            _join(self.text),
            self.level,
            _join(self.bold),
            " ".join(names),
            tuple(self.links),
        )


class _Extent:
    """Follows one element to its own closing tag, past any nested tag of the same name."""

    def __init__(self) -> None:
        self._open: list[str] = []

    def __bool__(self) -> bool:
        return bool(self._open)

    def begin(self, tag: str) -> None:
        if not self._open and tag not in _VOID:
            self._open.append(tag)

    def opened(self, tag: str) -> None:
        if tag in self._open:
            self._open.append(tag)

    def closed(self, tag: str) -> None:
        if tag in self._open:
            self._open.pop()


class _Splitter(HTMLParser):
    """Material's own parser ends an exclusion at the first nested tag of the same name."""

    def __init__(self) -> None:
        super().__init__()
        self.drafts = [_Draft()]
        self._target = self.drafts[0].text
        self._extents = [_Extent() for _ in range(5)]
        self._skipped, self._block, self._file, self._listing, self._bold = self._extents

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for extent in self._extents:
            extent.opened(tag)
        attributes = {name: value or "" for name, value in attrs}
        classes = attributes.get("class", "").split()
        if self._block and (_CODE_CLASS in classes or _HELPER_ATTRIBUTE in attributes):
            self._file.begin(tag)
        if self._file and tag == "pre":
            self._listing.begin(tag)
            self.drafts[-1].code.append(" ")
        if self._skipped:
            return
        excluded = "data-search-exclude" in attributes
        if tag in _HEADINGS and (anchor := attributes.get("id")):
            is_top = tag == "h1" and len(self.drafts) == 1
            self.drafts.append(_Draft("" if is_top else anchor, int(tag[1]), excluded))
            self._target = self.drafts[-1].title
        elif excluded or tag in _NOT_TEXT or _NOT_TEXT_CLASSES.intersection(classes):
            if excluded:
                self._target.append(" ")
            self._skipped.begin(tag)
            if _BLOCK_CLASS in classes:
                self._block.begin(tag)
        elif tag == "strong":
            self._bold.begin(tag)
            self.drafts[-1].bold.append(" ")
        elif tag == "a" and "href" in attributes:
            self.drafts[-1].links.append(attributes["href"])
        elif tag not in _INLINE:
            self._target.append(" ")

    def handle_endtag(self, tag: str) -> None:
        was_skipped = bool(self._skipped)
        for extent in self._extents:
            extent.closed(tag)
        if was_skipped:
            return
        if tag in _HEADINGS:
            self._target = self.drafts[-1].text
        if tag not in _INLINE:
            self._target.append(" ")

    def handle_data(self, data: str) -> None:
        if self._listing:
            self.drafts[-1].code.append(data)
        elif not self._skipped:
            self._target.append(data)
            if self._bold:
                self.drafts[-1].bold.append(data)
