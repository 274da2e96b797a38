"""Runs in Pyodide during an export, and zips the bytecode of all that the game imports."""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZipFile, ZipInfo

# Imported inside functions, where importing the game does not reach them.
_LATE_IMPORTS = (
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "html",
    "importlib.readers",
    "importlib.resources._adapters",
    "jinja2.debug",
)
_GAME = tuple(f"ride_the_bus/{part}/" for part in ("engine", "analysis", "rooms", "ui"))
_LOCALE = "ride_the_bus/ui/locale/"
_STATIC = "ride_the_bus/ui/static/"
_UNCHECKED = b"\x01" + bytes(11)  # The rest of a .pyc's header: there is no source to compare.


def pack() -> bytes:
    library = PurePosixPath(__file__).parents[2]
    packed = BytesIO()
    with ZipFile(library) as sources, ZipFile(packed, "w") as archive:
        names = sorted(sources.namelist())
        _import_the_game(names)
        imported = _imported_files() - {__file__}
        # The list of languages reads this folder, even when it is empty.
        archive.writestr(ZipInfo(_LOCALE), b"")
        for name in names:
            if name.startswith((_LOCALE, _STATIC)):
                archive.writestr(ZipInfo(name), sources.read(name))
            elif name.startswith("templates/") or f"{library}/{name}" in imported:
                archive.writestr(ZipInfo(f"{name}c"), _bytecode(sources.read(name), name))
    return packed.getvalue()


def _import_the_game(names: list[str]) -> None:
    sources = [name for name in names if name.startswith(_GAME) and name.endswith(".py")]
    game = [name.removesuffix(".py").removesuffix("/__init__") for name in sources]
    for module in ("ride_the_bus.offline.boot", *_LATE_IMPORTS, *game):
        import_module(module.replace("/", "."))


def _imported_files() -> set[str]:
    """Frozen and built-in modules have no location: they are part of the WebAssembly."""
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return {spec.origin for spec in specs if spec and spec.has_location}


def _bytecode(source: bytes, name: str) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True)
    return MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
