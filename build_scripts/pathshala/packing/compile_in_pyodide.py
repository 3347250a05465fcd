"""Runs inside Pyodide: compiles one zip of sources into a zip of `__pycache__` files.

SciPy's and scikit-learn's subpackages import one another at the top of each file, so that asking
for one loads nearly all. Their bytecode is compiled to make such an import when its name is first
used. Sources are served unchanged and lines keep their numbers, so tracebacks read as ever.
"""

import ast
import importlib.util
import marshal
import re
import warnings
import zipfile
from collections import Counter

# Hash-based and unchecked, so that importing never opens the source.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
DEFERRING = ("scipy", "sklearn")
# `experimental` is imported for what that does, not for a name.
ALWAYS_NEEDED = ("utils", "base", "exceptions", "externals", "experimental")
RARELY_USED = ("pydoc", "plistlib")
LINEAR_SOLVER = "_highs"
# What a package's __init__ imports is its public face and stays as it is, except for these.
ALSO_DEFERRING = ("scipy.stats._levy_stable.__init__", "matplotlib.font_manager")
HOOK = (
    "__getattr__ = __import__('_pathshala.guest.deferred').guest.deferred.importer(globals(), {!r})"
)


def worth_deferring(importer: str, target: str) -> bool:
    parts = target.split(".")
    if parts[0] not in DEFERRING or len(parts) < 2:
        return target in RARELY_USED
    if LINEAR_SOLVER in target:
        return LINEAR_SOLVER not in importer
    is_sibling = parts[:2] != importer.split(".")[:2]
    return is_sibling and not parts[1].startswith("_") and parts[1] not in ALWAYS_NEEDED


def bindings(tree: ast.Module) -> Counter[str]:
    """How often each name is bound, in any scope."""
    counts: Counter[str] = Counter()
    for node in ast.walk(tree):
        if isinstance(node, ast.alias):
            counts[(node.asname or node.name).partition(".")[0]] += 1
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            counts[node.id] += 1
        elif isinstance(node, ast.arg):
            counts[node.arg] += 1
        elif isinstance(name := getattr(node, "name", None), str):
            counts[name] += 1
    return counts


class Deferrer(ast.NodeTransformer):
    def __init__(self, module: str) -> None:
        self.module = module
        self.deferred: dict[str, tuple[str, str | None]] = {}

    def rewrite(self, tree: ast.Module) -> None:
        bound = bindings(tree)
        if bound["__getattr__"]:
            return
        first = None
        for place, statement in enumerate(tree.body):
            if isinstance(statement, ast.Import | ast.ImportFrom):
                statement.names = [
                    each for each in statement.names if self.keeps(statement, each, bound)
                ]
                tree.body[place] = statement if statement.names else ast.Pass()
                first = place if first is None and self.deferred else first
        if first is not None:
            self.visit(tree)
            tree.body[first:first] = ast.parse(HOOK.format(self.deferred)).body
        ast.fix_missing_locations(tree)

    def keeps(
        self, statement: ast.Import | ast.ImportFrom, alias: ast.alias, bound: Counter[str]
    ) -> bool:
        source: tuple[str, str | None] = (alias.name, None)
        if isinstance(statement, ast.ImportFrom):
            relative = "." * statement.level + (statement.module or "")
            source = (
                importlib.util.resolve_name(relative, self.module.rpartition(".")[0]),
                alias.name,
            )
        if not worth_deferring(self.module, ".".join(filter(None, source))):
            return True
        name = alias.asname or alias.name
        if name.startswith("scipy.") and name.replace("sparse.", "").count(".") == 1:
            alias.name = "scipy"  # It imports these subpackages itself, when they are first used.
        if name == "*" or bound[name] != 1:
            return True
        self.deferred[name] = source
        return False

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id not in self.deferred:
            return node
        call = ast.Call(ast.Name("__getattr__", ast.Load()), [ast.Constant(node.id)], [])
        return ast.copy_location(call, node)


def module_at(path: str) -> str:
    within = re.sub(r"^lib/python[\d.]+/(site-packages/)?", "", path)
    return within.removesuffix(".py").replace("/", ".")


def compiled(path: str, source: bytes) -> bytes:
    module = module_at(path)
    program: bytes | ast.Module = source
    is_inner = module.partition(".")[0] in DEFERRING and not module.endswith("__init__")
    if is_inner or module in ALSO_DEFERRING:
        program = ast.parse(source)
        Deferrer(module).rewrite(program)
    return HEADER + marshal.dumps(compile(program, f"/{path}", "exec", dont_inherit=True))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    with (
        zipfile.ZipFile("/tmp/input.zip") as sources,
        zipfile.ZipFile("/tmp/output.zip", "w") as bytecode,
    ):
        for path in sources.namelist():
            try:
                code = compiled(path, sources.read(path))
            except SyntaxError:
                continue  # A template, say. Importing it fails as it would anywhere.
            bytecode.writestr(importlib.util.cache_from_source(path), code)
