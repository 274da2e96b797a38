"""What a higher-or-lower rider could gain on the solver's best odds by also planning later calls.

It searches every set of ranks that a trip can hold, and shares no counting with the solver.
"""

from functools import cache

from ride_the_bus.analysis.higher_lower import right_in_a_row
from ride_the_bus.engine.cards import RANKS, SUITS
from ride_the_bus.engine.rules import CHOICES, make_rules

_Counts = tuple[int, ...]


def perfect_trip(calls: int, tie: str) -> float:
    full_deck = (len(SUITS),) * len(RANKS)
    certain = [1.0] * len(RANKS)

    def after_each_card(deck: _Counts, calls: int) -> list[float]:
        """For each rank: its cards in the deck, times the chance of getting through from one."""
        return [
            cards * chances((*deck[:rank], cards - 1, *deck[rank + 1 :]), calls)[rank]
            if cards
            else 0
            for rank, cards in enumerate(deck)
        ]

    @cache
    def chances(deck: _Counts, calls: int) -> list[float]:
        """Of getting through, for each rank that may be showing."""
        if not calls:
            return certain
        worth = after_each_card(deck, calls - 1)
        return [
            max(
                sum(worth[:rank]),
                sum(worth[rank if tie == "higher" else rank + 1 :]),
                worth[rank] if tie == "same" else 0,
            )
            / (sum(deck) - (cards if tie == "redraw" else 0))
            for rank, cards in enumerate(deck)
        ]

    return sum(after_each_card(full_deck, calls)) / sum(full_deck)


def main() -> None:
    gains = []
    for tie in map(str, CHOICES["tie"]):
        for calls in (int(length or 0) for length in CHOICES["bus_length"]):
            solved = float(right_in_a_row(calls, make_rules("bussen", {"tie": tie})))
            perfect = perfect_trip(calls, tie)
            gains.append(perfect - solved)
            print(f"tie={tie:<6} {calls:2} calls: best odds {solved:9.5%}, perfect {perfect:9.5%}")
    print(f"The largest gain is {max(gains):.5%} of trips.")


if __name__ == "__main__":
    main()
