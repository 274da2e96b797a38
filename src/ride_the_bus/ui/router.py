"""Finds the page and the form handler that belong to a path, and calls them."""

import re
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from ..engine.errors import RideTheBusError
from ..rooms.codes import id_in, is_id, read_code
from ..rooms.errors import HandsWouldShow, NotYours, PhoneIsFull
from ..rooms.model import Room
from .forms.daily import room_to_load, submit_daily
from .forms.home import submit_home
from .forms.joining import submit_join
from .forms.playing import submit_in_room
from .forms.rules import submit_for_adviser, submit_for_phone, submit_for_room
from .forms.saved_games import submit_saved_games
from .forms.settings import submit_settings
from .forms.setup import submit_setup
from .forms.transfer import submit_transfer
from .links import linked, way_back, way_on
from .memory.bests import with_ride
from .memory.cookie import read_memory
from .memory.daily import with_finish
from .pages import (
    adviser,
    after_game,
    calendar,
    confirm,
    games,
    home,
    join,
    lobby_drawers,
    menu,
    picture,
    problems,
    room_screen,
    saved_games,
    settings,
    setup,
    table_view,
    tour,
    transfer,
)
from .pages.help import page as how_to_play
from .pages.rules import page as rules_page
from .request import Accepted, Page, PartlyRefused, Request, RoomKey, Trouble
from .viewer import Alert, Viewer
from .words.language import choose_language, explain, speaking

Answer = Page | Accepted


class Route(NamedTuple):
    """A page whose path names no room. A room may still be loaded, for its banners."""

    show: Callable[[Viewer], Answer]
    submit: Callable[[Viewer, Random], Accepted] | None = None


class RoomRoute(NamedTuple):
    """A page whose path names a room, by its id or its code."""

    show: Callable[[Viewer, Room], Answer]
    submit: Callable[[Viewer, Room, Random], Accepted] | None = submit_in_room


_ROUTES = {
    "/": Route(home.show, submit_home),
    "/family": Route(home.show, submit_home),
    "/games": Route(games.show, submit_home),
    "/tour": Route(tour.show_lengths),
    "/daily": Route(calendar.show, submit_daily),
    "/advice": Route(adviser.show),
    "/advice/rules": Route(adviser.show_rules, submit_for_adviser),
    "/move": Route(transfer.show, submit_transfer),
    "/setup": Route(setup.show, submit_setup),
    "/rules": Route(rules_page.show_for_phone, submit_for_phone),
    "/saved": Route(saved_games.show, submit_saved_games),
    "/settings": Route(settings.show, submit_settings),
    **dict.fromkeys(how_to_play.TABS, Route(how_to_play.show)),
}
_ROOM_ROUTES = {
    "/play/*": RoomRoute(room_screen.show),
    "/play/*/menu": RoomRoute(menu.show),
    "/play/*/rules": RoomRoute(menu.show_rules),
    "/play/*/history": RoomRoute(menu.show_history),
    "/play/*/players": RoomRoute(menu.show_players),
    "/play/*/person": RoomRoute(lobby_drawers.show_person),
    "/play/*/add": RoomRoute(lobby_drawers.show_add),
    "/play/*/games": RoomRoute(lobby_drawers.show_games),
    "/play/*/options": RoomRoute(lobby_drawers.show_options),
    "/play/*/tour": RoomRoute(tour.show_lengths_in_room),
    "/play/*/more": RoomRoute(after_game.show_more),
    "/play/*/recap": RoomRoute(after_game.show_recap),
    "/play/*/confirm": RoomRoute(confirm.show, None),
    "/play/*/setup": RoomRoute(rules_page.show_for_room, submit_for_room),
    "/play/*/table": RoomRoute(table_view.show),
    "/play/*/record": RoomRoute(menu.download_record, None),
    "/play/*/picture": RoomRoute(picture.download, None),
    "/join/*": RoomRoute(join.show, submit_join),
    "/table/*": RoomRoute(join.to_table_view, None),
}
_USE_PHONE_ROOM = ("/", "/family", "/games", "/tour", "/setup", "/rules")
_ROOM_PATH = re.compile(r"/(play|join|table)(?:/([^/]*))?(/\w+)?/?")


