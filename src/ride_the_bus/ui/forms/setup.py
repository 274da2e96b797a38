"""The set-up page's form, which edits the phone's room.

A field's name ends in the id of the person whom it is about, as in `name3`.

Each change is saved at once, and a button may be tapped before that save is answered. The form then
arrives twice, so applying its fields again must be harmless. For example, the second form still
holds a face for someone whom the first has turned into a computer.
"""

from collections.abc import Callable, Mapping
from random import Random

from ...engine.errors import RideTheBusError
from ...engine.players import Player, clean_name, cut_name, parse_level
from ...rooms.model import PersonId, Room
from ...rooms.people import faces, line_up, roster, sips
from ...rooms.play import dealing
from ..links import linked, room_path
from ..memory.phone_room import new_player, remembered, with_last_choices
from ..request import Accepted, PartlyRefused
from ..viewer import Viewer
from ..words.default_names import as_typed, named_newcomer
from . import starting
from .choosing import chosen_variant
from .fields import action, number

Action = Callable[[Viewer, Room, Random], Accepted]


def submit_setup(viewer: Viewer, rng: Random) -> Accepted:
    """Apply every field and then the button. If one is refused, the others are still saved."""
    fields, room = viewer.fields, viewer.room_to_set_up()
    pressed = [act for name, act in _BY_BUTTON.items() if name in fields]
    act = pressed[0] if pressed else action(fields, _ACTIONS)
    faults: list[RideTheBusError] = []
    for edit in _edits(viewer, room, rng):
        try:
            room = edit(room)
        except RideTheBusError as fault:
            faults.append(fault)
    memory = remembered(viewer.memory, room)
    if "game" in fields:
        memory = memory.choosing(chosen_variant(fields, memory.variant_being_set_up, memory))
    viewer, room = viewer.remembering(memory), with_last_choices(room, memory)
    try:
        if faults and "then" not in fields:
            raise faults[0]
        return act(viewer, room, rng)
    except RideTheBusError as fault:
        raise PartlyRefused(fault, _stay(viewer, room, rng)) from fault


def _edits(viewer: Viewer, room: Room, rng: Random) -> list[Callable[[Room], Room]]:
    """One function for each edit that the form asks for, so that each can fail by itself."""
    fields, device = viewer.fields, viewer.device

    def for_each_person(
        edit: Callable[[Viewer, Room, PersonId], Room],
    ) -> list[Callable[..., Room]]:
        in_form = (person.id for person in room.line_up if f"name{person.id}" in fields)
        return [lambda room, person_id=each: edit(viewer, room, person_id) for each in in_form]

    def set_cap(room: Room) -> Room:
        return sips.set_cap(room, device, sips.read_limit(fields["sip_cap"]))

    return [
        *for_each_person(_set_face),
        *for_each_person(_set_limit),
        lambda room: _set_order(fields, room, device, rng),
        *for_each_person(_set_level_and_name),
        *([set_cap] if "sip_cap" in fields else []),
    ]


def _set_face(viewer: Viewer, room: Room, person_id: PersonId) -> Room:
    face = viewer.fields.get(f"face{person_id}")
    if not face or room.person(person_id).is_computer:
        return room
    return faces.pick(room, viewer.device, person_id, face)


def _set_limit(viewer: Viewer, room: Room, person_id: PersonId) -> Room:
    typed = viewer.fields.get(f"sips{person_id}")
    if typed is None:
        return room
    return sips.set_limit(room, viewer.device, person_id, sips.read_limit(typed))


def _set_level_and_name(viewer: Viewer, room: Room, person_id: PersonId) -> Room:
    fields, person = viewer.fields, room.person(person_id)
    seat, typed = room.line_up.index(person), fields[f"name{person_id}"]
    # A name that is too long must not keep anyone from leaving the form.
    name = clean_name(cut_name(typed.strip()) if "then" in fields else typed)
    level = parse_level(fields.get(f"cpu{person_id}") or None)
    is_same_name = name == as_typed(person.player)
    if level != person.player.cpu:
        newcomer = named_newcomer(Player("" if is_same_name else name, level), room, seat)
        room = line_up.set_level(room, person_id, level, newcomer.name)
        if room.person(person_id).sits_out:
            return room
    if is_same_name and (name or person.is_computer == bool(level)):
        return room
    name = named_newcomer(Player(name, level), room, seat).name
    return roster.rename_player(room, viewer.device, person_id, name)


def _set_order(fields: Mapping[str, str], room: Room, device: str, rng: Random) -> Room:
    first = fields.get("first")
    if first == "shuffle":
        return dealing.shuffle_seats(room, device, rng)
    chosen = next((person for person in room.line_up if str(person.id) == first), None)
    return dealing.seat_first(room, device, chosen.id) if chosen else room


def _stay(viewer: Viewer, room: Room, rng: Random) -> Accepted:
    room = line_up.with_rival_as_ordinary_player(room)
    return starting.save_and_go_to(viewer, room, rng, "/setup")


def _add(viewer: Viewer, room: Room, rng: Random) -> Accepted:
    return _stay(viewer, line_up.add(room, new_player(room)), rng)


def _bring_back(viewer: Viewer, room: Room, rng: Random) -> Accepted:
    return _stay(viewer, line_up.bring_back(room, number(viewer.fields, "return")), rng)


def _remove(viewer: Viewer, room: Room, rng: Random) -> Accepted:
    """Someone with a seat in the game in play is only removed after a question."""
    person = room.person(number(viewer.fields, "remove"))
    if room.in_play and room.seat_of(person) is not None and "sure" not in viewer.fields:
        question = linked(
            room_path(room, "confirm"), remove=person.id, number=room.number, back="/setup"
        )
        return starting.save_and_go_to(viewer, room, rng, question)
    room = roster.remove_player(room, viewer.device, person.id)
    return _stay(viewer, room if room.line_up else line_up.add(room, new_player(room)), rng)


_BY_BUTTON: dict[str, Action] = {"remove": _remove, "return": _bring_back}
_ACTIONS: dict[str, Action] = {
    "deal": starting.deal,
    "duel": starting.deal_against_computer,
    "own-phones": starting.open_room,
    "room": starting.open_to_other_phones,
    "update": _stay,
    "add": _add,
}
