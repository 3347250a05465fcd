"""The packs of one set of packages, made once for each machine."""

import gzip
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from filelock import FileLock

from pathshala import wire
from pathshala.locales.fonts import figure_font
from pathshala.packing import drafts, layout, names, packages, packs, probing, split
from pathshala.packing.drafts import FIGURE_FONT, PYTHON, Draft, Files
from pathshala.packing.packages import Package
from pathshala.support import cache
from pathshala.support.bundle import BUNDLE
from pathshala.support.progress import in_parallel, tell
from pathshala.support.versions import code_version

# Whatever the site's language, so that every site has the same packs but for its font's.
PROBES_LANGUAGE = "bn"


@dataclass(frozen=True)
class Library:
    packages: dict[str, Package]
    packs: dict[str, wire.ListedPack]
    # The packs that each probe read, in order.
    plans: dict[str, list[str]]
    index: wire.ListedPack
    worker: wire.Download
    on_disk: wire.LibraryOnDisk
    # What the editor completes, by the top-level module.
    names: dict[str, wire.Download]

    def stored_names(self) -> list[str]:
        """All of it that a site serves."""
        others = [self.index, self.worker, *self.names.values()]
        return [*self.packs, *(each["name"] for each in others)]

    def is_intact(self) -> bool:
        return all(map(cache.is_intact, [*self.stored_names(), Path(self.on_disk["index"]).name]))


class Packed(TypedDict):
    packs: list[wire.ListedPack]
    traces: dict[str, list[str]]


def prepare(extras: Sequence[str], font: bytes | None = None) -> Library:
    with FileLock(cache.folder("") / "library.lock"):
        chosen = packages.resolve(extras)
        guest = drafts.guest_files(packages.facts_for_guest(chosen))
        archives = [package.archive.name for package in chosen.values()]
        key = cache.digest("library", code_version(__file__), archives, *guest.values())
        packed = cache.remembered(key, lambda: _pack_everything(chosen, guest))
    made = packed["packs"] + ([packs.make(PYTHON, {FIGURE_FONT: font}, True)] if font else [])

    on_disk = drafts.index_on_disk(made)
    pack_of = {path: pack["name"] for pack in made for path, _ in pack["files"]}
    return Library(
        packages=chosen,
        packs={pack["name"]: pack for pack in made},
        plans={
            name: list(dict.fromkeys(pack_of[path] for path in trace if path in pack_of))
            for name, trace in packed["traces"].items()
        },
        index=packs.make(PYTHON, {"index": Path(on_disk["index"]).read_bytes()}, probed=True),
        worker=_worker(),
        on_disk=on_disk,
        names=names.prepare(packages.asked_for(extras, chosen), on_disk),
    )


def _pack_everything(chosen: dict[str, Package], guest_files: Files) -> Packed:
    tell("preparing Python's packs; this happens once for a set of packages")
    guest = drafts.of_guest(guest_files)
    # Largest first, so that no core is left with a long job at the end.
    by_size = sorted(chosen.values(), key=lambda package: -package.archive.stat().st_size)
    shared = [drafts.of_python(), *in_parallel("compiling", drafts.of_package, by_size)]
    font = drafts.joined(PYTHON, {FIGURE_FONT: figure_font(PROBES_LANGUAGE) or b""})
    shared.append(drafts.of_memos([*shared, guest, font]))
    modules = {name for package in chosen.values() for name in package.modules}
    findings = probing.run(probing.probes_for(modules), [*shared, guest, font])
    return {"packs": _pack(shared, findings) + _pack_guest(guest), "traces": findings["traces"]}


def _pack(shared: list[Draft], findings: probing.Findings) -> list[wire.ListedPack]:
    traces = list(findings["traces"].values())
    probed = set().union(*traces)
    files: Files = {}
    labels: dict[str, str] = {}
    for draft in shared:
        own = draft.read()
        for path in sorted(own.keys() & findings["called"].keys()):
            own |= split.split(path, own[path], set(findings["called"][path]))
        files |= own
        labels |= dict.fromkeys(own, draft.label)

    def make(paths: list[str]) -> wire.ListedPack:
        label = labels[max(paths, key=lambda path: len(files[path]))]
        return packs.make(label, {path: files[path] for path in paths}, paths[0] in probed)

    sizes = {path: len(data) for path, data in files.items()}
    return in_parallel("compressing", make, list(layout.group(sizes, labels, traces)))


def _pack_guest(guest: Draft) -> list[wire.ListedPack]:
    files = guest.read()
    sources = {path: files.pop(path) for path in list(files) if path.endswith(".py")}
    return [packs.make(PYTHON, sources, probed=False), packs.make(PYTHON, files, probed=True)]


def _worker() -> wire.Download:
    """As gzip, which the page can unpack by itself, so that its size is known on any host."""
    script = (BUNDLE / "worker.js").read_bytes()

    def compress() -> wire.Download:
        packed = gzip.compress(script, mtime=0)
        name = cache.store(packed, wire.PACK_SUFFIX).name
        return {"name": name, "size": len(packed), "label": PYTHON}

    return cache.remembered(cache.digest("worker", script), compress)
