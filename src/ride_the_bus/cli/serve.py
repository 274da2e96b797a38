"""`ride-the-bus serve`."""

import sys
from typing import Annotated, Any

import typer


def _option(name: str, about: str, metavar: str | None = None, **checks: Any) -> Any:
    variable = f"RIDE_THE_BUS_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", help=about, metavar=metavar, envvar=variable, **checks)


def serve(
    lan: Annotated[bool, _option("lan", "Let phones on the local network play.")] = False,
    host: Annotated[
        str | None, _option("host", "Listen here, instead of on 127.0.0.1.", "ADDRESS")
    ] = None,
    port: Annotated[int, _option("port", "0 takes any free one.", "PORT", min=0, max=65535)] = 8000,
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
    with network.listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as listener:
        place = listener.getsockname()[:2]
        lan_urls = network.lan_urls(*place)
        settings = settings._replace(lan_url=lan_urls[0] if lan_urls else None)
        guest_urls = [settings.public_url] if settings.public_url else lan_urls
        run_server(listener, settings, lambda: welcome(network.own_url(*place), guest_urls, lan))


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

    has_blocks = sys.stdout.encoding.lower().startswith("utf")
    segno.make_qr(url).terminal(sys.stdout, compact=has_blocks, border=2)
