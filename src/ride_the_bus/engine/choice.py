"""What a seat can choose, also while the others are choosing at the same time."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from .deck import Deck, no_draw
from .game import Game
from .moves import CALLS, Move
from .odds import Odds, odds_among, set_odds
from .play import checked, is_same_step
from .questions import Ask, judge

# The eight cards of two ranks, which may be redrawn, and a set's own cards.
_MOST_THAT_CANNOT_DECIDE = 11


class Choice(NamedTuple):
    """What one seat can do now. `seat` is None where any player may make the move."""

    seat: int | None
    moves: tuple[Move, ...]
    ask: Ask | None
    stake: int
    """What the move can win, cost or give away."""
    gift: int
    """The whole of a give that may be split. If it is more than the stake, that has begun."""
    claimer: int | None
    """Whose claim is to be answered."""
    deck: Deck | None
    """The deck that the next card will come from, if that is known."""

    @property
    def is_give(self) -> bool:
        return self.moves[0].name == "give"

    @property
    def is_invitation(self) -> bool:
        return self.moves[0].name == "invite"

    @property
    def set_odds(self) -> Mapping[str, Odds]:
        return set_odds(self.ask) if self.ask and not self.ask.is_hidden else {}

    @property
    def deck_odds(self) -> Mapping[str, Odds]:
        """Each call's true odds, over the cards that can really come next."""
        if self.ask and self.deck:
            return odds_among(self.ask, self.deck.candidates(self.ask.held))
        return self.set_odds

    @property
    def shown_odds(self) -> Mapping[str, Odds]:
        """The odds that the house rules put on the buttons."""
        if not self.ask or self.ask.rules.odds == "off" or self.ask.question == "opening":
            return {}
        return self.deck_odds if self.ask.rules.odds == "deck" else self.set_odds


def choice_of(game: Game, seat: int | None) -> Choice | None:
    """With everyone at once, the deck is counted as it stood when the step opened."""
    stage, table, opening = game.stage, game.table, game.opening or game
    moves = stage.moves(table, seat)
    if not moves:
        return None
    is_countable = stage.draws_on_the_deck and not game.hides_hands and not may_run_out(opening)
    deck = opening.next_deck if is_countable else None
    stake, gift = stage.stake(table, seat), stage.gift(table, seat)
    return Choice(
        seat, moves, stage.ask(table, seat), stake, gift, stage.answers_to(table, seat), deck
    )


def choice_after(game: Game, seat: int, sealed: Iterable[Move]) -> Choice | None:
    """What a seat still has to choose in this step once these moves are made, if anything.

    They are only tried out, ahead of the other seats, and no card is drawn.
    """
    tried = game
    for move in sealed:
        move = checked(tried, seat, move)
        if move.name in CALLS:
            return None
        table, stage, _ = tried.stage.play(tried.table, seat, move, no_draw)
        tried = replace(tried, table=table, stage=stage.settle(table))
        if seat not in tried.choosers or not is_same_step(game, tried):
            return None
    return choice_of(tried, seat)


def may_run_out(game: Game) -> bool:
    """Whether a fresh deck may be needed before all who choose together have their card."""
    deck, choosers = game.table.deck, game.choosers
    if not choosers or len(deck.cards) > len(choosers) + _MOST_THAT_CANNOT_DECIDE:
        return False
    if game.stage.moves(game.table, choosers[0])[0].name not in CALLS:
        return False
    for turned_before, seat in enumerate(choosers):
        ask = game.stage.ask(game.table, seat)
        cards = deck.candidates(ask.held) if ask else deck.cards
        if ask and ask.on_equal == "redraw":
            cards = tuple(card for card in cards if judge(ask, card).winners is not None)
        if len(cards) <= turned_before:
            return True
    return False
