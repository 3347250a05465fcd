"""Ready-made images as figures. Inside an SVG of ours, nothing in one can run or fetch."""

import base64
import io
import re

from PIL import Image

from ..wire import Picture
from .console import Console
from .films import Film, show_picture

SVG_SIZE = r"""<svg\b[^>]*?\s{}=["']([\d.]+)(?:px|pt)?["']"""
VIEW_BOX = r"""<svg\b[^>]*?\sviewBox=["'][-\d.]+[ ,]+[-\d.]+[ ,]+([\d.]+)[ ,]+([\d.]+)"""
# What a browser gives an SVG that names no size.
USUAL_SIZE = (300, 150)
# The parts of the player that matplotlib's `to_jshtml` writes.
PLAYER_FRAME = re.compile(r'frames\[\d+\] = "data:image/([\w+]+);base64,([^"]*)"')
PLAYER_INTERVAL = re.compile(r"new Animation\(frames, img_id, slider_id, ([\d.]+)")
PLAYS_ONCE = re.compile(r'value="once"[^>]*\bchecked')


def show(data: bytes | str, is_svg: bool) -> None:
    """As in a notebook, an image that is not SVG may be given as base64."""
    if isinstance(data, str):
        data = data.encode() if is_svg else base64.b64decode(data)
    show_picture(_picture(data, is_svg))


def play(player: str) -> None:
    """Its script may not run, so our own player gets its frames."""
    interval = PLAYER_INTERVAL.search(player)
    film = Film(loops=not PLAYS_ONCE.search(player))
    for kind, encoded in PLAYER_FRAME.findall(player):
        picture = _picture(base64.b64decode(encoded), is_svg="svg" in kind)
        if not film.add(picture, float(interval[1]) / 1000 if interval else 0):
            break
    if film.last and (place := show_picture(film.last)) is not None:
        film.send(Console.current, place)


def _picture(data: bytes, is_svg: bool) -> Picture:
    if is_svg:
        svg = data.decode()
        if "xmlns=" not in svg:
            data = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1).encode()
        kind, (width, height) = "image/svg+xml", _size_of(svg)
    else:
        with Image.open(io.BytesIO(data)) as image:
            kind, (width, height) = Image.MIME[str(image.format)], image.size
    size = f'width="{width}" height="{height}"'
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">'
        f'<image {size} href="data:{kind};base64,{base64.b64encode(data).decode()}"/></svg>'
    )
    return {"svg": svg, "width": width, "height": height, "description": ""}


def _size_of(svg: str) -> tuple[int, int]:
    width, height = (re.search(SVG_SIZE.format(side), svg) for side in ("width", "height"))
    if width and height:
        return round(float(width[1])), round(float(height[1]))
    box = re.search(VIEW_BOX, svg)
    return (round(float(box[1])), round(float(box[2]))) if box else USUAL_SIZE
