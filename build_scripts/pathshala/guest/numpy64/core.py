"""Adapts NumPy, once it has been imported."""

import sys

import numpy as np

from . import arithmetic, float_errors, indices, internals


def adapt() -> None:
    _name_types()
    # NumPy's hash of a C int is not Python's for the largest values, unless pointers have 64 bits.
    internals.hash_like(np.int32, np.intp)
    internals.check_errors_of_indexing(np.ndarray)
    indices.adapt()
    arithmetic.adapt()
    float_errors.adapt()


def _name_types() -> None:
    """The names go with the types that `np.int32` and `np.uint32` now are."""
    titles = {"int32": "Int32", "uint32": "UInt32", "intp": "Intp", "uintp": "UIntp"}
    for name, title in titles.items():
        dtype = np.dtype(name)
        internals.rename(dtype.type, f"numpy.{name}")
        internals.rename(type(dtype), f"numpy.dtypes.{title}DType")
        setattr(np.dtypes, f"{title}DType", type(dtype))
    vars(np.dtypes).update(LongDType=type(np.dtype("long")), ULongDType=type(np.dtype("ulong")))
    # A library's indices print as the int64 that they are natively.
    sys.modules["numpy._core.arrayprint"]._typelessdata.append(np.intp)
    internals.set_method(np.intp, "__repr__", lambda index: repr(np.int64(index)))
