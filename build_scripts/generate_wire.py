"""Writes web/wire.ts from pathshala/wire.py. It needs nothing but the standard library."""

import json
import runpy
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

HERE = Path(__file__).parent
HEADER = "// Generated from pathshala/wire.py, which explains each field."
SCALARS = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    bytes: "Uint8Array",
    NoneType: "null",
}
UNIONS = (Literal, Union, UnionType)


def type_of(shape: Any) -> str:
    origin, arguments = get_origin(shape), get_args(shape)
    if is_typeddict(shape):
        return str(shape.__name__)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin in UNIONS:
        return " | ".join(map(type_of, arguments))
    if generic := {list: "Array<{}>", dict: "Record<{}>", tuple: "[{}]"}.get(origin):
        return generic.format(", ".join(map(type_of, arguments)))
    if shape not in SCALARS:
        raise TypeError(f"{shape} cannot cross to TypeScript")
    return SCALARS[shape]


def declaration(name: str, value: Any) -> str | None:
    """None for what the module only imported."""
    if is_typeddict(value):
        fields = "".join(
            f"  {key}{'?' if key in value.__optional_keys__ else ''}: {type_of(shape)};\n"
            for key, shape in get_type_hints(value).items()
        )
        return f"export interface {name} {{\n{fields}}}"
    if get_origin(value) in UNIONS:
        return f"export type {name} = {type_of(value)};"
    return f"export const {name} = {json.dumps(value)};" if name.isupper() else None


if __name__ == "__main__":
    wire = runpy.run_path(str(HERE / "pathshala" / "wire.py"))
    declarations = filter(None, (declaration(name, value) for name, value in wire.items()))
    (HERE / "web" / "wire.ts").write_text("\n\n".join([HEADER, *declarations]) + "\n", "utf-8")
