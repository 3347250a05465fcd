"""The licences of all that a built site redistributes, as one text."""

import re
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from pathshala.packing.library import Library
from pathshala.packing.wheels import pyodide_version
from pathshala.support import cache
from pathshala.support.bundle import BUNDLE
from pathshala.support.versions import code_version

LICENCE_FILE = re.compile(
    r"(^|/)(licen[cs]e|copying|notice)[^/]*(?<!\.py)$|/licenses/.*[^/]$", re.I
)


def text(library: Library) -> str:
    archives = [package.archive for package in library.packages.values()]

    def of_wheels() -> str:
        sections = []
        for archive in archives:
            with zipfile.ZipFile(archive) as wheel:
                for name in filter(LICENCE_FILE.search, wheel.namelist()):
                    licence = wheel.read(name).decode(errors="replace")
                    sections.append(f"==== {archive.name}: {name}\n\n{licence}")
        return "\n\n".join(sections)

    theme = distribution("mkdocs-material").files or []
    notices = Path(__file__).with_name("notices.txt").read_text(encoding="utf-8")
    key = cache.digest("licences", code_version(__file__), [path.name for path in archives])
    return "\n\n".join(
        [
            notices.format(version=pyodide_version()),
            (BUNDLE / "licences.txt").read_text(encoding="utf-8"),
            cache.remembered(key, of_wheels),
            *(
                f"==== mkdocs-material: {file}\n\n{file.read_text(encoding='utf-8')}"
                for file in theme
                if LICENCE_FILE.search(str(file))
            ),
        ]
    )
