"""Playing one move."""

from dataclasses import replace

from .cards import Card
from .daily import daily_card
from .deck import Draw
from .errors import IllegalMove, quoted, translatable
from .events import (
    Called,
    Dealt,
    Ended,
    Events,
    FreshDeck,
    Joined,
    Left,
    PyramidFlipped,
    RowFlipped,
    Showdown,
    TiebreakFlipped,
)
from .flow import Stage, finish, move_on
from .game import Game
from .log import Entry
from .moves import CALLS, Move
from .players import MAX_SEATS, Player, seated
from .ride import Ride
from .stages.trips import Trips
from .table import Table


def apply(game: Game, move: Move, draw: Draw) -> Game:
    """The game after a move; its `last` entry says what happened. At most one card is drawn."""
    if game.is_over:
        raise IllegalMove(translatable("The game is over."))
    played = game.stage
    seat: int | None
    if move.newcomer:
        seat = len(game.players)
        table, events = _join(game, move.newcomer)
    elif move.name == "leave":
        seat = move.seat
        table, events = _leave(game.table, seat)
    else:
        seat = game.turn
        move = checked(game, seat, move)
        table, played, events = _play(game, seat, move, draw)

    if move.name == "leave" and len(table.seats) < 2 and not isinstance(played, Ride):
        stage, following = finish(Ended("abandoned"))
    else:
        stage, following = move_on(played, table)
    if game.hides_hands and not stage.precedes_showdown:
        following = (Showdown(), *following)
    follows = game.opening is not None and move.name not in ("join", "leave")
    card, changes = _card_turned(events), _score_changes(game.table, table)
    entry = Entry(move, card, events + following, played, seat, follows, changes, game.last)
    past = game.past if type(stage) is type(played) else (*game.past, played)
    after = Game(table, stage, game.dealt_in, game.version + 1, entry, game.day, past)
    if move.name != "leave" and not following and is_same_step(game, after):
        return replace(after, opening=game.opening or game)
    return after


def is_same_step(before: Game, after: Game) -> bool:
    """Whether those who chose together before a move are still at it."""
    if not before.choosers or after.stage.name != before.stage.name:
        return False
    is_same = after.stage.step(after.table) == before.stage.step(before.table)
    return is_same and bool(after.choosers)


def checked(game: Game, seat: int | None, move: Move) -> Move:
    """The seat's move as the log writes it, if it is legal: a whole give names no amount."""
    legal, whole = game.stage.moves(game.table, seat), move
    if move.amount is not None:
        whole = move._replace(amount=None)
    if whole not in legal:
        raise _why_not(game, seat, legal, move)
    if move.amount is None:
        return move
    if not game.stage.gift(game.table, seat):
        raise IllegalMove("A claim cannot be split, so it takes no amount.")
    owed = game.stage.stake(game.table, seat)
    if not 1 <= move.amount <= owed:
        raise IllegalMove(
            translatable("A give is from 1 to {owed} here, not {amount}."),
            owed=owed,
            amount=quoted(move.amount),
        )
    return whole if move.amount == owed else move


def _play(game: Game, seat: int | None, move: Move, draw: Draw) -> tuple[Table, Stage, Events]:
    if game.day and isinstance(game.stage, Trips):
        card = daily_card(game.day, game.stage.number, game.stage.trips[0].cards)
        return game.stage.play(game.table, seat, move, lambda _: card)
    deck = game.next_deck if move.name in CALLS else game.table.deck
    if deck is game.table.deck:
        return game.stage.play(game.table, seat, move, draw)
    table, stage, events = game.stage.play(game.table.with_deck(deck), seat, move, draw)
    return table, stage, (FreshDeck(), *events)


def _join(game: Game, newcomer: Player) -> tuple[Table, Events]:
    seat = len(game.players)
    if not game.takes_newcomers:
        raise IllegalMove(
            "Nobody can join now: only in the race, or in calls made player by player."
        )
    if seat == MAX_SEATS:
        raise IllegalMove(translatable("All {limit} seats are taken."), limit=MAX_SEATS)
    return game.table.with_player(seat, seated(newcomer, seat)), (Joined(seat),)


def _leave(table: Table, seat: int | None) -> tuple[Table, Events]:
    if seat is None or seat not in table.seats:
        raise _absent(table, seat)
    return table.with_player(seat, table.players[seat]._replace(out=True)), (Left(seat),)


def _absent(table: Table, seat: int | None) -> IllegalMove:
    if seat is not None and 0 <= seat < len(table.players):
        return IllegalMove(translatable("{name} has already left."), name=table.players[seat].name)
    return IllegalMove(
        translatable("There is no seat {seat}. The seats are 0 to {last}."),
        seat=quoted(seat),
        last=len(table.players) - 1,
    )


def _why_not(game: Game, seat: int | None, moves: tuple[Move, ...], move: Move) -> IllegalMove:
    legal = dict.fromkeys(legal.name for legal in moves)
    if move.name not in legal:
        return IllegalMove(
            translatable("“{move}” cannot be played now. The moves are: {allowed}."),
            move=move.name,
            allowed=", ".join(legal),
        )
    if move.seat == seat and move.name == "invite":
        return IllegalMove(translatable("Nobody can invite themselves. Choose another player."))
    if move.seat == seat:
        return IllegalMove(translatable("Nobody can give to themselves. Choose another player."))
    return _absent(game.table, move.seat)


def _score_changes(before: Table, after: Table) -> tuple[tuple[int, int], ...]:
    # A newcomer has no earlier score to compare with, and starts on 0.
    players = enumerate(zip(before.players, after.players, strict=False))
    return tuple(
        [(at, new.score - old.score) for at, (old, new) in players if new.score != old.score]
    )


def _card_turned(events: Events) -> Card | None:
    for event in events:
        if isinstance(event, (Called, Dealt, PyramidFlipped, RowFlipped)):
            return event.card
        if isinstance(event, TiebreakFlipped):
            return event.flips[-1][1]
    return None
