"""The evening: the games that one table plays in a row. It belongs to people, not seats."""

from collections.abc import Iterable
from dataclasses import replace

from ..analysis.feats import Feats, feats_in
from ..engine.view import View
from .back_seat import put_away, with_game_counted
from .room import Member, Room

Standings = list[tuple[int, Member]]
"""Members with their places, the most tickets first. Equals share a place."""


def games_played(room: Room) -> int:
    return room.earlier_games + (_game_that_counts(room) is not None)


def members_with_totals(room: Room) -> tuple[Member, ...]:
    """Every member, with the room's game added to their totals if it was played to its end."""
    view = _game_that_counts(room)
    if view is None:
        return room.members
    members, ranks = {member.id: member for member in room.members}, view.ranks
    for seat, member_id in enumerate(room.seats):
        member, score = members[member_id], view.players[seat].score
        beaten = sum(rank > ranks[seat] for rank in ranks.values()) if seat in ranks else 0
        member = member._replace(tickets=member.tickets + beaten)
        if view.rules.kind.scores == "points":
            members[member_id] = member._replace(points=member.points + score)
        else:
            members[member_id] = member._replace(penalties=member.penalties + score)
    return tuple(members.values())


def members_after_game(room: Room) -> tuple[Member, ...]:
    """With their feats too. Those take the whole log, so they wait until the game is put away."""
    members, view = {each.id: each for each in members_with_totals(room)}, _game_that_counts(room)
    for member_id, feats in zip(room.seats, feats_in(view) if view else (), strict=False):
        members[member_id] = members[member_id]._replace(feats=members[member_id].feats.then(feats))
    return tuple(map(with_game_counted if view else put_away, members.values()))


def standings(room: Room) -> Standings:
    return ranked(member for member in members_with_totals(room) if not member.gone)


def ranked(members: Iterable[Member]) -> Standings:
    best_first = sorted(members, key=lambda member: -member.tickets)
    tickets = [member.tickets for member in best_first]
    return [(tickets.index(member.tickets) + 1, member) for member in best_first]


def can_end(room: Room) -> bool:
    return not room.in_play and games_played(room) > 0 and len(room.present) > 1


def cleared(room: Room) -> Room:
    members = (m._replace(tickets=0, penalties=0, points=0, feats=Feats()) for m in room.members)
    return replace(room, members=tuple(members), earlier_games=0)


def _game_that_counts(room: Room) -> View | None:
    view = room.view()
    return view if view and view.outcome and view.outcome.ending != "abandoned" else None
