"""How many of the cards that could come make each call right."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from .cards import ALL_CARDS, Card
from .questions import Ask, judge


class Odds(NamedTuple):
    wins: int
    of: int

    @property
    def percent(self) -> int:
        """Rounded half up, but 0 and 100 only when exact."""
        if self.wins in (0, self.of):
            return 100 if self.wins else 0
        return min(99, max(1, (200 * self.wins + self.of) // (2 * self.of)))


def odds_among(ask: Ask, cards: Iterable[Card]) -> Mapping[str, Odds]:
    """Each call's odds if the next card is one of these. Cards that are redrawn do not count."""
    wins = dict.fromkeys(ask.calls, 0)
    deciding = 0
    for card in cards:
        winners = judge(ask, card).winners
        if winners is not None:
            deciding += 1
            for call in winners:
                wins[call] += 1
    return {call: Odds(count, deciding) for call, count in wins.items()}


@lru_cache(maxsize=4096)
def set_odds(ask: Ask) -> Mapping[str, Odds]:
    """Each call's odds among the 52 cards less this set's."""
    return odds_among(ask, (card for card in ALL_CARDS if card not in ask.held))


def best_calls(odds: Mapping[str, Odds]) -> tuple[str, ...]:
    most = max(wins for wins, _ in odds.values())
    return tuple(call for call, (wins, _) in odds.items() if wins == most)
