"""How to play says what is true of the rules shown."""

import re
from html import unescape
from random import Random

import pytest

from ride_the_bus import ui
from ride_the_bus.engine.rules import CHOICES, PRESETS, make_rules, typed
from ride_the_bus.rooms.model import Variant
from ride_the_bus.ui.memory.cookie import Memory
from ride_the_bus.ui.pages.help.page import TABS
from ride_the_bus.ui.request import Request, Site
from tests.games import mixed
from tests.ui.scenes import Shot

FRESH = Memory()


def page(path, memory=FRESH, **fields):
    return ui.show(Shot(path, memory=memory, fields=fields).visit(), None)


def text(path, memory=FRESH, **fields):
    html = page(path, memory, **fields).body
    return " ".join(unescape(re.sub(r"(?s)<style>.*</style>|<[^>]*>", " ", html)).split())


def mixes(game, count):
    rng = Random(game)
    for _ in range(count):
        rules = mixed(
            game, {name: rng.choice(PRESETS[game].choices(name)) for name in PRESETS[game].names}
        )
        yield {name: typed(value) for name, value in rules.spelled_out().items()}


@pytest.mark.parametrize("game", PRESETS)
def test_any_mix_of_rules_renders_within_the_content_policy(game):
    for mix in ({}, *mixes(game, 3)):
        for path in TABS:
            shown = page(path, game=game, **mix)
            assert shown.status == 200
            body = shown.body.partition("</head>")[2]
            assert "<main" in body
            assert not re.search(r' style=|<style|<a [^>]*href="[^"]*#|[{}]', body)


@pytest.mark.parametrize("name", CHOICES)
def test_every_value_of_a_rule_has_its_words(name):
    for value in CHOICES[name]:
        game = "classic" if name in PRESETS["classic"].names else "hop-off"
        game = "irish-poker" if name == "two_rows" else game
        assert page("/help", game=game, **{name: typed(value)}).status == 200


def test_family_is_in_daylight_and_never_mentions_drink_or_penalties():
    memory = FRESH.choosing(Variant(make_rules("classic", {"unit": "sips", "penalties": "flat"})))
    for mix in ({}, *mixes("family", 3)):
        for path in TABS:
            html = page(path, memory, game="family", **mix).body
            assert 'class="day"' in html
            assert not re.search(r"drink|\bsip|alcohol|penalt", html, re.IGNORECASE)


@pytest.mark.parametrize(
    ("path", "rules", "said"),
    [
        ("", {}, "Wrong · 4 sips"),
        ("", {}, "After 5 crashes, the driver lets the rider off."),
        ("", {"game": "family"}, "a clean set, worth 5 points"),
        ("", {"game": "classic"}, "5 points 4 points 3 points 2 points 1 point"),
        ("", {"game": "classic"}, "the rider may stop at any time"),
        ("", {"game": "busfahrer"}, "8 sips 6 sips 4 sips 2 sips"),
        ("", {"game": "busfahrer"}, "The highest card rides."),
        ("", {"game": "bussen", "bus_length": "7"}, "call higher or lower 7 times"),
        ("", {"bus": "pictures", "bus_length": "3"}, "turn 3 cards. A jack, queen"),
        ("", {"tie": "redraw"}, "An equal rank means a redraw."),
        ("/examples", {"game": "family"}, "A clean turn: 5 points"),
        ("/examples", {"game": "family"}, "a pair ends your turn"),
        ("/examples", {}, "Inside ~0% Outside ~100%"),
        ("/examples", {}, "Counts as outside Your rule 40% 60% 7.1%"),
        ("/examples", {}, "Loses both ways 40% 48% 6.3% Wins both ways 52% 60% 7.5%"),
        ("/examples", {"edge": "inside"}, "Counts as inside Your rule 52% 48% 6.8%"),
        ("/examples", {"tie": "redraw"}, "you never hold a pair"),
        ("/strategy", {}, "higher on 2–8, and lower on 8–A"),
        ("/strategy", {"aces": "low"}, "higher on A–7, and lower on 7–K"),
        ("/strategy", {}, "at least 8 ranks apart"),
        ("/strategy", {"edge": "wrong"}, "at least 7 ranks apart"),
        ("/strategy", {}, "27% of the time; one that you hold once, only 24%"),
        ("/strategy", {"fourth": "have"}, "Have it ~73%"),
        ("/strategy", {"game": "bluff"}, "2 sips in the bottom row, and 8 sips at the top"),
        ("/strategy", {"game": "classic", "hands": "hidden"}, "and 10 points at the top"),
        ("/strategy", {"game": "bluff"}, "only 24% of the time, and 16% if you hold one"),
        ("/strategy", {"game": "bluff", "hands": "open"}, "Call away from the first card"),
        ("/faq", {}, "Up to 8 on one phone, and up to 16 in a room."),
        ("/faq", {"game": "bluff"}, "own. One phone takes one person and up to 7 computers."),
        ("/faq", {"game": "bluff"}, "against a computer, or with a phone each"),
        ("/faq", {"game": "bluff", "hands": "open"}, "Up to 8 on one phone"),
        ("/odds", {}, "Inside or outside? 73.9% 26.7% Which suit? 26.5% 7.1%"),
        ("/odds", {"edge": "wrong"}, "Which suit? 26.5% 6.3%"),
        ("/odds", {"game": "bussen"}, "How far does the bus get?"),
        ("/faq", {}, "Can we play without alcohol?"),
        ("/faq", {"game": "family"}, "It is the hardest call"),
        ("/faq", {"game": "family", "fourth": "have"}, "It completes the set"),
    ],
)
def test_words_and_figures_follow_the_rules(path, rules, said):
    assert said in text(f"/help{path}", **rules)


@pytest.mark.parametrize(
    ("rules", "is_true"),
    [({}, True), ({"bus_limit": "none"}, False), ({"bus": "pictures", "bus_length": "3"}, False)],
)
def test_being_let_off_is_called_commoner_only_when_it_is(rules, is_true):
    assert ("Being let off is more common" in text("/help/strategy", **rules)) == is_true


def test_with_no_rooms_bluff_is_explained_as_one_person_against_computers():
    request = Request("/help/faq", Site(has_rooms=False), {"game": "bluff"})
    body = ui.show(request, None).body
    assert "One phone takes one person and up to 7 computers." in body
    assert "in a room" not in body


def test_with_no_game_it_explains_the_remembered_rules():
    memory = FRESH.choosing(Variant(make_rules("classic", {"bus_limit": 8})))
    shown = text("/help", memory)
    assert "The pyramid" in shown
    assert "After 8 crashes" in shown


def test_tabs_keep_the_game_and_the_way_back():
    html = unescape(page("/help", game="party", back="/setup").body)
    assert 'href="/help/odds?game=party&back=/setup"' in html
    assert 'href="/help?game=bussen&back=/setup"' in html
    assert 'href="/setup"' in html


@pytest.mark.parametrize("fault", [{"game": "poker"}, {"aces": "wild"}])
def test_a_bad_link_is_named_above_the_usual_rules(fault):
    shown = page("/help", **fault)
    assert shown.status == 422
    assert re.search(r'role="alert">\s*<p>[^<]*(poker|wild)', shown.body)
    assert "The four questions" in shown.body
