"""The names and signatures in each package, which the editor fetches when it wants them."""

import gzip
from collections.abc import Iterable
from pathlib import Path

from pathshala import wire
from pathshala.packing import drafts, wheels
from pathshala.packing.packages import Package
from pathshala.support import cache
from pathshala.support.progress import in_parallel

SCRIPT = Path(__file__).with_name("names_in_pyodide.py").read_text(encoding="utf-8")
PYTHONS_OWN = """builtins collections csv datetime decimal fractions functools itertools json math
os os.path pathlib pickle random re statistics string sys time warnings"""
# Of any other package, only the top level is listed.
SUBMODULES = {
    "numpy": "random linalg fft",
    "matplotlib": "pyplot animation colors patches ticker",
    "scipy": "stats optimize linalg special integrate interpolate signal sparse spatial "
    "spatial.distance cluster cluster.hierarchy ndimage",
    "sklearn": "cluster compose datasets decomposition discriminant_analysis dummy ensemble "
    "feature_extraction feature_extraction.text feature_selection gaussian_process impute "
    "inspection linear_model manifold metrics mixture model_selection naive_bayes neighbors "
    "neural_network pipeline preprocessing svm tree",
}


def prepare(packages: Iterable[Package], library: wire.LibraryOnDisk) -> dict[str, wire.Download]:
    """By the top-level module. Python's own are all under `builtins`."""
    keys = {"builtins": cache.digest(SCRIPT, PYTHONS_OWN, wheels.pyodide_version())}
    for package in packages:
        for top in package.modules:
            if top in SUBMODULES or SUBMODULES.keys().isdisjoint(package.modules):
                keys[top] = cache.digest(SCRIPT, _modules_under(top), package.archive.name)

    def listed(top: str) -> wire.Download:
        text = drafts.run_script_in(SCRIPT, {"modules": _modules_under(top).encode()}, library)
        packed = gzip.compress(text["names"], mtime=0)
        name = cache.store(packed, wire.DATA_SUFFIX).name
        return {"name": name, "size": len(packed), "label": top}

    def remember(top: str) -> wire.Download:
        return cache.remembered(keys[top], lambda: listed(top))

    if missing := [top for top in keys if not cache.recall(keys[top])]:
        in_parallel("listing names", remember, missing)
    return {top: remember(top) for top in keys}


def _modules_under(top: str) -> str:
    if top == "builtins":
        return PYTHONS_OWN
    return " ".join([top, *(f"{top}.{name}" for name in SUBMODULES.get(top, "").split())])
