"""Loads web/numpy/support.wat. NumPy's patched libraries link to it, so it comes before them."""

import ctypes
import os
from functools import cache


class Data(ctypes.Structure):
    _fields_ = [
        ("array_type", ctypes.c_void_p),
        ("index_type", ctypes.c_void_p),
        ("plain_call", ctypes.c_void_p),
        ("index_handler", ctypes.c_void_p),
        ("flags", ctypes.c_int),
        ("plain_get_item", ctypes.c_void_p),
        ("plain_set_item", ctypes.c_void_p),
    ]


@cache
def library() -> ctypes.CDLL:
    return ctypes.CDLL(os.path.join(os.path.dirname(__file__), "libsupport.so"), ctypes.RTLD_GLOBAL)


def data() -> Data:
    return Data.in_dll(library(), "pathshala_data")


def address_of(function: str) -> int:
    return ctypes.cast(library()[function], ctypes.c_void_p).value or 0


def adapt() -> None:
    library()
