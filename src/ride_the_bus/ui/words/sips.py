"""What a score asks of each player: sips, points, or sips up to a limit and then points.

Every sentence that asks something of a player words its amount here.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from ...engine.log import Entry
from ...engine.rules import Rules
from ...engine.view import View
from ...rooms.model import Room
from ...rooms.people.sips import has_limits, limit_of
from .language import _, ngettext
from .numbers import amount


class Amount(NamedTuple):
    """A part of a score. One that crosses a player's limit is some sips and some points."""

    sips: int = 0
    points: int = 0

    def __str__(self) -> str:
        sips = ngettext("{n} sip", "{n} sips", self.sips)
        points = ngettext("{n} point", "{n} points", self.points)
        if self.sips and self.points:
            return _("{sips} + {points}", sips=sips, points=points)
        return sips if self.sips else points


class Sips(NamedTuple):
    """Words amounts as sips or points, given everyone's limits at one moment of a game."""

    rules: Rules
    left: tuple[float, ...] = ()
    """Sips that each seat has left under its limit: negative once past it.

    Empty when nobody has a limit.
    """
    seats: tuple[int, ...] = ()
    """The seats that have not left the game."""

    @property
    def anyone_sips(self) -> bool:
        if self.left:
            return any(self.left[seat] > 0 for seat in self.seats)
        return self.rules.unit == "sips"

    def next(self, seat: int | None, count: int) -> str:
        """Words an amount that the seat may get next. With no seat, anyone may get it."""
        if seat is None or not self.left:
            return self.offered(count)
        if count == 0 and self.left[seat] > 0:
            return amount(0, self.rules)
        return str(_split(count, self.left[seat]))

    def last(self, seat: int, count: int) -> str:
        """Words an amount that has just been added to the seat's score."""
        return str(self.last_amount(seat, count)) if count else self.next(seat, 0)

    def last_amount(self, seat: int, count: int) -> Amount:
        if self.left:
            return _split(count, self.left[seat] + count)
        return Amount(sips=count) if self.rules.unit == "sips" else Amount(points=count)

    def offered(self, count: int, by: int | None = None) -> str:
        """Words an amount that may go to any seat except `by`, which gives it."""
        if not self.left:
            return amount(count, self.rules)
        asked = {self.next(seat, count) for seat in self.seats if seat != by}
        return asked.pop() if len(asked) == 1 else _sips_or_points(count)

    def in_general(self, count: int) -> str:
        """Words an amount in a rule of the game, never as part sips and part points."""
        for_points = [self.left[seat] <= 0 for seat in self.seats]
        if not any(for_points):
            return amount(count, self.rules)
        return str(Amount(points=count)) if all(for_points) else _sips_or_points(count)


class ScoreChange(NamedTuple):
    """What one entry of the log added to one seat's score."""

    version: int
    """The game's version after the entry."""
    entry: Entry
    seat: int
    amount: Amount
    sips: Sips
    """The limits just after the entry."""


def sips_at(room: Room, view: View) -> Sips:
    """Everyone's limits now, for wording amounts that are still to come."""
    return _sips(room, view, [player.score for player in view.players])


def sips_through(room: Room, view: View) -> Iterator[tuple[int, Entry, Sips]]:
    """The log, newest first: each entry with its version and the limits just after it."""
    scores = [player.score for player in view.players]
    for age, entry in enumerate(view.latest()):
        version = view.version - age
        yield version, entry, _sips(room, view, scores, position=version - 1)
        for seat, count in entry.score_changes:
            scores[seat] -= count


def score_changes(room: Room, view: View, since: int = 0) -> Iterator[ScoreChange]:
    """Every change of a score after the version `since`, newest first."""
    for version, entry, sips in sips_through(room, view):
        if version <= since:
            return
        for seat, count in entry.score_changes:
            yield ScoreChange(version, entry, seat, sips.last_amount(seat, count), sips)


def totals(changes: Iterable[ScoreChange]) -> dict[int, Amount]:
    """What the changes add up to for each seat, in seat order."""
    sips: Counter[int] = Counter()
    points: Counter[int] = Counter()
    for change in changes:
        sips[change.seat] += change.amount.sips
        points[change.seat] += change.amount.points
    return {seat: Amount(sips[seat], points[seat]) for seat in sorted(sips)}


def _sips(room: Room, view: View, scores: Sequence[int], position: int | None = None) -> Sips:
    """With the limits that held at that position of the log, or else with the present ones.

    Someone who left and came back has one limit for both their seats.
    """
    if view.rules.unit != "sips" or not has_limits(room):
        return Sips(view.rules)
    taken: Counter[int] = Counter()
    left = []
    for person, score in zip(map(room.person, room.seats), scores, strict=True):
        taken[person.id] += score
        limit = limit_of(room, person, position)
        left.append(inf if limit is None else limit - taken[person.id])
    return Sips(view.rules, tuple(left), view.seats) if min(left) < inf else Sips(view.rules)


def _split(count: int, sips_left: float) -> Amount:
    sips = int(max(0, min(count, sips_left)))
    return Amount(sips, count - sips)


def _sips_or_points(count: int) -> str:
    return ngettext("{n} sip or point", "{n} sips or points", count)
