"""The Jinja environment of `templates/`, in one language. It escapes everything."""

import json
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from pathshala.course.directives import plain
from pathshala.locales.locale import Locale
from pathshala.site.code import sections

IN_SINGLE_QUOTES = str.maketrans({"&": "&amp;", "'": "&#39;", "<": "&lt;", ">": "&gt;"})


def _json(value: object) -> Markup:
    """Jinja's own filter would spell each Bengali letter in six bytes."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return Markup(text.translate(IN_SINGLE_QUOTES))


class Templates:
    def __init__(self, locale: Locale) -> None:
        environment = Environment(
            loader=PackageLoader("pathshala.site"), autoescape=True, undefined=StrictUndefined
        )
        environment.filters.update(
            json=_json, sections=sections, plain=plain, digits=locale.in_digits
        )
        environment.globals["say"] = lambda key, **values: locale.say(key, "markup", **values)
        self.locale = locale
        self.block = environment.get_template("block.html")
        self.parts: Any = environment.get_template("parts.html").module
