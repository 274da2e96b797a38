"""The results, the moving standings, the podium and its picture."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from ride_the_bus import ui
from ride_the_bus.rooms.model import Evening, Podium, Totals
from ride_the_bus.rooms.people import roster
from ride_the_bus.rooms.play import turns
from ride_the_bus.ui.pages.evening import evening_in
from ride_the_bus.ui.pages.podium import podium_of
from tests.games import played
from tests.rooms.parties import dealt, play_until, with_game
from tests.rooms.test_evening import NAMES, PARTY, after_party
from tests.ui.browsing import Browser, party
from tests.ui.scenes import TWO_HANDS, Shot, moved_on, scenes, written


def at_the_results():
    host, *guests = party("Bo", "Cy")
    room = host.follow("/options").press(do="in-turns").get(guests[0].url).press(do="deal").room
    host.rooms[room.id] = turns.move_on(with_game(room, played(PARTY, players=NAMES)))
    return [phone.get(host.url) for phone in (host, *guests)]


def text_on(phone):
    return re.sub("[\u2068\u2069]", "", phone.get(phone.url).document.text)


def with_tickets(*tickets):
    room = dealt(*"BCDEFG"[: len(tickets) - 1])
    return replace(room, phase=Podium(), evening=evening_of(*tickets))


def evening_of(*tickets):
    return Evening(1, dict(enumerate(map(Totals, tickets))))


def test_someone_who_left_and_came_back_has_one_row():
    room = play_until(dealt("Bo", "Cy"), lambda room: room.game.players[1].score, seed=2)
    before = room.game.players[1].score
    room = roster.come_back(roster.remove_player(room, "Bo", 1), "Bo", 1)
    assert room.seats == (0, 1, 2, 1)
    shot = Shot("/play/*", turns.move_on(play_until(room)), "Bo")
    table = ui.show(shot.visit(), shot.room).body.split("</table>")[0].split("<tbody>")[1]
    assert (table.count("<tr"), table.count(">Bo<")) == (3, 1)
    assert f"{before} more before leaving" in table


def test_each_row_of_the_evening_knows_where_it_came_from():
    rows = evening_in(replace(after_party(), evening=evening_of(1, 0, 2))).standings
    assert [(row.person.name, row.place, row.gained, row.climbed, row.old_row) for row in rows] == [
        ("Ada", 1, 2, 1, 1),
        ("Cy", 2, 0, -1, 0),
        ("Bo", 3, 1, 0, 2),
    ]


@pytest.mark.parametrize(
    ("tickets", "steps"),
    [
        ((1, 0), [1, 2]),
        ((9, 5, 5, 2), [1, 2, 2]),
        ((9, 7, 5, 5, 5, 1), [1, 2, 3, 3, 3]),
        ((9, 7, 5, 5, 5, 5), [1, 2]),
        ((3,) * 7, [1] * 5),
    ],
)
def test_equals_share_a_place_on_the_podium(tickets, steps):
    podium = podium_of(with_tickets(*tickets))
    assert [step.place for step in podium.steps] == steps
    assert len(podium.steps + podium.others) == len(tickets)


def test_every_phone_sees_the_podium_which_keeps_whoever_goes_home():
    host, bo, cy = at_the_results()
    assert "End the evening" not in text_on(bo.follow("/more"))
    host.follow("/more").press(do="podium")
    assert 'data-cues="fanfare"' in bo.get(host.url).page.body
    cy.post(cy.url, {"do": "remove", "person": "2", "sure": "yes"})
    table = bo.get(f"{host.url}/table")
    for phone in (host, table):
        assert "Player 1 wins the evening" in text_on(phone)
        assert "Escape artist Cy 1 ride without a crash" in text_on(phone)


def test_from_the_podium_the_evening_carries_on_or_starts_anew():
    host, _bo, _cy = at_the_results()
    assert (
        'aria-label="2 tickets"'
        in host.follow("/more").press(do="podium").press(do="lobby").page.body
    )
    host.follow("/options").press(do="podium").press(do="evening").press(sure="yes")
    assert "Lobby" in text_on(host)
    assert "tickets" not in host.page.body.partition("<main")[2]
    assert "Lobby" in host.get(f"{host.url}/picture").document.text


def test_the_table_view_runs_the_end_of_the_evening_from_the_results_or_the_lobby():
    host, _bo, _cy = at_the_results()
    host.get(f"{host.url}/table").press(do="podium").press(do="lobby").press(do="podium")
    assert host.url.endswith("/table")
    assert "End of the line · 1 game" in text_on(host)


def test_the_picture_holds_any_name_as_text_and_needs_no_other_file():
    shot = scenes()["podium-crowd"]
    room = roster.rename_player(shot.room, shot.room.host, 0, "]]><script/>&\uffff")
    page = ui.show(shot._replace(path="/play/*/picture").visit("de"), room)
    picture = ElementTree.fromstring(page.body)
    texts = {each.text for each in picture.findall("{*}text")}
    assert {"]]><script/>&", "<b>小明</b> 🎉", "Bartholomew the Third"} <= texts
    assert min(int(each.get("font-size")) for each in picture.findall("{*}text")) >= 20
    assert {each.get("href", "#")[0] for each in picture.iter()} == {"#"}
    assert (page.media_type, page.filename) == ("image/svg+xml", "ride-the-bus.svg")


def test_a_crowds_results_show_everyone_with_the_phones_own_recap_first():
    shot = scenes()["results-crowd"]
    phone = Browser({shot.room.id: shot.room}, "Gus").get(f"/play/{shot.room.id}")
    recap = text_on(phone.follow("/recap")).rpartition("Luck or judgement? ")[2]
    assert recap.startswith("Gus")
    assert recap.count("Guessed ") == 16


def test_the_results_celebrate_whoever_did_best_and_offer_one_next_step():
    host, bo, _cy = at_the_results()
    assert "Player 1 got off lightest Cy rode, and escaped without a crash." in text_on(bo)
    assert [fields["do"] for _path, fields in host.document.submissions] == ["deal"]
    assert "Play again" not in text_on(bo)


def test_play_again_is_not_offered_to_players_who_cannot_be_dealt_it():
    host, bo = party("Bo")
    room = host.follow("/games").press(game="family").press(do="deal").room
    host.rooms[room.id] = turns.move_on(play_until(room))
    assert "Play again" in text_on(host)
    bo.post(bo.url, {"do": "remove", "person": "1", "sure": "yes"})
    for page in (f"{host.url}/table", host.url):
        assert "Play again" not in host.get(page).document.text
    assert "Family needs at least two players" in host.press(do="lobby").document.text


def test_a_clean_sheet_is_counted_in_the_games_own_unit():
    log = "red:2H higher:KC inside:8D spades:5S"
    shot = moved_on(written(log, players=["Ada"]))
    assert "Ada 0 sips" in text_on(Browser({shot.room.id: shot.room}).get(f"/play/{shot.room.id}"))


def test_the_viewers_own_row_is_marked_in_the_game_the_evening_and_on_the_podium():
    host, bo, _cy = at_the_results()
    assert text_on(bo).count("Bo you") == 2
    host.follow("/more").press(do="podium")
    assert text_on(bo).count("Bo you") == 1
    assert "aria-current" not in bo.get(f"{bo.url}/table").page.body


@pytest.mark.parametrize("players", [NAMES, "ABCDE"])
def test_a_game_in_which_nobody_scored_is_not_celebrated(players):
    misses = [f"red:{rank}{suit}" for suit in "SC" for rank in "23456789"][: 3 * len(players)]
    last_card = written(" ".join(misses), game="hop-off", players=players, trips=3)
    shots = last_card, moved_on(last_card)
    ending, results = (ui.show(shot.visit(), shot.room).body for shot in shots)
    assert "Nobody scored" in results
    party_signs = r'share the win|confetti|class="(spotlight|face [^"]*happy)'
    assert not re.findall(party_signs, ending + results.split("</table>")[0])


def test_nobody_gets_off_lightest_when_everyone_is_level():
    ride = "red:4H higher:JC inside:7D hearts:9H"
    shot = moved_on(written(f"{TWO_HANDS} flip:4C flip:JD {ride}"))
    assert shot.room.view().ranks == {0: 1, 1: 1}
    results = ui.show(shot.visit(), shot.room).body
    assert "escaped the bus" in results
    assert "got off lightest" not in results
