"""A game at one moment, and how one begins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from .cards import Card
from .deck import Deck
from .errors import BadInput, translatable
from .events import Called, Events
from .flow import Stage, first_stage
from .moves import CALLS, Move
from .odds import Odds, odds_among
from .players import MAX_SEATS, Player, seated
from .questions import Ask
from .rules import Rules
from .stages.calls import Calls
from .stages.over import Over
from .stages.race import Race
from .table import Table


@dataclass(frozen=True, slots=True)
class Entry:
    """One move of the log. Entries are chained, so that a move costs the same in a long game."""

    move: Move
    card: Card | None
    events: Events
    previous: "Entry | None" = field(compare=False, repr=False)

    @property
    def called(self) -> Called | None:
        for event in self.events:
            if isinstance(event, Called):
                return event
        return None


@dataclass(frozen=True, slots=True)
class Game:
    """`version` is the number of entries in the log, and `last` is the newest."""

    table: Table
    stage: Stage
    version: int = 0
    last: Entry | None = None

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def players(self) -> tuple[Player, ...]:
        return self.table.players

    @property
    def is_over(self) -> bool:
        return isinstance(self.stage, Over)

    @property
    def turn(self) -> int | None:
        return self.stage.turn(self.table)

    @property
    def ask(self) -> Ask | None:
        return self.stage.ask(self.table)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every legal move but joining and leaving."""
        return self.stage.moves(self.table)

    @property
    def takes_newcomers(self) -> bool:
        by_player = isinstance(self.stage, Calls) and self.rules.order == "players"
        return by_player or isinstance(self.stage, Race)

    @property
    def next_deck(self) -> Deck:
        """The deck that the next card will come from."""
        return self.table.deck.ready_for(self.ask, self.stage.cards_needed(self.table))

    @property
    def fresh_deck_due(self) -> bool:
        turns_a_card = any(move.name in CALLS for move in self.moves)
        return turns_a_card and self.next_deck is not self.table.deck

    def deck_odds(self) -> Mapping[str, Odds]:
        """Each call's true odds, over the cards that can really come next."""
        ask = self.ask
        return odds_among(ask, self.next_deck.candidates(ask.held)) if ask else {}

    def log(self, since: int = 0) -> list[Entry]:
        """The entries from that version on, oldest first."""
        entries: list[Entry] = []
        entry = self.last
        while entry and len(entries) < self.version - since:
            entries.append(entry)
            entry = entry.previous
        return entries[::-1]

    def renamed(self, seat: int, name: str) -> "Game":
        """A corrected name is no move: it holds for the whole game."""
        player = self.players[seat]
        player = player._replace(name=seated(Player(name), seat).name)
        return replace(self, table=self.table.with_player(seat, player))


def new_game(rules: Rules, players: Sequence[Player]) -> Game:
    if rules.is_race and len(players) < 2:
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
    return Game(table, first_stage(table))
