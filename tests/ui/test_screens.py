"""What the screens say."""

import pytest

from ride_the_bus import ui
from ride_the_bus.engine.game import new_game
from ride_the_bus.engine.moves import STOP, Move
from ride_the_bus.engine.play import apply
from ride_the_bus.engine.players import Player
from ride_the_bus.engine.rules import make_rules
from ride_the_bus.ui.words.labels import labels
from tests.ui.browsing import Browser, Document
from tests.ui.scenes import (
    GUEST,
    HOST,
    TWO_HANDS,
    Shot,
    in_a_room,
    moved_on,
    scenes,
    table,
    written,
)


def html_of(shot, language="en"):
    return ui.show(shot.visit(language), shot.room).body


def text_of(shot, language="en"):
    return Document(html_of(shot, language)).text


@pytest.mark.parametrize(
    ("log", "rules", "said"),
    [
        ("red:9H", {}, "Right · no penalty The 9 of hearts is red."),
        ("red:9H", {}, "Lower ~55% Higher ~39%"),
        ("red:6H lower:QC", {}, "Wrong · take 2 sips You said lower. A queen is higher than a 6."),
        ("red:6H lower:QC", {"unit": "points", "penalties": "flat"}, "take 1 point You"),
        ("red:KH higher:AC", {"aces": "low"}, "An ace is lower than a king. Aces are low."),
        ("red:7H higher:7C", {}, "House rule: another 7 loses both ways."),
        ("red:7H higher:7C", {}, "Inside ~0% Outside ~100%"),
        ("red:7H higher:7C inside:2C", {}, "You said inside, but that side can't win."),
        ("red:3H higher:KC inside:8C", {}, "An 8 is between a 3 and a king."),
        ("red:6H higher:QC outside:QD", {}, "House rule: another queen counts as outside."),
        ("red:6H higher:QC inside:6D", {"edge": "either"}, "another 6 wins both ways."),
        ("red:7H same:7C", {"tie": "same"}, "Right · no penalty House rule: another 7 wins only"),
        ("red:7H higher:7C", {"tie": "redraw"}, "Redraw · call again"),
        ("red:7H higher:9C outside:KH new:2C", {"fourth": "have"}, "of a suit already held."),
        ("black:9H higher:4C inside:KD hearts:2S", {}, "Ada: 0 of 4 right, 10 sips. Pass to Bo"),
        (TWO_HANDS, {}, "Ada and Bo are level. The lowest card rides."),
        (f"{TWO_HANDS} flip:4H flip:4C", {}, "Ada and Bo are level."),
        (f"{TWO_HANDS} flip:AH flip:4C", {}, "Bo loses the tie-break, and rides the bus."),
    ],
)
def test_a_screen_gives_the_verdict_its_reason_and_the_odds(log, rules, said):
    assert said in text_of(written(log, **rules))


def test_true_odds_count_the_deck_and_no_odds_shows_no_percentage():
    one_hand = "red:2H higher:KH inside:8D hearts:5H"
    assert "Red ~46% Black ~54%" in text_of(moved_on(written(one_hand, odds="deck")))
    assert "%" not in text_of(written("red:9H", odds="off"))


def test_the_strip_says_which_ranks_win_each_way():
    html = html_of(written("red:6H higher:9C", edge="either", aces="low"))
    assert "Inside wins on: 6, 7, 8, 9. Outside wins on: A, 2, 3, 4, 5, 6, 9, 10, J, Q, K." in html


def test_a_fresh_deck_and_the_last_round_are_announced_beforehand():
    text = text_of(scenes()["race-last-round"])
    assert "The next card comes from a fresh deck." in text
    assert "Last round" in text


def test_in_a_room_the_verdict_names_the_player_and_nobody_passes_the_phone():
    shot = in_a_room(written("black:9H higher:4C inside:KD hearts:2S"), GUEST)
    assert "Ada said hearts." in text_of(shot)
    assert "Pass to" not in text_of(shot)
    assert "data-timer" in html_of(shot)


