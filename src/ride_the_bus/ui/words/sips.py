"""What a score asks of each player: sips, points, or sips up to a limit and then points.

Every sentence that asks something of a player words its amount here.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from ...engine.events import Answered, Called, Event, Gave
from ...engine.log import Entry
from ...engine.rules import Rules
from ...engine.view import View
from ...rooms.model import Room
from ...rooms.people.sips import limit_of
from .language import _, ngettext
from .numbers import amount


class Sips(NamedTuple):
    """The table at one moment of a game."""

    rules: Rules
    left: tuple[float, ...] = ()
    """How many more each seat may sip, and below 0 how far past that it is. Empty if no matter."""
    seats: tuple[int, ...] = ()
    """Those who are still at the table."""

    def next(self, seat: int | None, count: int) -> str:
        """What this many more would ask of the seat, or with None of whoever gets them."""
        if seat is None or not self.left:
            return self.offered(count)
        return self._worded([seat], self._sipped(seat, count), count)

    def last(self, seat: int, count: int) -> str:
        """What the newest part of the seat's score asks of it."""
        return self._without(seat, count).next(seat, count)

    def offered(self, count: int, by: int | None = None) -> str:
        """An amount that may go to anyone, except the seat that gives it."""
        if not self.left:
            return amount(count, self.rules)
        asked = {self.next(seat, count) for seat in self.seats if seat != by}
        if len(asked) == 1:
            return asked.pop()
        return ngettext("{n} sip or point", "{n} sips or points", count)

    def total(self, view: View, events: Iterable[Event]) -> str:
        """What some of the game's events have asked, all told."""
        wanted = Counter(event for event in events if charge(event))
        charges = [each for event in wanted.elements() if (each := charge(event))]
        count, sipped = sum(cost for _seat, cost in charges), 0
        if not self.left:
            return amount(count, self.rules)
        for _entry, event, after in self.back_through(view.latest()):
            if not wanted.total():
                break
            if wanted[event] and (charged := charge(event)):
                wanted[event] -= 1
                sipped += after._without(*charged)._sipped(*charged)
        return self._worded([seat for seat, _cost in charges], sipped, count)

    def back_through(self, entries: Iterable[Entry]) -> Iterator[tuple[Entry, Event, "Sips"]]:
        """Each event of the newest entries, newest first, with the table as it left it."""
        sips = self
        for entry in entries:
            for event in reversed(entry.events):
                yield entry, event, sips
                sips = sips.before([event])

    def before(self, events: Iterable[Event]) -> "Sips":
        """The table as it was before these, the newest events."""
        sips = self
        for charged in filter(None, map(charge, events if self.left else ())):
            sips = sips._without(*charged)
        return sips

    def _without(self, seat: int, count: int) -> "Sips":
        left = (each + count * (at == seat) for at, each in enumerate(self.left))
        return self._replace(left=tuple(left))

    def _sipped(self, seat: int, count: int) -> int:
        return int(max(0, min(count, self.left[seat])))

    def _worded(self, seats: list[int], sipped: int, count: int) -> str:
        sips = ngettext("{n} sip", "{n} sips", sipped)
        points = ngettext("{n} point", "{n} points", count - sipped)
        if 0 < sipped < count:
            return _("{sips} + {points}", sips=sips, points=points)
        is_points = count > sipped if count else any(self.left[seat] <= 0 for seat in seats)
        return points if is_points else sips


def sips_at(room: Room, view: View) -> Sips:
    """Someone who left and came back has one limit for both their seats."""
    is_limited = room.sip_cap is not None or any(m.sip_limit is not None for m in room.people)
    if view.rules.unit != "sips" or not is_limited:
        return Sips(view.rules)
    taken: Counter[int] = Counter()
    left = []
    for person, player in zip(map(room.person, room.seats), view.players, strict=True):
        taken[person.id] += player.score
        limit = limit_of(room, person)
        left.append(inf if limit is None else limit - taken[person.id])
    return Sips(view.rules, tuple(left), view.seats)


def charge(event: Event) -> tuple[int, int] | None:
    """The seat that an event gives a penalty, and how much."""
    match event:
        case Called(stage="calls" | "bus") if not (event.right or event.redrawn):
            return event.seat, event.stake
        case Gave():
            return event.to, event.amount
        case Answered():
            return event.loser, event.amount
    return None
