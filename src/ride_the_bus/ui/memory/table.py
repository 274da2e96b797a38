"""The phone's own table: the one room in which a phone plays all its one-phone games.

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
from .cookie import Memory, Regular

UNSAVED = ""
"""The id of a room that has not been saved yet."""


def own_table(memory: Memory, stored: Room | None, device: str) -> Room:
    """The phone's own table as the next deal would find it, or a new one if there is none.

    `stored` is the room that `memory.table` names, if it could be loaded.
    """
    if stored and stored.is_in(device) and stored.shared is None:
        table = with_older_set_up(stored, memory)
    elif stored and stored.is_in(device) and not memory.is_ahead_of_table:
        # It has been opened to other phones, and stays theirs.
        table = replace(line_up.back_on_one_phone(stored, device), id=UNSAVED)
    else:
        empty = Room(UNSAVED, OnePhone(device), RoomSettings(memory.own_mix.rules))
        table = _with_regulars(empty, memory)
    for person in table.people:
        table = roster.rename_player(table, device, person.id, reworded(person.player))
    return fitted(table, memory)


def fitted(table: Room, memory: Memory) -> Room:
    """The room with the game and the number of players that the memory says were last chosen."""
    assert table.host is not None
    table = dealing.set_rules(table, table.host, *memory.mix_being_set_up)
    rules = table.settings.rules
    needs_rival = rules.kind.needs_rival
    # Some games ask whether to play the computer. In the others, one player alone may need it.
    is_duel = memory.against_computer if needs_rival else (rules.needs_rival and memory.count == 1)
    if is_duel:
        return line_up.for_duel(table, new_player, named(memory.rival, 1))
    if len(table.line_up) != memory.count or line_up.rival_of(table) in table.line_up:
        table = line_up.for_count(table, memory.count, new_player)
    if needs_rival and line_up.is_duel(table):
        table = line_up.for_count(table, memory.count, new_player, humans_only=True)
    return table


def new_player(table: Room) -> Player:
    return named_newcomer(Player(""), table)


def remembered(memory: Memory, table: Room) -> Memory:
    """The memory with an up-to-date copy of the room's players and settings."""
    rival, is_duel = line_up.rival_of(table), line_up.is_duel(table)
    memory = replace(
        memory,
        table=table.id,
        regulars=tuple(map(_as_regular, line_up.regulars(table)[:PHONE_SEATS])),
        is_ahead_of_table=False,
        sip_cap=table.settings.sip_cap,
    )
    if table.settings.rules.kind.needs_rival:
        memory = replace(memory, against_computer=is_duel)
    if rival:
        memory = replace(memory, rival=Player(as_typed(rival.player), rival.cpu))
    if table.line_up and not (rival in table.line_up and is_duel):
        memory = replace(memory, count=len(table.line_up))
    return memory


def with_older_set_up(table: Room, memory: Memory) -> Room:
    """Apply the memory's players to the room, if the memory has some that the room lacks."""
    if not memory.is_ahead_of_table:
        return table
    assert isinstance(table.access, OnePhone)
    if table.settings.rules.kind.needs_rival and line_up.is_duel(table):
        rival = next(person for person in table.line_up if person.is_computer)
        table = replace(table, access=replace(table.access, rival=rival.id))
    return _with_regulars(table, memory)


def _with_regulars(table: Room, memory: Memory) -> Room:
    """The room with the memory's players in its line-up, and anyone else sitting out."""
    assert table.host is not None
    device, known, playing = table.host, list(table.people), []
    blanks = [Regular()] * (memory.count - len(memory.regulars))
    for seat, regular in enumerate([*memory.regulars, *blanks]):
        player = named(Player(regular.name, regular.cpu), seat)
        # The memory has no ids, so anyone who is already in the room is found by name.
        same = next((person for person in known if _is_called(person, player)), None)
        known = [person for person in known if person is not same]
        if same:
            table = roster.returned(table, device, replace(same, face=regular.face or same.face))
        else:
            table = roster.with_newcomer(table, device, player, regular.face)
        table = table.with_person(replace(table.people[-1], sip_limit=regular.sip_limit))
        playing.append(table.people[-1])
    table = line_up.with_only(table, playing[: memory.count])
    return replace(table, settings=replace(table.settings, sip_cap=memory.sip_cap))


def _is_called(person: Person, player: Player) -> bool:
    is_namesake = name_key(reworded(person.player)) == name_key(player.name)
    return is_namesake and person.player.cpu == player.cpu


def _as_regular(person: Person) -> Regular:
    return Regular(as_typed(person.player), person.player.cpu, person.face, person.sip_limit)
