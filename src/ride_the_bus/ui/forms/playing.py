"""The forms of a room's pages: the lobby, the roster and the host's controls."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ...engine.players import Player, clean_name, parse_level
from ...rooms import dealing, faces, hosting, hurry, notices, roster, sips
from ...rooms.errors import Stale
from ...rooms.room import Room
from ..draft import Draft, is_duel, remember, submitted_rules
from ..links import main_path, room_path
from ..made_up_names import as_typed, named_newcomer
from ..memory import Memory
from ..own_faces import with_faces_of
from ..pages.confirm import ask_first
from ..sip_limits import with_limits_of, with_newcomers_limit
from ..viewer import Viewer
from ..visit import Accepted
from .asked import Asked
from .fields import action, number
from .moves import BY_BUTTON, PACE


def submit_in_room(viewer: Viewer, room: Room, rng: Random) -> Accepted:
    fields = viewer.fields
    asked = Asked(room, viewer.device, fields, viewer.memory, rng, viewer.visit.now)
    pressed = [act for name, act in BY_BUTTON.items() if name in fields]
    act = pressed[0] if pressed else action(fields, _ACTIONS)
    main = main_path(room, viewer.visit.path)
    if room.game and room.game.day and not pressed and act not in PACE.values():
        # A daily ride can only be played: it takes no other players, rules or game.
        return viewer.accepted(main)
    try:
        after = hurry.wound(room, act(asked), asked.now)
    except Stale:
        # A second tap or a second tab: the answer is simply the present.
        return viewer.accepted(main)
    if question := ask_first(viewer, room):
        return viewer.accepted(question)
    memory = _remembering(viewer, room, after)
    if not after.is_in(viewer.device):
        location, memory = "/", memory.leaving(room.id)
    elif fields.get("do") == "rules":
        location = room_path(after, "setup")
    elif act is _open_to_phones and not after.game:
        location = main
    else:
        location = main if act in _LEAD_TO_THE_GAME else viewer.visit.path
    return viewer.accepted(location, None if after is room else after, memory)


def _remembering(viewer: Viewer, before: Room, after: Room) -> Memory:
    """The browser keeps the rules and names that it has just changed."""
    memory = viewer.memory
    if after.chosen_rules != before.chosen_rules:
        memory = memory.with_rules(after.chosen_rules)
    if not after.code and viewer.fields.get("do") in ("sips", "sip-cap", "rename"):
        memory = with_limits_of(memory, after)
    if _changes_own_face(viewer, after):
        memory = with_faces_of(memory, after, viewer.device)
    if after.members == before.members and after.code == before.code:
        return memory
    players = _players_of(after, viewer.device)
    if not players or players == _players_of(before, viewer.device):
        return memory
    if after.code:
        return replace(memory, room_name=players[0].name)
    was_duel = Draft(before.rules, _players_of(before, viewer.device)).is_against_computer
    if was_duel and not is_duel(players):
        return memory
    return remember(memory, Draft(after.chosen_rules, players))


def _changes_own_face(viewer: Viewer, room: Room) -> bool:
    """One phone remembers its faces by name, so there a new name counts too."""
    if not room.code:
        return viewer.fields.get("do") == "rename" or "face" in viewer.fields
    owners = [str(member.id) for member in sorted(room.members_on(viewer.device))[:1]]
    return "face" in viewer.fields and viewer.fields.get("member") in owners


def _players_of(room: Room, device: str) -> tuple[Player, ...]:
    members = sorted(room.members_on(device))[:1] if room.code else room.present
    return tuple(as_typed(member.player) for member in members)


def _add(asked: Asked) -> Room:
    room, device, fields = asked.room, asked.device, asked.fields
    room.require_inside(device)
    player = Player(clean_name(fields.get("name", "")), parse_level(fields.get("cpu") or None))
    room = roster.add_player(room, device, named_newcomer(player, room))
    return room if room.code else with_newcomers_limit(room, asked.memory)


def _add_computer(asked: Asked) -> Room:
    """With no script, a choice of game can arrive together with this."""
    return _add(asked._replace(room=_set_rules(asked), fields={"cpu": "normal"}))


def _set_rules(asked: Asked) -> Room:
    """The order is the host's choice only if they changed it from the one that the form showed."""
    room, fields, device = asked.room, dict(asked.fields), asked.device
    field = f"{room.rules.game}.order"
    if fields.get(field) == room.rules.order:
        del fields[field]
    rules = submitted_rules(fields, asked.memory.with_rules(room.chosen_rules))
    if field in fields:
        room = dealing.set_at_once(room, device, fields[field] == "together")
    if fields.get("do") == "reset":
        room = dealing.set_at_once(room, device, None)
    return dealing.set_rules(room, device, rules)


