"""The catalogue of all that a reader is told."""

import json
import os

with open(os.path.join(os.path.dirname(__file__), "catalogue.json"), encoding="utf-8") as file:
    CATALOGUE: dict[str, dict[str, str]] = json.load(file)

BENGALI_DIGITS = "০১২৩৪৫৬৭৮৯"
TO_ASCII_DIGITS = str.maketrans(BENGALI_DIGITS, "0123456789")


def say(key: str, section: str = "python", /, **values: object) -> str:
    return CATALOGUE[section][key].format(**values)


def in_bengali_digits(value: object) -> str:
    return str(value).translate(str.maketrans("0123456789", BENGALI_DIGITS))
