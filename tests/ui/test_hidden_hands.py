"""Two games that differ only in cards that a viewer may not know look the same to that viewer."""

from dataclasses import replace
from random import Random

import pytest

from ride_the_bus import Game as PublicGame
from ride_the_bus import ui
from ride_the_bus.analysis.computers import next_move
from ride_the_bus.engine import hiding
from ride_the_bus.engine import view as views
from ride_the_bus.engine.errors import BadInput, RideTheBusError
from ride_the_bus.engine.moves import CALLS, DOUBT, Move
from ride_the_bus.engine.play import apply
from ride_the_bus.engine.players import LEVELS
from ride_the_bus.engine.state import write_state
from ride_the_bus.rooms.errors import NotYours
from ride_the_bus.rooms.model import Evening, Playing, Totals, TrackRecord
from ride_the_bus.rooms.play import back_seat, clock, dealing, seals
from ride_the_bus.ui.memory.cookie import read_memory
from ride_the_bus.ui.pages import history
from ride_the_bus.ui.request import Request
from tests.games import played
from tests.rooms.parties import dealt, with_game
from tests.twins import NAMES, RULES, twins
from tests.ui.browsing import Browser

VIEWERS = {"Ada": 0, "Cy": 2, "": None}  # The host, another seat and an onlooker.
PAGES = ("", "/table", "/history", "/menu", "/players", "/rules", "/record")


def pages(room, device, wanted=PAGES):
    visits = (Request(f"/play/{room.id}{page}", device=device, fragment=True) for page in wanted)
    return [ui.show(visit, room) for visit in visits]


def all_that_is_sent(room, device, seat):
    game = room.game
    # Bo looks first, so that anything drawn once for Bo would be handed on.
    pages(room, "Bo", ("", "/history"))
    sent = [*pages(room, device), write_state(room.view(seat))]
    if 1 in game.choosers and not game.opening:
        move = seals.next_choice(room, 1).moves[-1]
        after = seals.seal(room, "Bo", room.moment, 1, 0, move, Random(1))
        sent += pages(after, device, ("",)) if after.step.seals else []
    for call in game.ask.calls[:1] if game.ask else ():
        # Advice is public, so whoever sees a hand must not be able to give any.
        for adviser in room.phones:
            with pytest.raises(NotYours):
                back_seat.guess(room, adviser, room.moment, call)
    for move in (DOUBT, CALLS["same"], Move("give", 1, amount=1)):
        try:
            apply(game, move, min)
        except RideTheBusError as error:
            sent.append(str(error))
    if seat is not None and game.turn == seat:
        sent += [next_move(game, level, Random(1)) for level in LEVELS]
    return sent


def first_difference(rules, seed):
    # Everyone is one event short of a remark, so that the commentary has plenty to say.
    nearly = Totals(track_record=TrackRecord(4, 3, times_caught=1, givers=(0, 1, 2, 3)))
    table = replace(dealt(*NAMES[1:]), evening=Evening(1, dict.fromkeys(range(4), nearly)))
    for version, pair in enumerate(twins(rules, seed), start=1):
        # One viewer a version keeps this quick, and the seeds shift who that is.
        device, seat = list(VIEWERS.items())[(version + seed) % len(VIEWERS)]
        seats, seen = table.seats[: len(pair[0].players)], version * (version % 4 == seed)
        rooms = (replace(table, phase=Playing(game, seats, seen=seen)) for game in pair)
        first, second = (all_that_is_sent(room, device, seat) for room in rooms)
        if first != second:
            return version, device
    return None


@pytest.mark.parametrize("seed", [0, 1, 2])
@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_nothing_that_a_viewer_is_sent_depends_on_a_hidden_card(rules, seed):
    assert first_difference(rules, seed) is None


@pytest.mark.parametrize(
    ("module", "name", "leak"),
    [
        (views, "hide_player", lambda player: player),
        (views, "hide_choice", lambda choice: choice),
        (hiding, "_hide_event", lambda event, seen: event),
        (history, "seat_in_view", lambda room, device: 1),
    ],
)
def test_a_planted_leak_is_found(monkeypatch, module, name, leak):
    monkeypatch.setattr(module, name, leak)
    assert first_difference(RULES["at once"], 0)


HANDS = "red:2H red:3H higher:KC higher:QC inside:8D inside:9D spades:5S spades:6S flip:KD"


def phones(log):
    room = with_game(dealt("Bo"), played(log, "bluff"))
    rooms = {room.id: room}
    return [Browser(rooms, name).get(f"/play/{room.id}") for name in ("Ada", "Bo")]


def test_a_player_is_told_whether_a_claim_would_be_a_lie_and_what_that_costs():
    ada, bo = phones(HANDS)
    assert "You have one. Claim it" in ada.document.text
    assert "You have none. Lie" in bo.document.text
    assert "if you are caught, you take 2 sips." in bo.document.text


def test_a_target_sees_the_claim_and_what_is_known_and_a_doubt_turns_the_card():
    ada, _bo = phones(f"{HANDS} keep give:0")
    assert "I have a king. Take 1, Ada." in ada.document.text
    assert "Bo has 4 cards You have seen 2 cards of this rank. Not caught" in ada.document.text
    assert "Ada doubts Bo, and it was a bluff." in ada.press(move="doubt").document.text
    assert 'aria-label="3 of hearts"' in ada.page.body


