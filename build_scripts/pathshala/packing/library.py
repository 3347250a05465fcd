"""The packs of one set of packages, made once for each machine."""

import gzip
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock

from pathshala.packing import drafts, layout, packages, packs, probing, split
from pathshala.packing.drafts import PYTHON, Draft
from pathshala.packing.packages import Package
from pathshala.packing.packs import Pack
from pathshala.support import cache
from pathshala.support.bundle import BUNDLE, source_version
from pathshala.support.progress import in_parallel


@dataclass(frozen=True)
class Library:
    packages: dict[str, Package]
    packs: dict[str, Pack]
    # The packs that each probe read, in order.
    plans: dict[str, list[str]]
    index: Pack
    worker: dict[str, Any]
    on_disk: dict[str, str]


def prepare(extras: Sequence[str]) -> Library:
    with FileLock(cache.folder("") / "library.lock"):
        chosen = packages.resolve(extras)
        guest = drafts.of_guest(packages.facts_for_guest(chosen))
        # Largest first, so that no core is left with a long job at the end.
        by_size = sorted(chosen.values(), key=lambda package: -package.archive.stat().st_size)
        shared = [drafts.of_python(), *in_parallel("compiling", drafts.of_package, by_size)]
        probes = probing.probes_for({name for each in chosen.values() for name in each.modules})
        # These parts of the guest run inside the libraries' imports, and so shape the traces.
        in_imports = [drafts.GUEST / "memo.py", *sorted(drafts.GUEST.glob("numpy64/*.py"))]
        code = source_version(*sorted(Path(__file__).parent.glob("*.py")), *in_imports)
        key = cache.digest(code, probes, [draft.name for draft in shared])
        memos = cache.remembered(f"memos-{key}", lambda: vars(drafts.of_memos([*shared, guest])))
        shared.append(Draft(**memos))
        findings = cache.remembered(f"probes-{key}", lambda: probing.run(probes, [*shared, guest]))
        made: list[Pack] = cache.remembered(f"packs-{key}", lambda: _pack(shared, findings))
        made += _pack_guest(guest)

    on_disk = drafts.index_on_disk(made)
    pack_of = {path: pack["name"] for pack in made for path, _ in pack["files"]}
    return Library(
        packages=chosen,
        packs={pack["name"]: pack for pack in made},
        plans={
            name: list(dict.fromkeys(pack_of[path] for path in trace if path in pack_of))
            for name, trace in findings["traces"].items()
        },
        index=packs.make(PYTHON, {"index": Path(on_disk["index"]).read_bytes()}, probed=True),
        worker=_worker(),
        on_disk=on_disk,
    )


def _pack(shared: list[Draft], findings: probing.Findings) -> list[Pack]:
    traces = list(findings["traces"].values())
    probed = set().union(*traces)
    files: drafts.Files = {}
    labels: dict[str, str] = {}
    for draft in shared:
        own = draft.read()
        for path in sorted(own.keys() & findings["called"].keys()):
            own |= split.split(path, own[path], set(findings["called"][path]))
        files |= own
        labels |= dict.fromkeys(own, draft.label)

    def make(paths: list[str]) -> Pack:
        label = labels[max(paths, key=lambda path: len(files[path]))]
        return packs.make(label, {path: files[path] for path in paths}, paths[0] in probed)

    sizes = {path: len(data) for path, data in files.items()}
    return in_parallel("compressing", make, list(layout.group(sizes, labels, traces)))


def _pack_guest(guest: Draft) -> list[Pack]:
    kinds: dict[str, dict[str, bytes]] = {".py": {}, ".ttf": {}, "": {}}
    for path, data in guest.read().items():
        kinds[next(filter(path.endswith, kinds))][path] = data
    return [packs.make(PYTHON, files, probed=kind != ".py") for kind, files in kinds.items()]


def _worker() -> dict[str, Any]:
    """As gzip, which the page can unpack by itself, so that its size is known on any host."""
    script = (BUNDLE / "worker.js").read_bytes()

    def compress() -> dict[str, Any]:
        packed = gzip.compress(script, mtime=0)
        return {
            "name": cache.store(packed, packs.SUFFIX).name,
            "size": len(packed),
            "label": PYTHON,
        }

    return dict(cache.remembered(cache.digest("worker", script), compress))
