"""The Jinja environment of `templates/`. It escapes everything."""

import json
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from pathshala.course.directives import plain
from pathshala.guest.words import in_bengali_digits, say
from pathshala.site.code import highlighted

IN_SINGLE_QUOTES = str.maketrans({"&": "&amp;", "'": "&#39;", "<": "&lt;", ">": "&gt;"})


def _json(value: object) -> Markup:
    """Jinja's own filter would spell each Bengali letter in six bytes."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return Markup(text.translate(IN_SINGLE_QUOTES))


ENVIRONMENT = Environment(
    loader=PackageLoader("pathshala.site"), autoescape=True, undefined=StrictUndefined
)
ENVIRONMENT.filters.update(
    json=_json, highlighted=highlighted, plain=plain, bengali=in_bengali_digits
)
ENVIRONMENT.globals["say"] = lambda key, **values: say(key, "markup", **values)

parts: Any = ENVIRONMENT.get_template("parts.html").module
