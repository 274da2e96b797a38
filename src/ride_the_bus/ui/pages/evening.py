"""How the evening stands, and how the last game has changed that."""

from typing import NamedTuple

from ...rooms.evening import standings
from ...rooms.model import Person, Room
from ..render.cache import cached
from ..words.labels import Label, person_labels
from ..words.language import ngettext


class Standing(NamedTuple):
    place: int
    name: Label
    person: Person
    gained: int
    """The tickets that the game on screen has given them."""
    climbed: int
    old_row: int
    totals: str


class Evening(NamedTuple):
    games: int
    standings: list[Standing]
    can_end: bool


@cached
def evening_in(room: Room) -> Evening:
    names, before = person_labels(room), standings.ranked(room.present)
    old = {was.id: (row, place, was.tickets) for row, (place, was) in enumerate(before)}
    rows = []
    for place, person in standings.standings(room):
        row, old_place, tickets = old[person.id]
        # Before the first game all are level, which is no place to fall from.
        climbed = old_place - place if room.earlier_games else 0
        gained = person.tickets - tickets
        rows.append(
            Standing(place, names[person.id], person, gained, climbed, row, _totals(person))
        )
    return Evening(standings.games_played(room), rows, standings.can_end(room))


def _totals(person: Person) -> str:
    """Penalties and points are never added to each other."""
    penalties = ngettext("{n} penalty", "{n} penalties", person.penalties)
    points = ngettext("{n} point", "{n} points", person.points)
    totals = [penalties] * bool(person.penalties) + [points] * bool(person.points)
    return " · ".join(total.replace(" ", "\u00a0") for total in totals)
