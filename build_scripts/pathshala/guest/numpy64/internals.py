"""Changes NumPy's types and functions in place, since compiled code holds on to the originals.

This is the only module that knows how CPython and NumPy lay out their objects.
"""

import ctypes
from collections.abc import Callable
from typing import Any

from . import support

Function = Callable[..., Any]

# Places in a PyTypeObject, and in NumPy's _ArrayFunctionDispatcher.
TYPE_NAME, TYPE_VECTORCALL_OFFSET, TYPE_MAPPING, TYPE_HASH = 12, 28, 56, 60
TYPE_FLAGS, TYPE_DOC = 84, 88
MAPPING_SLOTS = {"get_item": 4, "set_item": 8}
DISPATCHER_IMPLEMENTATION = 20
IMMUTABLE_TYPE, HAS_VECTORCALL = 1 << 8, 1 << 11

# C now points at these, without owning them.
_pointed_at: list[object] = []


def set_method(cls: type, name: str, method: Function) -> Callable[[], None]:
    """Returns the way to undo it."""
    original, had_vectorcall = getattr(cls, name), cls.__flags__ & HAS_VECTORCALL
    flags = _word(cls, TYPE_FLAGS, holding=cls.__flags__)

    def assign(value: Function) -> None:
        immutable = flags.value & IMMUTABLE_TYPE
        flags.value &= ~IMMUTABLE_TYPE
        setattr(cls, name, value)
        flags.value |= immutable

    def undo() -> None:
        assign(original)
        flags.value |= had_vectorcall  # Assigning `__call__` clears it.

    assign(method)
    return undo


def set_implementation(function: Any, implementation: Function) -> Callable[[], None]:
    """For a function such as np.argsort, which other array libraries know by its identity."""
    original = function._implementation

    def assign(value: Function) -> None:
        slot = _word(function, DISPATCHER_IMPLEMENTATION, holding=id(function._implementation))
        slot.value = id(value)

    _pointed_at.append(implementation)
    assign(implementation)
    return lambda: assign(original)


def rename(cls: type, name: str) -> None:
    """The docstring begins with the signature, which counts only under the type's own name."""
    old_name = cls.__name__.encode()
    name_slot = ctypes.c_char_p.from_address(id(cls) + TYPE_NAME)
    doc_slot = ctypes.c_char_p.from_address(id(cls) + TYPE_DOC)
    name_slot.value = new_name = name.encode()
    doc_slot.value = doc = (doc_slot.value or b"").replace(old_name, cls.__name__.encode(), 1)
    _pointed_at.extend([new_name, doc])


def hash_like(cls: type, model: type) -> None:
    _word(cls, TYPE_HASH).value = _word(model, TYPE_HASH).value


def divert(ufuncs: list[Any], array_type: type, index_type: type, handler: Function) -> None:
    """A call of one of `ufuncs` that has an operand of the index type goes to `handler`."""
    offset = _word(type(ufuncs[0]), TYPE_VECTORCALL_OFFSET).value
    data = support.data()
    data.array_type, data.index_type = id(array_type), id(index_type)
    data.plain_call, data.index_handler = _word(ufuncs[0], offset).value, id(handler)
    _pointed_at.append(handler)
    diverting_call = support.address_of("pathshala_call_ufunc")
    for ufunc in ufuncs:
        _word(ufunc, offset, holding=data.plain_call).value = diverting_call


def check_errors_of_indexing(array_type: type) -> None:
    mapping = _word(array_type, TYPE_MAPPING).value
    for name, offset in MAPPING_SLOTS.items():
        slot = ctypes.c_uint32.from_address(mapping + offset)
        setattr(support.data(), f"plain_{name}", slot.value)
        slot.value = support.address_of(f"pathshala_{name}")


def _word(owner: object, offset: int, holding: int | None = None) -> ctypes.c_uint32:
    word = ctypes.c_uint32.from_address(id(owner) + offset)
    if holding not in (None, word.value):
        raise RuntimeError(f"{owner!r} is laid out in a new way: look at offset {offset}")
    return word
