"""Changes to NumPy's compiled code that make it answer as it does on a 64-bit laptop.

Each is named after the C function that it changes. guest/numpy64/ does the rest.
"""

from pathshala.packing.patching import Patcher

# NumPy's numbers for C's types. `long` has 32 bits here, and is the type of an index.
INT, UINT, LONG, ULONG, INT64, UINT64 = 5, 6, 7, 8, 9, 10
WIDEN = f"[i32.const {LONG} => i32.const {INT64}]"

DEFAULT_INTEGER = {
    "_convert_from_type": f"i32.eq; if; {WIDEN}; call $descr_from_type; local.set 2; br 3",
    "discover_descriptor_from_pylong": (
        f"{WIDEN}; i32.const {INT64}; local.get 2; i64.const {2**31}"
    ),
    "discover_descriptor_from_pylong, for -1": f"i32.eqz; if; {WIDEN}; local.set 0; br 2; end",
    "int_default_descriptor": f"START; {WIDEN}; call $descr_from_type; end",
    "int_common_dtype": (
        "i32.const 23; i32.le_s; if; local.get 0; br_if 1;"
        f"[global.get $intp; i32.load 0 => i32.const {INT64}; call $descr_from_type; i32.load 4];"
        "local.tee 0; i32.load 0"
    ),
    "can_cast_pyscalar_scalar_to": f"i32.const 0; {WIDEN}; i32.const 12; i32.const 15",
    "PyArray_ArangeObj": f"local.get 0; {WIDEN}; call $descr_from_type; local.tee 4",
    "convert_ufunc_arguments": (
        f"br_if 0; local.get 2; i32.load 28; i32.load 16; {WIDEN}; i32.eq; br_if 0; local.get 11"
    ),
    "the array that stands for a Python integer in a ufunc": (
        f"{WIDEN}; call $descr_from_type; i32.const 0; call $zeros; local.tee 0; i32.store 32"
    ),
    "py_resolve_dtypes_generic": (
        f"{WIDEN}; call $descr_from_type; i32.const 0; call $empty; local.tee 6; i32.store 0"
    ),
    "try_trivial_scalar_call": (
        f"[i32.store $value => i64.extend_i32_s; i64.store $value]; {WIDEN};"
        "call $descr_from_type; local.set 7"
    ),
    "reducelike_promote_and_resolve": (
        f"{WIDEN}; local.set 9; block; local.get 10; i32.eqz; br_if 0; local.get 11; i32.load 32;"
        "[i32.const 3 => i32.const 7]; i32.gt_u"
    ),
}

# Among scalars, an int32 leaves the operation to an index, as it would to an int64. This is the
# start of a switch on the other scalar's type: 24 cases, of which the eighth is `long`.
DEFER_TO_AN_INDEX = "[br_table 24 0 3 1 4 2 5 9 6 9 7 => br_table 24 0 3 1 4 2 5 9 7 9 7]"
# Natively these two types are safe to use as an index. Here the cast itself checks each value.
FIT_FOR_AN_INDEX = f"""
    i32.const 16; i32.and; select; local.tee 1; call $can_cast_array_to;
    [=> local.get 4; i32.load 16; i32.const {INT64}; i32.eq;
        local.get 4; i32.load 16; i32.const {UINT}; i32.eq; i32.or;
        local.get 3; i32.load 16; i32.const {LONG}; i32.eq; i32.and; i32.or]
"""
# SciPy's ufuncs have loops for `long` and none for int64. Such a loop counts as one for int64.
LONG_LOOP_FOR_INT64 = f"""
    br 2; end; [=> i32.const {INT64}]; local.get 11;
    [=> local.get 11; i32.const {LONG}; i32.eq;
        local.get 1; local.get 12; i32.add; i32.load 0; i32.load 28; i32.load 16;
        i32.const {INT64}; i32.eq; i32.and;
        local.get 0; i32.load 44; i32.const {INT64};
        local.get 0; i32.load 32; local.get 0; i32.load 16; i32.mul; call $memchr; i32.eqz; i32.and;
        select];
    call $descr_from_type; local.tee 11; br_if 1
"""
# The four loops of a cast know it only by its message. They get the flag of `casting="same_value"`.
CHECKED_CAST = """
    [=> local.get 0; i32.const 1; i32.store8 16];
    local.get 0; local.get 1; local.get 2; local.get 3; local.get 4; i32.const {message}; call $loop
"""
# `NpyIter_Reset` fails with 0, but indexing looks for less, and would go on with unset pointers.
STOP_AT_A_FAILED_CAST = "i32.load 32; i32.const 0; call $reset; i32.const 0; [i32.lt_s => i32.le_s]"
READ_FLAGS = """
    [i32.const 0; call $fetestexcept; drop =>]; local.get 0; if; local.get 1; local.get 0;
    i32.load8_u 0; i32.store8 15; end; local.get 1; i32.const 16; i32.add; global.set $stack;
    i32.const 0; [=> call $fetestexcept]; end
"""
# A laptop's LAPACK carries on after its complaint about a NaN, and then reports its own failure.
NO_COMPLAINT = """
    drop; global.get $value_error; i32.load 0; local.get 0; [call $PyErr_SetString => drop; drop];
    local.get 4; call $PyGILState_Release
"""


def patch_core(core: Patcher) -> None:
    for function, patch in DEFAULT_INTEGER.items():
        core.code(function, patch)
    core.words(
        "the types that sums are widened to",
        [ULONG, LONG] * 4 + [ULONG],
        [UINT64, INT64] * 4 + [UINT64],
    )
    # An int32 that was asked for must be told from an index, so it is C's int, as on Linux.
    core.words(
        "PyArray_TypestrConvert and from_dlpack",
        [1, 3, LONG, INT64, 2, 4, ULONG, UINT64],
        [1, 3, INT, INT64, 2, 4, UINT, UINT64],
        times=2,
    )
    core.code("convert_to_int", DEFER_TO_AN_INDEX)
    core.code("PyArray_FromArray", FIT_FOR_AN_INDEX)
    core.code("ufunc_loop_matches", LONG_LOOP_FOR_INT64)
    for source in ("longlong", "uint"):
        message = core.address_of(f"could not cast 'same_value' {source} to long")
        core.code(f"cast_{source}_to_long", CHECKED_CAST.format(message=message), times=4)
    core.code("array_subscript and array_assign_subscript", STOP_AT_A_FAILED_CAST, times=2)
    core.rename_import("fetestexcept", "pathshala_take_flags")
    core.code("npy_get_floatstatus_barrier", READ_FLAGS)


def patch_linalg(linalg: Patcher) -> None:
    linalg.rename_import("feraiseexcept", "pathshala_raise_invalid")
    linalg.code("xerbla", NO_COMPLAINT)


PATCHES = {"numpy/_core/_multiarray_umath": patch_core, "numpy/linalg/_umath_linalg": patch_linalg}


def patched(files: dict[str, bytes]) -> dict[str, bytes]:
    """NumPy's libraries that change, out of all its files."""
    changed = {}
    for name, apply in PATCHES.items():
        [path] = [path for path in files if f"/{name}." in path and path.endswith(".so")]
        apply(patcher := Patcher(name, files[path]))
        changed[path] = patcher.result()
    return changed
