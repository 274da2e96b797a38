"""The socket that a server listens on, and the addresses at which it can be reached."""

import errno
import re
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import ifaddr

from ...engine.errors import quoted
from ..errors import CannotServe

BACKLOG = 2_048

_BUFFER_BYTES = 65_536
_STALLED_MILLISECONDS = 60_000
# Linux and macOS name an adapter by its kind. Windows describes it in words.
_VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cni|docker|feth|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|virbr|vm|vnic|wg|zt)"
    r"|anyconnect|loopback|nordlynx|tailscale|tunnel|virtual|vpn|warp|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
_MACOS_OPEN_MAX = 10_240


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    except (socket.gaierror, UnicodeError):
        raise CannotServe(f"The host {quoted(host)} is no address or known name.") from None
    try:
        listener = socket.create_server(
            address, family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
        )
    except ValueError:
        raise CannotServe("This machine has no IPv6. Use --host 0.0.0.0.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotServe(
                f"Port {port} is in use. Stop what is using it, or choose another with --port."
            ) from None
        cause = str(error.strerror).partition(" (while")[0]  # os.strerror knows no Windows codes.
        raise CannotServe(f"Cannot listen on {host}, port {port}: {cause}.") from None
    # Connections inherit these. The system would let each one's buffers grow to megabytes.
    for buffer in (socket.SO_RCVBUF, socket.SO_SNDBUF):
        listener.setsockopt(socket.SOL_SOCKET, buffer, _BUFFER_BYTES)
    if sys.platform == "linux":
        # Otherwise a client that stops reading keeps its connection for ever, even after a close.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_MILLISECONDS)
    return listener


def allow_many_sockets() -> None:
    """Systems commonly start a process with 256 or 1024 files, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no ceiling, but refuses to be asked for that.
        wanted = max(allowed, _MACOS_OPEN_MAX) if most == resource.RLIM_INFINITY else most
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def is_local(host: str) -> bool:
    """Whether this is a name like localhost, under which other devices cannot reach us."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def own_url(host: str, port: int) -> str:
    """Where a browser on this machine finds a server that listens there."""
    return _url("127.0.0.1" if ip_address(host).is_unspecified else host, port)


def lan_urls(host: str, port: int) -> list[str]:
    """Where other devices may find a server that listens there, the likeliest first."""
    hosts = _lan_addresses() if ip_address(host).is_unspecified else [host]
    return [_url(host, port) for host in hosts if not is_local(host)]


def _lan_addresses() -> list[str]:
    """The likeliest to be on the Wi-Fi comes first. No other host is contacted."""
    candidates = [
        (any(map(_VIRTUAL_ADAPTER.search, (adapter.nice_name, entry.nice_name))), str(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if entry.is_IPv4
    ]
    ranked = sorted(
        (is_virtual, not IPv4Address(ip).is_private, not ip.startswith("192.168."), ip)
        for is_virtual, ip in candidates
        if not IPv4Address(ip).is_link_local
    )
    return list(dict.fromkeys(ip for *_, ip in ranked))


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
