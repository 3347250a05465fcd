"""Explains an exception that comes of something that is not here: a module, or the network."""

import re
import sys
from pathlib import Path
from traceback import walk_tb

from ..wire import Phrase
from . import callers, packages
from .network import NoNetworkError
from .phrases import phrase

BUNDLED_DATA_SETS = "load_iris, load_wine, load_breast_cancer, load_digits, load_diabetes"
PROCESS_MODULES = ("_multiprocessing", "_posixshmem", "_posixsubprocess")
# What the browser, and libraries that go through it, say instead of NoNetworkError.
NO_NETWORK = re.compile(r"NetworkError|Failed to establish")


def what_is_absent(error: BaseException, folder: str) -> list[Phrase]:
    """Libraries wrap these errors in their own, so the causes count too."""
    for cause in _chain(error):
        if isinstance(cause, NoNetworkError) or NO_NETWORK.search(str(cause.args[:1])):
            return _no_network(folder)
        is_import_error = isinstance(error, ImportError) and isinstance(cause, ModuleNotFoundError)
        if is_import_error and (name := getattr(cause, "name", None)) and "." not in name:
            return [_no_module(name, cause)]
    return []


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


def _no_module(name: str, error: BaseException) -> Phrase:
    if name in PROCESS_MODULES:
        return phrase("noThreads")
    if name in sys.stdlib_module_names:
        return phrase("notInBrowser", name=name)
    files = [file for file in _files_of(error) if "importlib" not in file]
    is_for_library = bool(files) and callers.is_library_file(files[-1])
    key = "needsPackage" if is_for_library else "noPackage"
    return phrase(key, name=name, available=", ".join(packages.offered))


def _no_network(folder: str) -> list[Phrase]:
    files = [path for path in sorted(Path(folder).glob("*")) if path.is_file()]
    names = ", ".join(path.name for path in files if path.suffix != ".py")
    no_network = phrase("noNetwork", loaders=BUNDLED_DATA_SETS)
    return [no_network, phrase("filesHere", names=names)] if names else [no_network]
