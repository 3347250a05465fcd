"""Which short explanation fits an exception."""

import re

from ..wire import Phrase
from . import packages
from .phrases import phrase

# The first rule whose class and pattern fit wins. Named groups fill the phrase.
RULES = [
    ("ValueError", r"'same_value' (longlong|uint) to long$", "indexTooLarge"),
    ("OverflowError", r"C ssize_t|index-sized|more than 32 bits", "indexTooLarge"),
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
    ("OSError", r"does not support processes", "noThreads"),
    ("NotImplementedError", r"lacks multiprocessing|named semaphores", "noThreads"),
    ("ImportError", r"sem_open implementation", "noThreads"),
    ("ImportError", r"usable engine; tried using: '(?P<name>\w+)'", "needsPackage"),
    ("ImportError", r"optional dependency '(?P<name>\w+)'", "needsPackage"),
    ("AttributeError", r"accessor requires (?P<name>\w+)", "needsPackage"),
    ("RuntimeError", r"requires (?P<name>\w+), an optional dependency", "needsPackage"),
]
# These classes have a general explanation, under their own name.
EXPLAINED_CLASSES = {
    "SyntaxError",
    "IndentationError",
    "NameError",
    "UnboundLocalError",
    "TypeError",
    "ValueError",
    "IndexError",
    "AxisError",
    "KeyError",
    "AttributeError",
    "ZeroDivisionError",
    "OverflowError",
    "FloatingPointError",
    "ZoneInfoNotFoundError",
    "ImportError",
    "FileNotFoundError",
    "RecursionError",
    "MemoryError",
    "AssertionError",
    "EOFError",
    "LinAlgError",
    "NotFittedError",
    "InvalidParameterError",
    "BaseException",
}


def explain(error: BaseException) -> Phrase:
    message = (getattr(error, "strerror", None) or "".join(map(str, error.args[:1])))[:2000]
    # Most specific class first, so that scikit-learn's own errors beat plain ValueError.
    for kind in (each.__name__ for each in type(error).__mro__):
        for rule_kind, pattern, key in RULES:
            if rule_kind == kind and (found := re.search(pattern, message)):
                return phrase(key, available=", ".join(packages.offered), **found.groupdict())
        if kind in EXPLAINED_CLASSES:
            return phrase(kind)
    raise AssertionError("BaseException has an explanation")
