"""What holds in every game, under every mix of rules, with people coming and going."""

import json
from collections import Counter
from itertools import islice, pairwise
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from ride_the_bus.engine.cards import ALL_CARDS
from ride_the_bus.engine.events import FreshDeck
from ride_the_bus.engine.game import new_game
from ride_the_bus.engine.odds import set_odds
from ride_the_bus.engine.players import Player
from ride_the_bus.engine.record import replay, write_record
from ride_the_bus.engine.state import write_state
from ride_the_bus.engine.view import view
from tests.games import any_rules, random_play


@st.composite
def games(draw):
    rules = draw(any_rules())
    seats = draw(st.integers(2 if rules.needs_rival else 1, 16))
    game = new_game(rules, [Player("")] * seats)
    return list(islice(random_play(game, Random(draw(st.integers()))), 5000))


@settings(max_examples=300)
@given(games())
def test_every_game_ends_and_replays_to_the_same_state(positions):
    end = positions[-1]
    assert end.is_over
    assert write_state(view(replay(json.loads(json.dumps(write_record(end)))))) == write_state(
        view(end)
    )


@settings(max_examples=200)
@given(games())
def test_no_card_comes_twice_in_a_set_or_from_one_deck(positions):
    turned = set()
    for before, game in pairwise(positions):
        entry, called = game.last, game.last.called
        if entry.card is None:
            continue
        if not entry.stage.draws_on_the_deck:
            assert entry.card not in called.ask.held
            assert (game.table.deck.cards, view(before).fresh_deck_due) == (ALL_CARDS, False)
            continue
        assert (FreshDeck() in entry.events) == view(before).fresh_deck_due
        if view(before).fresh_deck_due:
            turned.clear()
        assert entry.card not in turned
        assert not called or entry.card not in called.ask.held
        if not (called and called.redrawn):
            turned.add(entry.card)
        assert set(game.table.deck.cards) == set(ALL_CARDS) - turned


@given(games())
def test_whoever_left_is_never_asked_given_to_or_scored(positions):
    for before, game in pairwise(positions):
        for seat, player in enumerate(before.players):
            if player.out:
                assert game.players[seat] == player
                assert game.turn != seat
                assert seat not in [move.seat for move in game.moves]


def right_calls(ask, card):
    """The rules once more, written apart from the engine. None is a redraw."""
    order = "A23456789TJQK" if ask.rules.aces == "low" else "23456789TJQKA"
    new, *held = (order.index(str(c)[:-1].replace("10", "T")) for c in (card, *ask.held))
    if ask.question == "height":
        if new != held[-1]:
            return ["higher" if new > held[-1] else "lower"]
        return {"lose": [], "redraw": None}.get(ask.rules.tie, [ask.rules.tie])
    if ask.question == "range":
        if new not in held:
            return ["inside" if min(held) < new < max(held) else "outside"]
        special = {"wrong": [], "either": ["inside", "outside"], "redraw": None}
        return special.get(ask.rules.edge, [ask.rules.edge])
    return {
        "colour": ["red" if str(card)[-1] in "HD" else "black"],
        "suit": [card.suit],
        "have": ["have" if card.suit in [c.suit for c in ask.held] else "new"],
        "opening": ["flip"],
        "picture": [] if str(card)[0] in "JQKA" else ["flip"],
        "high-card": [] if str(card)[0] in "1JQKA" else ["flip"],
    }[ask.question]


def counted(ask, cards):
    answers = [right_calls(ask, card) for card in cards if card not in ask.held]
    deciding = [calls for calls in answers if calls is not None]
    wins = Counter(call for calls in deciding for call in calls)
    return {call: (wins[call], len(deciding)) for call in ask.calls}


@settings(max_examples=60)
@given(games())
def test_odds_equal_a_brute_force_count(positions):
    for game in positions:
        if game.ask and not (game.choosers or game.hides_hands):
            deck = ALL_CARDS if view(game).fresh_deck_due else game.table.deck.cards
            assert set_odds(game.ask) == counted(game.ask, ALL_CARDS)
            assert view(game).choice.deck_odds == counted(game.ask, deck)


@given(games())
def test_no_hand_holds_a_card_twice(positions):
    for game in positions:
        assert all(len(set(player.hand)) == len(player.hand) for player in game.players)
