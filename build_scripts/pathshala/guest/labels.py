"""Labels in the site's script. matplotlib 3.10 cannot join letters, so the browser is left to."""

# This leans on private parts of Pyodide's matplotlib, which the host's stubs do not describe.
# mypy: disable-error-code="attr-defined, call-arg, method-assign, no-untyped-call"

import base64
import io
import os
import re
import unicodedata
from functools import cache
from typing import Any

from matplotlib import font_manager, ft2font, text
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.colors import to_hex
from matplotlib.transforms import Affine2D, Bbox

from ..wire import Picture

FONT = os.path.join(os.path.dirname(__file__), "figure.ttf")
# matplotlib's own font has these: Latin, Greek, Cyrillic, punctuation, symbols and ligatures.
PLAIN = re.compile("[\0-\u058f\u1d00-\u2e7f\ufb00-\ufb06\ufe00-\ufe0f\ufeff\ufffd]")
VIRAMA_CLASS = 9
MATHS = re.compile(r"((?<!\\)\$.*?(?<!\\)\$)")
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
ANCHORS = {"left": (0, "start"), "center": (0.5, "middle"), "right": (1, "end")}
NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])
MARGIN = 3


def _script_letters() -> frozenset[str]:
    """What the site's figure font is there for. A language that needs none has none."""
    if not os.path.exists(FONT):
        return frozenset()
    letters = map(chr, ft2font.FT2Font(FONT).get_charmap())
    return frozenset(letter for letter in letters if not PLAIN.match(letter))


SCRIPT = _script_letters()
VIRAMAS = [letter for letter in sorted(SCRIPT) if unicodedata.combining(letter) == VIRAMA_CLASS]
# A conjunct is about as wide as its first letter, unless it ends in Bengali's য-ফলা.
JOINED = re.compile("|".join(["[\u200c\u200d]", *(f"{virama}[^য]" for virama in VIRAMAS)]))


def _has_script(label: str) -> bool:
    return not SCRIPT.isdisjoint(label)


if SCRIPT:
    # Every font falls back to this one, whatever the rcParams, so no glyph is missing.
    _find_fonts = font_manager.FontManager._find_fonts_by_props
    font_manager.FontManager._find_fonts_by_props = lambda *args, **kwargs: [
        *_find_fonts(*args, **kwargs),
        FONT,
    ]

# mathtext has no such fallback, so a mixed label reaches the renderer as plain text.
_preprocess = text.Text._preprocess_math
text.Text._preprocess_math = lambda self, line: (
    (line, False) if _has_script(line) else _preprocess(self, line)
)


class ShapingRenderer(RendererSVG):
    """Draws the site's script as text in an embedded font, and all other text as outlines."""

    def __init__(self, width: float, height: float, file: io.StringIO, dpi: int) -> None:
        super().__init__(width, height, file, image_dpi=dpi, metadata=NO_METADATA)
        self._file = file
        self._boxes = [Bbox.from_bounds(0, 0, width, height)]
        self._sizes: dict[Any, Any] = {}
        self._needs_font = False

    def get_text_width_height_descent(self, s: str, prop: Any, ismath: Any) -> Any:
        key = (s, hash(prop), ismath)
        if key not in self._sizes:
            measure = super().get_text_width_height_descent
            if _has_script(s):
                sizes = [measure(JOINED.sub("", part), prop, maths) for part, maths in _parts(s)]
                widths, heights, descents = zip(*sizes, strict=True)
                self._sizes[key] = sum(widths), max(heights), max(descents)
            else:
                self._sizes[key] = measure(s, prop, ismath)
        return self._sizes[key]

    def draw_text(
        self, gc: Any, x: float, y: float, s: str, prop: Any, angle: float,
        ismath: Any = False, mtext: Any = None,
    ) -> None:  # fmt: skip
        width, height, descent = self.get_text_width_height_descent(s, prop, ismath)
        place = Affine2D().rotate_deg(-angle).translate(x, y)
        corners = [(a, b) for a in (0, width) for b in (descent - height, descent)]
        box = Bbox.null()
        box.update_from_data_xy(place.transform(corners))
        self._boxes.append(box.padded(MARGIN))
        if not _has_script(s):
            self._draw_text_as_path(gc, x, y, s, prop, angle, ismath)
            return
        parts = _parts(s)
        offset = 0.0
        for part, maths in parts:
            width = self.get_text_width_height_descent(part, prop, maths)[0]
            start = place.transform((offset, 0))
            offset += width
            if maths:
                self._draw_text_as_path(gc, *start, part, prop, angle, True)
                continue
            # The width is an estimate: anchor a whole label where it is aligned, and fit a part.
            share, anchor = ANCHORS[_alignment(mtext, angle) if len(parts) == 1 else "left"]
            attributes = {
                "transform": f"translate({start[0]:.2f} {start[1]:.2f}) rotate({-angle:g})",
                "x": f"{share * width:.2f}",
                "style": f"font:{_weight(prop)} {prop.get_size_in_points():g}px labels,sans-serif;"
                f"text-anchor:{anchor};white-space:pre;fill:{to_hex(gc.get_rgb(), True)}",
            }
            if len(parts) > 1:
                attributes |= {"textLength": f"{width:.2f}", "lengthAdjust": "spacingAndGlyphs"}
            self.writer.element("text", part, attrib=attributes)
            self._needs_font = True

    def picture(self, description: str) -> Picture:
        """The finished SVG, grown to hold any label that overhangs the figure."""
        self.finalize()
        page = self._boxes[0]
        reach = page.expanded(3, 3)
        box = Bbox.intersection(Bbox.union(self._boxes), reach) or page
        x, y, width, height = (round(float(value), 1) for value in box.bounds)
        head = (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'width="{width}pt" height="{height}pt" viewBox="{x} {y} {width} {height}">'
            f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#fff"/>'
        )
        source = self._file.getvalue()
        body = NOT_XML.sub("", source[source.index(">", source.index("<svg")) + 1 :])
        svg = head + (_font_face() if self._needs_font else "") + body
        return {
            "svg": svg,
            "width": round(width * 4 / 3),
            "height": round(height * 4 / 3),
            "description": description,
        }


def _parts(label: str) -> list[tuple[str, bool]]:
    parts = [
        (part, i % 2 == 1 and not _has_script(part)) for i, part in enumerate(MATHS.split(label))
    ]
    return [(part if maths else part.replace(r"\$", "$"), maths) for part, maths in parts if part]


def _alignment(label: Any, angle: float) -> str:
    if label and (angle == 0 or label.get_rotation_mode() == "anchor"):
        return str(label.get_horizontalalignment())
    return "center"


def _weight(prop: Any) -> int:
    return int(font_manager.weight_dict.get(prop.get_weight(), prop.get_weight()))


@cache
def _font_face() -> str:
    """An SVG in an <img>, or in a saved file, cannot use the page's fonts."""
    with open(FONT, "rb") as file:
        font = base64.b64encode(file.read()).decode()
    return f"<style>@font-face{{font-family:labels;src:url(data:font/ttf;base64,{font})}}</style>"
