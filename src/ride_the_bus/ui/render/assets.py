"""The files that a browser loads beside the pages."""

import re
from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from importlib.resources import files as package_files
from importlib.resources.abc import Traversable
from zlib import crc32

from markupsafe import Markup

_STATIC = package_files("ride_the_bus.ui") / "static"
_TEMPLATES = package_files("ride_the_bus.ui") / "templates"

# What came with iOS 15.4 and Chrome 105, and so tells the floor. served.js asks the same.
_FLOOR = "selector(:has(*))"
# A page holds the sheets that the first screen needs, and links to those after this one.
_LAST_IN_THE_PAGE = "50-home.css"


@cache
def files() -> dict[str, bytes]:
    """Every asset by name. Styles and scripts are kept apart by job, and sent in a few files."""
    sheets = {sheet.name: sheet.read_text("utf-8") for sheet in _files_in(_STATIC / "css")}
    first = "".join(text for name, text in sheets.items() if name <= _LAST_IN_THE_PAGE)
    rest = "".join(text for name, text in sheets.items() if name > _LAST_IN_THE_PAGE)
    found = {file.name: file.read_bytes() for file in _files_in(_STATIC)}
    plain = found.pop("plain.css").decode()
    show = "".join(sheet.read_text("utf-8") for sheet in _files_in(_STATIC / "css" / "show"))
    scripts = _scripts_in(_STATIC / "js")
    app = [script for name, script in scripts.items() if name not in ("plain.js", "served.js")]
    scripts["served.js"] = _as_one([*app, scripts["served.js"]])
    scripts["show.js"] = _as_one(_scripts_in(_STATIC / "js" / "show").values()) + "export{direct}"
    return {
        **found,
        "first.css": _css(f"@supports {_FLOOR} {{{first}}} @supports not {_FLOOR} {{{plain}}}"),
        "style.css": _css(f"@supports {_FLOOR} {{{rest}}}"),
        "show.css": _css(f"@supports {_FLOOR} {{{show}}}"),
        **{f"js/{name}": script.encode() for name, script in scripts.items()},
    }


@cache
def fingerprint() -> str:
    """Changes with any asset, so that an address that holds it can be cached for ever.

    An open page reloads when it changes, so it also covers what stands around the screens.
    """
    around = [_TEMPLATES / "page.html", _TEMPLATES / "parts" / "sprites.html"]
    contents = [*files().values(), *(template.read_bytes() for template in around)]
    return f"{crc32(b''.join(contents)):08x}"


def inline_style(css: bytes, assets_root: str) -> Markup:
    """A style sheet as it stands in the page, which spares the first paint a round trip."""
    return Markup(re.sub(r"url\((?=\w+\.)", f"url({assets_root}", css.decode()))


@cache
def page_style(assets_root: str) -> Markup:
    return inline_style(files()["first.css"], assets_root)


def allowing(inline: str) -> str:
    """What a content security policy names to allow exactly this text, and no other."""
    digest = sha256(inline.replace("\r\n", "\n").encode()).digest()  # As a browser reads it.
    return f"'sha256-{b64encode(digest).decode()}'"


def _files_in(folder: Traversable) -> list[Traversable]:
    return sorted((file for file in folder.iterdir() if file.is_file()), key=lambda file: file.name)


def _css(source: str) -> bytes:
    """Without comments or spare space."""
    bare = re.sub(r"/\*.*?\*/|^\s+", "", source, flags=re.DOTALL | re.MULTILINE)
    return re.sub(r"\s*([{};])\s*|([:,])\s+", r"\1\2", bare).replace(";}", "}").encode()


def _scripts_in(folder: Traversable) -> dict[str, str]:
    """Without the comments that begin a line, which are a third of the scripts' download."""
    comment = re.compile(r"(?ms)^ *(?://[^\n]*|/\*\*(?:(?!\*/).)*\*/)$")
    return {file.name: comment.sub("", file.read_text("utf-8")) for file in _files_in(folder)}


def _as_one(modules: Iterable[str]) -> str:
    """Modules as one script, which saves a dozen requests.

    So no two of them may declare the same name, and none may use another while it loads.
    """
    return re.sub(r"(?m)^import [^;]*;|^export ", "", "".join(modules))
