"""Keeps what one run leaves behind from the next, short of starting a new interpreter."""

import ast
import builtins
import gc
import os
import shutil
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from types import ModuleType
from typing import Any, TextIO

# Pyodide warns threadpoolctl, which scikit-learn calls. The reader can do nothing about it.
PLATFORM_WARNING = r".*as_object_map"
# Calls that change a library in ways that no public function undoes.
LASTING_CALLS = {"setattr", "delattr", "reload", "register", "register_cmap", "addfont"}
LASTING_CALLS |= {"settrace", "setprofile", "addaudithook", "setlocale", "set_color_codes"}
# Through these a program can leave things in the worker, where nothing resets them.
JAVASCRIPT_MODULES = {"js", "pyodide", "pyodide_js", "_pyodide"}


@contextmanager
def fresh_state(main: ModuleType, streams: Sequence[TextIO], folder: str) -> Iterator[None]:
    # After a snapshot, every visit would otherwise draw the same "random" numbers.
    for name in ("random", "numpy.random"):
        if name in sys.modules:
            sys.modules[name].seed()
    with ExitStack() as undo:
        os.chdir(folder)
        undo.callback(_empty, folder)
        undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        undo.callback(sys.modules.__setitem__, "__main__", sys.modules["__main__"])
        undo.callback(gc.enable)
        for mapping in (vars(builtins), os.environ):
            undo.callback(_restore, mapping, dict(mapping))
        replaced = dict(zip(("stdin", "stdout", "stderr"), streams, strict=True))
        others = {"argv": [], "path": [folder, *filter(None, sys.path)]}
        for name, value in (replaced | others).items():
            undo.callback(setattr, sys, name, getattr(sys, name))
            setattr(sys, name, value)
        undo.enter_context(warnings.catch_warnings())
        warnings.filterwarnings("ignore", PLATFORM_WARNING)
        sys.modules["__main__"] = main
        yield


def alters_libraries(tree: ast.AST, imported: set[str]) -> bool:
    """Whether it assigns into an import, as in `np.mean = 3`, or calls JavaScript.

    `imported` has the names that earlier blocks imported, and gains this one's.
    """
    nodes = list(ast.walk(tree))
    aliases = [node for node in nodes if isinstance(node, ast.alias)]
    imported |= {(alias.asname or alias.name).partition(".")[0] for alias in aliases}
    for node in nodes:
        if isinstance(node, ast.Assign) and _root(node.value) in imported:
            imported.update(target.id for target in node.targets if isinstance(target, ast.Name))
    for node in nodes:
        if _modules_of(node) & JAVASCRIPT_MODULES:
            return True
        if isinstance(node, ast.Call):
            if getattr(node.func, "id", getattr(node.func, "attr", "")) in LASTING_CALLS:
                return True
        elif isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
            is_setting = ast.unparse(node.value).endswith(("rcParams", "environ"))
            if _root(node) in imported and not is_setting:
                return True
    return False


def _modules_of(node: ast.AST) -> set[str]:
    match node:
        case ast.Import(names):
            return {each.name.partition(".")[0] for each in names}
        case ast.ImportFrom(str(module)):
            return {module.partition(".")[0]}
    return set()


def _root(node: ast.expr) -> str | None:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else None


def _restore(mapping: Any, saved: dict[str, Any]) -> None:
    for key in set(mapping) - set(saved):
        del mapping[key]
    mapping.update(saved)


def _empty(folder: str) -> None:
    for name, module in list(sys.modules.items()):
        path = vars(module).get("__file__") if isinstance(module, ModuleType) else None
        if isinstance(path, str) and path.startswith(folder):
            del sys.modules[name]
    sys.path_importer_cache.pop(folder, None)
    os.chdir("/")
    shutil.rmtree(folder, ignore_errors=True)
    os.makedirs(folder, exist_ok=True)
    os.chdir(folder)


def stop_watching_floats() -> None:
    if watch := sys.modules.get(f"{__package__}.numpy64.float_watch"):
        watch.stop()


def _reset_numpy(numpy: Any) -> None:
    numpy.seterr(divide="warn", over="warn", under="ignore", invalid="warn")
    stop_watching_floats()
    options = sys.modules["numpy._core.printoptions"]
    options.format_options.set(options.default_format_options_dict.copy())


def _reset_matplotlib(matplotlib: Any) -> None:
    backend, ours = matplotlib.rcParams._get("backend"), os.environ["MPLBACKEND"]
    dict.update(matplotlib.rcParams, matplotlib.rcParamsOrig, backend=ours)
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close("all")
        if backend != ours:
            pyplot.switch_backend(ours)


def _reset_pandas(pandas: Any) -> None:
    with warnings.catch_warnings(action="ignore"):
        pandas.reset_option("^(display|mode)")


def _reset_logging(logging: Any) -> None:
    logging.root.handlers.clear()
    logging.root.setLevel(logging.WARNING)
    logging.disable(logging.NOTSET)
    for logger in logging.root.manager.loggerDict.values():
        handlers = getattr(logger, "handlers", [])
        handlers[:] = [each for each in handlers if isinstance(each, logging.NullHandler)]


RESETS: dict[str, Callable[[Any], object]] = {
    "numpy": _reset_numpy,
    "matplotlib": _reset_matplotlib,
    "pandas": _reset_pandas,
    "logging": _reset_logging,
    "decimal": lambda decimal: decimal.setcontext(decimal.Context()),
    "sklearn._config": lambda config: vars(config._threadlocal).clear(),
}


def reset_libraries() -> None:
    for name, reset in RESETS.items():
        if name in sys.modules:
            reset(sys.modules[name])
