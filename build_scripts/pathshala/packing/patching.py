"""Exact changes to a WebAssembly library, each found by the instructions around it."""

import re
import struct
from collections.abc import Sequence

from pathshala.packing.wasm import Kind, Module, Section, leb, sized, vector

# With the bytes that follow each but are never written out: a block's type, or an alignment.
OPCODES = {
    # The start of a function that has no locals.
    "START": b"\x00",
    "block": b"\x02\x40",
    "if": b"\x04\x40",
    "end": b"\x0b",
    "br": b"\x0c",
    "br_if": b"\x0d",
    "br_table": b"\x0e",
    "call": b"\x10",
    "drop": b"\x1a",
    "select": b"\x1b",
    "local.get": b"\x20",
    "local.set": b"\x21",
    "local.tee": b"\x22",
    "global.get": b"\x23",
    "global.set": b"\x24",
    "i32.load": b"\x28\x02",
    "i32.load8_u": b"\x2d\x00",
    "i32.store": b"\x36\x02",
    "i64.store": b"\x37\x02",
    "i32.store8": b"\x3a\x00",
    "i32.const": b"\x41",
    "i64.const": b"\x42",
    "i32.eqz": b"\x45",
    "i32.eq": b"\x46",
    "i32.lt_s": b"\x48",
    "i32.gt_u": b"\x4b",
    "i32.le_s": b"\x4c",
    "i32.add": b"\x6a",
    "i32.mul": b"\x6c",
    "i32.and": b"\x71",
    "i32.or": b"\x72",
    "i64.extend_i32_s": b"\xac",
}
ANY_NUMBER = rb"[\x80-\xff]*[\x00-\x7f]"
CHANGE = re.compile(r"\[(.*?)=>(.*?)\]", re.DOTALL)


class PatchError(ValueError):
    pass


class Patcher:
    def __init__(self, name: str, library: bytes) -> None:
        self._name = name
        self._module = Module(library)
        self._bodies = self._module.bodies()
        imported = self._module.imports()[Kind.FUNCTION]
        self._learnt = {name.decode(): leb(index) for index, name in enumerate(imported)}

    def code(self, about: str, patch: str, times: int = 1) -> None:
        """`patch` is instructions, parted by `;`, in which `[old => new]` marks what changes.

        An operand such as `$name` matches any number, and stands for that number from then on.
        An imported function is known by its name from the start.
        """
        pattern = re.compile(self._pattern(CHANGE.sub(r";\1;", patch)))
        found = [
            (index, match)
            for index, body in enumerate(self._bodies)
            for match in pattern.finditer(body)
        ]
        self._expect(about, len(found), times)
        for index, match in reversed(found):
            names = self._learnt | match.groupdict()
            body = self._bodies[index]
            new = _assembled(CHANGE.sub(r";\2;", patch), names)
            self._bodies[index] = body[: match.start()] + new + body[match.end() :]
        if times == 1:
            self._learnt |= found[0][1].groupdict()

    def words(self, about: str, old: Sequence[int], new: Sequence[int], times: int = 1) -> None:
        """Changes a table of 32-bit constants."""
        layout = f"<{len(old)}i"
        before, after = struct.pack(layout, *old), struct.pack(layout, *new)
        self._replace(about, Section.DATA, before, after, times)

    def rename_import(self, old: str, new: str) -> None:
        self._replace(old, Section.IMPORT, sized(old.encode()), sized(new.encode()), 1)

    def address_of(self, text: str) -> int:
        data, string = self._module.data(), text.encode() + b"\0"
        self._expect(text, data.count(string), 1)
        return data.index(string)

    def result(self) -> bytes:
        return self._module.write({Section.CODE: vector(map(sized, self._bodies))})

    def _replace(self, about: str, section: Section, old: bytes, new: bytes, times: int) -> None:
        contents = self._module.sections[section]
        self._expect(about, contents.count(old), times)
        self._module.sections[section] = contents.replace(old, new)

    def _expect(self, about: str, count: int, times: int) -> None:
        if count != times:
            raise PatchError(f"a patch applies {count} times to {self._name}, not {times}: {about}")

    def _pattern(self, instructions: str) -> bytes:
        pattern = b""
        for opcode, operand in _parsed(instructions):
            name = operand.removeprefix("$")
            if name == operand or name in self._learnt:
                pattern += re.escape(_assembled(f"{opcode} {operand}", self._learnt))
                continue
            group = f"(?P<{name}>".encode()
            number = f"(?P={name})".encode() if group in pattern else group + ANY_NUMBER + b")"
            pattern += re.escape(OPCODES[opcode]) + number
        return pattern


def _parsed(instructions: str) -> list[tuple[str, str]]:
    words = [instruction.split() for instruction in instructions.split(";")]
    return [(each[0], " ".join(each[1:])) for each in words if each]


def _assembled(instructions: str, names: dict[str, bytes]) -> bytes:
    code = b""
    for opcode, operand in _parsed(instructions):
        code += OPCODES[opcode]
        if operand.startswith("$"):
            code += names[operand[1:]]
        else:
            is_signed = opcode.endswith(".const")
            code += b"".join(leb(int(number), is_signed) for number in operand.split())
    return code
