"""A language's strings, digits and grouping: the author's, over ours, over English."""

import difflib
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

from pathshala.support.files import read_text, shown
from pathshala.support.problems import Problem
from pathshala.wire import Message

FOLDER = Path(__file__).parent
SHIPPED = sorted(path.stem for path in FOLDER.glob("*.json"))
FALLBACK = "en"
SECTIONS = ("python", "markup", "service", "page")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
ASCII_DIGITS = "0123456789"
# Where the commas go in a whole number.
GROUPINGS = {"thousands": r"(?<=\d)(?=(\d{3})+$)", "lakhs": r"(?<=\d)(?=(\d\d)*\d{3}$)"}


@dataclass(frozen=True)
class Locale:
    language: str
    digits: str
    grouping: str
    strings: dict[str, dict[str, str]]

    def say(self, key: str, section: str = "python", /, **values: object) -> str:
        return PLACEHOLDER.sub(lambda found: str(values[found[1]]), self.strings[section][key])

    def tell(self, *messages: Message) -> str:
        """What the guest said, in words."""
        return " ".join(
            each if isinstance(each, str) else self.say(each["key"], **each["values"])
            for each in messages
        )

    def in_digits(self, value: object) -> str:
        return str(value).translate(str.maketrans(ASCII_DIGITS, self.digits))

    def grouped(self, whole_number: str) -> str:
        return re.sub(GROUPINGS[self.grouping], ",", whole_number)


def base_language(language: str) -> str:
    """`bn` for `bn-BD`."""
    return re.split("[-_]", language.lower())[0]


def load(language: str, authors_file: Path | None = None) -> Locale:
    layers = [_shipped(name) for name in (FALLBACK, base_language(language)) if name in SHIPPED]
    if authors_file:
        layers.append(_AuthorsFile(authors_file).read())
    top = {key: value for layer in layers for key, value in layer.items()}
    strings = {
        section: {key: text for layer in layers for key, text in layer.get(section, {}).items()}
        for section in SECTIONS
    }
    return Locale(language, top["digits"], top["grouping"], strings)


@cache
def _shipped(language: str) -> dict[str, Any]:
    return dict(json.loads((FOLDER / f"{language}.json").read_bytes()))


class _AuthorsFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._text = read_text(path)

    def read(self) -> dict[str, Any]:
        try:
            contents = json.loads(self._text)
        except json.JSONDecodeError as error:
            where = f"{shown(self._path)}:{error.lineno}"
            raise Problem(f"this is not JSON: {error.msg}", where) from error
        self._require_keys(contents, _shipped(FALLBACK), "the file")
        digits = contents.get("digits", ASCII_DIGITS)
        if not _are_the_ten_digits(digits):
            self._refuse("digits", "list the ten digits, from zero to nine, in one string")
        if str(contents.get("grouping", "thousands")) not in GROUPINGS:
            self._refuse("grouping", f"grouping is {' or '.join(GROUPINGS)}")
        for section in contents.keys() & SECTIONS:
            self._check_section(section, contents[section])
        return dict(contents)

    def _check_section(self, section: str, strings: Any) -> None:
        english = _shipped(FALLBACK)[section]
        self._require_keys(strings, english, section)
        for key, text in strings.items():
            if not isinstance(text, str) or not text.strip():
                self._refuse(key, f"{key} needs a text; leave it out to get the English one")
            allowed = PLACEHOLDER.findall(english[key])
            if unknown := [name for name in PLACEHOLDER.findall(text) if name not in allowed]:
                self._refuse(key, f"{key} has no {{{unknown[0]}}}. In English: {english[key]}")

    def _require_keys(self, table: Any, known: Iterable[str], name: str) -> None:
        if not isinstance(table, dict):
            self._refuse(name, f'{name} must be a JSON object: {{"key": …}}')
        if unknown := [key for key in table if key not in known]:
            close = difflib.get_close_matches(unknown[0], known, 1)
            hint = f"Did you mean {close[0]}?" if close else f"See {FOLDER / 'en.json'}"
            self._refuse(unknown[0], f"{unknown[0]} is not a key of {name}. {hint}")

    def _refuse(self, key: str, message: str) -> NoReturn:
        line = 1 + self._text.count("\n", 0, max(self._text.find(f'"{key}"'), 0))
        raise Problem(message, f"{shown(self._path)}:{line}")


def _are_the_ten_digits(digits: object) -> bool:
    is_digits = isinstance(digits, str) and digits.isdecimal()
    return is_digits and [int(digit) for digit in str(digits)] == list(range(10))
