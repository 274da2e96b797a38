"""Who sips at this browser's table, as it is remembered from deal to deal."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ...engine.players import MAX_SEATS, Player
from ...rooms.model import Room
from ...rooms.people.sips import read_limit
from .cookie import Memory
from .player_keys import player_keys


def limits_of(memory: Memory, players: Sequence[Player]) -> list[int | None]:
    return [memory.sip_limits.get(key) for key in player_keys(players)]


def with_submitted_limits(
    memory: Memory, fields: Mapping[str, str], players: Mapping[int, Player]
) -> Memory:
    """`players` are those who stay, by their row in the setup's form."""
    if "sip_cap" not in fields:
        return memory
    limits = (read_limit(fields.get(f"sips{row}", "")) for row in players)
    return _remembering(memory, list(players.values()), limits, read_limit(fields["sip_cap"]))


def with_limits_of(memory: Memory, room: Room) -> Memory:
    players = [person.player for person in room.present]
    return _remembering(memory, players, (each.sip_limit for each in room.present), room.sip_cap)


def as_remembered(room: Room, memory: Memory) -> Room:
    limits = limits_of(memory, [person.player for person in room.present])
    for person, limit in zip(room.present, limits, strict=True):
        room = room.with_person(person._replace(sip_limit=limit))
    return replace(room, sip_cap=memory.sip_cap)


def with_newcomers_limit(room: Room, memory: Memory) -> Room:
    limit = limits_of(memory, [person.player for person in room.present])[-1]
    return room if limit is None else room.with_person(room.present[-1]._replace(sip_limit=limit))


def _remembering(
    memory: Memory, players: Sequence[Player], limits: Iterable[int | None], cap: int | None
) -> Memory:
    """Someone who sits a game out keeps their limit."""
    chosen = dict(zip(player_keys(players), limits, strict=True))
    absent = [(key, limit) for key, limit in memory.sip_limits.items() if key not in chosen]
    present = [(key, limit) for key, limit in chosen.items() if limit is not None]
    return replace(memory, sip_limits=dict((absent + present)[-MAX_SEATS:]), sip_cap=cap)
