"""`display`: shows a value in the richest form that it offers, as a notebook does."""

import html
import importlib
import re
import sys
from contextlib import suppress
from types import ModuleType
from typing import Any

from ..wire import RichFormat
from .console import Console

# By the name in `_repr_NAME_`, the best first.
MEDIA_TYPES = {
    "html": "text/html",
    "markdown": "text/markdown",
    "svg": "image/svg+xml",
    "png": "image/png",
    "jpeg": "image/jpeg",
    "latex": "text/latex",
}
RICH_FORMATS: dict[str, RichFormat] = {"html": "html", "markdown": "markdown", "latex": "latex"}
NOT_TEXT = re.compile(r"<(style|script)\b.*?</\1>|<[^>]*>", re.DOTALL | re.IGNORECASE)
DISPLAYED_FORMULA = re.compile(r"(\$\$?)((?:[^$\\]|\\.)*)\1|\\\[(.*)\\\]", re.DOTALL)


def display(*values: object, raw: bool = False, clear: bool = False, **_: object) -> None:
    if clear:
        Console.current.clear(wait=True)
    for value in values:
        if not (raw and isinstance(value, dict)):
            _show(value)
        elif not _show_bundle(value, None):
            _show_text(str(value.get("text/plain", "")))


def is_instance(value: object, module: str, name: str) -> bool:
    """Without importing the library, which may be a large download."""
    return module in sys.modules and isinstance(value, getattr(sys.modules[module], name))


def _show(value: Any) -> None:
    is_frame = any(is_instance(value, "pandas", kind) for kind in ("DataFrame", "Series"))
    if is_instance(value, "matplotlib.figure", "Figure"):
        _sibling("backend").show(value)
    elif is_instance(value, "matplotlib.animation", "Animation"):
        _sibling("backend").show(value._fig)
    elif Console.current.muted:
        return
    elif is_frame and not value.empty:
        Console.current.show(_sibling("tables").shown(value))
    elif hasattr(type(value), "_ipython_display_"):
        value._ipython_display_()
    elif is_frame or not _show_bundle(_bundle_of(value), value):
        _show_text(_text_of(value))


def _sibling(name: str) -> ModuleType:
    """Each of these imports much that a plain value does not need."""
    return importlib.import_module(f"{__package__}.{name}")


def _bundle_of(value: Any) -> dict[str, Any]:
    for name, media_type in MEDIA_TYPES.items():
        if (data := _offered(value, f"_repr_{name}_")) is not None:
            return {media_type: data}
    return dict(_offered(value, "_repr_mimebundle_", include=None, exclude=None) or {})


def _offered(value: Any, method: str, **options: None) -> Any:
    # Its class is asked first, since some objects answer to any name.
    make = getattr(value, method, None) if hasattr(type(value), method) else None
    data = make(**options) if callable(make) else None
    return data[0] if isinstance(data, tuple) else data


def _show_bundle(bundle: dict[str, Any], value: object) -> bool:
    """False if it has nothing but plain text."""
    name = next((name for name, kind in MEDIA_TYPES.items() if kind in bundle), None)
    if name is None:
        return False
    data = bundle[MEDIA_TYPES[name]]
    if name not in RICH_FORMATS:
        _sibling("images").show(data, is_svg=name == "svg")
    elif name == "html" and "new Animation(frames" in data:
        _sibling("images").play(data)
    else:
        # The usual `<Thing object at 0x…>` would leave nothing for the lesson to check.
        has_own_text = value is not None and type(value).__repr__ is not object.__repr__
        text = repr(value) if has_own_text else _visible_text(data) if name == "html" else data
        if name == "html" and (table := _sibling("tables").from_html(data, text)):
            Console.current.show(table)
            return True
        source = _formula(data) if name == "latex" else data
        Console.current.show(
            {"kind": "rich", "format": RICH_FORMATS[name], "source": source, "text": text}
        )
    return True


def _visible_text(markup: str) -> str:
    return " ".join(html.unescape(NOT_TEXT.sub(" ", markup)).split())


def _formula(latex: str) -> str:
    """A notebook's LaTeX is text with formulas in it, and the page typesets one formula."""
    latex = latex.strip()
    if found := DISPLAYED_FORMULA.fullmatch(latex):
        return found[2] or found[3] or ""
    if latex.startswith("\\begin"):
        return latex.replace("{eqnarray", "{align")
    return "\\text{" + latex.replace("$$", "$") + "}"


def _text_of(value: object) -> str:
    if type(value) is set and value:
        # The order of a set of strings changes from one Python to the next.
        with suppress(TypeError):
            return "{" + ", ".join(map(repr, sorted(value))) + "}"
    return repr(value)


def _show_text(text: str) -> None:
    console = Console.current
    console.clear_if_asked()
    console.end_line()
    console.write("stdout", console.transcript.on_a_new_line(text))
