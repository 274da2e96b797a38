"""The house rules page, on one phone, in a room and for the adviser."""

import re
from itertools import product
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ride_the_bus.engine.errors import BadInput
from ride_the_bus.engine.knock_ons import with_changes
from ride_the_bus.engine.rules import CHOICES, PRESETS, make_rules, typed
from ride_the_bus.ui.memory.cookie import read_memory
from ride_the_bus.ui.words.rule_parts import parts_of
from ride_the_bus.ui.words.rules import RULE_WORDS
from tests.ui.browsing import Browser, again, party

ENTANGLED = ("opening", "pyramid", "two_rows", "hands", "odds")


def choose(phone, part, changes):
    """From the page's overview, and back to it."""
    overview = phone.url
    return phone.follow(f"part={part}").press(choose=changes).get(overview)


def knock_ons(phone):
    said = re.search(r'id="knock-ons".*?>(.*?)</p>', phone.page.body)
    return said[1] if said else ""


def allowed_mixes():
    for values in product(*(CHOICES[name] for name in ENTANGLED)):
        try:
            yield make_rules("party", dict(zip(ENTANGLED, values, strict=True)))
        except BadInput:
            continue


def test_from_any_mix_any_change_is_made_and_others_follow_only_where_they_must():
    for rules, name in product(allowed_mixes(), ENTANGLED):
        for value in CHOICES[name]:
            after = with_changes(rules, {name: value})
            assert getattr(after, name) == value
            if after != rules._replace(**{name: value}):
                with pytest.raises(BadInput):
                    make_rules("party", rules.spelled_out() | {name: value})


@pytest.mark.parametrize("game", PRESETS)
def test_every_rule_belongs_to_one_part(game):
    rules = PRESETS[game]
    placed = [name for part in parts_of(rules).values() for name in part.rules]
    assert sorted(name for name in placed if name in rules.names) == sorted(rules.names)


@settings(max_examples=25)
@given(st.sampled_from(list(PRESETS)), st.sampled_from([1, 3]), st.randoms(use_true_random=True))
def test_no_choices_on_the_page_reach_a_refused_mix_and_each_knock_on_is_said(game, count, rng):
    phone = Browser().post("/", {"game": game, "count": str(count), "then": "/rules"})
    for _ in range(8):
        parts = [link for link in phone.get("/rules").document.links if "part=" in link]
        page = phone.get(rng.choice(parts or ["/rules"])).document
        choices = [each for each in page.submissions if "choose" in each[1]]
        entangled = [each for each in choices if each[1]["choose"].startswith(ENTANGLED)]
        path, fields = rng.choice(entangled if entangled and rng.random() < 0.7 else choices)
        before = read_memory(phone.memory).own_variant.rules
        assert phone.post(path, fields).page.status == 200
        after, chosen = (
            read_memory(phone.memory).own_variant.rules,
            dict(parse_qsl(fields["choose"])),
        )
        assert {name: typed(getattr(after, name)) for name in chosen} == chosen
        others = [name for name in after.names if name not in chosen]
        for name in (each for each in others if getattr(after, each) != getattr(before, each)):
            assert f"{RULE_WORDS[name].title}: " in knock_ons(phone)
        if all(getattr(after, name) == getattr(before, name) for name in others):
            assert not knock_ons(phone) or "A computer joins" in knock_ons(phone)
    # People who share a phone are told before the deal that they cannot hide their hands.
    needs_phones = "need a phone for each person" in phone.get("/rules").document.text
    assert phone.press(do="duel" if needs_phones else "deal").page.status == 200


@pytest.mark.parametrize(
    ("game", "part", "changes", "said"),
    [
        ("party", "cards", "opening=deal", "On the table: A pyramid"),
        ("bluff", "table", "pyramid=0&two_rows=true", "Hands: Face up"),
        ("bluff", "calls", "odds=deck", "Hands: Face up"),
        ("classic&odds=deck", "table", "hands=hidden", "Odds on the buttons: From this set"),
        ("classic&opening=deal", "table", "pyramid=0&two_rows=false", "Cards: Four questions"),
    ],
)
def test_a_choice_that_needs_another_makes_it_and_says_so(game, part, changes, said):
    phone = Browser().get(f"/setup?game={game}").follow(f"part={part}").press(choose=changes)
    assert said.lower() in knock_ons(phone).lower()
    assert not knock_ons(phone.press(choose=changes))


def test_no_bus_brings_a_computer_to_a_player_alone():
    phone = Browser().post("/", {"count": "1", "then": "/rules"})
    assert "A computer joins" in knock_ons(phone.follow("part=bus").press(choose="bus=none"))
    players = phone.get("/rules").press(do="deal").room.game.players
    assert [player.cpu for player in players] == [None, "normal"]


