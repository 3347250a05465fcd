"""Edits that make the libraries import faster: for each module, the old text and the new."""

UNUSED = "('f2py', 'testing')"
WITHOUT_SIGNATURE = r'str(doc).split("\n", 1)[1].lstrip(" \n")'
MEMO = "__import__('_pathshala.guest.memo').guest.memo"
EDITS = {
    # Two copies of NumPy's namespace would load its Fortran compiler and its test tools.
    "scipy._external.array_api_compat._internal": {
        'exec(f"from {mod.__name__} import *", objs)': (
            f"objs = {{n: getattr(mod, n) for n in mod.__all__ if n not in {UNUSED}}}"
        ),
        'if not n.startswith("_") and': f'if not n.startswith("_") and n not in {UNUSED} and',
    },
    "sklearn.externals.array_api_compat.numpy.__init__": {
        "from numpy import *  # noqa": (
            "import numpy as _np; globals().update({n: getattr(_np, n) "
            f"for n in _np.__all__ if n not in {UNUSED}}})  # noqa"
        ),
    },
    # Assembling docstrings is over a third of these libraries' import time: see guest/memo.py.
    "matplotlib.artist": {
        "in ArtistInspector(cls).get_setters()": (
            f"in {MEMO}.about(cls, 'setters', "
            "lambda: ' '.join(ArtistInspector(cls).get_setters())).split()"
        ),
        "+ kwdoc(cls))": f"+ {MEMO}.about(cls, 'set', lambda: kwdoc(cls)))",
    },
    "matplotlib._docstring": {
        "(key, kwdoc(cls))": f"(key, {MEMO}.about(cls, 'kwdoc', lambda: kwdoc(cls)))",
    },
    "scipy._lib._array_api": {
        "doc = FunctionDoc(f)": "notes = []",
        "doc['Notes'].append(note)": "notes.append(note)",
        WITHOUT_SIGNATURE: f"{MEMO}.extended(FunctionDoc, f, 'Notes', notes)",
    },
    "scipy._lib._util": {
        "doc = FunctionDoc(wrapper)\n        doc['Extended Summary'].append(": (
            "\n        notes = ("
        ),
        f"wrapper.__doc__ = {WITHOUT_SIGNATURE}": (
            f"wrapper.__doc__ = {MEMO}.extended(FunctionDoc, wrapper, 'Extended Summary', [notes])"
        ),
    },
    "scipy.stats._new_distributions": {
        "_combine_docs(_module[dist_name])": (
            f"{MEMO}.about(_module[dist_name], 'doc', lambda: _combine_docs(_module[dist_name]))"
        ),
    },
    # An unseeded example in those docstrings would give each build's packs new names.
    "scipy.stats._distribution_infrastructure": {
        "{repr(X.sample(shape=(4,)))}": "{repr(X.sample(shape=(4,), rng=rng))}",
    },
    # It would indent every stock paragraph for each docstring, used or not.
    "scipy._lib.doccer": {
        "in docdict.items():\n        lines = dstr.expandtabs()": (
            "in [each for each in docdict.items() if f'({each[0]})' in docstring]:\n"
            "        lines = dstr.expandtabs()"
        ),
    },
    # Each of these would import a whole subpackage, for something that few programs use.
    "scipy.stats._levy_stable.__init__": {
        "Cotes_table = np.array(": "_table = lambda: np.array(",
        "Cotes = np.array(": "_cotes = lambda Cotes_table: np.array(",
        "n = level\n": "n = level; Cotes = _cotes(_table())\n",
    },
    "scipy.stats._morestats": {
        "_get_As_weibull = ": "_get_As_weibull = lambda c: ",
        "fill_value=_Avals_weibull[-1])": "fill_value=_Avals_weibull[-1])(c)",
    },
    "scipy.stats._fit": {
        "=optimize.differential_evolution):": (
            "=lambda *a, **k: optimize.differential_evolution(*a, **k)):"
        ),
    },
    "sklearn.utils.fixes": {
        "= scipy.sparse.linalg.cg\n": "= lambda *a, **k: scipy.sparse.linalg.cg(*a, **k)\n",
        "from scipy.sparse.csgraph import (\n        laplacian,": (
            "laplacian = lambda *a, **k: (\n        scipy.sparse.csgraph.laplacian(*a, **k)"
        ),
    },
}
