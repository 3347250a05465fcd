"""What goes into the built site beside the pages: packs, scripts, figures and their lists."""

import json
import shutil
from pathlib import Path
from typing import Any

from pathshala.course.blocks import Block
from pathshala.execute.runner import Result
from pathshala.packing.library import Library
from pathshala.packing.packages import with_dependencies
from pathshala.packing.probing import BASE_PROBE
from pathshala.site import licences
from pathshala.support import cache
from pathshala.support.bundle import BUNDLE

# As in protocol.ts.
ASSETS = "assets/pathshala/"
PACKS = f"{ASSETS}packs/"
SERVICE_WORKER = "pathshala-sw.js"
# The worker is made inside this page, and so inherits its policy. The open template
# swallows the script that `mkdocs serve` appends, which the policy would report.
SANDBOX = """<!doctype html><meta charset="utf-8"><title>Python</title>
<meta name="pathshala-sandbox">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; connect-src 'self' data:; \
worker-src blob:; script-src blob: 'unsafe-eval'">
<template>"""
NOT_FOR_READERS = (".map", ".gz", "licences.txt", "mailbox.txt", SERVICE_WORKER)


def page_file(pattern: str) -> str:
    return ASSETS + next((BUNDLE / "page").glob(pattern)).name


def _download(pack: Any) -> dict[str, Any]:
    return {key: pack[key] for key in ("name", "size", "label")}


class SiteAssets:
    def __init__(self, library: Library, authoring: bool) -> None:
        self.library = library
        self.authoring = authoring
        self.files: set[str] = set()
        self.downloads: dict[str, Any] = {}
        self.modules: set[str] = set()

    def write(self, site_dir: Path) -> None:
        shutil.copytree(BUNDLE / "page", site_dir / ASSETS, dirs_exist_ok=True)
        shutil.copyfile(BUNDLE / "service.js", site_dir / SERVICE_WORKER)
        (site_dir / ASSETS / "sandbox.html").write_text(SANDBOX, encoding="utf-8")
        (site_dir / ASSETS / "mailbox.txt").write_bytes(b"")
        (site_dir / ASSETS / "licences.txt").write_text(licences.text(self.library), "utf-8")
        (site_dir / PACKS).mkdir(exist_ok=True)
        library = self.library
        starters = [library.worker, library.index]
        for name in {*library.packs, *self.files, *(pack["name"] for pack in starters)}:
            shutil.copyfile(cache.stored(name), site_dir / PACKS / name)
        offline = {
            "pages": self._pages(site_dir),
            "downloads": [_download(pack) for pack in (*starters, *self._offline_packs())],
        }
        (site_dir / ASSETS / "offline.json").write_text(json.dumps(offline), encoding="utf-8")

    def _pages(self, site_dir: Path) -> dict[str, int]:
        """Address and size of each file that the service worker keeps."""
        files = {path.relative_to(site_dir).as_posix(): path for path in site_dir.rglob("*")}
        return {
            name.removesuffix("index.html")
            if path.name == "index.html"
            else name: path.stat().st_size
            for name, path in sorted(files.items())
            if path.is_file() and not name.endswith((".pack", ".data", *NOT_FOR_READERS))
        }

    def _offline_packs(self) -> list[Any]:
        """All the code of the packages that the course imports, so that edits run offline too."""
        packages = self.library.packages
        imported = [name for name, each in packages.items() if self.modules & set(each.modules)]
        unused = packages.keys() - with_dependencies(imported, packages)
        code = {
            name: pack
            for name, pack in self.library.packs.items()
            if not pack["optional"] and pack["label"] not in unused
        }
        return [pack for _, pack in sorted((code | self.downloads).items())]


class PageAssets:
    """Collects what one page refers to. Plans name packs by their place in the page's list."""

    def __init__(self, site: SiteAssets, root_url: str) -> None:
        self._site = site
        self._places: dict[str, int] = {}
        self._helpers: dict[str, int] = {}
        self.packs_url = root_url + PACKS

    def add_file(self, name: str) -> None:
        self._site.files.add(name)

    def add_data(self, data: bytes, label: str) -> dict[str, Any]:
        name = cache.store(data, ".data").name
        self.add_file(name)
        self._site.downloads[name] = download = {"name": name, "size": len(data), "label": label}
        return download

    def add_helper(self, code: str) -> dict[str, Any]:
        """A page lists a helper once; its script copies the listing to the other blocks."""
        first = code not in self._helpers
        return {"id": self._helpers.setdefault(code, len(self._helpers)), "first": first}

    def add_plan(self, block: Block, result: Result) -> dict[str, Any]:
        self._site.modules.update(name.partition(".")[0] for name in block.mentioned)
        self._site.downloads.update({name: self._site.library.packs[name] for name in result.packs})
        at_run = self._plan([], result.packs_at_run)["packs"]
        return self._plan(result.modules, result.packs) | {"atRun": at_run}

    def description(self) -> dict[str, Any]:
        """`PageSpec` in spec.ts."""
        library = self._site.library
        plans = {name: self._plan([name], packs) for name, packs in library.plans.items()}
        return {
            "script": page_file("page-*.js"),
            "authoring": self._site.authoring,
            "worker": library.worker,
            "index": {key: value for key, value in library.index.items() if key != "files"},
            "helpers": list(self._helpers),
            "basePlan": plans.pop(BASE_PROBE) | {"modules": []},
            "generalPlans": list(plans.values()),
            "packs": [_download(library.packs[name]) for name in self._places],
        }

    def _plan(self, modules: list[str], packs: list[str]) -> dict[str, Any]:
        places = [self._places.setdefault(name, len(self._places)) for name in packs]
        return {"modules": modules, "packs": places}
