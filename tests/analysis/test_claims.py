from random import Random

from ride_the_bus.analysis.claims import cards_of_rank_known, conduct_in
from ride_the_bus.analysis.computers import next_move
from ride_the_bus.engine.cards import parse_card
from ride_the_bus.engine.view import view
from tests.games import played

HANDS = "red:2H red:3H higher:KC higher:QC inside:8D inside:9D spades:5S spades:6S"
BO_IS_CAUGHT = f"{HANDS} flip:JD keep give:0 doubt"


def test_a_redrawn_card_could_be_in_any_hand():
    log = HANDS.replace("higher:KC", "higher:2C higher:KC")
    seen = view(played(f"{log} flip:2D", "bluff", tie="redraw"), 0)
    assert cards_of_rank_known(seen, conduct_in(seen)) == 2


def test_a_caught_card_is_exposed_until_it_may_have_been_laid():
    def exposed(log):
        return conduct_in(view(played(f"{BO_IS_CAUGHT} {log}", "bluff"), 0))[1].exposed

    assert exposed("") == exposed("flip:QD keep give:0 doubt") == parse_card("3H")
    assert exposed("flip:3D keep give:0 doubt") is None
    assert exposed("flip:QD keep give:0 believe") is None


def test_hard_believes_a_claim_to_a_card_that_it_has_seen_in_that_hand():
    def answer(card):
        game = played(f"{BO_IS_CAUGHT} flip:{card} keep give:0", "bluff")
        return next_move(game, "hard", Random(1)).name

    assert (answer("3D"), answer("4D")) == ("believe", "doubt")
