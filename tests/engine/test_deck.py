from ride_the_bus.engine.cards import ALL_CARDS, parse_card
from ride_the_bus.engine.deck import Deck
from ride_the_bus.engine.questions import Ask
from ride_the_bus.engine.rules import make_rules


def cards(text):
    return tuple(map(parse_card, text.split()))


def test_a_fresh_deck_never_offers_a_card_of_the_set():
    held = cards("9H 2C")
    assert set(Deck(ALL_CARDS, 2).candidates(held)) == set(ALL_CARDS) - set(held)


def test_a_deck_with_only_the_sets_own_cards_is_replaced():
    ask = Ask("height", cards("9H"), make_rules())
    assert Deck(cards("9H"), 2).ready_for(ask) == Deck(ALL_CARDS, 3)
    assert Deck(cards("9H 9S"), 2).ready_for(ask).number == 2


def test_a_deck_with_only_cards_to_redraw_is_replaced():
    ask = Ask("height", cards("9H"), make_rules("party", {"tie": "redraw"}))
    assert Deck(cards("9C 9S")).ready_for(ask) == Deck(ALL_CARDS, 2)
    assert Deck(cards("9C 10S")).ready_for(ask).number == 1
