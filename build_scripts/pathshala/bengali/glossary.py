"""Read the names of each term from the glossary's Markdown."""

import re
from typing import NamedTuple

_ENTRY = re.compile(
    r"""
    ^\#{2,6} [ \t]+ (?P<heading> [^\n{]+ ) (?: \{ [^\n]* )? \n \s*
    \*\* (?P<spellings> [^\n*]+ ) \*\* (?: [ \t]* · (?P<glosses> [^\n]* ) )?
    """,
    re.MULTILINE | re.VERBOSE,
)


class Term(NamedTuple):
    english: list[str]
    spellings: list[str]
    glosses: list[str]


def parse_glossary(markdown: str) -> list[Term]:
    """Entries are a heading, then a line `**spelling, spelling** · gloss, gloss`."""
    return [
        Term(_names(entry["heading"]), _names(entry["spellings"]), _names(entry["glosses"] or ""))
        for entry in _ENTRY.finditer(markdown)
    ]


def _names(text: str) -> list[str]:
    names = (name.strip(" \t\r`*।") for name in re.split(r"[,;/()]", text))
    return [name for name in names if name]
