"""Bengali anchors and default titles in rendered Markdown."""

import re
import unicodedata
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor
from mkdocs.config.defaults import MkDocsConfig

from pathshala.bengali.strings import ADMONITIONS, INTERFACE


def configure(config: MkDocsConfig) -> None:
    toc = config.mdx_configs.setdefault("toc", {})
    toc.setdefault("slugify", slugify)
    toc.setdefault("permalink_title", INTERFACE["permalink"])
    for name in ("footnotes", "markdown.extensions.footnotes"):
        if name in config.markdown_extensions:
            footnotes = config.mdx_configs.setdefault(name, {})
            footnotes.setdefault("BACKLINK_TITLE", INTERFACE["footnote.back"])
    # Markdown takes instances as well as the names that MkDocs declares.
    config.markdown_extensions.append(DefaultTitles())  # type: ignore[arg-type]


def slugify(heading: str, separator: str) -> str:
    """An id that keeps vowel signs, which `\\w` does not match: ভুল and ভাল must differ."""
    kept = re.sub(r"[^\w\s\u0980-\u09ff-]", "", heading.lower())
    return separator.join(re.findall(r"[^\s-]+", unicodedata.normalize("NFC", kept)))


class DefaultTitles(Extension):
    """Translate the title that an admonition gets when its author gives none."""

    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_TitleTranslator(md), "bengali-titles", 25)


class _TitleTranslator(Treeprocessor):
    def run(self, root: Element) -> None:
        for box in root.iter():
            if len(box) and (box[0].tag == "summary" or box[0].get("class") == "admonition-title"):
                for kind in box.get("class", "").split():
                    if kind in ADMONITIONS and box[0].text == kind.capitalize():
                        box[0].text = ADMONITIONS[kind]