def is_page(path: str) -> bool:
    """Whether a page has this path. A room's page counts whether or not the room exists."""
    pattern, name = _room_route(Request(path))
    is_room_page = pattern in _ROOM_ROUTES and (is_id(name) or not pattern.startswith("/play"))
    return path in _ROUTES or is_room_page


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
    if room_id := id_in(name):
        return RoomKey("id", room_id)
    code = read_code(name)
    return RoomKey("code", code) if code else None


def phone_room_key(request: Request) -> RoomKey | None:
    """The phone's room, for the pages that set it up or deal it."""
    own = read_memory(request.memory).phone_room if request.path in _USE_PHONE_ROOM else ""
    return RoomKey("id", own) if own else None


def show(request: Request, room: Room | None, phone_room: Room | None = None) -> Answer:
    """The page at the request's path, or a redirect."""
    viewer = _viewer(request, room, phone_room)
    with speaking(_language(viewer)):
        return _show(viewer)


def submit(
    request: Request, room: Room | None, rng: Random, phone_room: Room | None = None
) -> Answer:
    """Handle a form. If it is refused, the answer is its page again with the reason."""
    viewer = _viewer(request, room, phone_room)
    with speaking(_language(viewer)):
        try:
            return _submit(viewer, rng)
        except RideTheBusError as fault:
            return _show_refusal(replace(viewer, alert=_alert_for(fault, viewer)))
        except PartlyRefused as refusal:
            kept, alert = refusal.kept, _alert_for(refusal.fault, viewer)
            memory = read_memory(kept.memory) if kept.memory else viewer.memory
            viewer = replace(viewer, memory=memory, phone_room=kept.room, alert=alert)
            return _show_refusal(viewer)._replace(room=kept.room)


def refuse(
    request: Request, room: Room | None, trouble: Trouble, phone_room: Room | None = None
) -> Page:
    """The requested page, with an alert that says why the caller turned the request down."""
    viewer = _viewer(request, room, phone_room)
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


def _viewer(request: Request, room: Room | None, phone_room: Room | None) -> Viewer:
    """The viewer for a request, with any finished solo or daily ride noted in their memory.

    That is done on every request, because the answer to a ride's last move may never arrive.
    """
    memory, device = read_memory(request.memory), request.device
    if room and room.is_in(device):
        memory = with_finish(with_ride(memory, room), room)
    if room and room.shared is None and _room_route(request)[0] in ("/join/*", "/table/*"):
        room = None  # A game on one phone takes no guests.
    return Viewer(request, memory, room, phone_room=phone_room)


def _alert_for(fault: RideTheBusError, viewer: Viewer) -> Alert:
    site, room = viewer.request.site, viewer.room
    needs_room = isinstance(fault, PhoneIsFull | HandsWouldShow)
    is_in_room = room is not None and room.shared is not None and viewer.request.path not in _ROUTES
    return Alert(
        explain(fault),
        403 if isinstance(fault, NotYours) else 422,
        offers_room=needs_room and not is_in_room and (site.has_rooms or bool(site.rooms_url)),
        offers_classic=isinstance(fault, HandsWouldShow),
    )


def _show(viewer: Viewer) -> Answer:
    if data := viewer.fields.get(transfer.FROM_ELSEWHERE):
        return viewer.accepted(linked("/move", data=data))
    if route := _ROUTES.get(viewer.request.path):
        return route.show(viewer)
    pattern, name = _room_route(viewer.request)
    if pattern not in _ROOM_ROUTES:
        return problems.no_such_page(viewer)
    if viewer.room and not viewer.room.may_see(viewer.device):
        return join.show_closed(viewer, viewer.room)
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
