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

# 314.0.8 is the same but for two guards. They keep WebAssembly's garbage collection off on iPhones
# and iPads, where it crashes iOS 18: https://github.com/pyodide/pyodide/issues/5428
VERSION = "314.0.7"
INTEGRITY = (
    "sha512-0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOtty"
    "McWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A=="
)
STDLIB = "python_stdlib.zip"
_LOCK = "pyodide-lock.json"

# The files that are used, each with its SHA-256: an unpacked copy has no package to check.
_FILES = {
    "pyodide.mjs": "6f1d60f7bf529beb300f0f47983c921d3982363640ba20af0e38efdddbc66109",
    "pyodide.asm.mjs": "f7cdc8ece80678ceb712f8e65ebe6d3a83203a180c399865f49612a051693635",
    "pyodide.asm.wasm": "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6",
    _LOCK: "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    STDLIB: "fa1957e5777068fc4f7437f96d860ae2fbe9c19732ba06c84e004ec16dd7dd7a",
}


def read_runtime(folder: Path | None) -> dict[str, bytes]:
    """Pyodide's files by name, from `folder`, or else from the package."""
    files = _from_folder(folder) if folder else _from_package(_cached_package())
    no_packages = json.loads(files[_LOCK]) | {"packages": {}}
    return files | {_LOCK: json.dumps(no_packages).encode()}


def _from_folder(folder: Path) -> dict[str, bytes]:
    for name in _FILES:
        if not (folder / name).is_file():
            raise ExportError(f"{folder} is not a copy of Pyodide: it has no {name}.")
    files = {name: (folder / name).read_bytes() for name in _FILES}
    for name, digest in _FILES.items():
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
