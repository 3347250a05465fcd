"""What goes into the built site beside the pages: packs, scripts, figures and their lists."""

import json
import shutil
from pathlib import Path

from pathshala import wire
from pathshala.locales.locale import Locale
from pathshala.packing.library import Library
from pathshala.site import file_list, licences
from pathshala.support import cache
from pathshala.support.bundle import BUNDLE

# The worker is made inside this page, and so inherits its policy. The open template
# swallows the script that `mkdocs serve` appends, which the policy would report.
SANDBOX = """<!doctype html><head><meta charset="utf-8"><title>Python</title>
<meta name="pathshala-sandbox">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; connect-src 'self' data:; \
worker-src blob:; script-src blob: 'unsafe-eval'">
</head><template></html>"""


def page_file(pattern: str) -> str:
    return wire.ASSETS + next((BUNDLE / "page").glob(pattern)).name


def as_download(pack: wire.Download) -> wire.Download:
    """Without the rest of what a pack has."""
    return {"name": pack["name"], "size": pack["size"], "label": pack["label"]}


class SiteAssets:
    """With no library yet, `mkdocs serve` shows the pages but offers no Python."""

    def __init__(
        self, library: Library | None, locale: Locale, font: bytes | None, authoring: bool
    ) -> None:
        self.library = library
        self.locale = locale
        self.font = font
        self.authoring = authoring
        self.files: set[str] = set()
        self.downloads: dict[str, wire.Download] = {}
        self.titles: dict[str, str] = {}
        self.scratch_path: str | None = None
        self.outline: wire.Outline | None = None

    def write(self, site_dir: Path) -> None:
        shutil.copytree(BUNDLE / "page", site_dir / wire.ASSETS, dirs_exist_ok=True)
        (site_dir / wire.OUTLINE).write_text(json.dumps(self.outline, ensure_ascii=False), "utf-8")
        if not (library := self.library):
            return
        (site_dir / wire.SERVICE_WORKER).write_bytes(self._service_worker())
        (site_dir / wire.SANDBOX_PAGE).write_text(file_list.stamped(SANDBOX), encoding="utf-8")
        (site_dir / wire.MAILBOX).write_bytes(b"")
        (site_dir / file_list.LICENCES).write_text(licences.text(library), encoding="utf-8")
        (site_dir / wire.PACKS).mkdir(exist_ok=True)
        for name in {*library.stored_names(), *self.files}:
            shutil.copyfile(cache.intact(name), site_dir / wire.PACKS / name)
        downloads = [library.worker, library.index, *library.names.values()]
        downloads += self._offline_packs(library)
        course: wire.FileList = {
            "files": file_list.files_of(site_dir, self.titles),
            "downloads": list(map(as_download, downloads)),
        }
        (site_dir / wire.FILE_LIST).write_text(json.dumps(course), encoding="utf-8")

    def _service_worker(self) -> bytes:
        words: wire.ServiceWords = {
            "language": self.locale.language,
            "offlineTitle": self.locale.say("offlineTitle", "service"),
            "notSaved": self.locale.say("notSaved", "service"),
            "home": self.locale.say("home", "service"),
        }
        script = (BUNDLE / "service.js").read_bytes()
        return f"const SERVICE_WORDS = {json.dumps(words)};\n".encode() + script

    def _offline_packs(self, library: Library) -> list[wire.Download]:
        """The code of every package, so that any edit runs offline too."""
        code: dict[str, wire.Download] = {
            name: pack for name, pack in library.packs.items() if not pack["optional"]
        }
        return [pack for _, pack in sorted((code | self.downloads).items())]
