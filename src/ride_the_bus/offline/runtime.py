"""The pinned Pyodide: fetched with npm, checked against its hashes, and cached."""

import hashlib
import json
import tarfile
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from .errors import ExportError
from .node import run_tool

VERSION = "314.0.8"
INTEGRITY = (
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S4"
    "1dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
STDLIB = "python_stdlib.zip"
_LOCK = "pyodide-lock.json"

# The files that are used, each with its SHA-256: an unpacked copy has no package to check.
_FILES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    _LOCK: "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    STDLIB: "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}


def read_runtime(folder: Path | None) -> dict[str, bytes]:
    """Pyodide's files by name, from `folder`, or else from the package."""
    files = _from_folder(folder) if folder else _from_package(_cached_package())
    no_packages = json.loads(files[_LOCK]) | {"packages": {}}
    return files | {_LOCK: json.dumps(no_packages).encode()}


def _from_folder(folder: Path) -> dict[str, bytes]:
    files = {}
    for name, digest in _FILES.items():
        if not (folder / name).is_file():
            raise ExportError(f"{folder} is not a copy of Pyodide: it has no {name}.")
        files[name] = (folder / name).read_bytes()
        if hashlib.sha256(files[name]).hexdigest() != digest:
            raise ExportError(f"{folder / name} has the wrong hash for Pyodide {VERSION}.")
    return files


def _from_package(package: Path) -> dict[str, bytes]:
    with tarfile.open(package) as archive:
        found = {name: archive.extractfile(f"package/{name}") for name in _FILES}
        return {name: file.read() for name, file in found.items() if file}


def _cached_package() -> Path:
    package = user_cache_path("ride-the-bus", appauthor=False) / f"pyodide-{VERSION}.tgz"
    if not _is_intact(package):
        package.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=package.parent) as folder:
            _fetch(Path(folder) / package.name).replace(package)
    return package


def _fetch(package: Path) -> Path:
    arguments = ("pack", f"pyodide@{VERSION}", "--loglevel=error", "--pack-destination")
    run_tool("npm", *arguments, package.parent, purpose="fetch Pyodide")
    if not _is_intact(package):
        raise ExportError(f"The Pyodide {VERSION} that npm fetched has the wrong integrity hash.")
    return package


def _is_intact(package: Path) -> bool:
    if not package.is_file():
        return False
    digest = hashlib.sha512(package.read_bytes()).digest()
    return f"sha512-{b64encode(digest).decode()}" == INTEGRITY
