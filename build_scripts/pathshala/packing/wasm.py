"""Reads and writes the sections of a WebAssembly module. It never decodes an instruction."""

from collections.abc import Iterable
from enum import IntEnum

HEADER = b"\0asm\x01\0\0\0"


class Section(IntEnum):
    """In the order that a module has them."""

    TYPE = 1
    IMPORT = 2
    FUNCTION = 3
    TABLE = 4
    MEMORY = 5
    TAG = 13
    GLOBAL = 6
    EXPORT = 7
    START = 8
    ELEMENT = 9
    DATA_COUNT = 12
    CODE = 10
    DATA = 11


class Kind(IntEnum):
    FUNCTION = 0
    TABLE = 1
    MEMORY = 2
    GLOBAL = 3
    TAG = 4


def leb(value: int, signed: bool = False) -> bytes:
    """Of a value that is not negative."""
    last = 0x40 if signed else 0x80
    out = bytearray()
    while value >= last:
        out.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes(out) + bytes([value])


def sized(data: bytes) -> bytes:
    return leb(len(data)) + data


def vector(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return leb(len(listed)) + b"".join(listed)


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.at = 0

    def take(self, size: int) -> bytes:
        self.at += size
        return self.data[self.at - size : self.at]

    def number(self) -> int:
        value = shift = 0
        while True:
            byte = self.data[self.at]
            self.at += 1
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value

    def sized(self) -> bytes:
        return self.take(self.number())


class Module:
    def __init__(self, data: bytes) -> None:
        reader = Reader(data)
        reader.take(len(HEADER))
        self.sections: dict[int, bytes] = {}
        # The first, dylink.0, tells the linker what the library needs. No other is kept.
        self.custom = b""
        while reader.at < len(data):
            kind, contents = reader.number(), reader.sized()
            if kind:
                self.sections[kind] = contents
            elif not self.custom:
                self.custom = b"\0" + sized(contents)

    def entries(self, section: Section) -> tuple[int, Reader]:
        reader = Reader(self.sections.get(section, b"\0"))
        return reader.number(), reader

    def extended(self, section: Section, items: list[bytes]) -> dict[int, bytes]:
        count, reader = self.entries(section)
        return {section: leb(count + len(items)) + reader.data[reader.at :] + b"".join(items)}

    def write(self, changes: dict[int, bytes], without: Iterable[Section] = ()) -> bytes:
        sections = self.sections | changes
        kept = [kind for kind in Section if kind in sections and kind not in without]
        return HEADER + self.custom + b"".join(bytes([k]) + sized(sections[k]) for k in kept)

    def bodies(self) -> list[bytes]:
        count, reader = self.entries(Section.CODE)
        return [reader.sized() for _ in range(count)]

    def data(self) -> bytes:
        """A shared library has one segment, which starts at a global."""
        _, reader = self.entries(Section.DATA)
        reader.take(2)
        reader.number()
        reader.take(1)
        return reader.sized()

    def function_types(self) -> list[int]:
        count, reader = self.entries(Section.FUNCTION)
        return [reader.number() for _ in range(count)]

    def parameter_counts(self) -> list[int]:
        """For each type."""
        count, reader = self.entries(Section.TYPE)
        counts = []
        for _ in range(count):
            reader.take(1)
            counts.append(len(reader.sized()))
            reader.sized()
        return counts

    def global_types(self) -> list[bytes]:
        """A linker starts each global at a constant."""
        count, reader = self.entries(Section.GLOBAL)
        types = []
        for _ in range(count):
            types.append(reader.take(2))
            reader.take(1)
            reader.number()
            reader.take(1)
        return types

    def import_counts(self) -> dict[Kind, int]:
        return {kind: len(names) for kind, names in self.imports().items()}

    def imports(self) -> dict[Kind, list[bytes]]:
        """Each kind's names, in the order that numbers them."""
        count, reader = self.entries(Section.IMPORT)
        names: dict[Kind, list[bytes]] = {kind: [] for kind in Kind}
        for _ in range(count):
            reader.sized()
            name = reader.sized()
            kind = Kind(reader.number())
            names[kind].append(name)
            if kind in (Kind.TABLE, Kind.GLOBAL, Kind.TAG):
                reader.take(1)
            has_maximum = reader.number() & 1
            if kind in (Kind.TABLE, Kind.MEMORY):
                for _ in range(1 + has_maximum):
                    reader.number()
        return names
