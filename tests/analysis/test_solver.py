from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import comb

import pytest

from ride_the_bus.analysis.solver import solve
from ride_the_bus.engine.cards import ACE, ALL_CARDS, RANKS, Card
from ride_the_bus.engine.odds import best_calls, set_odds
from ride_the_bus.engine.questions import Ask, judge, next_question
from ride_the_bus.engine.rules import CHOICES, PRESETS, Rules

BEST_PLAY = {
    "outside": ("1/2 160/221 277/375 13/49", "4432/62475", 8),
    "wrong": ("1/2 160/221 197/300 13/49", "788/12495", 7),
    "either": ("1/2 160/221 233/300 13/49", "932/12495", 7),
    "inside": ("1/2 160/221 703/1000 13/49", "1406/20825", 6),
}


@pytest.mark.parametrize(("edge", "aces"), list(product(BEST_PLAY, CHOICES["aces"])))
def test_the_known_table(edge, aces):
    solution = solve(Rules(edge=edge, aces=aces))
    questions = " ".join(map(str, solution.questions))
    assert (questions, str(solution.all_four), solution.inside_from) == BEST_PLAY[edge]


def brute_force(rules):
    """The best chance of all four, and each question's alone, with real cards and fractions."""

    @cache
    def last_question(suits):
        held = tuple(map(Card, RANKS, suits))
        return max(Fraction(*odds) for odds in set_odds(next_question(held, rules)).values())

    def search(held):
        if len(held) == 3:
            chance = last_question(tuple(card.suit for card in held))
            return chance, [chance]
        ask = next_question(held, rules)
        # A heart and a club stand for the red and the black first cards.
        cards = [c for c in ALL_CARDS if c not in held and (held or c.suit in ("hearts", "clubs"))]
        rulings = {card: judge(ask, card).winners for card in cards}
        outcomes = [(won, *search((*held, c))) for c, won in rulings.items() if won is not None]
        run = max(sum(run for won, run, _ in outcomes if call in won) for call in ask.calls)
        now = max(sum(call in won for won, *_ in outcomes) for call in ask.calls)
        later = map(sum, zip(*(alone for *_, alone in outcomes), strict=True))
        return run / len(outcomes), [Fraction(total, len(outcomes)) for total in (now, *later)]

    return search(())


@pytest.mark.parametrize(
    "rules",
    [PRESETS["bussen"], Rules(aces="low", edge="redraw", tie="redraw", fourth="have")],
    ids=["same", "redraw"],
)
def test_regional_questions_equal_a_brute_force_search(rules):
    solution = solve(rules)
    assert (solution.all_four, list(solution.questions_regardless)) == brute_force(rules)


@pytest.mark.parametrize("edge", CHOICES["edge"])
def test_the_best_call_for_the_run_always_has_the_best_odds(edge):
    """The recap and the computers go by the odds on the buttons, and rely on this."""
    rules = Rules(edge=edge, fourth="have")
    cards = [card for card in ALL_CARDS if card.suit in ("diamonds", "spades")]
    for held in [(), *combinations(cards, 1), *combinations(cards, 2), *combinations(cards[:5], 3)]:
        ask = next_question(held, rules)
        assert {*solve(rules).best_calls(ask)} <= {*best_calls(set_odds(ask))}


def test_the_call_after_each_first_card_follows_the_aces():
    high, low = (solve(Rules(aces=aces)).after_first for aces in ("high", "low"))
    assert (high[7], high[8], high[ACE]) == (("higher",), ("higher", "lower"), ("lower",))
    assert (low[7], low[8], low[ACE]) == (("higher", "lower"), ("lower",), ("higher",))
    assert next(iter(low)) == ACE


def test_the_best_call_on_a_higher_lower_bus_counts_the_trip():
    rules = PRESETS["bussen"]
    ask = Ask("height", (Card(ACE, "clubs"), Card(8, "hearts")), rules)
    assert solve(rules).best_calls(ask) == ("lower",)


def test_penalties_are_paid_on_every_miss():
    misses = [1 - chance for chance in solve(Rules()).questions_regardless]
    assert solve(Rules(penalties="flat")).expected_penalties == sum(misses)
    assert solve(Rules()).expected_penalties == sum(n * miss for n, miss in enumerate(misses, 1))


def test_a_turn_of_the_race_goes_on_after_four_right():
    solution = solve(PRESETS["family"])
    one, two, three, four = solution.in_a_row
    assert solution.expected_points == one + two + three + four * (2 + solution.expected_points)


def test_a_ride_ends_at_the_limit():
    solution = solve(Rules(bus_limit=3))
    miss = 1 - solution.all_four
    assert solution.escape == 1 - miss**3
    assert solution.expected_crashes == solution.expected_bus_cost == miss + miss**2 + miss**3


def test_a_ride_with_no_limit_always_ends_in_an_escape():
    solution = solve(Rules(bus_limit=None))
    assert (solution.escape, solution.expected_crashes) == (1, 1 / solution.all_four - 1)


def test_the_picture_bus_needs_number_cards_all_the_way():
    solution = solve(Rules(bus="pictures", bus_length=7))
    assert solution.trip == Fraction(comb(36, 7), comb(52, 7))
    assert solution.bus_strategy == "optimal"


def test_a_crash_costs_its_step_and_the_opening_card_is_no_step():
    solution = solve(Rules(bus="higher-lower", bus_length=3, bus_cost="position", bus_limit=None))
    opening, one, two, three = solution.along_the_route
    assert opening == 1
    assert solution.expected_bus_cost == ((1 - one) + 2 * (one - two) + 3 * (two - three)) / three
    assert solution.bus_strategy == "best-odds"
