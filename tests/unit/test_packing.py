import sys
from importlib.util import cache_from_source

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pathshala.packing import layout, probing, wasm
from pathshala.packing.compile_in_pyodide import ALSO_DEFERRING, compiled
from pathshala.packing.drafts import SITE_PACKAGES
from pathshala.packing.edits import EDITS, ENDINGS, edited, require_applied
from pathshala.packing.wheels import lock
from pathshala.support.bundle import CORE

PATHS = st.from_regex(r"[ab]/[a-e]\.(py|pyc|so)", fullmatch=True)


@given(st.integers(0, 2**32), st.booleans())
def test_numbers_round_trip(value, signed):
    encoded = wasm.leb(value, signed)
    assert wasm.Reader(encoded).number() == value
    assert not (signed and encoded[-1] & 0x40)


def test_a_real_module_round_trips():
    original = (CORE / "pyodide.asm.wasm").read_bytes()
    module = wasm.Module(original)
    assert module.write({}) == original
    assert len(module.bodies()) == len(module.function_types()) > 1000


@given(st.dictionaries(PATHS, st.integers(0, 3_000_000)), st.lists(st.lists(PATHS, unique=True)))
def test_every_file_is_in_exactly_one_pack(sizes, traces):
    groups = layout.group(sizes, {path: path[0] for path in sizes}, traces)
    assert sorted(path for group in groups for path in group) == sorted(sizes)


def test_only_an_import_that_is_safe_to_defer_is_deferred():
    def is_deferred(source, path="sklearn/a/b.py"):
        return b"_pathshala" in compiled(f"{SITE_PACKAGES}/{path}", source.encode())

    assert is_deferred("from scipy.stats import norm\ndef f(): return norm")
    assert is_deferred("from ..tree import Tree")
    assert not is_deferred("from .c import d")
    assert not is_deferred("from sklearn.experimental import enable_halving_search_cv")
    assert not is_deferred("from scipy.stats import norm\ndef f(norm): return norm")
    assert not is_deferred("from scipy.stats import *")
    assert not is_deferred("from scipy.stats import norm", "sklearn/a/__init__.py")
    assert not is_deferred("from scipy.stats import norm", "seaborn/a.py")


def test_edits_keep_line_numbers_and_must_apply_exactly_once():
    for module, edits in EDITS.items():
        path = f"{SITE_PACKAGES}/{module.replace('.', '/')}.py"
        assert all(old.count("\n") == new.count("\n") for old, new in edits.items())
        with pytest.raises(ValueError, match="exactly once"):
            edited(path, b"")


def test_an_edit_of_a_module_that_is_gone_or_broken_fails():
    modules = [name for name in (*EDITS, *ENDINGS, *ALSO_DEFERRING) if name.startswith("scipy.")]
    bytecode = {
        name: cache_from_source(f"{SITE_PACKAGES}/{name.replace('.', '/')}.py") for name in modules
    }
    require_applied(bytecode.values(), ["scipy"])
    for gone in modules:
        with pytest.raises(ValueError, match=f"{gone} has an edit"):
            require_applied([path for name, path in bytecode.items() if name != gone], ["scipy"])


def test_every_edit_is_of_a_package_that_exists():
    known = {*sys.stdlib_module_names}.union(
        *(each["imports"] for each in lock()["packages"].values())
    )
    assert {name.partition(".")[0] for name in (*EDITS, *ENDINGS, *ALSO_DEFERRING)} <= known


def test_only_the_base_probe_may_raise_and_only_its_own_error():
    def raising(error):
        return {"outcome": {"failure": {"traceback": f"Traceback\n{error}: no\n"}}}

    probing.require_finished("numpy", {"outcome": {}})
    probing.require_finished("python", raising("EOFError"))
    for name, run, cause in [
        ("numpy", raising("EOFError"), "EOFError"),
        ("python", raising("ImportError"), "ImportError"),
        ("numpy", {"crash": "killed Python"}, "killed Python"),
        ("numpy", {"outcome": {"resetError": "KeyError"}}, "KeyError"),
    ]:
        with pytest.raises(RuntimeError, match=f"(?s){name} probe.*{cause}"):
            probing.require_finished(name, run)
