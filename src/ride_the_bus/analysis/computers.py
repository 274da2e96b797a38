"""Computer players. They decide from their own view, as a person in their seat would."""

from collections.abc import Callable
from random import Random

from ..engine.choice import Choice, choice_after, choice_of
from ..engine.flow import Stage
from ..engine.game import Game
from ..engine.moves import BANK, BELIEVE, CALLS, DOUBT, FLIP, GIVES, INVITES, KEEP, STOP, Move
from ..engine.odds import best_calls
from ..engine.play import apply
from ..engine.players import Level
from ..engine.ride import Ride
from ..engine.stages.trips import Trips
from ..engine.view import View, view
from . import bluffing, hop_off
from .playing_to_win import chances_to_win
from .solver import solve

# A computer does not stop the bus by choice. But guessing its way along ten cards with no limit
# can take tens of thousands of moves, and a game has to end.
HOPELESS_CRASHES = 500
_EASY_BANKS = 0.4


def level_to_move(game: Game, level_at: Callable[[int], Level | None]) -> Level | None:
    """The level of the computer whose move it is. They leave the board to any person there is."""
    if (seat := game.turn) is not None:
        return level_at(seat)
    levels = [level_at(seat) for seat in game.table.seats]
    return levels[0] if not game.is_over and all(levels) else None


def computers_played(game: Game, rng: Random) -> Game:
    """The game when a person is next to move, or when it is over."""
    players = game.players
    while level := level_to_move(game, lambda seat: players[seat].cpu):
        game = apply(game, next_move(game, level, rng), rng.choice)
    return game


def next_move(game: Game, level: Level, rng: Random) -> Move:
    return choose(*position_to_choose_from(game), level, rng)


def position_to_choose_from(game: Game) -> tuple[View, Choice]:
    """For the log's next entry. With everyone at once, that is as the step stood at first."""
    seat, opening = game.turn, game.opening or game
    choice = choice_of(opening, seat)
    if seat is not None and game.opening:
        made = (entry for entry in game.log(opening.version) if entry.seat == seat)
        choice = choice_after(opening, seat, (entry.move for entry in made if not entry.card))
    assert choice is not None
    return view(opening, seat), choice


def is_hopeless(stage: Stage) -> bool:
    return isinstance(stage, Ride) and stage.crashes >= HOPELESS_CRASHES


def best_move(view: View, choice: Choice, rng: Random) -> Move:
    """The solver's call for this set. Where there is no call, what a computer would do."""
    if choice.ask:
        return Move(solve(view.rules).best_moves(choice.ask)[0])
    return choose(view, choice, "normal", rng)


def choose(view: View, choice: Choice, level: Level, rng: Random) -> Move:
    """A computer's move: it lays every match, and gives to or invites the lowest score."""
    if is_hopeless(view.stage):
        return STOP
    if choice.ask and isinstance(view.stage, Trips) and level != "easy":
        payoffs = chances_to_win(view, view.stage, choice.seat or 0) if level == "hard" else ()
        return Move(rng.choice(hop_off.best_moves(choice.ask.held, view.rules, payoffs)))
    if BANK in choice.moves and rng.random() < _EASY_BANKS:
        return BANK
    if choice.ask:
        odds = choice.deck_odds if level == "hard" else choice.set_odds
        can_win = tuple(call for call, (wins, _) in odds.items() if wins)
        calls = can_win if level == "easy" else best_calls(odds)
        return CALLS[rng.choice(calls)]
    if choice.claimer is not None:
        return DOUBT if bluffing.doubts(view, choice, level, rng) else BELIEVE
    scores = {
        move.seat: view.players[move.seat].score for move in choice.moves if move.seat is not None
    }
    if not scores:
        return FLIP
    target = min(scores, key=scores.__getitem__)
    if choice.is_invitation:
        return INVITES[target]
    holds_no_match = KEEP in choice.moves and not view.holds_match(choice.seat)
    if holds_no_match and not bluffing.bluffs(view, choice, target, level, rng):
        return KEEP
    return GIVES[target]
