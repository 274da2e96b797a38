"""The state: all that a bot needs to follow a game without replaying it."""

from typing import Literal, NotRequired, TypedDict

from .cards import Cards
from .events import Called, Ending
from .game import Game
from .odds import set_odds
from .players import Level
from .questions import Ask
from .rules import RuleValue
from .stages.bus import Bus
from .stages.over import Over
from .stages.pyramid import card_values
from .stages.race import Race
from .stages.tiebreak import Tiebreak


class LegalMove(TypedDict):
    move: str
    wins: NotRequired[int]
    of: NotRequired[int]
    to: NotRequired[int]


class PlayerState(TypedDict):
    name: str
    score: int
    hand: list[str]
    out: bool


class PyramidState(TypedDict):
    cards: list[str]
    values: list[int]


class VerdictState(TypedDict):
    seat: int
    move: str
    card: str
    result: Literal["right", "wrong", "redraw"]
    reason: str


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
    set: list[str]
    deck: int
    fresh_deck: bool
    pyramid: PyramidState
    tied: list[int]
    last_round: bool
    verdict: VerdictState | None


def write_state(game: Game) -> State:
    stage, ask = game.stage, game.ask
    ride = stage if isinstance(stage, Bus | Over) else None
    called = game.last.called if game.last else None
    return {
        "version": game.version,
        "stage": stage.name,
        "turn": game.turn,
        "players": [
            {"name": p.name, "score": p.score, "hand": _codes(p.hand), "out": p.out}
            for p in game.players
        ],
        "moves": _legal_moves(game),
        "rider": ride.rider if ride else None,
        "crashes": ride.crashes if ride else 0,
        "ending": ride.ending if ride else None,
        "winners": list(stage.winners) if isinstance(stage, Over) else [],
        "game": game.rules.game,
        "rules": game.rules.spelled_out(),
        "computers": [player.cpu for player in game.players],
        "set": _codes(ask.held) if ask else [],
        "deck": len(game.table.deck.cards),
        "fresh_deck": game.fresh_deck_due,
        "pyramid": {"cards": _codes(game.table.pyramid), "values": list(card_values(game.rules))},
        "tied": list(stage.tied) if isinstance(stage, Tiebreak) else [],
        "last_round": isinstance(stage, Race) and stage.last_round,
        "verdict": _verdict(called) if called else None,
    }


def calls_with_odds(ask: Ask) -> list[LegalMove]:
    """A flip is no call, and so carries no odds."""
    return [
        {"move": call} if call == "flip" else {"move": call, "wins": wins, "of": of}
        for call, (wins, of) in set_odds(ask).items()
    ]


def _legal_moves(game: Game) -> list[LegalMove]:
    ask = game.ask
    moves = calls_with_odds(ask) if ask else []
    for name, seat, _ in game.moves[len(moves) :]:
        moves.append({"move": name} if seat is None else {"move": name, "to": seat})
    return moves


def _verdict(called: Called) -> VerdictState:
    hopeless = not called.redrawn and called.odds.wins == 0
    return {
        "seat": called.seat,
        "move": called.call,
        "card": str(called.card),
        "result": "redraw" if called.redrawn else "right" if called.right else "wrong",
        "reason": "cannot-win" if hopeless else called.ruling.fact,
    }


def _codes(cards: Cards) -> list[str]:
    return [str(card) for card in cards]
