"""The totals of the games that a room has finished this evening."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ...analysis.feats import Feats
from .person import PersonId
from .tour import LAST_STOP_FACTOR, Tour


@dataclass(frozen=True)
class Tally:
    """How many guesses someone made from the back seat, or sides they took, and how many won."""

    made: int = 0
    right: int = 0

    def __add__(self, more: "Tally") -> "Tally":
        return Tally(self.made + more.made, self.right + more.right)


@dataclass(frozen=True)
class TrackRecord:
    """What everyone has seen happen to one person this evening. The commentary draws on it."""

    right_in_a_row: int = 0
    wrong_in_a_row: int = 0
    """These two are the run of calls that is still going on, from one game into the next."""
    rides: int = 0
    escapes: int = 0
    near_misses: int = 0
    """Crashes on the card that would have ended the ride."""
    walks: int = 0
    """Games in which the bus left without them."""
    jackpots: int = 0
    times_caught: int = 0
    bluffs_spotted: int = 0
    givers: tuple[PersonId, ...] = ()
    """Everyone who has given them a penalty."""
    sides: Tally = Tally()
    always_against: tuple[PersonId, ...] = ()
    """Everyone who said no to each one of their rides."""


@dataclass(frozen=True)
class Totals:
    """One person's results over the evening. Tickets decide the standings."""

    tickets: int = 0
    penalties: int = 0
    points: int = 0
    feats: Feats = field(default=Feats())
    guesses: Tally = Tally()
    track_record: TrackRecord = TrackRecord()


@dataclass(frozen=True)
class Evening:
    """The games that have been put away. The game on screen is not included yet."""

    games: int = 0
    totals: Mapping[PersonId, Totals] = field(default_factory=dict)
    """For everyone who has played, whether or not they are still there."""
    tour: Tour | None = None
    earlier_leader: PersonId | None = None
    """Who alone had the most tickets before the last of these games."""

    @property
    def ticket_factor(self) -> int:
        """What this game's tickets are multiplied by, including those won by taking sides."""
        return LAST_STOP_FACTOR if self.tour and self.tour.is_at_last_stop else 1
