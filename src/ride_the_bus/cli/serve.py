"""`ride-the-bus serve`."""

import io
import os
import re
import sys
from typing import Annotated, Any

import typer

from ..engine.errors import BadInput, quoted

# From the fixed part of the 256 colours, which a terminal's theme does not change.
_BLACK, _WHITE = 16, 231
_QUIET_ZONE = 4
_PORT_HELP = "0 takes any free one.  [default: RIDE_THE_BUS_PORT, else PORT, else 8000]"


def _option(name: str, about: str, metavar: str | None = None, **checks: Any) -> Any:
    variable = f"RIDE_THE_BUS_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", help=about, metavar=metavar, envvar=variable, **checks)


def serve(
    lan: Annotated[bool, _option("lan", "Let phones on the local network play.")] = False,
    host: Annotated[
        str | None, _option("host", "Listen here, instead of on 127.0.0.1.", "ADDRESS")
    ] = None,
    port: Annotated[
        int | None, typer.Option("--port", help=_PORT_HELP, metavar="PORT", min=0, max=65535)
    ] = None,
    database: Annotated[
        str | None, _option("database", "An SQLite file, or a postgresql:// URL.", "PATH|URL")
    ] = None,
    public_url: Annotated[
        str | None, _option("public-url", "The address that guests use; may have a path.", "URL")
    ] = None,
    proxy: Annotated[
        list[str] | None,
        _option("proxy", "Believe this proxy, instead of one on loopback.", "ADDRESS"),
    ] = None,
    limit: Annotated[
        list[str] | None, _option("limit", "Change a limit, such as idle_days=7.", "NAME=VALUE")
    ] = None,
    access_log: Annotated[bool, _option("access-log", "Log every request.")] = False,
) -> None:
    """Serve the game to browsers. This is the default command."""
    from ..server.running import network
    from ..server.running.process import run_server
    from ..server.settings import LOOPBACK, Settings, read_limits, read_proxy, read_public_url
    from ..server.storage import default_location

    settings = Settings(
        database=database or default_location(),
        public_url=read_public_url(public_url) if public_url else None,
        proxies=tuple(map(read_proxy, proxy)) if proxy else LOOPBACK,
        access_log=access_log,
        limits=read_limits(limit or ()),
    )
    port = default_port() if port is None else port
    with network.listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as listener:
        place = listener.getsockname()[:2]
        lan_urls = network.lan_urls(*place)
        settings = settings._replace(lan_url=lan_urls[0] if lan_urls else None)
        guest_urls = [settings.public_url] if settings.public_url else lan_urls
        run_server(listener, settings, lambda: welcome(network.own_url(*place), guest_urls, lan))


def default_port() -> int:
    """The container image's health check calls this too."""
    for variable in ("RIDE_THE_BUS_PORT", "PORT"):
        value = os.environ.get(variable, "").strip()
        # Kubernetes sets RIDE_THE_BUS_PORT to the address of a service called ride-the-bus.
        if not value or value.startswith("tcp://"):
            continue
        if not re.fullmatch("[0-9]{1,5}", value) or int(value) > 65535:
            raise BadInput(
                "{variable} must be a port from 0 to 65535, not {value}.",
                variable=variable,
                value=quoted(value),
            )
        return int(value)
    return 8000


def welcome(own_url: str, guest_urls: list[str], lan: bool) -> None:
    print(f"Ride the Bus is at {own_url}")
    if guest_urls:
        likeliest, *others = guest_urls
        print(f"On other phones, open {likeliest}")
        if lan:
            _print_qr_code(likeliest)
        if lan and others:
            print("If that does not open, try another of this machine's addresses:")
            print("\n".join(f"  {url}" for url in others))
    elif lan:
        print("Other phones cannot join: this server has no address on a local network.")
    else:
        print("To play on phones, start it with --lan.")
    print("Ctrl-C stops it.", flush=True)


def _print_qr_code(url: str) -> None:
    import segno

    code = segno.make_qr(url)
    if sys.stdout.encoding.lower().startswith("utf"):
        blocks = io.StringIO()  # They stand for the light modules, two rows to a line.
        code.terminal(blocks, compact=True, border=_QUIET_ZONE)
        lines = [typer.style(line, _WHITE, _BLACK) for line in blocks.getvalue().splitlines()]
    else:
        dark, light = typer.style("  ", bg=_BLACK), typer.style("  ", bg=_WHITE)
        rows = code.matrix_iter(border=_QUIET_ZONE)
        lines = ["".join(dark if module else light for module in row) for row in rows]
    typer.echo("\n".join(lines), color=True)
