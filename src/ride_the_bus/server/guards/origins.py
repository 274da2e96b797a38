"""Which address a request comes from, and under which URL it reached this server."""

from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

from aiohttp import web

from ..errors import Refusal
from ..running.network import is_local
from ..settings import Settings, as_origin


def require_own_origin(request: web.Request, settings: Settings) -> None:
    """Browsers name the site behind every post and socket. Other clients name none, and pass."""
    origin = request.headers.get("origin")
    if origin is None or origin == settings.public_origin:
        return
    # The scheme is not compared: behind a proxy that is not trusted, ours is unknown.
    if origin.partition("://")[2] != request.headers.get("host"):
        raise Refusal("foreign", "This request comes from another site.")


def is_https(request: web.Request, settings: Settings) -> bool:
    scheme = request.headers.get("x-forwarded-proto", "").partition(",")[0].strip().lower()
    if scheme in ("https", "wss") and _is_proxy(request.remote or "", settings):
        return True
    origin = settings.public_origin
    return bool(origin) and origin == f"https://{request.headers.get('host')}"


def guest_url(request: web.Request, settings: Settings) -> str | None:
    """The address at which other phones reach this server."""
    if settings.public_url:
        return settings.public_url
    scheme = "https" if is_https(request, settings) else "http"
    host = request.headers.get("host", "")[:260]
    return _shareable(f"{scheme}://{host}") or settings.lan_url


def address_of(request: web.Request, settings: Settings) -> str:
    """The address that limits are counted by. For IPv6 it is the /64, as one customer has that."""
    # Each proxy appends the address that it heard from. Anything before that may be forged.
    forwarded = ",".join(request.headers.getall("x-forwarded-for", ()))
    hops = [hop.strip() for hop in forwarded.split(",") if hop.strip()]
    sender = request.remote or ""
    while hops and _is_proxy(sender, settings):
        sender = hops.pop()
    address = _read_address(sender)
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address or "unknown")


def _is_proxy(sender: str, settings: Settings) -> bool:
    address = _read_address(sender)
    return address is not None and any(address in network for network in settings.proxies)


def _read_address(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add a port, and `--host ::` sees an IPv4 address as ::ffff:a.b.c.d."""
    has_port = text.startswith("[") or text.count(":") == 1
    try:
        address = ip_address((urlsplit(f"//{text}").hostname or "") if has_port else text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


@lru_cache(maxsize=64)
def _shareable(address: str) -> str | None:
    origin = as_origin(address)
    return origin if origin and not is_local(urlsplit(origin).hostname or "") else None
