"""Which packages a notebook needs, beyond those that the course has."""

import re
from collections.abc import Collection

from pathshala.importing.cells import Cell
from pathshala.packing import packages, wheels
from pathshala.support.problems import Problem
from pathshala.support.progress import tell

# These are not in Pyodide's lock, and are known to work here.
PINNED = {"seaborn": ["seaborn==0.13.2"], "openpyxl": ["openpyxl==3.1.5", "et-xmlfile==2.0.0"]}
# Calls that make a library import one of these itself.
IMPLIED = {"pandas": r"""as_frame ?= ?True|["']pandas["']""", "openpyxl": r"\.(read|to)_excel\("}
# The guest has its own, which is far smaller.
BUILT_IN = ("IPython",)


def more_packages(cells: list[Cell], modules: Collection[str], listed: list[str]) -> list[str]:
    """A cell whose package cannot be had fails its trial, and is named then."""
    code = "\n".join(cell.source for cell in cells)
    implied = {module for module, sign in IMPLIED.items() if re.search(sign, code)}
    locked = wheels.lock()["packages"]
    offers = {module: [name] for name, entry in locked.items() for module in entry["imports"]}
    offers |= PINNED
    more: list[str] = []
    present = _modules_of(listed)
    for module in sorted({*modules, *implied}.intersection(offers).difference(BUILT_IN)):
        if module in present:
            continue
        try:
            present = _modules_of([*listed, *more, *offers[module]])
            more += offers[module]
        except Problem as problem:
            tell(f"{module} cannot be added: {problem}")
    return more


def _modules_of(listed: list[str]) -> set[str]:
    return {module for package in packages.resolve(listed).values() for module in package.modules}
