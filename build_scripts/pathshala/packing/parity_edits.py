"""Edits that make Python and its libraries answer as they do on a 64-bit laptop."""

# When one of these modules has run, it calls `adapt` in that module of guest/.
ADAPTERS = {
    "concurrent.futures.thread": "thread_pool",
    "numpy._distributor_init": "numpy64.support",
    "numpy.__init__": "numpy64.core",
    "numpy.random.__init__": "numpy64.legacy_random",
    "pandas.__init__": "tables",
    "scipy.sparse.csgraph.__init__": "numpy64.compiled_callers",
    "sklearn.utils.random": "numpy64.compiled_callers",
}

INDICES = "__import__('_pathshala.guest.numpy64.indices').guest.numpy64.indices"
WIDENED = f"{INDICES}.widened"

# For each module, the old text and the new.
EDITS = {
    # See guest/recursion.py.
    "functools": {
        "maxsize, 128\n        wrapper = _lru_cache_wrapper(": (
            "maxsize, 128\n        wrapper = _cached("
        ),
        "(user_function):\n        wrapper = _lru_cache_wrapper(": (
            "(user_function):\n        wrapper = _cached("
        ),
        "from _functools import _lru_cache_wrapper": (
            "_cached_in_python = _lru_cache_wrapper; "
            "from _functools import _lru_cache_wrapper; _cached = _lru_cache_wrapper"
        ),
    },
    # With one thread, such a wait can never end.
    "threading": {
        "if timeout is None:\n                waiter.acquire()": (
            "if timeout is None:\n                "
            "raise RuntimeError('there is no other thread to wait for')"
        ),
    },
    # Pyodide's advice here is to install time zones, which guest/startup.py has seen to.
    "zoneinfo._common": {'if "tzdata" not in sys.modules:': "if False:"},
    # A laptop's LAPACK is newer, and refuses NaN.
    "numpy.linalg._linalg": {
        "\n    m, n = a.shape[-2:]\n    if compute_uv:": (
            "    if isnan(a).any(): _raise_linalgerror_svd_nonconvergence(None, None)"
            "\n    m, n = a.shape[-2:]\n    if compute_uv:"
        ),
    },
    # np.int32 is C's int, as on Linux, which leaves `long` to mean an index.
    "numpy._core._type_aliases": {
        "for k, v in typeinfo.items():": (
            "for k, v in (typeinfo | {'int32': dtype('i'), 'uint32': dtype('I')}).items():"
        ),
        '"int_": "intp",': '"int_": "int64",',
        '"uint": "uintp",': '"uint": "uint64",',
    },
    # Their C knows a 32-bit integer only as `long`.
    "scipy.optimize._lbfgsb_py": {"if HAS_ILP64 else np.int32": "if HAS_ILP64 else np.intp"},
    "scipy.optimize._slsqp_py": {"if HAS_ILP64 else np.int32": "if HAS_ILP64 else np.intp"},
    "scipy.integrate._ode": {
        f"np.int32)        # {solver}_STATE": f"np.intp)  # {solver}_STATE"
        for solver in ("VODE", "ZVODE")
    },
    "scipy.optimize._numdiff": {
        "(A != 0).astype(np.int32)": "(A != 0).astype(np.intp)",
        "n, A.indices, A.indptr)": "n, A.indices.astype(np.intp), A.indptr.astype(np.intp))",
    },
    "scipy.signal._max_len_seq": {"taps_dtype = np.int32 if": "taps_dtype = np.intp if"},
    # These take the reader's int64 for an index. The cast checks its values.
    "scipy.signal._peak_finding": {
        "casting='safe'": "casting='same_kind'",
        "*prominence_data)": f"*map({INDICES}.narrowed_if_it_fits, prominence_data))",
    },
    # Sparse arithmetic is compiled code of its own, which would wrap. A conversion, which has
    # one type to upcast, must not turn indices into np.int32.
    "scipy.sparse._sputils": {
        "t = _upcast_memo.get(hash(args))": (
            f"args = tuple(map({INDICES}.wide_type, args)) if len(args) > 1 else args; "
            f"t = np.intp if {INDICES}.wide_type(args[0]) is not args[0] "
            "else _upcast_memo.get(hash(args))"
        ),
    },
    "scipy.sparse._dia": {
        "self.offsets, self.data,\n                                   other.shape[1]": (
            f"self.offsets, {WIDENED}(self.data),\n other.shape[1]"
        ),
        "other.offsets, other.data)": f"other.offsets, {WIDENED}(other.data))",
    },
    # SciPy's own tests expect these counts to have the default type.
    "scipy.stats._stats_py": {"a.shape[0] - binnedpoints": f"{WIDENED}(a.shape[0] - binnedpoints)"},
    "scipy.ndimage._measurements": {
        f"counts = np.bincount({labels})": f"counts = {WIDENED}(np.bincount({labels}))"
        for labels in ("new_labels", "labels.ravel()")
    },
    # Its cache would take np.int32 and an index for one type.
    "pandas.core.dtypes.cast": {
        "type(fill_value),  # type": "(type(fill_value), dtype.type),  # type"
    },
    # Joined to Python's integers, these would no longer be the indices that compiled code takes.
    "pandas.core.internals.managers": {
        "np.append(self._blklocs, 0)": "np.append(self._blklocs, np.intp(0))",
        "np.append(self._blknos, len(self.blocks))": (
            "np.append(self._blknos, np.intp(len(self.blocks)))"
        ),
        "[[0], self._blklocs]": "[[0], self._blklocs], dtype=np.intp",
        "[[len(self.blocks)], self._blknos]": "[[len(self.blocks)], self._blknos], dtype=np.intp",
    },
    # A column of indices is int64, wherever they came from.
    "pandas.core.construction": {
        "    return subarr\n\n\ndef range_to_ndarray": (
            f"    return {WIDENED}(subarr)\n\n\ndef range_to_ndarray"
        ),
    },
    "pandas.core.internals.construction": {
        "    # _prep_ndarraylike ensures that": f"    values = {WIDENED}(values)  #",
    },
}
