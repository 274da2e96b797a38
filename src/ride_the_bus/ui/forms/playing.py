"""The forms of a room's pages: the lobby, the roster and the host's controls."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ...engine.players import Player, clean_name, parse_level
from ...rooms import commands
from ...rooms.errors import Stale
from ...rooms.evening import tour
from ...rooms.model import Room
from ...rooms.people import faces, hosting, line_up, notices, roster, seat_requests, sips
from ...rooms.play import clock, dealing
from ..links import linked, main_path, room_path
from ..memory.cookie import Memory
from ..memory.phone_room import remembered, with_unapplied_players
from ..pages.confirm import ask_first
from ..request import Accepted
from ..viewer import Viewer
from ..words.default_names import as_typed, named_newcomer
from .choosing import with_chosen_variant
from .fields import action, number
from .moves import BY_BUTTON, PACE, with_receipts_read
from .room_form import RoomForm


def submit_in_room(viewer: Viewer, room: Room, rng: Random) -> Accepted:
    fields, device, now = viewer.fields, viewer.device, viewer.request.now
    pressed = [act for name, act in BY_BUTTON.items() if name in fields]
    act = pressed[0] if pressed else action(fields, _ACTIONS)
    main = main_path(room, viewer.request.path)
    if room.game and room.game.day and not pressed and act not in PACE.values():
        # A daily ride can only be played: it takes no other players, rules or game.
        return viewer.accepted(main)

    def command(room: Room) -> Room:
        room = with_unapplied_players(room, viewer.memory) if _is_phone_room(viewer, room) else room
        form = RoomForm(room, device, fields, viewer.memory, rng, now)
        return with_receipts_read(form._replace(room=act(form)))

    try:
        after = commands.carry_out(room, command, now)
    except Stale:
        # This was a second tap, or came from an outdated tab, so just show the room as it is.
        return viewer.accepted(main)
    if question := ask_first(viewer, room):
        return viewer.accepted(question)
    memory = _remembering(viewer, room, after)
    if after.is_in(device):
        location = _next_page(viewer, after, act)
    else:
        location, memory = "/", memory.leaving(room.id)
    return viewer.accepted(location, None if after is room else after, memory)


def _next_page(viewer: Viewer, room: Room, act: Callable[[RoomForm], Room]) -> str:
    """Where to go once `act` has made this room. Most forms stay on the page that they are on."""
    here = viewer.request.path
    if viewer.fields.get("do") == "rules":
        return room_path(room, "setup")
    if act is _open_to_phones and not room.game:
        return main_path(room, here)
    if here == room_path(room, "person"):
        return linked(here, person=viewer.fields.get("person", ""))
    return main_path(room, here) if act in _LEAD_TO_THE_GAME else here


def _is_phone_room(viewer: Viewer, room: Room) -> bool:
    return room.id == viewer.memory.phone_room and room.shared is None and room.is_in(viewer.device)


def _remembering(viewer: Viewer, before: Room, after: Room) -> Memory:
    """The memory with any rules, names or faces that this form has just changed."""
    memory = viewer.memory
    if after.settings.variant != before.settings.variant:
        memory = memory.choosing(after.settings.variant)
    if (after.people, after.settings) == (before.people, before.settings):
        return memory
    if _is_phone_room(viewer, after):
        return remembered(memory, after)
    mine = after.people_on(viewer.device)
    own = min(mine, key=lambda person: person.id) if mine and after.shared else None
    if own is None or viewer.fields.get("person") != str(own.id):
        return memory
    if viewer.fields.get("do") == "rename":
        return replace(memory, room_name=as_typed(own.player))
    return replace(memory, face=own.face) if "face" in viewer.fields else memory


def _add(form: RoomForm) -> Room:
    room, device, fields = form.room, form.device, form.fields
    room.require_inside(device)
    player = Player(clean_name(fields.get("name", "")), parse_level(fields.get("cpu") or None))
    room = roster.add_player(room, device, named_newcomer(player, room))
    return room if room.shared else line_up.with_rival_as_ordinary_player(room)


def _bring_back(form: RoomForm) -> Room:
    form.room.require_inside(form.device)
    return roster.come_back(form.room, form.device, form.person)


def _add_computer(form: RoomForm) -> Room:
    return _add(form._replace(fields={"cpu": "normal"}))


def _set_rules(form: RoomForm) -> Room:
    return with_chosen_variant(form.room, form.device, form.fields, form.memory)


def _set_order_of_play(form: RoomForm) -> Room:
    return dealing.set_at_once(form.room, form.device, form.fields["do"] == "at-once")


def _deal(form: RoomForm) -> Room:
    """A choice of game can arrive together with the deal."""
    room = _set_rules(form._replace(room=_to_lobby(form)))
    return dealing.deal(room, form.device, room.moment, form.rng)


def _end_evening(form: RoomForm) -> Room:
    return dealing.end_evening(form.room, form.device, form.moment)


def _new_evening(form: RoomForm) -> Room:
    return dealing.new_evening(form.room, form.device, form.moment)


def _start_tour(form: RoomForm) -> Room:
    return tour.start(form.room, form.device, form.moment, number(form.fields, "stops"), form.rng)


def _ride_on(form: RoomForm) -> Room:
    return tour.ride_on(form.room, form.device, form.moment, number(form.fields, "stop"), form.rng)


def _skip_stop(form: RoomForm) -> Room:
    return tour.skip(form.room, form.device, form.moment, number(form.fields, "stop"))


def _end_tour(form: RoomForm) -> Room:
    return tour.end(form.room, form.device, form.moment)


def _open_to_phones(form: RoomForm) -> Room:
    """Open the room to other phones, and choose the form's game if it names one."""
    room = dealing.invite_phones(form.room, form.device, form.rng)
    if "game" not in form.fields:
        return room
    return _set_rules(form._replace(room=_to_lobby(form._replace(room=room))))


