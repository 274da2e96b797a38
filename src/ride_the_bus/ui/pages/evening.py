"""How the evening stands, and how the last game has changed that."""

from dataclasses import replace
from typing import NamedTuple

from ...rooms.evening import standings
from ...rooms.model import Person, Room, Totals
from ..render.cache import cached
from ..words.labels import Label, evening_labels
from ..words.language import ngettext


class Standing(NamedTuple):
    place: int
    name: Label
    person: Person
    tickets: int
    gained: int
    """The tickets that the game on screen has given them."""
    climbed: int
    """How many places the game on screen has moved them up. Negative if they have fallen."""
    old_row: int
    """Their row before that game, which the animation slides them from."""
    totals: str


class Evening(NamedTuple):
    games: int
    standings: list[Standing]
    can_end: bool

    def gained_by(self, person: Person) -> int:
        return next((row.gained for row in self.standings if row.person.id == person.id), 0)


def own_person(room: Room, device: str) -> Person | None:
    """Whom to call "you" in a ranking: the only person on this device, if there are others."""
    mine = room.people_on(device)
    return mine[0] if len(mine) == 1 and len(room.people) > 1 else None


@cached
def evening_in(room: Room) -> Evening:
    names, evening = evening_labels(room), standings.so_far(room)
    # Someone in their first game stood on nothing before it.
    earlier = {each: room.evening.totals.get(each, Totals()) for each in evening.totals}
    before = standings.ranked(room, replace(room.evening, totals=earlier))
    old = {was.person.id: (row, was) for row, was in enumerate(before)}
    rows = []
    for place, person, totals in standings.ranked(room, evening):
        row, was = old[person.id]
        # Before the first game all are level, which is no place to fall from.
        climbed = was.place - place if room.evening.games else 0
        gained = totals.tickets - was.totals.tickets
        name, scores = names[person.id], _scores(totals)
        rows.append(Standing(place, name, person, totals.tickets, gained, climbed, row, scores))
    return Evening(evening.games, rows, standings.can_end(room))


def _scores(totals: Totals) -> str:
    """Penalties and points are never added to each other."""
    penalties = ngettext("{n} penalty", "{n} penalties", totals.penalties)
    points = ngettext("{n} point", "{n} points", totals.points)
    scores = [penalties] * bool(totals.penalties) + [points] * bool(totals.points)
    return " · ".join(score.replace(" ", "\u00a0") for score in scores)
