"""Packs the Python that the site needs into two archives. This runs in Pyodide.

One is what Python needs in order to start. The other downloads while it does, and since Python
unpacks that one itself, it can be packed better than browsers allow.
"""

import ast
import io
import marshal
import sys
from collections.abc import Iterable, Iterator
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from compression import zstd

SOURCE, WHEELS = Path("/source"), Path("/wheels")
WORKER = "undercroft.web.worker"
# Every module in these is packed, since they are loaded by names that are put together in play.
LOADED_BY_NAME = ("undercroft.games", "undercroft.bots", "undercroft.reviews", "encodings")
# No import statement names these: the interpreter and msgspec load them from C.
LOADED_FROM_C = ("_pylong", "_strptime", "decimal", "uuid")
# These serve debugging, prompts, processes and networks. They are packed only if our own code or
# a wheel imports them, or a packed module needs them in order to load.
UNLESS_NEEDED = (
    *("_pydatetime", "_pyrepl", "argparse", "concurrent.futures.process", "ctypes", "doctest"),
    *("email", "http", "importlib.metadata", "multiprocessing", "pdb", "plistlib", "pydoc"),
    *("rlcompleter", "statistics", "tarfile", "tracemalloc", "undercroft.bots.trials", "unittest"),
    *("urllib.request", "webbrowser", "xml"),
)
# Pyodide starts an event loop, which we never use. It would cost 290 kB and a tenth of the start.
STAND_INS = {
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
}
FOR_THE_LOOP = ("asyncio", "concurrent", "logging", "selectors", "socket", "ssl", "subprocess")
# These are compiled although a start does not load them, since play soon does. Any other such
# module is packed as source, which is half the size and is compiled if it is ever needed.
SOON_NEEDED = ("undercroft", "tomlkit")
_NOT_ON_IMPORT = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ExceptHandler, ast.expr)
_UNCHECKED_PYC = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def pack(at_start: set[str]) -> dict[str, object]:
    early = _started()
    at_start = {name for name in at_start if not _within(name, FOR_THE_LOOP)} | {"asyncio"}
    loaded = at_start | {name for name in sys.modules if not _within(name, FOR_THE_LOOP)}
    standard = ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    own = _files_in(SOURCE) | _files_in(WHEELS)
    files = {name: standard.read(name) for name in standard.namelist()} | STAND_INS | own
    paths = {_module(path): path for path in files if path.endswith(".py")}

    by_name = [name for name in paths if _within(name, LOADED_BY_NAME)]
    wanted = {WORKER, *at_start, *LOADED_FROM_C, *_without_unneeded(by_name)}
    packed: dict[str, bytes] = {}
    done: set[str] = set()
    while wanted := wanted & paths.keys() - done:
        done.add(name := wanted.pop())
        path = paths[name]
        tree = ast.parse(files[path], path)
        package = path.rpartition("/")[0].replace("/", ".")
        every = set(_imports(ast.walk(tree), package))
        wanted |= every if path in own else _without_unneeded(every)
        wanted |= {*_imports(_run_on_import(tree), package), name.rpartition(".")[0]}
        if _within(name, SOON_NEEDED):
            packed[path + "c"] = _compiled(_without_signatures(tree), path)
        elif name in loaded:
            packed[path + "c"] = _compiled(tree, path)
        else:
            packed[path] = ast.unparse(_without_docstrings(tree)).encode()

    data = {path: own[path] for path in own if _is_data(path, packed)}
    # An extension with a twin in Python, as charset-normalizer's have, is not worth its download.
    extensions = {
        f"{_module(path)}.wasm": own[path]
        for path in own
        if path.endswith(".so") and _module(path) not in paths
    }
    # Frozen modules are in the interpreter itself.
    code = {path: each for path, each in packed.items() if not _is_frozen(_module(path))}
    tops = {_top(name) for name in at_start}
    first = {path: each for path, each in code.items() if _top(_module(path)) in tops}
    rest = _zipped({path: each for path, each in (code | data).items() if path not in first})
    archives = {"library": _zipped(first), "games": zstd.compress(rest, level=19)}
    return {**archives, "extensions": extensions, **early}


def _compiled(tree: ast.Module, path: str) -> bytes:
    # This drops docstrings and asserts, which are a fifth of the size. Pyodide reads its own.
    optimize = 0 if "pyodide" in path else 2
    code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
    return _UNCHECKED_PYC + marshal.dumps(code)


def _without_signatures(tree: ast.Module) -> ast.Module:
    """A function's annotations are compiled into another function, which nothing here calls."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return tree


def _without_docstrings(tree: ast.Module) -> ast.Module:
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            node.body[0] = ast.Expr(ast.Constant(""))
    return tree


def _files_in(folder: Path) -> dict[str, bytes]:
    found = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {str(path.relative_to(folder)): path.read_bytes() for path in found if path.is_file()}


def _module(path: str) -> str:
    return path.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def _top(name: str) -> str:
    return name.partition(".")[0]


def _is_frozen(name: str) -> bool:
    return FrozenImporter.find_spec(name) is not None


def _within(name: str, packages: Iterable[str]) -> bool:
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def _without_unneeded(names: Iterable[str]) -> set[str]:
    return {name for name in names if not _within(name, (*UNLESS_NEEDED, *FOR_THE_LOOP))}


def _imports(nodes: Iterable[ast.AST], package: str) -> Iterator[str]:
    """Each name that may be a module: `from a import b` gives both a and a.b."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (base, *(f"{base}.{alias.name}" for alias in node.names))


def _run_on_import(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        as_script = isinstance(child, ast.If) and "__main__" in ast.unparse(child.test)
        if not (as_script or isinstance(child, _NOT_ON_IMPORT)):
            yield child
            yield from _run_on_import(child)


def _is_data(path: str, packed: dict[str, bytes]) -> bool:
    """A file that is no code, in or under one of our packages that is packed."""
    if not path.startswith("undercroft/") or path.startswith("undercroft/web/"):
        return False
    package = next(each for each in Path(path).parents if (SOURCE / each / "__init__.py").exists())
    return not path.endswith(".py") and f"{package}/__init__.pyc" in packed


def _zipped(files: dict[str, bytes]) -> bytes:
    """Not compressed: the archive as a whole packs much smaller than its files one by one."""
    archive = io.BytesIO()
    with ZipFile(archive, "w") as zipped:
        for path in sorted(files):
            zipped.writestr(ZipInfo(path), files[path])
    return archive.getvalue()


def _started() -> dict[str, str]:
    """What the page draws before it has an engine: a new player's catalogue, and first lesson."""
    sys.path[:0] = [str(SOURCE), str(WHEELS)]
    from undercroft.web.worker import WorkerApi, first_visit

    api = WorkerApi("/nowhere")
    catalogue = api.answer("settings/catalogue").body
    return {"catalogue": catalogue.decode(), "firstVisit": first_visit(api).decode()}