def test_a_pyramid_card_that_matches_nobody_is_followed_without_a_tap():
    def after(card):
        return html_of(written(f"{TWO_HANDS} flip:{card}", game="classic", order="players"))

    assert "data-timer" in after("JH")
    assert "data-timer" not in after("KH")


def test_the_recap_sets_luck_apart_from_judgement():
    results = moved_on(written("red:3H lower:2C outside:KD spades:5S", players=["Ada"]))
    assert "That beats 93% of all rides with best play." in text_of(results)
    recap = text_of(results._replace(path="/play/*/recap"))
    assert "Ada lucky Guessed 4 of 4 right. Average luck gives about 2." in recap
    assert "Made the best choice 3 of 4 times." in recap
    assert "Lucky break: “lower” came up, as it does only 1 time in 13." in recap


def test_a_name_is_never_markup():
    for shot in scenes().values():
        assert "<b>小明" not in html_of(shot)


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["Sam", "sam", "Samantha"], ["Sam[1]", "sam[2]", "Samantha"]),
        (["Alexandra Smith", "Alexandra Jones"], ["Alexandra[S]", "Alexandra[J]"]),
        (["Christopher", "Christina"], ["Christoph…er", "Christi…na"]),
        (["Mira", "Mi\u200bra", "Mi\xadra"], ["Mira[1]", "Mi\u200bra[2]", "Mi\xadra[3]"]),
        (["Ana", "\u0410n\u0430", "Al", "AI"], ["Ana[1]", "\u0410n\u0430[2]", "Al[1]", "AI[2]"]),
    ],
)
def test_names_that_could_be_cut_to_the_same_keep_a_tag(names, short):
    shown = [
        stem + (tag and f"[{tag}]") + (ending and f"…{ending}")
        for _full, stem, tag, ending in labels(names)
    ]
    assert shown == short


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("game=family&bus_limit=3", "family has no rule 'bus_limit'"),
        ("edge=sometimes", "edge cannot be 'sometimes'"),
        ("game=poker", "no game 'poker'"),
    ],
)
def test_a_link_with_a_bad_rule_says_which(query, said):
    assert said in Browser().get(f"/setup?{query}").document.text


def test_a_link_that_passed_through_a_chat_app_still_opens():
    assert Browser().get("/setup?aces=low&fbclid=x&utm_source=y").page.status == 200


def test_a_tables_own_mix_is_remembered_for_its_game():
    phone = Browser().get("/setup?game=busfahrer&aces=low").press(do="deal")
    assert phone.get("/").press(do="deal").press(sure="yes").room.rules[:2] == ("busfahrer", "low")
    assert phone.post("/", {"game": "party", "do": "deal", "sure": "yes"}).room.rules.aces == "high"


def long_ride(trips):
    """A solo rider who misses the first card of every trip, and then stops."""
    game = new_game(make_rules("classic"), [Player("Ada")])
    for _ in range(trips):
        deck = game.next_deck.cards
        game = apply(game, Move("black" if deck[0].colour == "red" else "red"), min)
    return Shot("/play/*", table(apply(game, STOP, min)))


def test_a_long_history_comes_a_page_at_a_time_and_leaves_nothing_out():
    room = long_ride(250).room
    phone = Browser({room.id: room}, HOST).get(f"/play/{room.id}/history")
    pages = [phone.document]
    while earlier := [link for link in pages[-1].links if "before=" in link]:
        pages.append(phone.get(earlier[0]).document)
    assert [page.text.count("Ada says") for page in pages] == [99, 100, 51]


def test_the_recap_of_a_very_long_ride_says_how_much_of_it_was_weighed():
    long, short = (text_of(long_ride(n)._replace(path="/play/*/recap")) for n in (1100, 20))
    assert "Only the first 1000 moves are weighed." in long
    assert "Guessed 0 of 1000 right." in long
    assert "weighed" not in short