def test_a_part_opens_only_the_rules_that_apply():
    def asked(link, part):
        return re.findall(r'id="rule-(\w+)"', Browser().get(link).follow(f"part={part}").page.body)

    assert asked("/setup?game=party", "table") == ["two_rows"]
    assert asked("/setup?game=classic", "table") == ["two_rows", "pyramid", "row_values", "hands"]
    assert asked("/setup?game=irish-poker", "bus") == ["bus"]
    assert asked("/setup?game=classic&opening=deal&bus=gauntlet", "calls") == [
        "aces",
        "unit",
        "odds",
    ]
    assert "part=rider" not in Browser().get("/setup?game=irish-poker").page.body


def test_the_top_counts_the_changes_and_reset_takes_them_back():
    phone = choose(Browser().post("/", {"game": "classic", "then": "/rules"}), "calls", "aces=low")
    assert "Classic, changed in 2 places" in choose(phone, "bus", "bus=gauntlet").document.text
    assert phone.press(do="reset").press(do="deal").room.rules == PRESETS["classic"]


def test_nobody_deals_thirty_sips_each_unawares():
    phone = Browser().post("/", {"count": "6", "do": "update"})
    text = phone.get("/setup?game=irish-poker&penalties=double&row_values=double").document.text
    assert 27 <= int(re.search(r"6 players.*?(\d+) sips each", text)[1]) <= 33
    assert "That is a lot of sips" in text
    assert "a lot of sips" not in choose(phone, "calls", "unit=points").document.text


def test_changing_the_rules_of_a_link_leaves_ones_own_alone():
    phone = choose(Browser().get("/rules"), "calls", "edge=wrong")
    choose(phone.get("/setup?game=party&aces=low"), "bus", "bus_limit=3")
    assert "changed in 2 places" in again(phone).document.text
    assert phone.press(do="own-rules").press(do="deal").room.rules.overrides() == {"edge": "wrong"}


def test_the_rules_of_a_link_can_be_taken_into_a_room():
    room = Browser().get("/setup?game=classic&aces=low").press(do="own-phones").room
    assert (room.rules[:2], len(room.people), bool(room.code)) == (("classic", "low"), 1, True)


def test_hidden_hands_on_one_phone_lead_to_a_room_with_those_rules():
    phone = Browser().post("/", {"game": "classic", "then": "/rules"})
    room = choose(phone, "table", "hands=hidden").press(do="own-phones").room
    assert (room.rules.hands, bool(room.code)) == ("hidden", True)


def test_a_host_who_cannot_deal_yet_is_told_why():
    [host] = party()
    assert (
        "at least two players"
        in choose(host.get(f"{host.url}/setup"), "bus", "bus=none").document.text
    )


def test_back_leads_to_where_the_page_was_opened_from():
    phone = Browser().get("/games").follow("/rules").follow("part=bus").press(choose="bus=none")
    assert "/games" in phone.follow("/rules").press(do="reset").document.links


def test_only_the_host_changes_a_rooms_rules_and_playing_at_once_is_no_change():
    host, bo, _cy = party("Bo", "Cy")
    page = f"{host.url}/setup"
    assert "changed" not in host.get(page).document.text
    assert bo.post(page, {"choose": "aces=low"}).room.rules.aces == "high"
    assert choose(host, "cards", "order=players").room.rules.order == "players"
    assert choose(host, "calls", "aces=low").press(do="deal").room.game.rules.aces == "low"
    assert host.post(page, {"choose": "aces=high"}).room.settings.rules.aces == "low"


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ("aces=sideways", "aces cannot be 'sideways'"),
        ("wings=2", "no rule 'wings'"),
        ("pyramid=4&two_rows=true", "Choose one of them"),
    ],
)
def test_a_choice_that_the_page_never_offered_is_refused_and_changes_nothing(changes, said):
    phone = Browser().post("/rules", {"choose": changes})
    assert (phone.page.status, said in phone.document.text, phone.memory) == (422, True, "")


@pytest.mark.parametrize("page", ["/setup", "/rules", "/games"])
def test_during_a_tour_the_phones_pages_describe_the_game_that_their_deal_would_start(page):
    phone = Browser().post("/", {"game": "irish-poker", "then": "/tour"})
    before = Browser().post("/", {"game": "irish-poker", "do": "update"}).get(page).document.text
    assert phone.press(stops="3").room.tour
    assert phone.get(page).document.text.replace("Resume ", "") == before
