"""Collects what one page refers to, and describes it to the page's script."""

import json
from pathlib import Path
from typing import NamedTuple

from pathshala import wire
from pathshala.course.blocks import Block
from pathshala.execute.runner import Result
from pathshala.packing.drafts import PYTHON
from pathshala.packing.library import Library
from pathshala.packing.probing import BASE_PROBE
from pathshala.site import export
from pathshala.site.publish import SiteAssets, as_download, page_file
from pathshala.support import cache


class Helper(NamedTuple):
    place: int
    # A page lists a helper once; its script copies the listing to the other blocks.
    is_first: bool


class PageAssets:
    """Plans name packs by their place in the page's list."""

    def __init__(
        self, site: SiteAssets, library: Library, root_url: str, blocks: dict[str, Block]
    ) -> None:
        # Of the whole course.
        self.blocks = blocks
        self._site = site
        self._library = library
        self._places: dict[str, int] = {}
        self._helpers: dict[str, int] = {}
        self._listed: set[str] = set()
        self.has_scratch = site.scratch_path is not None
        self.packs_url = root_url + wire.PACKS

    def add_file(self, name: str) -> None:
        self._site.files.add(name)

    def add_data(self, data: bytes, label: str = "") -> wire.Download:
        name = cache.store(data, wire.DATA_SUFFIX).name
        return self.add_download({"name": name, "size": len(data), "label": label})

    def add_download(self, download: wire.Download) -> wire.Download:
        self.add_file(download["name"])
        self._site.downloads[download["name"]] = download
        return download

    def list_helper(self, code: str) -> Helper:
        is_first = code not in self._listed
        self._listed.add(code)
        return Helper(self._place_of(code), is_first)

    def add_files(self, helpers: dict[str, str], data: dict[str, Path]) -> wire.Files:
        return {
            "helpers": {name: self._place_of(code) for name, code in helpers.items()},
            "data": [self.add_data(path.read_bytes(), name) for name, path in data.items()],
        }

    def _place_of(self, helper: str) -> int:
        return self._helpers.setdefault(helper, len(self._helpers))

    def add_plan(self, result: Result) -> wire.BlockPlan:
        self._site.downloads.update({name: self._library.packs[name] for name in result.packs})
        return {
            "modules": result.modules,
            "packs": self._places_of(result.packs),
            "atRun": self._places_of(result.packs_at_run),
        }

    def description(self, kit: wire.ExportKit) -> wire.PageSpec:
        library, locale, font = self._library, self._site.locale, self._site.font
        places = {probe: self._places_of(packs) for probe, packs in library.plans.items()}
        base_places = places.pop(BASE_PROBE)
        return {
            "script": page_file("page-*.js"),
            "editor": page_file("editor-*.js"),
            "authoring": self._site.authoring,
            "words": {"digits": locale.digits, "page": locale.strings["page"]},
            "phrases": self.add_data(_json(locale.strings["python"]), PYTHON),
            "worker": library.worker,
            "index": {
                **as_download(library.index),
                "unpackedSize": library.index["unpackedSize"],
                "optional": False,
            },
            "helpers": list(self._helpers),
            "basePlan": {"modules": [], "packs": base_places},
            "generalPlans": [{"modules": [name], "packs": packs} for name, packs in places.items()],
            "packs": [as_download(library.packs[name]) for name in self._places],
            "exportKit": self.add_data(_json(kit)),
            "names": self.add_data(_json(library.names)),
            "font": self.add_data(export.font_prelude(font, locale).encode()) if font else None,
            "scratch": self._site.scratch_path,
        }

    def _places_of(self, packs: list[str]) -> list[int]:
        return [self._places.setdefault(name, len(self._places)) for name in packs]


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()
