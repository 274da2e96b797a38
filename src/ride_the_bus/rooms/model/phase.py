"""What a room is doing: waiting in the lobby, playing a game or showing the podium."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ...engine.game import Game
from ...engine.moves import Move
from ..play.showdown import ShownHand
from .evening import Tally
from .person import PersonId

Proxy = Literal["clock", "host", "computer"]
"""Who chose a move on a person's behalf, when the person did not choose it themselves."""

Side = Literal["yes", "no"]
"""An answer to "Will the rider escape?"."""


@dataclass(frozen=True)
class Seal:
    """A seat's secret choice while everyone chooses at once, like a bid in a sealed envelope.

    It can consist of several moves. Nobody else may see it until all the seals are played.
    """

    seat: int
    moves: tuple[Move, ...] = ()
    is_complete: bool = False
    proxies: tuple[Proxy | None, ...] = ()
    """For each move, who chose it if its player did not."""
    side: Side | None = None
    """While sides are taken, a seal holds this and no moves. None if the seat was passed over."""


@dataclass(frozen=True)
class Step:
    """The state of the question that is being asked. It is reset by the next move."""

    seals: tuple[Seal, ...] = ()
    is_taking_sides: bool = False
    """The bus waits at its first card, while everyone else says whether the rider will escape."""
    guesses: Mapping[PersonId, str] = field(default_factory=dict)
    """Calls from the back seat on the card that someone else is about to call."""
    nudged: tuple[int, ...] = ()
    """The seats that have been asked to hurry."""
    deadline: float | None = None
    """When the clock runs out, as Unix time. None while no clock runs."""
    is_showdown_open: bool = False
    """A game with hidden hands is over, and the screen has moved on to showing the hands."""


@dataclass(frozen=True)
class EarlierLimits:
    """Each person's limit on sips for the moves before version `until`, when a limit changed."""

    until: int
    limits: Mapping[PersonId, int | None]


@dataclass(frozen=True)
class Lobby:
    showdown: tuple[ShownHand, ...] = ()
    """The hidden hands of a game that the host has just ended early."""


@dataclass(frozen=True)
class Playing:
    """A game has been dealt. It stays here for its results, until it is put away."""

    game: Game
    seats: tuple[PersonId, ...]
    """The person in each seat of the game. Someone who left and came back has had two."""
    step: Step = Step()
    seen: int = 0
    """The last version whose pause has ended, by passing the phone on or by waiting."""
    read_up_to: Mapping[PersonId, int] = field(default_factory=dict)
    """The version that was on each person's screen when they last put its receipts away."""
    is_clock_paused: bool = False
    last_guesses: Mapping[PersonId, str] = field(default_factory=dict)
    """Calls from the back seat on the card that has just been turned."""
    guess_tallies: Mapping[PersonId, Tally] = field(default_factory=dict)
    sides: Mapping[PersonId, Side] | None = None
    """Who is for the rider and who against. None unless sides have been taken and shown."""
    proxies: Mapping[int, Proxy] = field(default_factory=dict)
    """Who chose an entry on a person's behalf, by the entry's position in the log."""
    earlier_limits: tuple[EarlierLimits, ...] = ()
    """The oldest first."""
    name: str = ""
    """The name of the saved game that was dealt, or empty if it was not a saved game."""


@dataclass(frozen=True)
class Podium:
    """The evening has been ended. Nothing is cleared, so it can still carry on."""


Phase = Lobby | Playing | Podium
