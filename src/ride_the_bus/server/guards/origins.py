"""Where a request comes from, and where it believes this server to be."""

from functools import lru_cache
from ipaddress import IPv6Address, ip_network
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from ..errors import Refusal
from ..running.network import is_local
from ..settings import Settings, as_origin


def require_own_origin(connection: HTTPConnection, settings: Settings) -> None:
    """Browsers name the site behind every post and socket. Other clients name none, and pass."""
    origin = connection.headers.get("origin")
    if origin is None or origin == settings.public_origin:
        return
    # The scheme is not compared: behind a proxy that is not trusted, ours is unknown.
    if origin.partition("://")[2] != connection.headers.get("host"):
        raise Refusal("foreign", "This request comes from another site.")


def is_https(connection: HTTPConnection, settings: Settings) -> bool:
    if connection.scope["scheme"] in ("https", "wss"):
        return True
    origin = settings.public_origin
    return bool(origin) and origin == f"https://{connection.headers.get('host')}"


def guest_url(connection: HTTPConnection, settings: Settings) -> str | None:
    """The address at which other phones reach this server."""
    if settings.public_url:
        return settings.public_url
    scheme = "https" if is_https(connection, settings) else "http"
    host = connection.headers.get("host", "")[:260]
    return _shareable(f"{scheme}://{host}") or settings.lan_url


def address_of(connection: HTTPConnection) -> str:
    """What limits are counted by. One IPv6 customer has a whole /64 to choose from."""
    host: str = (connection.scope.get("client") or ("",))[0]
    if ":" not in host:
        return host
    try:
        return str(IPv6Address(host).ipv4_mapped or ip_network((host, 64), strict=False))
    except ValueError:
        return host


@lru_cache(maxsize=64)
def _shareable(address: str) -> str | None:
    origin = as_origin(address)
    return origin if origin and not is_local(urlsplit(origin).hostname or "") else None
