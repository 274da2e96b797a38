"""Exact odds under best play. Every set and every trip is taken to start on a fresh deck.

The gauntlet is one long trip. With no bus, the ride is over at once and costs nothing.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from operator import mul
from typing import Literal

from ..engine.cards import Card
from ..engine.odds import best_calls, set_odds
from ..engine.questions import Ask
from ..engine.route import route
from ..engine.rules import Rules
from ..engine.stakes import RACE_POINTS, crash_cost, penalty
from . import best_play, hop_off
from .best_play import Chances
from .gauntlet import GauntletOdds, gauntlet_odds
from .higher_lower import right_in_a_row

Strategy = Literal["optimal", "best-odds"]

_CERTAIN = Fraction(1)


@dataclass(frozen=True)
class Solution:
    """The odds of one set of rules. Each figure is worked out when it is first read."""

    rules: Rules

    @cached_property
    def in_a_row(self) -> Chances:
        """The chance of getting the first one, two, three and four questions all right."""
        return best_play.in_a_row(self.rules)

    @property
    def questions(self) -> Chances:
        """The chance of each question, given that the earlier ones were right."""
        return tuple(now / before for before, now in pairwise((_CERTAIN, *self.in_a_row)))

    @cached_property
    def questions_regardless(self) -> Chances:
        """The chance of each question when all four are played, right or wrong."""
        return best_play.regardless(self.rules)

    @property
    def all_four(self) -> Fraction:
        return self.in_a_row[-1]

    @property
    def expected_penalties(self) -> Fraction:
        """What a player's own misses in the calls cost."""
        chances = enumerate(self.questions_regardless[: self.rules.questions_asked])
        return Fraction(sum((1 - chance) * penalty(self.rules, held) for held, chance in chances))

    @property
    def expected_points(self) -> Fraction:
        """What a turn of the race banks, with the further sets that four right earns."""
        a_set = sum(
            points * chance for points, chance in zip(RACE_POINTS, self.in_a_row, strict=True)
        )
        return a_set / (1 - self.all_four)

    @property
    def per_trip(self) -> Fraction:
        """What a trip of Hop Off scores."""
        return hop_off.per_trip(self.rules)

    @property
    def bus_strategy(self) -> Strategy:
        """A higher-or-lower rider takes the best odds at each call, and looks no further ahead."""
        return "best-odds" if self.rules.bus == "higher-lower" else "optimal"

    @cached_property
    def along_the_route(self) -> Chances:
        """The chance that a trip gets past each card of the bus's route."""
        rules, cards = self.rules, range(len(route(self.rules)))
        match rules.bus:
            case "questions":
                return self.in_a_row
            case "higher-lower":
                return tuple(right_in_a_row(calls, rules) for calls in cards)
            case "none":
                return ()
            case "pictures" | "high-cards" | "gauntlet":
                safe, of = set_odds(Ask(route(rules)[0], (), rules))["flip"]
                return tuple(accumulate((Fraction(safe - gone, of - gone) for gone in cards), mul))

    @property
    def trip(self) -> Fraction:
        """The chance that one trip gets through without a crash."""
        return self.along_the_route[-1] if self.along_the_route else _CERTAIN

    @property
    def escape(self) -> Fraction:
        """The chance of getting through before the driver's limit."""
        limit = self.rules.bus_limit
        return _CERTAIN if limit is None else self.escape_before(limit)

    def escape_before(self, crash: int) -> Fraction:
        """The chance of getting through before the crash of this number, counted from 1."""
        if gauntlet := self._gauntlet:
            chances = (chance for crashes, chance in gauntlet.escapes.items() if crashes < crash)
            return sum(chances, Fraction(0))
        return 1 - (1 - self.trip) ** crash

    @property
    def expected_trips(self) -> Fraction:
        return _CERTAIN if self._gauntlet else self.escape / self.trip

    @property
    def expected_crashes(self) -> Fraction:
        return self._gauntlet.crashes if self._gauntlet else self.expected_trips * (1 - self.trip)

    @property
    def expected_bus_cards(self) -> Fraction:
        """How many cards a whole ride turns, leaving out those that are redrawn."""
        if self._gauntlet:
            return self._gauntlet.cards
        return self.expected_trips * sum((_CERTAIN, *self.along_the_route)[:-1])

    @property
    def expected_bus_cost(self) -> Fraction:
        """What the crashes of a whole ride add to the rider's score, and to a co-driver's too."""
        if self._gauntlet:
            return self._gauntlet.cost
        steps = enumerate(pairwise((_CERTAIN, *self.along_the_route)))
        a_trip = sum((before - now) * crash_cost(self.rules, held) for held, (before, now) in steps)
        return self.expected_trips * a_trip

    @property
    def _gauntlet(self) -> GauntletOdds | None:
        rules = self.rules
        return gauntlet_odds(rules.bus_length, rules.bus_limit) if rules.bus == "gauntlet" else None

    def best_calls(self, ask: Ask) -> tuple[str, ...]:
        """The best calls in any position of the four questions or of the bus."""
        if ask.is_flip:
            return ask.calls
        if ask.question == "height" and self.rules.bus == "higher-lower":
            return best_calls(set_odds(ask))
        return best_play.calls_for_the_run(ask.held, self.rules)

    def best_moves(self, ask: Ask) -> tuple[str, ...]:
        """The best calls, or in Hop Off perhaps "bank"."""
        if self.rules.kind.course == "trips":
            return hop_off.best_moves(ask.held, self.rules)
        return self.best_calls(ask)

    @cached_property
    def after_first(self) -> dict[int, tuple[str, ...]]:
        """The best calls after a first card of each rank, from the lowest rank up."""
        return {
            rank: best_play.calls_for_the_run((Card(rank, "hearts"),), self.rules)
            for rank in best_play.ranks_by_height(self.rules)
        }

    @cached_property
    def inside_from(self) -> int | None:
        """How many ranks apart two cards must be for inside to be best, if it ever is."""
        lowest, *others = best_play.ranks_by_height(self.rules)
        for gap, rank in enumerate(others, 1):
            held = Card(lowest, "hearts"), Card(rank, "clubs")
            if "inside" in best_play.calls_for_the_run(held, self.rules):
                return gap
        return None


@lru_cache(maxsize=256)
def solve(rules: Rules) -> Solution:
    return Solution(rules)
