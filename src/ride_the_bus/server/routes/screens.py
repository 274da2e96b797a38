"""What pages and sockets both need in order to call `ui`: its request, and the rooms to load."""

from contextlib import suppress
from dataclasses import replace
from urllib.parse import unquote

from aiohttp import web

from ... import ui
from ...rooms.model import Room
from ...ui.render import assets
from ...ui.request import Accepted, Request, Site
from ..errors import Damaged
from ..guards.bodies import read_fields
from ..guards.cookies import Cookies
from ..guards.devices import device_of
from ..guards.gate import Caller, Gate
from ..guards.origins import guest_url
from ..settings import Settings

_FIRST_SCREENS = ("/", "/family")
_LANGUAGES_LENGTH = 256


def screen_request(http: web.Request, path: str, cookies: Cookies, settings: Settings) -> Request:
    """The request without its fields. If reading those fails, it is needed to draw the error."""
    return Request(
        path=path,
        site=Site(
            root=f"{settings.prefix}/",
            assets=f"{settings.prefix}/static/{assets.fingerprint()}/",
            guest_url=guest_url(http, settings),
        ),
        device=device_of(cookies.read("device")),
        memory=cookies.read("memory"),
        languages=http.headers.get("accept-language", "")[:_LANGUAGES_LENGTH],
        fragment=http.headers.get("x-screen") == "1",
    )


async def load_room(gate: Gate, request: Request, address: str) -> Room | None:
    return await gate.find(ui.room_key(request), Caller(address, present_device(request)))


async def load_phone_room(gate: Gate, request: Request) -> Room | None:
    """The phone's room. If it is damaged, the screens start a new one."""
    key = ui.phone_room_key(request)
    with suppress(Damaged):
        return await gate.registry.find(key) if key else None
    return None


def redirected(request: Request, accepted: Accepted) -> Request:
    """The request that a browser would make next."""
    path, _, query = accepted.location.partition("#")[0].partition("?")
    memory = request.memory if accepted.memory is None else accepted.memory
    return replace(request, path=unquote(path), fields=read_fields(query.encode()), memory=memory)


def present_device(request: Request) -> str:
    """The device, if this page counts as being in the room. On a first screen it does not."""
    return "" if request.path in _FIRST_SCREENS else request.device
