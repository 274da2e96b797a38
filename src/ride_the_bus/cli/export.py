"""`ride-the-bus export`: write the offline site."""

from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer


def _web_address(text: str) -> str:
    address = urlsplit(text)
    if address.scheme not in ("http", "https") or not address.hostname:
        raise typer.BadParameter("it must be a whole address, such as https://bus.example/.")
    return text


def export(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier export.")
    ],
    runtime: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Take Pyodide from this folder, instead of from npm."),
    ] = None,
    rooms_url: Annotated[
        str | None,
        typer.Option(metavar="URL", parser=_web_address, help="A server to offer for rooms."),
    ] = None,
) -> None:
    """Write a static site that plays with no server and no signal. Needs Node.js."""
    from ..offline.export import export as export_site

    export_site(folder, runtime, rooms_url)
    print(f"The offline site is in {folder}. Publish that folder on any static host, over HTTPS.")