def _cover(form: RoomForm) -> Room:
    """Play for an absent person. The host must not see a hidden hand, so there a computer does."""
    form.room.require_host(form.device)
    if form.room.rules.hands == "hidden":
        return hosting.hand_to_computer(form.room, form.device, form.person, "normal")
    return hosting.cover(form.room, form.device, form.person)


def _sip_limit(form: RoomForm) -> int | None:
    return sips.read_limit(form.fields.get("sips", ""))


def _seconds(form: RoomForm) -> int | None:
    return number(form.fields, "seconds") if form.fields.get("seconds") else None


def _to_lobby(form: RoomForm) -> Room:
    return dealing.to_lobby(form.room, form.device, form.moment)


_ACTIONS: dict[str, Callable[[RoomForm], Room]] = {
    **PACE,
    "noted": lambda form: notices.acknowledge(form.room, form.device),
    "deal": _deal,
    "lobby": _to_lobby,
    "rules": _to_lobby,
    "podium": _end_evening,
    "evening": _new_evening,
    "tour": _start_tour,
    "ride-on": _ride_on,
    "skip-stop": _skip_stop,
    "end-tour": _end_tour,
    "update": _set_rules,
    "at-once": _set_order_of_play,
    "in-turns": _set_order_of_play,
    "clock": lambda form: clock.set_clock(form.room, form.device, _seconds(form)),
    "first": lambda form: dealing.seat_first(form.room, form.device, form.person),
    "shuffle": lambda form: dealing.shuffle_seats(form.room, form.device, form.rng),
    "room": _open_to_phones,
    "add": _add,
    "return": _bring_back,
    "robot": _add_computer,
    "rename": lambda form: roster.rename_player(
        form.room, form.device, form.person, form.fields.get("name", "")
    ),
    "face": lambda form: faces.pick(
        form.room, form.device, form.person, form.fields.get("face", "")
    ),
    "remove": lambda form: roster.remove_player(form.room, form.device, form.person),
    "sips": lambda form: sips.set_limit(form.room, form.device, form.person, _sip_limit(form)),
    "sip-cap": lambda form: sips.set_cap(form.room, form.device, _sip_limit(form)),
    "cover": _cover,
    "autopilot": lambda form: hosting.hand_to_computer(
        form.room, form.device, form.person, "normal"
    ),
    "hand-back": lambda form: hosting.hand_back(form.room, form.device, form.person),
    "host": lambda form: hosting.give_room(form.room, form.device, form.person),
    "lock": lambda form: hosting.set_locked(form.room, form.device, form.yes),
    "answer": lambda form: seat_requests.answer(
        form.room, form.device, form.fields.get("request", ""), is_granted=form.yes
    ),
    "settle": lambda form: seat_requests.settle(
        form.room, form.device, form.person, takes_back=not form.yes
    ),
}
_LEAD_TO_THE_GAME = (_deal, _to_lobby, _end_evening, _new_evening, _end_tour, _cover)
