"""Which screen and which form belong to a path."""

import re
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from ..engine.errors import RideTheBusError
from ..rooms.codes import is_id, read_code
from ..rooms.errors import HandsWouldShow, NotYours, PhoneIsFull
from ..rooms.model import Room
from .forms.daily import room_to_load, submit_daily
from .forms.joining import submit_join
from .forms.playing import submit_in_room
from .forms.settings import submit_settings
from .forms.starting import submit_home, submit_setup
from .links import way_back, way_on
from .memory.bests import with_ride
from .memory.cookie import read_memory
from .memory.daily import with_finish
from .pages import (
    confirm,
    daily,
    home,
    join,
    lobby,
    menu,
    picture,
    problems,
    room_screen,
    settings,
    setup,
    table,
)
from .pages.help import page as how_to_play
from .request import Accepted, Page, Request, RoomKey, Trouble
from .viewer import Alert, Viewer
from .words.language import choose_language, explain, speaking

Answer = Page | Accepted


class Route(NamedTuple):
    """A page that needs no room, though one may wait behind it."""

    show: Callable[[Viewer], Answer]
    submit: Callable[[Viewer, Random], Accepted] | None = None


class RoomRoute(NamedTuple):
    show: Callable[[Viewer, Room], Answer]
    submit: Callable[[Viewer, Room, Random], Accepted] | None = submit_in_room


_ROUTES = {
    "/": Route(home.show, submit_home),
    "/family": Route(home.show, submit_home),
    "/daily": Route(daily.show_days, submit_daily),
    "/setup": Route(setup.show, submit_setup),
    "/settings": Route(settings.show, submit_settings),
    **dict.fromkeys(how_to_play.TABS, Route(how_to_play.show)),
}
_ROOM_ROUTES = {
    "/play/*": RoomRoute(room_screen.show),
    "/play/*/menu": RoomRoute(menu.show),
    "/play/*/rules": RoomRoute(menu.show_rules),
    "/play/*/history": RoomRoute(menu.show_history),
    "/play/*/players": RoomRoute(menu.show_players),
    "/play/*/faces": RoomRoute(menu.show_faces),
    "/play/*/confirm": RoomRoute(confirm.show, None),
    "/play/*/setup": RoomRoute(lobby.show_rules),
    "/play/*/table": RoomRoute(table.show),
    "/play/*/record": RoomRoute(menu.download_record, None),
    "/play/*/picture": RoomRoute(picture.download, None),
    "/join/*": RoomRoute(join.show, submit_join),
    "/table/*": RoomRoute(join.to_table_view, None),
}
_ROOM_PATH = re.compile(r"/(play|join|table)(?:/([^/]*))?(/\w+)?/?")


def room_key(request: Request) -> RoomKey | None:
    """The room to load: the page's own, the one that it was opened from, or the one to resume."""
    if request.path == "/daily":
        own = room_to_load(request)
        return RoomKey("id", own) if own else None
    if request.path in _ROUTES:
        back, resume = way_back(request.fields), read_memory(request.memory).resume
        if back.startswith(("/play", "/join")):
            return room_key(Request(back))
        return RoomKey("id", resume) if resume else None
    pattern, name = _room_route(request)
    if pattern.startswith("/play"):
        return RoomKey("id", name) if is_id(name) else None
    code = read_code(name)
    return RoomKey("code", code) if code else None


def show(request: Request, room: Room | None) -> Answer:
    viewer = _viewer(request, room)
    with speaking(_language(viewer)):
        return _show(viewer)


def submit(request: Request, room: Room | None, rng: Random) -> Answer:
    """What a form asks for; or, if that is refused, its page again with the reason."""
    viewer = _viewer(request, room)
    with speaking(_language(viewer)):
        try:
            return _submit(viewer, rng)
        except RideTheBusError as error:
            knows_rooms = request.site.has_rooms or bool(request.site.rooms_url)
            offers_room = isinstance(error, PhoneIsFull | HandsWouldShow) and knows_rooms
            alert = Alert(
                explain(error),
                403 if isinstance(error, NotYours) else 422,
                offers_room and not (room and room.code and request.path not in _ROUTES),
                offers_classic=isinstance(error, HandsWouldShow),
            )
            return _show_refusal(replace(viewer, alert=alert))


def refuse(request: Request, room: Room | None, trouble: Trouble) -> Page:
    """The page as it stands, saying why the request went no further."""
    viewer = _viewer(request, room)
    with speaking(_language(viewer)):
        alert = problems.alert_for(trouble)
        if trouble == "damaged" and request.path in _ROUTES:
            # The page works without that game, which is mentioned once and then forgotten.
            viewer = viewer.remembering(replace(viewer.memory, resume=""))
            alert = alert._replace(status=200)
        viewer = replace(viewer, alert=alert)
        if trouble == "broken" or (room is None and _room_route(request)[0]):
            return problems.show(viewer)
        return _show_refusal(viewer)


def _viewer(request: Request, room: Room | None) -> Viewer:
    """Bests and daily scores are taken from any visit, as a last move's answer may be lost."""
    memory = read_memory(request.memory)
    is_own = room is not None and room.is_in(request.device)
    return Viewer(
        request, with_finish(with_ride(memory, room), room) if room and is_own else memory, room
    )


def _show(viewer: Viewer) -> Answer:
    if route := _ROUTES.get(viewer.request.path):
        return route.show(viewer)
    pattern, name = _room_route(viewer.request)
    if pattern not in _ROOM_ROUTES:
        return problems.no_such_page(viewer)
    if viewer.room:
        return _ROOM_ROUTES[pattern].show(viewer, viewer.room)
    return problems.no_such_game(viewer) if "play" in pattern else join.ask_code(viewer, name)


def _submit(viewer: Viewer, rng: Random) -> Answer:
    route = _ROUTES.get(viewer.request.path)
    room_route = _ROOM_ROUTES.get(_room_route(viewer.request)[0])
    if route and route.submit:
        accepted = route.submit(viewer, rng)
    elif viewer.room and room_route and room_route.submit:
        accepted = room_route.submit(viewer, viewer.room, rng)
    else:
        return _show(viewer)
    return accepted._replace(location=way_on(viewer.fields) or accepted.location)


def _show_refusal(viewer: Viewer) -> Page:
    answer = _show(viewer)
    return answer if isinstance(answer, Page) else problems.show(viewer)


def _room_route(request: Request) -> tuple[str, str]:
    """The pattern that the path fits, and the id or code in it, which may also come as a field."""
    match = _ROOM_PATH.fullmatch(request.path)
    if not match:
        return "", ""
    return f"/{match[1]}/*{match[3] or ''}", match[2] or request.fields.get("code", "")


def _language(viewer: Viewer) -> str:
    return choose_language(viewer.memory.language, viewer.request.languages)
