"""All the Python that a browser needs, as one gzipped zip of bytecode."""

import gzip
from collections.abc import Mapping
from importlib import import_module
from inspect import getfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from ..ui.pages.picture import ART
from ..ui.render.templates import environment
from .node import run_tool
from .runtime import STDLIB

_PACKAGES = ("ride_the_bus", "attr", "attrs", "cattrs", "jinja2", "markupsafe", "segno", "wcwidth")
_SINGLE_MODULES = ("typing_extensions",)
_HERE = Path(__file__).parent


def bundle(runtime: Mapping[str, bytes]) -> bytes:
    """Bytecode only runs on the Python that compiled it, so Pyodide compiles it, under Node."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        for file, content in runtime.items():
            (folder / file).write_bytes(content)
        sources = _library(runtime[STDLIB]) | _packages() | _templates(folder / "templates")
        with ZipFile(folder / STDLIB, "w") as archive:
            for file, content in sources.items():
                archive.writestr(file, content)
        run_tool("node", _HERE / "pack.mjs", folder, purpose="compile the game for the browser")
        # Compressed as a whole, it is smaller than a zip that compresses file by file.
        return gzip.compress((folder / "python.zip").read_bytes(), mtime=0)


def _library(stdlib: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(stdlib)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _packages() -> dict[str, bytes]:
    files = {}
    for package in _PACKAGES:
        folder = Path(import_module(package).__path__[0])
        for path in (*folder.rglob("*.py"), *folder.rglob("*.mo")):
            files[path.relative_to(folder.parent).as_posix()] = path.read_bytes()
    for module in _SINGLE_MODULES:
        files[f"{module}.py"] = Path(getfile(import_module(module))).read_bytes()
    static = _HERE.parent / "ui" / "static"
    return files | {f"ride_the_bus/ui/static/{name}": (static / name).read_bytes() for name in ART}


def _templates(folder: Path) -> dict[str, bytes]:
    environment().compile_templates(folder, zip=None, ignore_errors=False)
    return {f"templates/{path.name}": path.read_bytes() for path in folder.iterdir()}
