"""About how long a game takes, and how many sips it hands out. docs/odds.md states the model."""

from collections.abc import Iterator
from math import prod, sqrt
from typing import NamedTuple, assert_never

from ..engine.cards import ALL_CARDS, SUITS
from ..engine.rules import Rules
from ..engine.stakes import penalty, pyramid_values, two_rows_values
from .bluffing import NORMAL_BLUFFS, NORMAL_DOUBTS
from .solver import solve

# The assumed pace of a table, in seconds. Each includes reading what came of it.
CHOICE_SECONDS = 6
AT_ONCE_SECONDS = 10
FLIP_SECONDS = 4

_SAME_RANK = len(SUITS) - 1
_OTHER_CARDS = len(ALL_CARDS) - 1


class GameEstimate(NamedTuple):
    minutes: float
    sips: float
    """The average for each player. They are points with `unit=points`, and 0 with no penalties."""


class _Part(NamedTuple):
    seconds: float
    sips: float = 0
    """For the whole table."""


def estimate_game(rules: Rules, players: int) -> GameEstimate:
    """It is worked out, not simulated, so a page can ask for many games as it is drawn."""
    parts = list(_parts(rules, players))
    return GameEstimate(
        sum(part.seconds for part in parts) / 60, sum(part.sips for part in parts) / players
    )


def _parts(rules: Rules, players: int) -> Iterator[_Part]:
    match rules.kind.course:
        case "bus":
            if players > 1:
                yield from _calls(rules, players)
                yield from (_bluff if rules.hands == "hidden" else _pyramid)(rules, players)
                yield from _two_rows(rules, players)
            yield _ride(rules, players)
        case "race":
            # The deck runs out in the middle of a round, on average, and that round is played out.
            cards_a_turn = 1 + sum(map(float, solve(rules).in_a_row))
            yield _Part(CHOICE_SECONDS * (len(ALL_CARDS) + cards_a_turn * players / 2))
        case "trips":
            for chance in (1.0, *map(float, solve(rules).in_a_row[:-1])):
                yield _Part(rules.trips * _choosing(rules, players, chance))
        case unknown:
            assert_never(unknown)


def _choosing(rules: Rules, players: int, chance: float) -> float:
    """The seconds for one round in which each player has a choice to make with this chance."""
    if rules.order == "together" and players > 1:
        return AT_ONCE_SECONDS * (1 - (1 - chance) ** players)
    return CHOICE_SECONDS * players * chance


def _calls(rules: Rules, players: int) -> Iterator[_Part]:
    for held, chance in enumerate(solve(rules).questions_regardless[: rules.questions_asked]):
        right, stakes = float(chance), players * penalty(rules, held)
        yield _Part(_choosing(rules, players, 1), stakes * (1 - right))
        if rules.give:
            yield _Part(_choosing(rules, players, right), stakes * right)


def _first_match(turned: int) -> float:
    """The chance that the board's next card matches a held card that none before it has matched."""
    return _SAME_RANK / (_OTHER_CARDS - turned)


def _pyramid(rules: Rules, players: int) -> Iterator[_Part]:
    """Every match is laid."""
    for turned, value in enumerate(pyramid_values(rules)):
        still_held = prod(1 - _first_match(earlier) for earlier in range(turned))
        laid = rules.cards_in_hand * still_held * _first_match(turned)
        yield _Part(FLIP_SECONDS + _choosing(rules, players, laid), players * laid * value)


def _bluff(rules: Rules, players: int) -> Iterator[_Part]:
    """Everyone claims every match, and bluffs and doubts as often as a normal computer does."""
    holding = [0.0] * rules.cards_in_hand + [1.0]  # The chance of holding 0, 1, 2… cards.
    for turned, value in enumerate(pyramid_values(rules)):
        bluffs, doubts = NORMAL_BLUFFS / sqrt(value), NORMAL_DOUBTS / sqrt(value)
        seconds, claims = FLIP_SECONDS + _choosing(rules, players, 1 - holding[0]), 0.0
        for cards in range(1, len(holding)):
            no_match = (1 - _first_match(turned)) ** cards
            claims += holding[cards] * (1 - no_match + no_match * bluffs)
            lays_one = holding[cards] * (1 - no_match + no_match * bluffs * (1 - doubts))
            holding[cards] -= lays_one
            holding[cards - 1] += lays_one
        sips = players * claims * value * (1 + doubts)
        yield _Part(seconds + _choosing(rules, players, claims), sips)


def _two_rows(rules: Rules, players: int) -> Iterator[_Part]:
    matches = rules.cards_in_hand * _SAME_RANK / _OTHER_CARDS
    for turned, value in enumerate(two_rows_values(rules)):
        giving = _choosing(rules, players, matches) if turned % 2 else 0
        yield _Part(FLIP_SECONDS + giving, players * matches * value)


def _ride(rules: Rules, players: int) -> _Part:
    if rules.bus == "none":
        return _Part(0)
    solution, has_co_driver = solve(rules), rules.co_driver and players > 1
    pace = CHOICE_SECONDS if rules.bus in ("questions", "higher-lower") else FLIP_SECONDS
    return _Part(
        pace * float(solution.expected_bus_cards) + CHOICE_SECONDS * has_co_driver,
        float(solution.expected_bus_cost) * (1 + has_co_driver),
    )
