"""The files that a browser loads beside the pages. Each is served as it is written.

To add a style sheet, put it in static/css/, where sheets apply in the order of their paths. To add
a script, put it in static/js/ and import it from another.
"""

from base64 import b64encode
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.resources import files as package_files
from importlib.resources.abc import Traversable
from zlib import crc32

from markupsafe import Markup

_STATIC = package_files("ride_the_bus.ui") / "static"
_TEMPLATES = package_files("ride_the_bus.ui") / "templates"

# `:has()` came with the oldest browsers that get the whole game. served.js makes the same test.
_FLOOR = "selector(:has(*))"
# The sheets up to this one are all that the first screen needs, so every page has them inside it.
_LAST_IN_THE_PAGE = "css/50-home.css"


@cache
def files() -> dict[str, bytes]:
    """Every asset by its path. The style sheets are joined into first.css and style.css."""
    found = dict(sorted(_read_folder(_STATIC)))
    sheets = {path: found.pop(path).decode() for path in list(found) if path.startswith("css/")}
    first = "".join(text for path, text in sheets.items() if path <= _LAST_IN_THE_PAGE)
    rest = "".join(text for path, text in sheets.items() if path > _LAST_IN_THE_PAGE)
    plain = found.pop("plain.css").decode()
    return found | {
        "first.css": (_only_if(_FLOOR, first) + _only_if(f"not {_FLOOR}", plain)).encode(),
        "style.css": _only_if(_FLOOR, rest).encode(),
    }


@cache
def modules() -> list[str]:
    """The scripts that a page preloads, so that they need not be discovered import by import."""
    return [path for path in files() if path.startswith("js/") and path != "js/plain.js"]


@cache
def fingerprint() -> str:
    """A checksum of all assets. It is part of their addresses, so they can be cached for ever.

    An open page reloads when it changes, so it also covers the templates around the screens.
    """
    around = [_TEMPLATES / "page.html", _TEMPLATES / "parts" / "sprites.html"]
    contents = [*files().values(), *(template.read_bytes() for template in around)]
    return f"{crc32(b''.join(contents)):08x}"


@cache
def page_style() -> Markup:
    """The styles inside every page, which let the first screen be painted with no other file."""
    return Markup(files()["first.css"].decode())


def allowing(inline: str) -> str:
    """What a content security policy names to allow exactly this text, and no other."""
    digest = sha256(inline.replace("\r\n", "\n").encode()).digest()  # As a browser reads it.
    return f"'sha256-{b64encode(digest).decode()}'"


def _read_folder(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _read_folder(entry, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, entry.read_bytes()


def _only_if(condition: str, styles: str) -> str:
    return f"@supports {condition} {{\n{styles}}}\n"
