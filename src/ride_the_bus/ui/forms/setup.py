"""The set-up page's form, which edits the phone's own table.

A field's name ends in the id of the person whom it is about, as in `name3`.
"""

from collections.abc import Callable, Mapping
from random import Random

from ...engine.errors import RideTheBusError
from ...engine.players import Player, clean_name, cut_name, parse_level
from ...rooms.model import PersonId, Room
from ...rooms.people import faces, line_up, roster, sips
from ...rooms.play import dealing
from ..links import linked, room_path
from ..memory.table import fitted, new_player, remembered
from ..request import Accepted, PartlyRefused
from ..viewer import Viewer
from ..words.default_names import as_typed, named_newcomer
from . import starting
from .choosing import chosen_mix
from .fields import action, number

Action = Callable[[Viewer, Room, Random], Accepted]


def submit_setup(viewer: Viewer, rng: Random) -> Accepted:
    """Apply every field and then the button. If one is refused, the others are still saved."""
    fields, table = viewer.fields, viewer.own_table()
    pressed = [act for name, act in _BY_BUTTON.items() if name in fields]
    act = pressed[0] if pressed else action(fields, _ACTIONS)
    faults: list[RideTheBusError] = []
    for edit in _edits(viewer, table, rng):
        try:
            table = edit(table)
        except RideTheBusError as fault:
            faults.append(fault)
    memory = remembered(viewer.memory, table)
    if "game" in fields:
        memory = memory.choosing(chosen_mix(fields, memory.mix_being_set_up, memory))
    viewer, table = viewer.remembering(memory), fitted(table, memory)
    try:
        if faults and "then" not in fields:
            raise faults[0]
        return act(viewer, table, rng)
    except RideTheBusError as fault:
        raise PartlyRefused(fault, _stay(viewer, table, rng)) from fault


def _edits(viewer: Viewer, table: Room, rng: Random) -> list[Callable[[Room], Room]]:
    """One function for each edit that the form asks for, so that each can fail by itself."""
    fields, device = viewer.fields, viewer.device

    def for_each_person(
        edit: Callable[[Viewer, Room, PersonId], Room],
    ) -> list[Callable[..., Room]]:
        in_form = (person.id for person in table.line_up if f"name{person.id}" in fields)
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


def _set_face(viewer: Viewer, table: Room, person_id: PersonId) -> Room:
    face = viewer.fields.get(f"face{person_id}")
    return faces.pick(table, viewer.device, person_id, face) if face else table


def _set_limit(viewer: Viewer, table: Room, person_id: PersonId) -> Room:
    typed = viewer.fields.get(f"sips{person_id}")
    if typed is None:
        return table
    return sips.set_limit(table, viewer.device, person_id, sips.read_limit(typed))


def _set_level_and_name(viewer: Viewer, table: Room, person_id: PersonId) -> Room:
    fields, person = viewer.fields, table.person(person_id)
    seat, typed = table.line_up.index(person), fields[f"name{person_id}"]
    # A name that is too long must not keep anyone from leaving the form.
    name = clean_name(cut_name(typed.strip()) if "then" in fields else typed)
    level = parse_level(fields.get(f"cpu{person_id}") or None)
    is_same_name = name == as_typed(person.player)
    if level != person.player.cpu:
        newcomer = named_newcomer(Player("" if is_same_name else name, level), table, seat)
        table = line_up.set_level(table, person_id, level, newcomer.name)
        if table.person(person_id).sits_out:
            return table
    if is_same_name and (name or person.is_computer == bool(level)):
        return table
    name = named_newcomer(Player(name, level), table, seat).name
    return roster.rename_player(table, viewer.device, person_id, name)


def _set_order(fields: Mapping[str, str], table: Room, device: str, rng: Random) -> Room:
    first = fields.get("first")
    if first == "shuffle":
        return dealing.shuffle_seats(table, device, rng)
    chosen = next((person for person in table.line_up if str(person.id) == first), None)
    return dealing.seat_first(table, device, chosen.id) if chosen else table


def _stay(viewer: Viewer, table: Room, rng: Random) -> Accepted:
    table = line_up.with_rival_as_regular(table)
    return starting.keep_table(viewer, table, rng, "/setup")


def _add(viewer: Viewer, table: Room, rng: Random) -> Accepted:
    return _stay(viewer, line_up.add(table, new_player(table)), rng)


def _bring_back(viewer: Viewer, table: Room, rng: Random) -> Accepted:
    return _stay(viewer, line_up.bring_back(table, number(viewer.fields, "return")), rng)


def _remove(viewer: Viewer, table: Room, rng: Random) -> Accepted:
    """Someone with a seat in the game in play is only removed after a question."""
    person = table.person(number(viewer.fields, "remove"))
    if table.in_play and table.seat_of(person) is not None and "sure" not in viewer.fields:
        question = linked(
            room_path(table, "confirm"), remove=person.id, number=table.number, back="/setup"
        )
        return starting.keep_table(viewer, table, rng, question)
    table = roster.remove_player(table, viewer.device, person.id)
    return _stay(viewer, table if table.line_up else line_up.add(table, new_player(table)), rng)


_BY_BUTTON: dict[str, Action] = {"remove": _remove, "return": _bring_back}
_ACTIONS: dict[str, Action] = {
    "deal": starting.deal,
    "duel": starting.deal_against_computer,
    "own-phones": starting.open_room,
    "room": starting.open_table_to_phones,
    "update": _stay,
    "add": _add,
}
