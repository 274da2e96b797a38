"""The phone's room: the one room in which a phone plays all its one-phone games.

That room holds the only real list of its people. The memory keeps a copy of their names, for the
first screen to show and for starting a new room when this one has expired.
"""

from dataclasses import replace

from ...engine.players import Player, name_key
from ...rooms.model import OnePhone, Person, Room, RoomSettings
from ...rooms.people import line_up, roster
from ...rooms.people.roster import PHONE_SEATS
from ...rooms.play import dealing
from ..words.default_names import as_typed, named, named_newcomer, reworded
from .cookie import KnownPlayer, Memory

UNSAVED = ""
"""The id of a room that has not been saved yet."""


def room_to_set_up(memory: Memory, stored: Room | None, device: str) -> Room:
    """The phone's room as the next deal would find it, or a new one if there is none.

    `stored` is the room that `memory.phone_room` names, if it could be loaded.
    """
    if stored and stored.is_in(device) and stored.shared is None:
        room = with_unapplied_players(stored, memory)
    elif stored and stored.is_in(device) and not memory.has_unapplied_players:
        # It has been opened to other phones, and stays theirs.
        room = replace(line_up.back_on_one_phone(stored, device), id=UNSAVED)
    else:
        empty = Room(UNSAVED, OnePhone(device), RoomSettings(memory.own_variant.rules))
        room = _with_known_players(empty, memory)
    for person in room.people:
        room = roster.rename_player(room, device, person.id, reworded(person.player))
    return with_last_choices(room, memory)


def with_last_choices(room: Room, memory: Memory) -> Room:
    """The room with the game and the number of players that the memory says were last chosen."""
    assert room.host is not None
    room = dealing.set_rules(room, room.host, *memory.variant_being_set_up)
    rules = room.settings.rules
    needs_rival = rules.kind.needs_rival
    # Some games ask whether to play the computer. In the others, one player alone may need it.
    is_duel = memory.against_computer if needs_rival else (rules.needs_rival and memory.count == 1)
    if is_duel:
        return line_up.for_duel(room, new_player, named(memory.rival, 1))
    if len(room.line_up) != memory.count or line_up.rival_of(room) in room.line_up:
        room = line_up.for_count(room, memory.count, new_player)
    if needs_rival and line_up.is_duel(room):
        room = line_up.for_count(room, memory.count, new_player, humans_only=True)
    return room


def new_player(room: Room) -> Player:
    return named_newcomer(Player(""), room)


def remembered(memory: Memory, room: Room) -> Memory:
    """The memory with an up-to-date copy of the room's players and settings."""
    rival, is_duel = line_up.rival_of(room), line_up.is_duel(room)
    memory = replace(
        memory,
        phone_room=room.id,
        known_players=tuple(map(_as_known_player, line_up.in_picking_order(room)[:PHONE_SEATS])),
        has_unapplied_players=False,
        sip_cap=room.settings.sip_cap,
    )
    if room.settings.rules.kind.needs_rival:
        memory = replace(memory, against_computer=is_duel)
    if rival:
        memory = replace(memory, rival=Player(as_typed(rival.player), rival.cpu))
    if room.line_up and not (rival in room.line_up and is_duel):
        memory = replace(memory, count=len(room.line_up))
    return memory


def with_unapplied_players(room: Room, memory: Memory) -> Room:
    """Apply the memory's players to the room, if the memory has some that the room lacks."""
    if not memory.has_unapplied_players:
        return room
    assert isinstance(room.access, OnePhone)
    if room.settings.rules.kind.needs_rival and line_up.is_duel(room):
        rival = next(person for person in room.line_up if person.is_computer)
        room = replace(room, access=replace(room.access, rival=rival.id))
    return _with_known_players(room, memory)


def _with_known_players(room: Room, memory: Memory) -> Room:
    """The room with the memory's players in its line-up, and anyone else sitting out."""
    assert room.host is not None
    device, known, playing = room.host, list(room.people), []
    blanks = [KnownPlayer()] * (memory.count - len(memory.known_players))
    for seat, known_player in enumerate([*memory.known_players, *blanks]):
        player = named(Player(known_player.name, known_player.cpu), seat)
        # The memory has no ids, so anyone who is already in the room is found by name.
        same = next((person for person in known if _is_called(person, player)), None)
        known = [person for person in known if person is not same]
        if same:
            room = roster.returned(room, device, replace(same, face=known_player.face or same.face))
        else:
            room = roster.with_newcomer(room, device, player, known_player.face)
        room = room.with_person(replace(room.people[-1], sip_limit=known_player.sip_limit))
        playing.append(room.people[-1])
    room = line_up.with_only(room, playing[: memory.count])
    return replace(room, settings=replace(room.settings, sip_cap=memory.sip_cap))


def _is_called(person: Person, player: Player) -> bool:
    is_namesake = name_key(reworded(person.player)) == name_key(player.name)
    return is_namesake and person.player.cpu == player.cpu


def _as_known_player(person: Person) -> KnownPlayer:
    return KnownPlayer(as_typed(person.player), person.player.cpu, person.face, person.sip_limit)
