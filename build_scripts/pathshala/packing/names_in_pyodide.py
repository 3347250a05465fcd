"""Runs inside Pyodide: lists the public names of some modules, for the editor to complete."""

import importlib
import inspect
import json
import re
import warnings
import zipfile
from contextlib import suppress
from types import ModuleType
from typing import Any

LONGEST_SIGNATURE = 400
ARRAYS = "array arange linspace zeros ones empty full eye sort concatenate column_stack loadtxt"
SAME_KIND = "fit copy reshape ravel flatten astype strip lower upper replace dropna sort_values"
# What a call gives, where no annotation says. A comma stands between the parts of a tuple.
GIVES = {
    **{f"numpy.{name}": "numpy.ndarray" for name in ARRAYS.split()},
    "numpy.random.default_rng": "numpy.random.Generator",
    "matplotlib.pyplot.subplots": "matplotlib.pyplot.Figure,matplotlib.pyplot.Axes",
    "matplotlib.pyplot.subplot": "matplotlib.pyplot.Axes",
    "matplotlib.pyplot.Figure.add_subplot": "matplotlib.pyplot.Axes",
    "pandas.read_csv": "pandas.DataFrame",
    "pandas.read_excel": "pandas.DataFrame",
    "builtins.input": "builtins.str",
    "builtins.sorted": "builtins.list",
    "builtins.str.split": "builtins.list",
}
# Each of these draws an array.
GENERATORS = ("numpy.random", "numpy.random.Generator")
# scikit-learn's docstrings list what fitting will set.
FITTED_ATTRIBUTE = re.compile(r"^\s*([a-z]\w*_) : ", re.MULTILINE)

scopes: dict[str, dict[str, dict[str, str]]] = {}
# The name of each class's scope.
classes: dict[type, str] = {}


def public(owner: Any) -> dict[str, Any]:
    found = {}
    for name in getattr(owner, "__all__", None) or dir(owner):
        # Some names are there only to raise an error that says where they went.
        with suppress(Exception):
            if not name.startswith("_"):
                found[name] = getattr(owner, name)
    return found


def signature_of(name: str, function: Any) -> str:
    try:
        signature = inspect.signature(function)
    except ValueError, TypeError, NameError:
        # Compiled code has it at the top of its docstring.
        found = re.match(rf"\s*(?:\w+\.)?{name}(\(.*?\))", function.__doc__ or "", re.DOTALL)
        text = " ".join(found[1].split()) if found else "(…)"
    else:
        parameters = [
            each.replace(annotation=each.empty)
            for each in signature.parameters.values()
            if each.name != "self"
        ]
        text = re.sub(r"=<[^>]*>", "=…", str(inspect.Signature(parameters)))
    return text if len(text) <= LONGEST_SIGNATURE else f"{text[:LONGEST_SIGNATURE]}…)"


def result_of(scope: str, name: str, function: Any, is_method: bool) -> str | None:
    if f"{scope}.{name}" in GIVES:
        return GIVES[f"{scope}.{name}"]
    if scope in GENERATORS and name != "seed":
        return "numpy.ndarray"
    annotation = ""
    with suppress(Exception):
        annotation = str(function.__annotations__["return"])
    first = re.split(r"\W+", annotation)[0]
    if is_method and (first == "Self" or name in SAME_KIND.split()):
        return scope
    return next((each for kind, each in classes.items() if kind.__name__ == first), None)


def describe(scope: str, owner: Any) -> None:
    is_module = isinstance(owner, ModuleType)
    members = scopes[scope] = {}
    for name, value in public(owner).items():
        member = {}
        if isinstance(value, ModuleType):
            if f"{scope}.{name}" not in modules:
                continue
        elif callable(value):
            member["signature"] = signature_of(name, value)
            is_class = isinstance(value, type)
            gives = classes.get(value) if is_class else result_of(scope, name, value, not is_module)
            member |= {"gives": gives} if gives else {}
        # A distribution of SciPy's is an object, and they all have the same methods.
        bases = [kind for kind in type(value).__mro__ if kind.__name__.startswith("rv_")]
        if known := next(filter(classes.__contains__, bases), None):
            member["scope"] = classes[known]
        members[name] = member
    if not is_module:
        members.update({name: {} for name in FITTED_ATTRIBUTE.findall(owner.__doc__ or "")})
    for name in modules:
        if name.rpartition(".")[0] == scope:
            members[name.rpartition(".")[2]] = {"scope": name}


warnings.simplefilter("ignore")
importlib.import_module("_pathshala.guest.startup")
with zipfile.ZipFile("/tmp/input.zip") as given:
    wanted = given.read("modules").decode().split()
modules = {}
for module_name in wanted:
    # The editor does without a package that cannot be imported. A block that tries is told why.
    with suppress(Exception):
        modules[module_name] = importlib.import_module(module_name)
for module_name, module in modules.items():
    for class_name, kind in public(module).items():
        if isinstance(kind, type) and not issubclass(kind, BaseException):
            classes.setdefault(kind, f"{module_name}.{class_name}")
for module_name, module in modules.items():
    describe(module_name, module)
for kind, scope_name in classes.items():
    describe(scope_name, kind)
with zipfile.ZipFile("/tmp/output.zip", "w") as output:
    output.writestr("names", json.dumps({"scopes": scopes}, separators=(",", ":")))
