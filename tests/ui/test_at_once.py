"""The screens of everyone at once, of the back seat and of a split."""

import pytest

from ride_the_bus import ui
from ride_the_bus.rooms.people import roster
from ride_the_bus.rooms.play import turns
from ride_the_bus.ui.memory.cookie import read_memory
from ride_the_bus.ui.request import Request
from tests.games import played
from tests.rooms.parties import dealt, with_game
from tests.ui.browsing import Browser, again, party
from tests.ui.scenes import HOST, written


def test_the_lobby_says_how_the_room_plays_and_the_host_can_change_it():
    host, bo, _cy = party("Bo", "Cy")
    assert "All choose together" in again(bo).document.text
    host.follow("/setup").follow("part=calls").press(choose="aces=low")
    assert read_memory(host.memory).rules_for("party").overrides() == {"aces": "low"}
    assert "One at a time" in host.get(f"{bo.url}/options").press(do="in-turns").document.text
    assert (
        host.get(bo.url).follow("/games").press(game="classic").press(do="deal").room.rules.order
        == "rounds"
    )


def test_nobody_else_is_sent_what_a_seal_is():
    host, bo, _cy = party("Bo", "Cy")
    before, sent = host.press(do="deal").room, []
    for call in ("red", "black"):
        host.rooms[before.id] = before
        after = again(bo).press(move=call).room
        visits = [
            Request(bo.url + page, device=device, now=0)
            for page in ("", "/table", "/history", "/players", "/record")
            for device in ("host", "Cy", "")
        ]
        sent.append([ui.show(visit, after) for visit in visits])
    assert sent[0] == sent[1]


def test_a_phone_that_has_chosen_is_told_who_has_not():
    host, bo, _cy = party("Bo", "Cy")
    host.press(do="deal")
    again(bo).press(move="red")
    assert "1 of 3 has chosen. Waiting for Player 1 and Cy." in bo.document.text
    assert "You can still change it" in bo.document.text


def test_a_nudge_reaches_only_those_who_are_still_choosing():
    host, bo, cy = party("Bo", "Cy")
    host.press(do="deal").press(move="red")
    assert "Choose for" not in host.document.text
    again(bo).press(move="red").press(do="nudge")
    assert "Choose for Cy" in again(host).document.text
    nudged = ["The table is waiting for you" in again(each).document.text for each in (host, cy)]
    assert nudged == [False, True]


def test_one_phone_takes_every_call_with_no_handing_over_and_can_undo():
    phone = Browser().get("/setup?order=together").press(do="deal")
    phone.press(move="red", seat="0").press(move="red", seat="1").press(unseal="1")
    phone.press(move="black", seat="1").press(move="red", seat="2")
    assert [entry.move.name for entry in phone.room.game.log()] == ["red", "black", "red"]
    assert "of 3 right" in phone.document.text
    assert "Pass to" not in phone.document.text
    assert " is red." in phone.press(do="on").document.text or " is black." in phone.document.text


def test_a_split_gives_one_for_each_tap_and_the_rest_at_once():
    room = written("red:2C lower:3C outside:9H", players=("Ada", "Bo", "Cy"), give=True).room
    phone = Browser({room.id: room}, HOST).get(f"/play/{room.id}")
    phone.choose(split="on").press(give="1")
    assert "split" in phone.document.submissions[0][1]
    path, fields = phone.document.submissions[1]
    del fields["split"]
    assert [player.score for player in phone.post(path, fields).room.game.players] == [3, 1, 2]


def test_the_back_seat_gets_its_own_verdict_and_the_table_view_sees_its_advice():
    host, bo = party("Bo")
    television = Browser(host.rooms, "").get(host.press(do="deal").url + "/table")
    again(bo).press(guess="black")
    assert "Advice for black: Bo." in again(television).document.text
    is_black = host.press(move="red").room.game.last.card.colour == "black"
    assert f"You said black: {'right' if is_black else 'wrong'}" in again(bo).document.text
    assert "The back seat said Black Bo" in again(television).document.text


@pytest.mark.parametrize("remedy", ["remove", "autopilot"])
def test_play_goes_on_when_the_last_slow_player_is_removed_or_replaced(remedy):
    host, bo, _cy = party("Bo", "Cy")
    host.press(do="deal").press(move="red")
    again(bo).press(move="red")
    host.post(bo.url, {"do": remedy, "person": "2", "answer": "yes", "sure": "yes"})
    assert "data-timer" in again(bo).page.body
    assert bo.press(do="computer").room.game.players[1].hand


def test_a_leave_does_not_bring_back_a_pause_that_the_table_has_passed():
    calls = "red:2H red:3H red:4H higher:KC higher:QC higher:JC inside:8D inside:9D inside:7D"
    room = dealt("Bo", "Cy", order="together")
    game = played(f"{calls} spades:5S spades:6S spades:7S", players="ABC", order="together")
    room = roster.remove_player(turns.move_on(with_game(room, game)), "Ada", 2)
    assert "Flip your card" in Browser({room.id: room}, "Ada").get(f"/play/{room.id}").document.text
