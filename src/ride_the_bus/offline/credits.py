"""The licences of everything that an export holds."""

from importlib import metadata
from importlib.resources import files

_INSTALLED = (
    "ride-the-bus",
    "attrs",
    "cattrs",
    "jinja2",
    "markupsafe",
    "segno",
    "typing_extensions",
    "wcwidth",
)


def licences(pyodide_version: str) -> dict[str, bytes]:
    """Pyodide's package comes without licence texts, so those are kept here."""
    kept = {file.name: file.read_bytes() for file in (files(__package__) / "licences").iterdir()}
    kept["README.txt"] = kept["README.txt"].replace(b"{version}", pyodide_version.encode())
    return kept | {f"{name}.txt": _licence_of(name) for name in _INSTALLED}


def _licence_of(distribution: str) -> bytes:
    found = metadata.files(distribution) or []
    return b"\n".join(file.read_binary() for file in found if file.name.startswith("LICENSE"))
