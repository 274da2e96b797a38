"""All that one viewer may know of a game.

Screens, the state, history, narration and computers read a view and never the game, so they work
out no rule a second time and cannot give a hidden card away.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from .board import Board, BoardStage
from .cards import Card
from .choice import Choice, choice_of, may_run_out
from .events import Ended
from .flow import Stage
from .game import Game
from .hiding import hide_choice, hide_entry, hide_player
from .log import Entry, newest_first
from .moves import CALLS
from .players import Player
from .ride import Ride
from .rules import Rules
from .stage import BaseStage
from .stages.over import Over

SomeStage = TypeVar("SomeStage", bound=BaseStage)


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    """Whose view this is. None is an onlooker's."""
    rules: Rules
    day: str
    """The date, if this is a daily ride."""
    version: int
    stage: Stage
    past: tuple[Stage, ...]
    """The stages that are over, oldest first."""
    players: tuple[Player, ...]
    cards_left: int
    decks_opened: int
    fresh_deck_due: bool
    may_run_out: bool
    """A fresh deck may be opened during this step of everyone at once."""
    choice: Choice | None
    """The next entry of the log. None when the game is over."""
    choosers: tuple[int, ...]
    """The seats that choose at the same time, if any do."""
    next_up: int | None
    seen: tuple[int, ...] | None
    """The seats whose cards the viewer sees, while other hands are hidden. Else None."""
    _last: Entry | None = field(repr=False)

    @property
    def turn(self) -> int | None:
        return self.choice.seat if self.choice else None

    @property
    def outcome(self) -> Ended | None:
        return self.stage.outcome if isinstance(self.stage, Over) else None

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats of those who have not left."""
        return tuple(seat for seat, player in enumerate(self.players) if not player.out)

    @property
    def ranks(self) -> dict[int, int]:
        """Each of those seats' place in the standings. Equal scores share a place."""
        sign = -1 if self.rules.kind.scores == "points" else 1
        scores = {seat: sign * self.players[seat].score for seat in self.seats}
        best_first = sorted(scores.values())
        return {seat: best_first.index(score) + 1 for seat, score in scores.items()}

    def lead_with(self, seat: int, points: int) -> tuple[int, int] | None:
        """With these points more, the seat's lead over its best rival, and that rival's seat."""
        rivals = [other for other in self.seats if other != seat]
        if not rivals:
            return None
        best = max(rivals, key=lambda other: self.players[other].score)
        return self.players[seat].score + points - self.players[best].score, best

    def reached(self, kind: type[SomeStage]) -> SomeStage | None:
        """The stage of this kind, as it stands or as it ended. None if it has not begun."""
        stages = (self.stage, *reversed(self.past))
        return next((stage for stage in stages if isinstance(stage, kind)), None)

    @property
    def board(self) -> Board:
        """The cards on the table. It is empty until a stage lays some out."""
        stage = self.reached(BoardStage)  # type: ignore[type-abstract]
        return stage.board if stage else Board()

    @property
    def ride(self) -> Ride | None:
        """Who is on the bus, or was when the game ended, and their crashes."""
        return self.reached(Ride)  # type: ignore[type-abstract]

    def is_match(self, card: Card) -> bool:
        """Whether it has the rank of the board's newest card."""
        return bool(self.board.matches((card,)))

    def holds_match(self, seat: int | None) -> bool:
        return seat is not None and any(map(self.is_match, self.players[seat].hand))

    def latest(self) -> Iterator[Entry]:
        """The log, newest entry first."""
        entries, seen = newest_first(self._last), self.seen
        return entries if seen is None else (hide_entry(entry, seen) for entry in entries)

    def log(self) -> list[Entry]:
        return list(self.latest())[::-1]


def view(game: Game, seat: int | None = None) -> View:
    return view_for(game, () if seat is None else (seat,))


def open_view(game: Game) -> View:
    """With nothing hidden: for whoever holds the game itself, or its record."""
    return view_for(game, range(len(game.players)))


def view_for(game: Game, seats: Sequence[int]) -> View:
    """The game as someone sees it who holds all these seats."""
    table, stage, choice = game.table, game.stage, choice_of(game, game.turn)
    players, seen = table.players, tuple(seats) if game.hides_hands else None
    if seen is not None:
        players = tuple(
            each if at in seen else hide_player(each) for at, each in enumerate(players)
        )
        choice = hide_choice(choice) if choice and choice.seat not in seen else choice
    turns_a_card = choice is not None and choice.moves[0].name in CALLS
    return View(
        seats[0] if len(seats) == 1 else None,
        table.rules,
        game.day,
        game.version,
        stage,
        game.past,
        players,
        cards_left=len(table.deck.cards),
        decks_opened=table.deck.number,
        fresh_deck_due=turns_a_card and game.next_deck is not table.deck,
        may_run_out=may_run_out(game.opening or game),
        choice=choice,
        choosers=game.choosers,
        next_up=None if game.choosers else stage.next_up(table),
        seen=seen,
        _last=game.last,
    )
