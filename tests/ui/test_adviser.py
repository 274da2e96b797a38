"""The adviser, with no script: its address in, its rulings and advice out."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ride_the_bus import odds
from ride_the_bus.engine.cards import ALL_CARDS
from ride_the_bus.engine.rules import PRESETS
from tests.ui.browsing import Browser, party

CASINO = "/advice?game=hop-off&edge=inside&tie=higher&jackpot=20"


def said(address, **options):
    return Browser(**options).get(address).document.text


def link_named(phone, words):
    found = re.search(rf'href="([^"]*)"[^>]*>{words}<', phone.page.body)
    return found[1].replace("&amp;", "&")


def test_it_rules_on_the_last_card_and_weighs_riding_on_against_banking():
    text = said(f"{CASINO}&cards=9H,4C")
    assert "Right: lower. A 4 is lower than a 9." in text
    assert "Hop off best keeps 3.00 Outside ~56% worth 2.97 Inside ~44% worth 2.33" in text
    assert "A 4 or a 9 counts as inside." in text


def test_casino_rules_are_one_tap_and_their_jackpot_another():
    phone = Browser().get("/advice?game=party&cards=9H")
    phone.get(link_named(phone, "Casino rules"))
    assert phone.url == f"{CASINO}&cards=9H"
    assert "disagree on whether it is 10 or 20" in phone.document.text
    assert "Jackpot 10." in phone.get(link_named(phone, "Use 10")).document.text


def test_the_keypad_leads_to_an_address_that_holds_the_cards_and_nothing_is_stored():
    phone = Browser().get(f"{CASINO}&cards=9H&rank=10&suit=C")
    assert (phone.url, phone.memory, phone.rooms) == (f"{CASINO}&cards=9H,10C", "", {})
    assert link_named(phone, "⌫") == f"{CASINO}&cards=9H"
    assert link_named(phone, "Start again") == CASINO


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("cards=9H,1X", "'1X' is not a card."),
        ("cards=9H&rank=9&suit=H", "9H is there twice."),
        ("cards=2H,3H,4H,5H,9H,6H", "9H is one too many."),
    ],
)
def test_a_bad_card_is_named_and_the_cards_before_it_are_kept(query, message):
    phone = Browser().get(f"/advice?game=party&{query}")
    assert (phone.page.status, message in phone.document.text) == (422, True)
    assert re.search('name="cards" value="(9H|2H,3H,4H,5H)"', phone.page.body)


def test_a_bad_card_is_named_in_the_readers_language():
    assert "'1X' ist keine Karte" in said("/advice?cards=1X", languages="de")


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("game=party&cards=9H,9C", "No call was right. House rule: another 9 loses both ways."),
        ("game=party&tie=redraw&cards=9H,9C", "Redraw · call again"),
        ("game=party&tie=redraw&cards=9H,9C,2S,5D,KD", "Right: diamonds."),
        ("game=family&cards=9H,AC,9S", "Right: inside and outside."),
        ("game=bussen&cards=9H,4C,5C", "New suit ~53% best"),
    ],
)
def test_it_follows_any_games_house_rules(query, words):
    assert words in said(f"/advice?{query}")


def test_a_lost_trip_is_worth_nothing_more():
    assert "worth" not in said("/advice?game=hop-off&cards=9H,9C")


def test_with_no_rules_in_the_address_it_uses_the_browsers_own():
    phone = Browser().post("/", {"game": "family", "do": "deal"})
    assert "Aces are low." in phone.get("/advice?cards=9H").document.text


def test_changing_the_game_keeps_the_cards():
    phone = Browser().get(f"{CASINO}&cards=9H")
    phone.get(link_named(phone, "Change"))
    assert link_named(phone, "Bussen") == "/advice/rules?game=bussen&cards=9H"


def test_the_cards_outlast_a_push_from_the_room_behind_it():
    host, _bo = party("Bo")
    host.get(f"{CASINO}&cards=9H,4C&back={host.url}")
    live = re.search('data-live="([^"]*)"', host.page.body)[1].replace("&amp;", "&")
    assert "worth 2.97" in host.get(live).document.text


@given(
    st.sampled_from(list(PRESETS)),
    st.lists(st.sampled_from(ALL_CARDS), max_size=3, unique_by=lambda card: card.rank),
)
def test_it_shows_the_odds_that_the_api_gives(game, cards):
    typed = ",".join(map(str, cards))
    shown = re.findall(r"~(\d+)%", said(f"/advice?game={game}&cards={typed}"))
    exact = [100 * call["wins"] / call["of"] for call in odds(typed, game=game)]
    assert sorted(map(int, shown)) == pytest.approx(sorted(exact), abs=0.5)


def test_a_coin_toss_has_no_best_call():
    assert 'class="best"' not in Browser().get("/advice").page.body


def test_a_changed_rule_keeps_the_cards_and_stores_nothing():
    phone = Browser().get("/advice/rules?game=hop-off&cards=9H").press(choose="tie=higher")
    assert link_named(phone, "Done") == "/advice?game=hop-off&tie=higher&cards=9H"
    assert (phone.memory, phone.rooms) == ("", {})
