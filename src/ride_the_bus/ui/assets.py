"""The files that a browser loads beside the pages."""

import re
from base64 import b64encode
from functools import cache
from importlib.resources import files as package_files
from importlib.resources.abc import Traversable
from zlib import crc32

from markupsafe import Markup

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


def inline_style(css: bytes, assets_root: str) -> Markup:
    """A style sheet as it stands in the page, which spares the first paint a round trip."""
    return Markup(re.sub(r"url\((?=\w+\.)", f"url({assets_root}", css.decode()))


@cache
def page_style(assets_root: str) -> Markup:
    return inline_style(files()["style.css"], assets_root)


def allowing(inline: str) -> str:
    """What a content security policy names to allow exactly this text, and no other."""
    from hashlib import sha256  # The offline site's Python has no need of it.

    digest = sha256(inline.replace("\r\n", "\n").encode()).digest()  # As a browser reads it.
    return f"'sha256-{b64encode(digest).decode()}'"


def _files_in(folder: Traversable) -> list[Traversable]:
    return sorted((file for file in folder.iterdir() if file.is_file()), key=lambda file: file.name)


def _without_comments(css: str) -> str:
    return re.sub(r"/\*.*?\*/|^\s+", "", css, flags=re.DOTALL | re.MULTILINE)
