"""Some play for points and some have a cap: each is asked only what is theirs to do."""

import re
from collections import Counter
from random import Random

import pytest

from ride_the_bus import ui
from ride_the_bus.analysis.computers import next_move
from ride_the_bus.engine.game import new_game
from ride_the_bus.engine.play import apply
from ride_the_bus.engine.players import Player
from ride_the_bus.engine.rules import make_rules
from ride_the_bus.rooms.codec import read_room, write_room
from ride_the_bus.rooms.people import roster, sips
from ride_the_bus.rooms.play import turns
from ride_the_bus.ui.words.labels import seat_labels
from ride_the_bus.ui.words.narration import tell
from ride_the_bus.ui.words.sips import sips_at, sips_through
from tests.rooms.parties import dealt, play_until
from tests.ui.browsing import Browser, Document, party
from tests.ui.scenes import GUEST, HOST, Shot, capped, in_a_room, table, written

NAMES = ("Ada", "Bo", "Cy")
GAMES = [
    ("party", {"give": True}),
    ("party", {"give": True, "order": "together"}),
    ("busfahrer", {}),
    ("bluff", {}),
]
BO_MISSES = "red:2H higher:KC inside:8D spades:5S black:3H lower:QC outside:9D"


def positions(preset, rules, seed=1):
    rng, game = Random(seed), new_game(make_rules(preset, rules), [*map(Player, NAMES)])
    while not game.is_over:
        game = apply(game, next_move(game, "normal", rng), rng.choice)
        yield game


def text_of(shot):
    text = Document(ui.show(shot.visit(), shot.room).body).text
    return re.sub("[\u2068\u2069]", "", text)


def limits(phone):
    return {person.name: sips.limit_of(phone.room, person) for person in phone.room.present}


@pytest.mark.parametrize(("preset", "rules"), GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_the_story_asks_for_sips_up_to_each_limit_and_for_points_past_it(preset, rules, seed):
    *_, game = positions(preset, rules, seed)
    room = capped(Shot("", table(game)), 3).room
    view, asked = room.view(), Counter()
    for _version, entry, then in sips_through(room, view):
        for seat, _count in entry.score_changes:
            lines = " ".join(tell(event, view, seat_labels(room), then) for event in entry.events)
            for count, unit in re.findall(r"(\d+) (sip|point)", lines):
                asked[seat, unit] += int(count)
    for seat, limit in enumerate((0, 3, 3)):
        score = game.players[seat].score
        assert (asked[seat, "sip"], asked[seat, "point"]) == (
            min(score, limit),
            max(0, score - limit),
        )


@pytest.mark.parametrize(("preset", "rules"), GAMES)
def test_no_screen_speaks_of_a_sip_when_everyone_plays_for_points(preset, rules):
    for game in positions(preset, rules):
        room = sips.set_cap(in_a_room(Shot("", table(game))).room, "host-device", sips.FOR_POINTS)
        for device in (HOST, GUEST, ""):
            assert not re.search(r"(?i)\bsips?\b", text_of(Shot("/play/*", room, device)))
    assert not re.search(r"\d sip", text_of(Shot("/play/*/history", room)))


def test_a_miss_that_crosses_the_cap_is_part_sips_and_part_points():
    at_the_cap, past = written(BO_MISSES[:-11]), written(BO_MISSES)
    assert "take 2 sips" in text_of(capped(at_the_cap, 3))
    assert "take 3 points" in text_of(capped(past, 3))
    assert "take 2 sips + 1 point" in text_of(capped(past, 5))
    history = text_of(capped(past, 5)._replace(path="/play/*/history"))
    assert re.findall(r"Wrong · (\d \w+(?: \+ \d \w+)?)", history) == [
        "2 sips + 1 point",
        "2 sips",
        "1 sip",
    ]


def test_a_give_that_uses_up_the_cap_is_still_in_sips():
    log = "red:2H give:1 higher:9C give:1"
    shot = capped(in_a_room(written(log, give=True, players=NAMES), GUEST), 3)
    assert "You take 3 sips" in text_of(shot)


def test_a_give_is_worded_for_whoever_gets_it():
    giving = capped(
        written(
            "red:2H give:1 higher:3C give:1 inside:KH hearts:4C red:5D", give=True, players=NAMES
        ),
        20,
    )
    text = text_of(giving)
    assert "Who gets 1 sip or point?" in text
    body = re.sub("[\u2068\u2069]", "", ui.show(giving.visit(), giving.room).body)
    assert 'aria-label="Give 1 point to Ada"' in body
    assert 'aria-label="Give 1 sip to Cy"' in body


def test_leaving_and_coming_back_does_not_start_the_cap_again():
    room = play_until(dealt("Bo", "Cy"), lambda room: room.game.players[1].score >= 3, seed=2)
    room = roster.come_back(roster.remove_player(room, "Bo", 1), "Bo", 1)
    room = sips.set_cap(turns.move_on(room), "Ada", 3)
    assert sips_at(room, room.view()).next(room.seat_of(room.person(1)), 2) == "2 points"


def test_limits_are_stored_with_the_room():
    room = capped(written(""), 5).room
    assert read_room(write_room(room), room.revision, room.game) == room


def test_one_phone_remembers_who_sips_through_a_removal_a_shuffle_and_a_game_of_points():
    phone = Browser().get("/setup").choose(name1="Mia", sips1="0", sips2="3", sip_cap="10")
    phone.press(remove="0").choose(game="classic").press(do="update")
    phone.choose(game="party", first="shuffle").press(do="deal")
    assert limits(phone) == {"Mia": 0, "Player 3": 3}
    again = Browser(languages="de")
    again.memory = phone.memory
    assert limits(again.post("/", {"do": "deal", "count": "3"})) == {
        "Mia": 0,
        "Person 2": 3,
        "Person 3": 10,
    }


def test_a_change_in_mid_game_outlasts_a_deal_from_the_first_screen():
    phone = Browser().post("/", {"do": "deal", "count": "2"})
    phone.get(f"{phone.url}/players").choose(sips="0").press(do="sips", person="1")
    assert "plays for points" in phone.document.text
    assert limits(phone.post("/", {"do": "deal", "sure": "yes"})) == {
        "Player 1": None,
        "Player 2": 0,
    }


def test_someone_who_sat_a_game_out_still_plays_for_points_when_they_are_added():
    phone = Browser().get("/setup").choose(name2="Mia", sips2="0").press(do="update")
    phone.get("/").choose(count="2").press(do="deal").get(f"{phone.url}/players")
    assert limits(phone.press(do="return", person="2"))["Mia"] == 0


def test_in_a_room_players_choose_for_themselves_and_the_host_for_anyone():
    host, bo, _cy = party("Bo", "Cy")
    lobby = host.url
    bo.follow("/person").choose(sips="0").press(do="sips")
    host.follow("person=2").choose(sips="5").press(do="sips")
    host.get(lobby).follow("/options").choose(sips="10").press(do="sip-cap")
    for fields in ({"do": "sips", "person": "2"}, {"do": "sip-cap"}):
        assert bo.post(lobby, fields | {"sips": ""}).page.status == 403
    assert "cannot be" in host.post(host.url, {"do": "sip-cap", "sips": "-1"}).document.text
    assert list(limits(host.get(lobby).press(do="deal")).values()) == [10, 0, 5]