def _set_pace(asked: Asked) -> Room:
    """With no script, a choice of game can arrive together with this."""
    return dealing.set_at_once(_set_rules(asked), asked.device, asked.fields["do"] == "at-once")


def _deal(asked: Asked) -> Room:
    """A choice of game can arrive together with the deal."""
    room = _set_rules(asked._replace(room=_to_lobby(asked)))
    return dealing.deal(room, asked.device, room.moment)


def _end_evening(asked: Asked) -> Room:
    return dealing.end_evening(asked.room, asked.device, asked.moment)


def _new_evening(asked: Asked) -> Room:
    return dealing.new_evening(asked.room, asked.device, asked.moment)


def _open_to_phones(asked: Asked) -> Room:
    """A game that was refused on one phone comes along."""
    room = dealing.invite_phones(asked.room, asked.device, asked.rng)
    if "game" not in asked.fields:
        return room
    return _set_rules(asked._replace(room=_to_lobby(asked._replace(room=room))))


def _cover(asked: Asked) -> Room:
    """A host must not see a hidden hand, so a computer plays that seat."""
    if asked.yes and asked.room.rules.hands == "hidden":
        asked.room.require_host(asked.device)
        return hosting.hand_to_computer(asked.room, asked.device, asked.member, "normal")
    return hosting.cover(asked.room, asked.device, asked.member, asked.yes)


def _sip_limit(asked: Asked) -> int | None:
    return sips.read_limit(asked.fields.get("sips", ""))


def _to_lobby(asked: Asked) -> Room:
    return dealing.to_lobby(asked.room, asked.device, asked.moment)


_ACTIONS: dict[str, Callable[[Asked], Room]] = {
    **PACE,
    "noted": lambda a: notices.acknowledge(a.room, a.device),
    "deal": _deal,
    "lobby": _to_lobby,
    "rules": _to_lobby,
    "podium": _end_evening,
    "evening": _new_evening,
    "update": _set_rules,
    "reset": _set_rules,
    "at-once": _set_pace,
    "in-turns": _set_pace,
    "clock": lambda a: hurry.set_clock(a.room, a.device, number(a.fields, "seconds")),
    "first": lambda a: dealing.seat_first(a.room, a.device, a.member),
    "shuffle": lambda a: dealing.shuffle_seats(a.room, a.device, a.rng),
    "room": _open_to_phones,
    "add": _add,
    "robot": _add_computer,
    "rename": lambda a: roster.rename_player(a.room, a.device, a.member, a.fields.get("name", "")),
    "face": lambda a: faces.pick(a.room, a.device, a.member, a.fields.get("face", "")),
    "remove": lambda a: roster.remove_player(a.room, a.device, a.member),
    "sips": lambda a: sips.set_limit(a.room, a.device, a.member, _sip_limit(a)),
    "sip-cap": lambda a: sips.set_cap(a.room, a.device, _sip_limit(a)),
    "cover": _cover,
    "autopilot": lambda a: hosting.hand_to_computer(
        a.room, a.device, a.member, "normal" if a.yes else None
    ),
    "host": lambda a: hosting.make_host(a.room, a.device, a.member),
    "lock": lambda a: hosting.set_locked(a.room, a.device, a.yes),
    "claim": lambda a: hosting.answer_claim(a.room, a.device, a.fields.get("claimant", ""), a.yes),
}
_LEAD_TO_THE_GAME = (_deal, _to_lobby, _end_evening, _new_evening, _cover)