@pytest.mark.parametrize("ending", ["the host ends it", "it is abandoned"])
def test_a_game_that_is_cut_short_has_its_showdown(ending):
    ada, bo = phones(f"{HANDS} keep give:0 believe")
    assert ada.get(f"{bo.url}/record").page.status == 403
    if ending == "it is abandoned":
        ada.get(f"{bo.url}/players").press(do="remove", person="1").press(sure="yes")
    else:
        ada.get(f"{bo.url}/menu").press(do="lobby").press(sure="yes")
    assert "Bo 1 bluff 3as K" in ada.get(bo.url).document.text


def test_a_game_that_is_abandoned_in_the_calls_shows_the_hands_on_the_table_view():
    ada, bo = phones("red:2H red:3H")
    ada.get(f"{bo.url}/players").press(do="remove", person="1").press(sure="yes")
    assert "3 of hearts" in ada.get(f"{bo.url}/table").page.body


def test_whoever_is_chosen_for_passes_and_believes_whatever_they_hold():
    for log, meek in (HANDS, "keep"), (f"{HANDS} give:1 give:0", "believe"):
        room = phones(log)[0].room
        room = clock.nudge(room, "Ada", room.moment)
        for seed in range(10):
            after = clock.choose_for_them(room, "Ada", room.moment, Random(seed))
            assert [entry.move.name for entry in after.game.log(room.game.version)] == [meek] * 2


def test_two_claims_on_one_player_are_asked_afresh_and_added_up():
    hands = "red:2H red:3H red:4H higher:KC higher:QC higher:JC inside:8D inside:9D inside:7D"
    log = f"{hands} spades:5S spades:6S spades:7S flip:KD keep give:0 give:0"
    room = with_game(dealt("Bo", "Cy"), played(log, "bluff", players=NAMES[:3]))
    ada = Browser({room.id: room}, "Ada").get(f"/play/{room.id}").press(move="believe")
    assert "Do you believe Cy?" in ada.document.text
    assert 'aria-pressed="true"' not in ada.page.body.partition("<main")[2]
    assert (
        "You take 2 sips For believing Bo (+1) and Cy (+1)."
        in ada.press(move="believe").document.text
    )


def test_a_seat_that_the_host_covers_is_played_by_a_computer():
    ada, bo = phones(HANDS)
    person = ada.post(bo.url, {"do": "cover", "person": "1", "answer": "yes"}).room.person(1)
    assert (person.cpu, person.is_covered) == ("normal", False)


def test_a_seat_that_moves_to_a_new_phone_is_no_longer_shown_on_the_old_one():
    ada, bo = phones(HANDS)
    assert "queen of clubs" in bo.page.body
    new = Browser(ada.rooms, "new").post(f"/join/{ada.room.code}", {"name": "Bo"}).press(person="1")
    bo.get(bo.url).press(do="answer", answer="yes")
    assert "queen of clubs" in new.get(bo.url).page.body
    assert "queen of clubs" not in bo.get(bo.url).page.body


def test_people_who_share_a_phone_are_told_why_not_and_offered_a_room_or_classic():
    """No page offers this deal, but a form from before a second person came may still send it."""
    phone = Browser().post("/", {"game": "bluff", "family": "people", "do": "update"})
    phone.get("/setup").choose(name0="Ada", name1="Bo", do="deal").press(do="duel")
    assert "need a phone for each person" in phone.document.text
    assert "Open a room" in phone.document.text
    game = phone.press(game="classic").room.game
    assert game.rules.game == "classic"
    assert [player.name for player in game.players] == ["Ada", "Bo", "Player 3"]


def test_one_person_plays_against_a_computer_on_one_phone():
    phone = Browser().post("/", {"game": "bluff", "family": "computer", "do": "deal"})
    while "Showdown" not in phone.document.text:
        phone.post(*phone.document.submissions[-1])
    assert "data-timer=" not in phone.page.body
    while "Play again" not in phone.document.text:
        phone.post(*phone.document.submissions[-1])
    assert "Showdown" in phone.follow("/recap").document.text
    assert read_memory(phone.memory).game == "bluff"


def test_a_second_person_on_a_phone_is_not_dealt_in():
    room = dealt("Bo", game="bluff", order="players")
    phone = Browser({room.id: room}, "Bo").post(f"/play/{room.id}", {"do": "add", "name": "Gran"})
    assert len(phone.room.seats) == 2
    with pytest.raises(RideTheBusError, match="phone for each person"):
        dealing.deal(phone.room, "Ada", phone.room.moment, Random(1))


@pytest.mark.parametrize(
    ("players", "rules", "reason"),
    [
        (["Ada"], {}, "at least two players"),
        (NAMES, {"pyramid": 0}, "need a pyramid"),
        (NAMES, {"odds": "deck"}, "would give hidden hands away"),
    ],
)
def test_rules_that_cannot_go_with_hidden_hands_are_refused(players, rules, reason):
    with pytest.raises(BadInput, match=reason):
        PublicGame(players, game="bluff", rules=rules)
