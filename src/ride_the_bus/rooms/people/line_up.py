"""Who plays the next game on one phone. None of this touches a game that is being played.

The phone has one list of people. Those who are not needed for a game sit out, and so keep their
name, face and standing for when they play again.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...engine.players import Level, Player
from ..model import Computer, Lobby, OnePhone, Person, PersonId, Phone, Room
from ..play import dealing
from . import faces, roster

NewPlayer = Callable[[Room], Player]
"""Makes a player with a default name, for when the room needs one more."""


def for_count(room: Room, count: int, new_player: NewPlayer, *, humans_only: bool = False) -> Room:
    """Line up exactly this many players, at least one of them human, adding new ones if needed."""
    roster.require_place_on_phone(count)
    candidates = [each for each in in_picking_order(room) if not (humans_only and each.is_computer)]
    chosen = candidates[:count]
    if all(person.is_computer for person in chosen):
        humans = [person for person in candidates if not person.is_computer]
        chosen = humans[:1] + chosen[: count - 1]
    room = with_only(room, chosen)
    while len(room.line_up) < count:
        room = add(room, new_player(room))
    return room


def for_duel(room: Room, new_player: NewPlayer, new_rival: Player) -> Room:
    """Line up one human against one computer, which is called the rival."""
    if is_duel(room):
        return room
    room = for_count(room, 1, new_player)
    if rival := rival_of(room):
        return with_only(room, [*room.line_up, rival])
    room = add(room, new_rival)
    return replace(room, access=replace(_phone(room), rival=room.people[-1].id))


def is_duel(room: Room) -> bool:
    return sorted(person.is_computer for person in room.line_up) == [False, True]


def rival_of(room: Room) -> Person | None:
    rival = _phone(room).rival
    return next((each for each in room.people if each.id == rival and not each.has_left), None)


def in_picking_order(room: Room) -> list[Person]:
    """Everyone but the rival, in the order in which they are picked for a game."""
    people = (each for each in room.people if not each.has_left and each.id != _phone(room).rival)
    return sorted(people, key=lambda person: (person.sits_out, person.id))


def add(room: Room, player: Player, face: str = "") -> Room:
    roster.require_free_place(room)
    return roster.with_newcomer(room, _phone(room).device, player, face)


def bring_back(room: Room, person_id: PersonId) -> Room:
    person = room.person(person_id)
    if person in room.line_up:
        return room
    roster.require_free_place(room)
    return roster.returned(room, _phone(room).device, person)


def with_rival_as_ordinary_player(room: Room) -> Room:
    """Once the rival is lined up for anything but a duel, it becomes an ordinary player."""
    if rival_of(room) not in room.line_up or is_duel(room):
        return room
    return replace(room, access=replace(_phone(room), rival=None))


def set_level(room: Room, person_id: PersonId, level: Level | None, name: str) -> Room:
    """Make a place in the line-up a computer's of this level, or a human's if `level` is None.

    A human must not inherit a computer's standing, or the reverse. So if the person in that place
    has already played, they sit out and keep their standing, and a newcomer called `name` replaces
    them.
    """
    person, device = room.person(person_id), _phone(room).device
    has_played = person_id in room.evening.totals or person_id in room.seats
    if person.is_computer == (level is not None) or not has_played:
        control = Computer(level) if level else Phone(device)
        return room.with_person(faces.with_face(replace(person, control=control), room))
    room = add(room.with_person(replace(person, sits_out=True)), Player(name, level))
    *others, newcomer = room.people
    at = [other.id for other in others].index(person_id)
    return replace(room, people=(*others[:at], newcomer, *others[at:]))


def back_on_one_phone(room: Room, device: str) -> Room:
    """Make a one-phone room from a shared one.

    It keeps this device's people and the computers, with their standings.
    """
    assert room.host
    evening = dealing.to_lobby(room, room.host, room.moment).evening
    people = tuple(each for each in room.people if each.device in (device, None))
    totals = {each.id: evening.totals[each.id] for each in people if each.id in evening.totals}
    return Room(
        room.id,
        OnePhone(device),
        replace(room.settings, at_once=None, clock=None),
        tuple(_choosing_for_themselves(person) for person in people),
        Lobby(),
        replace(evening, totals=totals, tour=None),
        arrivals=room.arrivals,
    )


def _choosing_for_themselves(person: Person) -> Person:
    if person.device is None or person.has_left:
        return person
    return replace(person, control=Phone(person.device))


def with_only(room: Room, playing: Sequence[Person]) -> Room:
    """These people play next, and everyone else sits out."""
    for person in room.people:
        if not person.has_left and not person.sits_out and person not in playing:
            room = room.with_person(replace(person, sits_out=True))
    for person in playing:
        if person.sits_out:
            room = room.with_person(faces.with_face(replace(person, sits_out=False), room))
    return room


def _phone(room: Room) -> OnePhone:
    assert isinstance(room.access, OnePhone)
    return room.access
