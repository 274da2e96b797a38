"""What a move made happen. Screens and narration read these, and never judge a card again."""

from dataclasses import dataclass
from typing import Literal

from .cards import HIDDEN, Card, Cards
from .odds import Odds, set_odds
from .questions import Ask, Ruling

Ending = Literal["escaped", "let-off", "stopped", "finished", "abandoned"]
WhyRiding = Literal["score", "cards", "hand-total", "tiebreak"]
Flips = tuple[tuple[int, Card], ...]
"""The seats that have flipped in a tie-break, each with its card."""


@dataclass(frozen=True, slots=True)
class Called:
    """A card answered a question. `stake` is what the answer won, cost or has to be given away."""

    stage: Literal["calls", "race", "bus", "trips"]
    seat: int
    ask: Ask
    call: str
    card: Card
    ruling: Ruling
    stake: int
    stops_left: int = 0
    """On the bus: how many cards the rider still had to get past, this one included."""

    @property
    def redrawn(self) -> bool:
        return self.ruling.winners is None

    @property
    def right(self) -> bool:
        return self.call in (self.ruling.winners or ())

    @property
    def is_hidden(self) -> bool:
        return self.card == HIDDEN

    @property
    def odds(self) -> Odds:
        return set_odds(self.ask)[self.call]

    @property
    def cards(self) -> Cards:
        """The set as this card left it."""
        return self.ask.held if self.redrawn else (*self.ask.held, self.card)


@dataclass(frozen=True, slots=True)
class Dealt:
    """A card went into a hand, with no question asked."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class FreshDeck:
    """A new deck was opened for this move's card."""


@dataclass(frozen=True, slots=True)
class LastRound:
    """The race's first deck has run out."""


@dataclass(frozen=True, slots=True)
class PyramidFlipped:
    card: Card
    value: int
    matches: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class RowFlipped:
    """A card of the two rows was turned. `matches` are the seats that hold its rank."""

    card: Card
    value: int
    row: Literal["take", "give"]
    matches: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Took:
    """A take card cost this seat its value once for each of the `matches` in their hand."""

    seat: int
    amount: int
    matches: Cards


@dataclass(frozen=True, slots=True)
class Gave:
    """`card` is the match that was laid on the pyramid; any other give has none."""

    seat: int
    to: int
    amount: int
    card: Card | None


@dataclass(frozen=True, slots=True)
class Kept:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Claimed:
    """With hidden hands, `seat` says that `card` matches the pyramid's. It may not."""

    seat: int
    to: int
    value: int
    card: Card


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int


@dataclass(frozen=True, slots=True)
class Answered:
    """`seat` believed or doubted the claimer's `card`, and so `loser` takes `amount`."""

    seat: int
    claimer: int
    doubted: bool
    card: Card
    loser: int
    amount: int

    @property
    def caught(self) -> bool:
        return self.loser == self.claimer


@dataclass(frozen=True, slots=True)
class Showdown:
    """Every hidden hand and claim is now shown."""


@dataclass(frozen=True, slots=True)
class Banked:
    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class Tied:
    """These seats must flip for the bus."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TiebreakFlipped:
    """`flips` ends with this move's card."""

    tied: tuple[int, ...]
    flips: Flips


@dataclass(frozen=True, slots=True)
class Boarded:
    seat: int
    why: WhyRiding


@dataclass(frozen=True, slots=True)
class Invited:
    """The rider took a co-driver along."""

    seat: int
    to: int


@dataclass(frozen=True, slots=True)
class SharedCrash:
    """The co-driver in `seat` paid what the rider's crash cost."""

    seat: int
    amount: int
    rider: int


@dataclass(frozen=True, slots=True)
class Joined:
    seat: int


@dataclass(frozen=True, slots=True)
class Left:
    seat: int


@dataclass(frozen=True, slots=True)
class Ended:
    ending: Ending
    rider: int | None = None
    crashes: int = 0
    winners: tuple[int, ...] = ()
    co_driver: int | None = None


Event = (
    Called
    | Dealt
    | FreshDeck
    | LastRound
    | PyramidFlipped
    | RowFlipped
    | Took
    | Gave
    | Kept
    | Claimed
    | Passed
    | Answered
    | Showdown
    | Banked
    | Tied
    | TiebreakFlipped
    | Boarded
    | Invited
    | SharedCrash
    | Joined
    | Left
    | Ended
)
Events = tuple[Event, ...]
