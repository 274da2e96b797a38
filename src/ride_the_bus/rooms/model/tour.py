"""A tour is an evening with a plan: a few stops, each an ordinary game, and then the podium."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from ...engine.rules import PRESETS, Rules, RuleValue, make_rules

LENGTHS = (3, 5, 7)
LAST_STOP_FACTOR = 2

# The house rules that carry over from the chosen game to every stop.
_CARRIED_ALONG = ("aces", "tie", "edge", "unit")

StopName = Literal[
    "all-aboard", "quick-bluff", "hop-off", "give-and-take", "two-up-front", "gauntlet", "last-bus"
]
StopOutcome = Literal["played", "skipped"]


class Stop(NamedTuple):
    """One game of a tour: a preset, and the house rules that are changed for it."""

    name: StopName
    shortest_tour: int
    """The stop is part of every tour that is at least this long."""
    game: str
    changes: Mapping[str, RuleValue]


STOPS = (
    Stop("all-aboard", 3, "party", {}),
    Stop(
        "quick-bluff",
        3,
        "bluff",
        {
            "opening": "deal",
            "hand_size": 4,
            "pyramid": 3,
            "bus": "pictures",
            "bus_length": 3,
            "bus_limit": 3,
        },
    ),
    Stop("hop-off", 3, "hop-off", {"trips": 3}),
    Stop("give-and-take", 7, "irish-poker", {"penalties": "flat"}),
    Stop(
        "two-up-front",
        5,
        "party",
        {
            "give": True,
            "penalties": "flat",
            "co_driver": True,
            "bus": "higher-lower",
            "bus_length": 4,
            "bus_limit": 3,
            "odds": "off",
        },
    ),
    Stop(
        "gauntlet",
        7,
        "classic",
        {
            "opening": "deal",
            "hand_size": 3,
            "pyramid": 4,
            "who_rides": "hand-total",
            "bus": "gauntlet",
            "bus_length": 4,
            "bus_limit": 3,
        },
    ),
    Stop("last-bus", 5, "bluff", {"co_driver": True, "bus_limit": 3}),
)


@dataclass(frozen=True)
class Tour:
    """A tour that is under way. It always has a stop left."""

    length: int
    chosen: Rules
    """The game that was selected when the tour began."""
    visits: tuple[StopOutcome, ...] = ()
    """What became of each stop so far. A game is added when it is put away."""

    @property
    def stops(self) -> tuple[Stop, ...]:
        return tuple(stop for stop in STOPS if stop.shortest_tour <= self.length)

    @property
    def number(self) -> int:
        """Which stop is on screen, or else is dealt next, counted from 1."""
        return len(self.visits) + 1

    @property
    def stop(self) -> Stop:
        return self.stops[len(self.visits)]

    @property
    def is_at_last_stop(self) -> bool:
        return self.number == self.length

    def after(self, outcome: StopOutcome) -> "Tour | None":
        """The tour at its next stop, or None if this was the last."""
        return None if self.is_at_last_stop else replace(self, visits=(*self.visits, outcome))

    def rules_of(self, stop: Stop) -> Rules:
        """A stop's rules, with the house rules that carry over from the chosen game.

        If the chosen game has no `unit` of its own, as Family has none, the stop counts in points.
        """
        carried = (name for name in _CARRIED_ALONG if name in PRESETS[stop.game].names)
        own = {name: getattr(self.chosen, name) for name in carried}
        return make_rules(stop.game, {**stop.changes, **own})
