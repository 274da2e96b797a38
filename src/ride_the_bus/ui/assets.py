"""The files that a browser loads beside the pages."""

import re
from functools import cache
from importlib.resources import files as package_files
from importlib.resources.abc import Traversable
from zlib import crc32

_STATIC = package_files("ride_the_bus.ui") / "static"


@cache
def files() -> dict[str, bytes]:
    """Every asset by name. The style sheets are kept apart by job, and sent as one."""
    sheets = "".join(sheet.read_text("utf-8") for sheet in _files_in(_STATIC / "css"))
    return {
        "style.css": _without_comments(sheets).encode(),
        **{file.name: file.read_bytes() for file in _files_in(_STATIC)},
        **{f"js/{file.name}": file.read_bytes() for file in _files_in(_STATIC / "js")},
    }


@cache
def fingerprint() -> str:
    """Changes with any asset, so that an address that holds it can be cached for ever."""
    return f"{crc32(b''.join(files().values())):08x}"


def _files_in(folder: Traversable) -> list[Traversable]:
    return sorted((file for file in folder.iterdir() if file.is_file()), key=lambda file: file.name)


def _without_comments(css: str) -> str:
    return re.sub(r"/\*.*?\*/|^\s+", "", css, flags=re.DOTALL | re.MULTILINE)
