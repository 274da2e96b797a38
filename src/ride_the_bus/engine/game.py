"""A game at one moment, and how one begins."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

from .daily import DAILY_RULES, read_day
from .deck import Deck
from .errors import BadInput, translatable
from .flow import Stage, course
from .log import Entry, newest_first
from .moves import Move
from .players import MAX_SEATS, Player, seated
from .questions import Ask
from .rules import Rules
from .stages.over import Over
from .table import Table


@dataclass(frozen=True)
class Game:
    """`version` is the number of entries in the log, and `last` is the newest."""

    table: Table
    stage: Stage
    dealt_in: int
    """How many seats there were at the deal. Later ones are joins in the log."""
    version: int = 0
    last: Entry | None = None
    day: str = ""
    """The date, if this is a daily ride."""
    past: tuple[Stage, ...] = ()
    """The stages that are over, oldest first, each as its last move left it."""
    opening: "Game | None" = field(default=None, compare=False, repr=False)
    """In the middle of a step of everyone at once: the game as it stood when the step opened."""

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def players(self) -> tuple[Player, ...]:
        return self.table.players

    @property
    def is_over(self) -> bool:
        return isinstance(self.stage, Over)

    @cached_property
    def turn(self) -> int | None:
        return self.stage.turn(self.table)

    @cached_property
    def ask(self) -> Ask | None:
        return self.stage.ask(self.table, self.turn)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every legal move but joining and leaving."""
        return self.stage.moves(self.table, self.turn)

    @cached_property
    def choosers(self) -> tuple[int, ...]:
        """The seats that choose at the same time. None do where the game goes turn by turn."""
        return self.stage.choosers(self.table) if self.rules.order == "together" else ()

    @property
    def hides_hands(self) -> bool:
        """Hidden hands stay hidden until the showdown, which ends the pyramid."""
        return self.rules.hands == "hidden" and self.stage.precedes_showdown

    @property
    def takes_newcomers(self) -> bool:
        return self.stage.takes_newcomers(self.table)

    @cached_property
    def next_deck(self) -> Deck:
        """The deck that the next card will come from."""
        return self.stage.next_deck(self.table, self.ask)

    def log(self, since: int = 0) -> list[Entry]:
        """The entries from that version on, oldest first."""
        return list(islice(newest_first(self.last), self.version - since))[::-1]

    def renamed(self, seat: int, name: str) -> "Game":
        """A corrected name is no move: it holds for the whole game."""
        player = self.players[seat]
        player = player._replace(name=seated(Player(name), seat).name)
        return replace(self, table=self.table.with_player(seat, player))


def new_game(rules: Rules, players: Sequence[Player]) -> Game:
    if rules.hands == "hidden" and len(players) < 2:
        raise BadInput(
            translatable("Hidden hands need at least two players. Add a person or a computer.")
        )
    if rules.bus == "none" and len(players) < 2:
        raise BadInput(
            translatable(
                "A game with no bus needs at least two players. Add a person or a computer."
            )
        )
    if rules.kind.course == "race" and len(players) < 2:
        raise BadInput(
            translatable("Family needs at least two players. Add a person or a computer.")
        )
    if not 1 <= len(players) <= MAX_SEATS:
        raise BadInput(
            translatable("A game has 1 to {limit} seats, not {count}."),
            limit=MAX_SEATS,
            count=len(players),
        )
    if all(player.cpu for player in players):
        raise BadInput(translatable("A game needs at least one person, not only computers."))
    table = Table(rules, tuple(seated(player, seat) for seat, player in enumerate(players)))
    return Game(table, course(table)[0], len(players))


def as_daily_ride(game: Game, day: object) -> Game:
    """A game that has just been dealt, on that day's cards."""
    if game.rules != DAILY_RULES or len(game.players) != 1:
        raise BadInput("A daily ride is Hop Off for one player, with trips=10 and no other change.")
    return replace(game, day=read_day(day))


def daily_ride(day: str, name: str) -> Game:
    return as_daily_ride(new_game(DAILY_RULES, [Player(name)]), day)
