"""What notebooks import from `IPython` and `IPython.display`, without IPython's download."""

import base64
import html
import json
from pathlib import Path
from typing import Any

from . import network
from .console import Console
from .display import display

__all__ = ["HTML", "JSON", "SVG", "Image", "Latex", "Markdown", "Math", "clear_output", "display"]

# matplotlib asks any IPython that it finds for these two.
version_info = (9, 0, 0)


def get_ipython() -> None:
    """As under plain Python, there is no shell."""


def clear_output(wait: bool = False) -> None:
    Console.current.clear(wait)


class _Shown:
    def __init__(
        self, data: Any = None, url: str | None = None, filename: Any = None, **_: object
    ) -> None:
        if url or (isinstance(data, str) and data.startswith(("http://", "https://"))):
            network.refuse()
        self.data = self._read(Path(filename)) if filename else data

    def _read(self, path: Path) -> Any:
        return path.read_text(encoding="utf-8")


class HTML(_Shown):
    def _repr_html_(self) -> str:
        return str(self.data.__html__() if hasattr(self.data, "__html__") else self.data)


class Markdown(_Shown):
    def _repr_markdown_(self) -> str:
        return str(self.data)


class Latex(_Shown):
    def _repr_latex_(self) -> str:
        return str(self.data)


class Math(_Shown):
    def _repr_latex_(self) -> str:
        return f"${str(self.data).strip('$')}$"


class JSON(_Shown):
    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(json.dumps(self.data, indent=2, ensure_ascii=False))}</pre>"


class SVG(_Shown):
    def _repr_svg_(self) -> str:
        text = self.data.decode() if isinstance(self.data, bytes) else str(self.data)
        return text if "<svg" in text else str(self._read(Path(text)))


class Image(_Shown):
    def _read(self, path: Path) -> bytes:
        return path.read_bytes()

    def _repr_png_(self) -> str:
        data = self.data if isinstance(self.data, bytes) else self._read(Path(self.data))
        return base64.b64encode(data).decode()
