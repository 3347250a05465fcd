"""Splits a shared library into what the probes called, and parts that load when first called.

Importing SciPy links megabytes of code that most blocks never call. The thin library keeps all
the data, and every function keeps its index, but an uncalled one becomes a stub that calls through
a table of the library's own. A part is the same module with other bodies filled in and no data.
It shares the thin library's memory and globals, and puts its functions into that table. Parts hold
no state, so a snapshot need not know of them. engine/pyodide/parts.ts is the other half.
"""

import re
from collections.abc import Collection

from pathshala.packing.drafts import SITE_PACKAGES, Files
from pathshala.packing.wasm import Kind, Module, Reader, Section, leb, sized, vector
from pathshala.wire import PART_PREFIX, PARTS_FOLDER

PART_BYTES = 250_000
SMALLEST_LIBRARY = 150_000
# Nearly any edit calls something new in these, and should not have to wait for the network.
KEPT_WHOLE = tuple(f"{SITE_PACKAGES}/{name}/" for name in ("numpy/_core", "matplotlib", "pandas"))

# Opcodes and types.
UNREACHABLE, IF, END, CALL, CALL_INDIRECT = b"\x00", b"\x04\x40", b"\x0b", b"\x10", b"\x11"
LOCAL_GET, TABLE_GET, STORE_BYTE, CONST, IS_NULL = b"\x20", b"\x25", b"\x3a", b"\x41", b"\xd1"
FUNCREF, NO_LOCALS, SECOND_MEMORY = b"\x70", b"\0", b"\x40\x01\x00"
RETURN, I32_TO_I32 = b"\x0f", b"\x60\x01\x7f\x01\x7f"
# Finds every direct call, and harmlessly more.
MAYBE_CALL = re.compile(rb"[\x10\x12](?=([\x80-\xff]{0,4}[\x00-\x7f]))")


def is_candidate(path: str, size: int) -> bool:
    return path.endswith(".so") and size > SMALLEST_LIBRARY and not path.startswith(KEPT_WHOLE)


def instrumented(library: bytes) -> bytes:
    """Each function sets its own byte in a second memory, which the build reads afterwards."""
    module = Module(library)
    bodies = []
    for index, body in enumerate(module.bodies()):
        reader = Reader(body)
        for _ in range(reader.number()):
            reader.number()
            reader.take(1)
        mark = _const(index) + _const(1) + STORE_BYTE + SECOND_MEMORY
        bodies.append(sized(body[: reader.at] + mark + body[reader.at :]))
    return module.write(
        {Section.CODE: vector(bodies)}
        | module.extended(Section.MEMORY, [b"\0" + leb(len(bodies) // 2**16 + 1)])
        | module.extended(Section.EXPORT, [_export("called", Kind.MEMORY, 1)])
    )


def split(path: str, library: bytes, called: Collection[int]) -> Files:
    splitter = _Splitter(Module(library))
    parts: list[list[int]] = []
    size = PART_BYTES
    for index, body in enumerate(splitter.bodies):
        if index not in called:
            if size >= PART_BYTES:
                parts.append([])
                size = 0
            parts[-1].append(index)
            size += len(body)
    uncalled = sum(len(splitter.bodies[index]) for part in parts for index in part)
    if uncalled < SMALLEST_LIBRARY / 2 or Section.TAG in splitter.module.sections:
        return {path: library}
    files = {f"{PARTS_FOLDER}/{path}/{part[0]}": splitter.part(part) for part in parts}
    return files | {path: splitter.thin(sorted(called))}


class _Splitter:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.bodies = module.bodies()
        self._types = module.function_types()
        self._parameters = module.parameter_counts()
        self._globals = module.global_types()
        self._imported = module.import_counts()
        self._table = leb(self._imported[Kind.TABLE] + module.entries(Section.TABLE)[0])
        # One slot a function, and a last one for the loader.
        self._table_type = FUNCREF + b"\0" + leb(len(self.bodies) + 1)

    def thin(self, kept: list[int]) -> bytes:
        first_global = self._imported[Kind.GLOBAL]
        exports = [
            _export(f"g{i}", Kind.GLOBAL, first_global + i) for i in range(len(self._globals))
        ]
        exports.append(_export("table", Kind.TABLE, Reader(self._table).number()))
        return self.module.write(
            self._code(kept, range(len(self.bodies)))
            | self.module.extended(Section.TABLE, [self._table_type])
            | self.module.extended(Section.EXPORT, exports)
            | self.module.extended(Section.ELEMENT, self._elements(kept))
        )

    def part(self, kept: list[int]) -> bytes:
        imports = [_import(f"g{i}", Kind.GLOBAL, kind) for i, kind in enumerate(self._globals)]
        imports.append(_import("table", Kind.TABLE, self._table_type))
        operands = {found for index in kept for found in MAYBE_CALL.findall(self.bodies[index])}
        callees = {Reader(each).number() - self._imported[Kind.FUNCTION] for each in operands}
        return self.module.write(
            self._code(kept, callees)
            | self.module.extended(Section.IMPORT, imports)
            | {Section.ELEMENT: vector(self._elements(kept))},
            without=[
                Section.GLOBAL,
                Section.EXPORT,
                Section.START,
                Section.DATA_COUNT,
                Section.DATA,
            ],
        )

    def _code(self, kept: list[int], stubbed: Collection[int]) -> dict[int, bytes]:
        """Adds one function, which takes a slot, has it filled if it is empty, and returns it."""
        count, new_type = len(self.bodies), leb(len(self._parameters))
        slot = LOCAL_GET + b"\0"
        load = slot + _const(count) + CALL_INDIRECT + new_type + self._table + RETURN
        ensure = NO_LOCALS + slot + TABLE_GET + self._table + IS_NULL + IF + load + END + slot + END
        bodies = [
            self._stub(index) if index in stubbed else NO_LOCALS + UNREACHABLE + END
            for index in range(count)
        ]
        for index in kept:
            bodies[index] = self.bodies[index]
        return (
            {Section.CODE: vector(map(sized, [*bodies, ensure]))}
            | self.module.extended(Section.TYPE, [I32_TO_I32])
            | self.module.extended(Section.FUNCTION, [new_type])
        )

    def _stub(self, index: int) -> bytes:
        kind = self._types[index]
        arguments = b"".join(LOCAL_GET + leb(i) for i in range(self._parameters[kind]))
        slot = _const(index) + CALL + leb(self._imported[Kind.FUNCTION] + len(self.bodies))
        return NO_LOCALS + arguments + slot + CALL_INDIRECT + leb(kind) + self._table + END

    def _elements(self, kept: list[int]) -> list[bytes]:
        """One segment for each run of neighbours."""
        runs: list[list[int]] = []
        for index in kept:
            if not runs or runs[-1][-1] != index - 1:
                runs.append([])
            runs[-1].append(index)
        first = self._imported[Kind.FUNCTION]
        return [
            b"\x02"
            + self._table
            + _const(run[0])
            + END
            + b"\0"
            + vector(leb(first + i) for i in run)
            for run in runs
        ]


def _const(value: int) -> bytes:
    return CONST + leb(value, signed=True)


def _export(name: str, kind: Kind, index: int) -> bytes:
    return sized(f"{PART_PREFIX}{name}".encode()) + bytes([kind]) + leb(index)


def _import(name: str, kind: Kind, description: bytes) -> bytes:
    return sized(b"thin") + sized(f"{PART_PREFIX}{name}".encode()) + bytes([kind]) + description
