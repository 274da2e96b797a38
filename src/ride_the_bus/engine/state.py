"""The state: all that a bot needs to follow a game without replaying it."""

from typing import Literal, NotRequired, TypedDict

from .cards import HIDDEN, Card, Cards
from .choice import Choice
from .events import Called, Ending
from .odds import set_odds
from .players import Level
from .questions import Ask
from .rules import RuleValue
from .stages.bluff import Bluff
from .stages.gauntlet import Gauntlet
from .stages.race import Race
from .stages.tiebreak import Tiebreak
from .stages.trips import Trips
from .stakes import pyramid_values, two_rows_values
from .view import View


class LegalMove(TypedDict):
    move: str
    wins: NotRequired[int]
    of: NotRequired[int]
    to: NotRequired[int]


class PlayerState(TypedDict):
    name: str
    score: int
    hand: list[str | None]
    out: bool


class PyramidState(TypedDict):
    cards: list[str]
    values: list[int]


class VerdictState(TypedDict):
    seat: int
    move: str
    card: str | None
    result: Literal["right", "wrong", "redraw"]
    reason: NotRequired[str]


class ClaimState(TypedDict):
    seat: int
    to: int


class State(TypedDict):
    version: int
    stage: str
    turn: int | None
    players: list[PlayerState]
    moves: list[LegalMove]
    rider: int | None
    crashes: int
    ending: Ending | None
    winners: list[int]
    game: str
    rules: dict[str, RuleValue]
    computers: list[Level | None]
    set: list[str | None]
    deck: int
    fresh_deck: bool
    pyramid: PyramidState
    tied: list[int]
    last_round: bool
    verdict: VerdictState | None
    owed: int
    claims: list[ClaimState]
    pot: int
    trip: int | None
    co_driver: int | None
    rows: PyramidState
    stops_left: int | None


def write_state(view: View) -> State:
    stage, choice, outcome = view.stage, view.choice, view.outcome
    ride, gauntlet = view.ride, view.reached(Gauntlet)
    claims = stage.claims if isinstance(stage, Bluff) else ()
    last = next(view.latest(), None)
    trips = view.reached(Trips)
    return {
        "version": view.version,
        "stage": stage.name,
        "turn": view.turn,
        "players": [
            {"name": p.name, "score": p.score, "hand": _codes(p.hand), "out": p.out}
            for p in view.players
        ],
        "moves": _legal_moves(choice) if choice else [],
        "rider": ride.rider if ride else None,
        "crashes": ride.crashes if ride else 0,
        "ending": outcome.ending if outcome else None,
        "winners": list(outcome.winners) if outcome else [],
        "game": view.rules.game,
        "rules": view.rules.spelled_out(),
        "computers": [player.cpu for player in view.players],
        "set": _codes(choice.ask.held) if choice and choice.ask else [],
        "deck": view.cards_left,
        "fresh_deck": view.fresh_deck_due,
        "pyramid": _board(view, pyramid_values(view.rules)),
        "tied": list(stage.tied) if isinstance(stage, Tiebreak) else [],
        "last_round": isinstance(stage, Race) and stage.last_round,
        "verdict": _verdict(last.called) if last and last.called else None,
        "owed": choice.stake if choice and choice.is_give else 0,
        "claims": [{"seat": seat, "to": to} for seat, to in claims],
        "pot": choice.stake if choice and isinstance(stage, Trips) else 0,
        "trip": trips.number if trips else None,
        "co_driver": ride.co_driver if ride else None,
        "rows": _board(view, two_rows_values(view.rules)),
        "stops_left": gauntlet.stops_left if gauntlet else None,
    }


def calls_with_odds(ask: Ask) -> list[LegalMove]:
    """A flip is no call, and so carries no odds."""
    return [
        {"move": call} if call == "flip" else {"move": call, "wins": wins, "of": of}
        for call, (wins, of) in set_odds(ask).items()
    ]


def _board(view: View, values: tuple[int, ...]) -> PyramidState:
    """A board's values are known from the start. Without any, the game has no such board."""
    return {"cards": list(map(str, view.board.cards)) if values else [], "values": list(values)}


def _legal_moves(choice: Choice) -> list[LegalMove]:
    moves = calls_with_odds(choice.ask) if choice.ask and choice.set_odds else []
    for name, seat, *_ in choice.moves[len(moves) :]:
        moves.append({"move": name} if seat is None else {"move": name, "to": seat})
    return moves


def _verdict(called: Called) -> VerdictState:
    verdict: VerdictState = {
        "seat": called.seat,
        "move": called.call,
        "card": _code(called.card),
        "result": "redraw" if called.redrawn else "right" if called.right else "wrong",
    }
    if not called.is_hidden:
        hopeless = not called.redrawn and called.odds.wins == 0
        verdict["reason"] = "cannot-win" if hopeless else called.ruling.fact
    return verdict


def _code(card: Card) -> str | None:
    return None if card == HIDDEN else str(card)


def _codes(cards: Cards) -> list[str | None]:
    return list(map(_code, cards))
