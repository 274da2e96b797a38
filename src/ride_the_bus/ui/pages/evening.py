"""How the evening stands, and how the last game has changed that."""

from collections.abc import Container
from typing import NamedTuple

from ...rooms import evening
from ...rooms.room import Member, Room
from ..labels import Label, member_labels
from ..language import ngettext


class Standing(NamedTuple):
    place: int
    name: Label
    member: Member
    gained: int
    """The tickets that the game on screen has given them."""
    climbed: int
    old_row: int
    totals: str


class Evening(NamedTuple):
    games: int
    standings: list[Standing]
    can_end: bool

    def abridged(self, leaders: int, member_ids: Container[int]) -> "Evening":
        rows = enumerate(self.standings)
        kept = [row for at, row in rows if at < leaders or row.member.id in member_ids]
        old_rows = sorted(row.old_row for row in kept)
        return self._replace(
            standings=[row._replace(old_row=old_rows.index(row.old_row)) for row in kept]
        )


def evening_in(room: Room) -> Evening:
    names, before = member_labels(room), evening.ranked(room.present)
    old = {was.id: (row, place, was.tickets) for row, (place, was) in enumerate(before)}
    standings = []
    for place, member in evening.standings(room):
        row, old_place, tickets = old[member.id]
        # Before the first game all are level, which is no place to fall from.
        climbed = old_place - place if room.earlier_games else 0
        gained = member.tickets - tickets
        standings.append(
            Standing(place, names[member.id], member, gained, climbed, row, _totals(member))
        )
    return Evening(evening.games_played(room), standings, evening.can_end(room))


def _totals(member: Member) -> str:
    """Penalties and points are never added to each other."""
    penalties = ngettext("{n} penalty", "{n} penalties", member.penalties)
    points = ngettext("{n} point", "{n} points", member.points)
    totals = [penalties] * bool(member.penalties) + [points] * bool(member.points)
    return " · ".join(total.replace(" ", "\u00a0") for total in totals)
