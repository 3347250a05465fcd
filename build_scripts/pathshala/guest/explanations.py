"""Which short Bengali explanation fits an exception."""

import os
import re
import sys
from traceback import walk_tb

from . import callers
from .imports import PACKAGES
from .isolation import WORK_FOLDER
from .network import NoNetworkError
from .words import CATALOGUE, say

OFFERED = ", ".join(PACKAGES["offered"])
BUNDLED_DATA_SETS = "load_iris, load_wine, load_breast_cancer, load_digits, load_diabetes"
PROCESS_MODULES = ("_multiprocessing", "_posixshmem", "_posixsubprocess")
# What the browser, and libraries that go through it, say instead of NoNetworkError.
NO_NETWORK = re.compile(r"NetworkError|Failed to establish")

# The first rule whose class and pattern fit wins. Named groups fill the catalogue's text.
RULES = [
    ("ValueError", r"'same_value' (longlong|uint) to long$", "indexTooLarge"),
    ("OverflowError", r"C (long|ssize_t)|index-sized|more than 32 bits", "indexTooLarge"),
    ("ValueError", r"array is too big|Maximum allowed (dimension|size)", "MemoryError"),
    ("ValueError", r"Expected (a )?2(D|-dimensional)|Reshape your data", "oneDimensional"),
    ("ValueError", r"broadcast together with (remapped )?shapes (?P<shapes>.*\))", "broadcast"),
    ("ValueError", r"could not broadcast|shape mismatch|cannot be broadcast", "shapes"),
    ("ValueError", r"must match exactly|same number of dimensions|the same shape", "shapes"),
    ("ValueError", r"^matmul|not aligned", "matrixProduct"),
    ("ValueError", r"reshape array of size (?P<size>\d+) into shape (?P<shape>.*)", "reshape"),
    ("ValueError", r"inhomogeneous|array element with a sequence", "ragged"),
    ("ValueError", r"truth value of an? (array|Series|DataFrame)", "arrayTruth"),
    ("ValueError", r"same first dimension|must be the same size|inconsistent numbers", "lengths"),
    ("ValueError", r"X has \d+ features", "features"),
    ("ValueError", r"contains? (NaN|inf)", "notFinite"),
    ("ValueError", r"could not convert string|invalid literal", "notANumber"),
    ("ValueError", r"values to unpack", "unpack"),
    ("TypeError", r"ufunc 'bitwise_xor'|unsupported operand type\(s\) for \^", "power"),
    ("TypeError", r"can only concatenate|unsupported operand|not supported between", "mixedTypes"),
    ("TypeError", r"not callable", "notCallable"),
    ("TypeError", r"not subscriptable|not iterable", "notAContainer"),
    ("TypeError", r"required .*argument|keyword argument|positional argument", "arguments"),
    ("TypeError", r"interpreted as an integer|indices must be integers", "needsInteger"),
    ("IndexError", r"only integers", "needsInteger"),
    ("IndexError", r"too many indices", "tooManyIndices"),
    ("AttributeError", r"'NoneType' object", "isNone"),
    ("AttributeError", r"'numpy' has no attribute 'trapz'", "trapezoid"),
    ("NameError", r"^name '(?P<name>.*)' is not defined", "undefinedName"),
    ("SyntaxError", r"never closed|unmatched|does not match opening", "brackets"),
    ("SyntaxError", r"unterminated .*string", "quotes"),
    ("SyntaxError", r"expected ':'", "colon"),
    ("SyntaxError", r"Maybe you meant '=='", "equals"),
    ("RuntimeError", r"can't start new thread|no other thread", "noThreads"),
    ("OSError", r"does not support processes|Function not implemented", "noThreads"),
    ("NotImplementedError", r"lacks multiprocessing|named semaphores", "noThreads"),
    ("ImportError", r"sem_open implementation", "noThreads"),
    ("ImportError", r"usable engine; tried using: '(?P<name>\w+)'", "needsPackage"),
    ("ImportError", r"optional dependency '(?P<name>\w+)'", "needsPackage"),
    ("AttributeError", r"accessor requires (?P<name>\w+)", "needsPackage"),
    ("RuntimeError", r"requires (?P<name>\w+), an optional dependency", "needsPackage"),
]


def explain(error: BaseException) -> str:
    if about_absence := _what_is_absent(error):
        return about_absence
    message = (getattr(error, "strerror", None) or "".join(map(str, error.args[:1])))[:2000]
    # Most specific class first, so that scikit-learn's own errors beat plain ValueError.
    for kind in (each.__name__ for each in type(error).__mro__):
        for rule_kind, pattern, key in RULES:
            if rule_kind == kind and (found := re.search(pattern, message)):
                return say(key, available=OFFERED, **found.groupdict())
        if kind in CATALOGUE["python"]:
            return say(kind)
    raise AssertionError("the catalogue explains BaseException")


def _what_is_absent(error: BaseException) -> str | None:
    """Libraries wrap these errors in their own, so the causes count too."""
    for cause in _chain(error):
        if isinstance(cause, NoNetworkError) or NO_NETWORK.search(str(cause.args[:1])):
            return _no_network()
        is_import_error = isinstance(error, ImportError) and isinstance(cause, ModuleNotFoundError)
        if is_import_error and (name := getattr(cause, "name", None)) and "." not in name:
            return _no_module(name, cause)
    return None


def _chain(error: BaseException) -> list[BaseException]:
    """It ends at an error that the reader's own code had dealt with."""
    chain = [error]
    while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
        if not _files_of(cause) or not callers.is_library_file(_files_of(cause)[0]):
            break
        chain.append(cause)
    return chain


def _files_of(error: BaseException) -> list[str]:
    """From where it was caught to where it was raised."""
    return [frame.f_code.co_filename for frame, _ in walk_tb(error.__traceback__)]


def _no_module(name: str, error: BaseException) -> str:
    if name in PROCESS_MODULES:
        return say("noThreads")
    if name in sys.stdlib_module_names:
        return say("notInBrowser", name=name)
    files = [file for file in _files_of(error) if "importlib" not in file]
    is_for_library = bool(files) and callers.is_library_file(files[-1])
    return say("needsPackage" if is_for_library else "noPackage", name=name, available=OFFERED)


def _no_network() -> str:
    text = say("noNetwork", loaders=BUNDLED_DATA_SETS)
    files = sorted(name for name in os.listdir(WORK_FOLDER) if _is_data_file(name))
    return f"{text} {say('filesHere', names=', '.join(files))}" if files else text


def _is_data_file(name: str) -> bool:
    return os.path.isfile(os.path.join(WORK_FOLDER, name)) and not name.endswith(".py")
