"""A request as the screens see it."""

from dataclasses import replace
from urllib.parse import unquote

from starlette.requests import HTTPConnection

from ...ui.render import assets
from ...ui.request import Accepted, Site
from ...ui.request import Request as ScreenRequest
from ..guards.bodies import read_fields
from ..guards.cookies import Cookies
from ..guards.devices import device_of
from ..guards.origins import guest_url
from ..settings import Settings

_FIRST_SCREENS = ("/", "/family")
_LANGUAGES_LENGTH = 256


def visit_of(
    connection: HTTPConnection, settings: Settings, cookies: Cookies | None = None
) -> ScreenRequest:
    """With no fields yet: reading those can fail, and the refusal needs a visit to be drawn for."""
    cookies = cookies or Cookies(connection, settings)
    return ScreenRequest(
        path="/" + connection.path_params["path"],
        site=Site(
            root=f"{settings.prefix}/",
            assets=f"{settings.prefix}/static/{assets.fingerprint()}/",
            guest_url=guest_url(connection, settings),
        ),
        device=device_of(cookies.read("device")),
        memory=cookies.read("memory"),
        languages=connection.headers.get("accept-language", "")[:_LANGUAGES_LENGTH],
        fragment=connection.headers.get("x-screen") == "1",
    )


def redirected(visit: ScreenRequest, accepted: Accepted) -> ScreenRequest:
    """The visit that a browser would make next."""
    path, _, query = accepted.location.partition("#")[0].partition("?")
    memory = visit.memory if accepted.memory is None else accepted.memory
    return replace(visit, path=unquote(path), fields=read_fields(query.encode()), memory=memory)


def attending(visit: ScreenRequest) -> str:
    """The device, if it is at the room that it loads. A first screen only offers to resume it."""
    return "" if visit.path in _FIRST_SCREENS else visit.device
