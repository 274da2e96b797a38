"""What the games that a table has finished add up to."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ...analysis.feats import Feats
from .person import PersonId
from .tour import LAST_STOP_FACTOR, Tour


@dataclass(frozen=True)
class Tally:
    """Guesses from the back seat."""

    made: int = 0
    right: int = 0

    def __add__(self, more: "Tally") -> "Tally":
        return Tally(self.made + more.made, self.right + more.right)


@dataclass(frozen=True)
class Totals:
    tickets: int = 0
    penalties: int = 0
    points: int = 0
    feats: Feats = field(default=Feats())
    guesses: Tally = Tally()


@dataclass(frozen=True)
class Evening:
    """A game is added when it is put away, so the one on screen is not in here yet."""

    games: int = 0
    totals: Mapping[PersonId, Totals] = field(default_factory=dict)
    """For everyone who has played, whether or not they are still there."""
    tour: Tour | None = None

    @property
    def ticket_factor(self) -> int:
        """How many times each ticket counts that the game on screen wins, those for sides too."""
        return LAST_STOP_FACTOR if self.tour and self.tour.is_at_last_stop else 1
