"""Whole games between strategies and computers, and how each of them did."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from secrets import randbelow
from typing import NamedTuple

from ..analysis.computers import is_hopeless, next_move, position_to_choose_from
from ..analysis.estimates import Average, Measured, average_of
from ..engine.errors import BadInput, IllegalMove, RideTheBusError, quoted
from ..engine.game import Game, new_game
from ..engine.moves import FLIP, STOP, Move
from ..engine.notation import as_integer, as_list, read_live_move
from ..engine.play import apply, checked
from ..engine.players import LEVELS, Level, Player, parse_level
from ..engine.rules import Rules
from ..engine.state import State, write_state
from ..engine.view import view
from .arguments import HouseRules, as_entry, read_rules

Strategy = Callable[[State], str | Mapping[str, object]]

MAX_GAMES = 10**7


class Standing(NamedTuple):
    """How one seat did. It `wins` a game in which nobody has a better score."""

    name: str
    wins: Measured
    rides: Measured
    score: Average


class Contest(NamedTuple):
    games: int
    seed: int
    players: tuple[Standing, ...]

    def __str__(self) -> str:
        rows = [["seat", "player", "wins", "score", "rides"]]
        for seat, (name, wins, rides, (mean, (low, high))) in enumerate(self.players):
            score = f"{mean:.2f} ({low:.2f} to {high:.2f})"
            rows.append([str(seat), name, _share(wins), score, _share(rides)])
        if not any(player.rides.hits for player in self.players):
            rows = [row[:-1] for row in rows]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def simulate_games(
    n: int,
    players: Sequence[str | Strategy],
    *,
    game: str = "party",
    rules: HouseRules | None = None,
    seed: int | None = None,
) -> Contest:
    """Play n games. A player is a computer's level, or a function from its view to its move."""
    if not 1 <= as_integer(n, "The number of games") <= MAX_GAMES:
        raise BadInput("A contest has from 1 to {limit:,} games.", limit=MAX_GAMES)
    seats = [_read_player(player) for player in as_list(players, "The players")]
    dealt = _deal(read_rules(game, rules), seats)
    seed = randbelow(10**9) if seed is None else as_integer(seed, "The seed")
    wins: Counter[int] = Counter()
    rides: Counter[int | None] = Counter()
    scores: list[Counter[int]] = [Counter() for _ in seats]
    for number in range(n):
        end = view(_play(dealt, seats, seed, number))
        wins.update(seat for seat, rank in end.ranks.items() if rank == 1)
        rides.update((end.outcome.rider, end.outcome.co_driver) if end.outcome else ())
        for counted, player in zip(scores, end.players, strict=True):
            counted[player.score] += 1
    standings = (
        Standing(_name(each), Measured(wins[at], n), Measured(rides[at], n), average_of(scores[at]))
        for at, each in enumerate(seats)
    )
    return Contest(n, seed, tuple(standings))


def _read_player(player: object) -> Level | Strategy:
    if callable(player):
        return player
    if level := isinstance(player, str) and parse_level(player):
        return level
    raise BadInput(
        "A player is a function or one of {levels}, not {player}.",
        levels=", ".join(LEVELS),
        player=quoted(player),
    )


def _name(player: Level | Strategy) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


def _deal(rules: Rules, seats: Sequence[Level | Strategy]) -> Game:
    """A game needs a person. Among computers alone, nobody is there to see who is one."""
    levels = [player if isinstance(player, str) else None for player in seats]
    return new_game(rules, [Player("", None if all(levels) else level) for level in levels])


def _play(game: Game, seats: Sequence[Level | Strategy], seed: int, number: int) -> Game:
    """Each game has its own seed, and what computers leave to chance does not move its cards."""
    cards, whims = Random(f"{seed}/{number}"), Random(f"{seed}/{number}/computers")
    while not game.is_over:
        if game.turn is None:
            move = FLIP
        elif is_hopeless(game.stage):
            move = STOP
        elif isinstance(player := seats[game.turn], str):
            move = next_move(game, player, whims)
        else:
            where = f"In game {number} of seed {seed}, seat {game.turn} ({_name(player)})"
            move = _ask(player, game, where)
        game = apply(game, move, cards.choice)
    return game


def _ask(strategy: Strategy, game: Game, where: str) -> Move:
    try:
        answer = strategy(_own_view(game))
    except Exception as error:
        error.add_note(f"{where} raised this at version {game.version}.")
        raise
    try:
        return checked(game, game.turn, read_live_move(as_entry(answer)))
    except RideTheBusError as error:
        raise IllegalMove(f"{where} played {_written(answer)}: {error}") from None


def _written(answer: object) -> str:
    try:
        return f"{answer!r:.80}"
    except ValueError:  # It holds a number that is too long for Python to write out.
        return quoted(answer)


def _own_view(game: Game) -> State:
    """With everyone at once, it shows nothing of what the others have chosen in this step."""
    seen, choice = position_to_choose_from(game)
    state = write_state(replace(seen, choice=choice))
    if choice.claimer is not None:
        answered = [{"seat": seat, "to": choice.seat} for seat in range(choice.claimer)]
        state["claims"] = [claim for claim in state["claims"] if claim not in answered]
    return state


def _share(measured: Measured) -> str:
    low, high = measured.interval
    return f"{measured.share:.1%} ({low:.1%} to {high:.1%})"
