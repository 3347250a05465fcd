"""Says in plain words what an exception's own message proves, and no more."""

import re

from ..wire import Phrase
from . import packages
from .phrases import phrase

NUMBER = r"'(?:int|float|numpy\.(?:int|float)\d+)'"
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
    ("ValueError", r"All arrays must be of the same length|^Length of values", "columnLengths"),
    ("ValueError", r"invalid literal for int.*: '\s*-?\d+\.\d*\s*'$", "decimalText"),
    ("ValueError", r"label type: '?continuous|^continuous is not supported", "continuousLabels"),
    ("ValueError", r"X has \d+ features", "features"),
    ("ValueError", r"contains? (NaN|inf)", "notFinite"),
    ("ValueError", r"could not convert string|invalid literal", "notANumber"),
    ("ValueError", r"values to unpack", "unpack"),
    ("TypeError", rf"ufunc 'bitwise_xor'|for \^: {NUMBER} and {NUMBER}", "power"),
    ("TypeError", r"can't multiply sequence by non-int", "repeatedSequence"),
    ("TypeError", r"^sequence item \d+: expected str", "joinNeedsText"),
    ("TypeError", r"can only concatenate str \(not \"(int|float)", "textAndNumber"),
    ("TypeError", rf"'str' and {NUMBER}|{NUMBER} and 'str'", "textAndNumber"),
    ("TypeError", r"with dtype '?str|Could not convert .* to numeric", "textColumn"),
    ("TypeError", r"can only concatenate|unsupported operand|not supported between", "mixedTypes"),
    ("TypeError", r"^'(str|tuple)' object does not support item assignment", "unchangeable"),
    ("TypeError", r"^'NoneType' object", "isNone"),
    ("TypeError", r"object is not callable", "notCallable"),
    ("TypeError", rf"^{NUMBER} object is not (subscriptable|iterable)", "notAContainer"),
    ("TypeError", rf"^object of type {NUMBER} has no len", "notAContainer"),
    ("TypeError", r"required .*argument|keyword argument|positional argument", "arguments"),
    (
        "TypeError",
        r"takes (no|exactly|at most) (\w+ )?argument|expected .* arguments?, got",
        "arguments",
    ),
    ("TypeError", r"float(64)?' object cannot be interpreted as an integer", "needsInteger"),
    ("TypeError", r"indices must be integers.*, not '?(numpy\.)?float", "needsInteger"),
    ("TypeError", r"indices must be integers.*, not '?str", "textIndex"),
    ("TypeError", r"interpreted as an integer|indices must be integers", "notAnInteger"),
    ("IndexError", r"only integers|must be of integer", "notAnInteger"),
    ("IndexError", r"too many indices", "tooManyIndices"),
    ("IndexError", r"boolean index did not match|shape mismatch", "shapes"),
    ("IndexError", r"\bempty\b", "isEmpty"),
    ("IndexError", r"^(?!.*out.of.(range|bounds))|^Replacement index", "BaseException"),
    ("ValueError", r"\(\) (arg is an empty sequence|iterable argument is empty)", "isEmpty"),
    ("AttributeError", r"'NoneType' object", "isNone"),
    ("AttributeError", r"'numpy' has no attribute 'trapz'", "trapezoid"),
    ("AttributeError", r"^(?!.*(has no attribute|accessor requires))", "BaseException"),
    ("NameError", r"^name '(?P<name>.*)' is not defined", "undefinedName"),
    ("TabError", r"", "tabs"),
    ("IndentationError", r"unexpected indent", "unexpectedIndent"),
    ("IndentationError", r"expected an indented block", "expectedIndent"),
    ("IndentationError", r"unindent does not match", "unevenIndent"),
    ("SyntaxError", r"never closed|unmatched|does not match opening|expecting '\}'", "brackets"),
    ("SyntaxError", r"unterminated .*string", "quotes"),
    ("SyntaxError", r"^invalid character '(?P<sign>.)'", "strayCharacter"),
    ("SyntaxError", r"^cannot assign to (literal|expression|function call)", "assignedTo"),
    ("SyntaxError", r"^'return' outside function", "returnOutside"),
    ("SyntaxError", r"^positional argument follows keyword", "argumentOrder"),
    ("SyntaxError", r"^leading zeros", "leadingZero"),
    ("SyntaxError", r"'unicodeescape' codec", "backslash"),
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


def message_of(error: BaseException) -> str:
    return (getattr(error, "strerror", None) or "".join(map(str, error.args[:1])))[:2000]


def explain(error: BaseException) -> Phrase:
    message = message_of(error)
    # Most specific class first, so that scikit-learn's own errors beat plain ValueError.
    for kind in (each.__name__ for each in type(error).__mro__):
        for rule_kind, pattern, key in RULES:
            if rule_kind == kind and (found := re.search(pattern, message)):
                return phrase(key, available=", ".join(packages.offered), **found.groupdict())
        if kind in EXPLAINED_CLASSES:
            return phrase(kind)
    raise AssertionError("BaseException has an explanation")
