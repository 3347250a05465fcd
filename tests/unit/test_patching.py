import pytest
from hypothesis import given
from hypothesis import strategies as st
from pathshala.packing import wasm
from pathshala.packing.patching import Patcher, PatchError

CONST, CALL, DROP, END = b"\x41", b"\x10", b"\x1a", b"\x0b"


def library(*bodies):
    code = wasm.vector(wasm.sized(b"\0" + body + END) for body in bodies)
    return wasm.HEADER + bytes([wasm.Section.CODE]) + wasm.sized(code)


def call(argument, function):
    return CONST + wasm.leb(argument, signed=True) + CALL + wasm.leb(function)


@given(st.integers(0, 2**31 - 1), st.integers(0, 2**20))
def test_a_patch_changes_its_place_and_keeps_what_it_learnt(value, function):
    others = call(7, function + 1)
    patcher = Patcher("a", library(call(7, function) + DROP, others, call(7, function)))
    patcher.code("first", f"[i32.const 7 => i32.const {value}]; call $found; drop")
    patcher.code("second", "i32.const 7; call $found; [=> drop]; end")
    assert patcher.result() == library(
        call(value, function) + DROP, others, call(7, function) + DROP
    )


@pytest.mark.parametrize("count", [0, 2])
def test_a_patch_must_apply_as_often_as_it_says(count):
    patcher = Patcher("a", library(call(7, 1) * count))
    with pytest.raises(PatchError, match=f"applies {count} times to a, not 1: widening"):
        patcher.code("widening", "[i32.const 7 => i32.const 9]; call $any")
