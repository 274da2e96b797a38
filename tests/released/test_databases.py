"""A release's database and cookies, under today's server. Each test has rooms of its own."""

import re
from html import unescape

import pytest

from harness.servers import Postgres, Server
from ride_the_bus import Game
from tests.released.players import Phone, Table, choose, is_over
from tests.released.releases import (
    RELEASES,
    assert_kept,
    read_json,
    restore_postgres,
    restore_sqlite,
)

STAGES = ("calls", "give", "race", "pyramid", "tiebreak", "bus", "over")

since_0_2 = pytest.mark.parametrize("release", RELEASES[1:], indirect=True)
since_0_3 = pytest.mark.parametrize("release", RELEASES[2:], indirect=True)


class Upgraded:
    def __init__(self, server, stored):
        self.server, self.stored = server, stored

    def table(self, name):
        """The room, once it is known to hold every game as the release left it."""
        room = self.stored[name]
        phones = {name: Phone(self.server, cookies) for name, cookies in room["cookies"].items()}
        table = Table(room["path"], phones, len(room["records"]))
        for number, record in enumerate(room["records"], 1):
            state = room["states"][number - 1]
            assert_kept(record, table.host.read(table.path, number, "/record"))
            assert_kept(state, table.host.read(table.path, number))
            assert_kept(state, Game.replay(record).state)
        for name, phone in phones.items():
            is_daily = any("daily" in record for record in room["records"])
            assert ("Daily ride" if is_daily else name) in unescape(phone.open(table.path))
        return table


@pytest.fixture(scope="module", params=RELEASES)
def release(request):
    return request.param


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def upgraded(request, release, tmp_path_factory):
    def serve(location):
        with Server(location) as server:
            yield Upgraded(server, read_json(release, request.param))
            assert server.log == ""

    if request.param == "sqlite":
        yield from serve(restore_sqlite(release, tmp_path_factory.mktemp(release) / "games.db"))
    else:
        with Postgres() as postgres:
            yield from serve(restore_postgres(release, postgres))


@pytest.mark.parametrize("upgraded", ["sqlite"], indirect=True)
def test_a_room_in_any_stage_plays_to_its_end(upgraded):
    for stage in STAGES:
        table = upgraded.table(f"{stage}, own phones")
        table.play_until(is_over)
        table.deal()
        assert table.state["version"] == 0


def test_a_game_on_one_phone_plays_on(upgraded):
    for stage in STAGES:
        table = upgraded.table(f"{stage}, one phone")
        goal = table.state["version"] + 3
        table.play_until(lambda state, goal=goal: is_over(state) or state["version"] == goal)


def test_a_lobby_keeps_its_code_its_players_and_its_rules(upgraded):
    table = upgraded.table("lobby")
    Phone(upgraded.server).submit(f"/join/{upgraded.stored['lobby']['code']}", name="Dee")
    table.deal()
    state = table.state
    assert [player["name"] for player in state["players"]] == [*table.phones, "Dee"]
    assert (state["game"], state["rules"]["aces"]) == ("bussen", "low")


def test_running_totals_count_the_games_of_the_release(upgraded):
    table = upgraded.table("totals")
    last = table.play_until(is_over)
    table.press(table.host, do="on")
    rows = re.findall(r"<tr.*?</tr>", unescape(table.host.open(table.path)), re.DOTALL)
    for seat, player in enumerate(last["players"]):
        earlier = sum(game["scores"][seat] for game in upgraded.stored["totals"]["records"][:-1])
        total = f"<small>{earlier + player['score']}\u00a0p"
        assert any(player["name"] in row and total in row for row in rows)


def test_a_pending_claim_can_be_granted(upgraded):
    table = upgraded.table("claim")
    claimed = table.state["players"][0]["name"]
    own_phone = table.phones[claimed]
    [request] = re.findall(r'name="request" value="([^"]+)"', own_phone.open(table.path))[:1]
    table.press(own_phone, do="answer", request=request, answer="yes")
    table.phones[claimed] = Phone(upgraded.server, upgraded.stored["claim"]["claimant"])
    table.play_until(lambda state: state["version"] == 1)


def test_whoever_had_guessed_at_the_coming_call_can_make_it_from_the_back_seat(upgraded):
    """In 0.1.0 that was a yes or no, which names no call, so the question is asked again."""
    table = upgraded.table("hunch" if "hunch" in upgraded.stored else "back seat")
    offered = ['name="guess"' in phone.open(table.path) for phone in table.phones.values()]
    assert offered == [False, True, True]


def test_a_room_keeps_its_lock_and_who_came_and_went(upgraded):
    table = upgraded.table("comings and goings")
    code = upgraded.stored["comings and goings"]["code"]
    assert Phone(upgraded.server).post(f"/join/{code}", data={"name": "Eve"}).status_code == 403
    table.play_until(is_over)
    table.deal()
    assert {player["name"] for player in table.state["players"]} == set(table.phones)


@since_0_2
def test_a_seal_is_played_with_the_rest(upgraded):
    table = upgraded.table("sealed")
    for seat, phone in list(enumerate(table.phones.values()))[::2]:
        table.press(phone, move="red", seat=seat, part=0)
    log = table.host.read(table.path, 1, "/record")["log"]
    assert [entry["move"] for entry in log] == ["red", "black", "red"]


@since_0_2
def test_a_pot_and_a_daily_ride_play_to_their_end(upgraded):
    for name in ("pot", "daily"):
        assert upgraded.table(name).play_until(is_over)["ending"] == "finished"


@since_0_2
def test_a_podium_keeps_its_people_their_faces_and_who_sips(upgraded):
    table = upgraded.table("podium")
    assert "End of the line · 1 game" in table.host.open(table.path)
    players = table.host.open(f"{table.path}/players")
    assert "octopus" in players
    assert "plays for points" in players


@since_0_2
def test_a_seats_token_sees_its_own_hand_and_answers_the_open_claim(upgraded):
    game = upgraded.stored["open claim"]
    for seat, (token, view) in enumerate(game["views"].items()):
        bot = Phone(upgraded.server)
        bot.headers["authorization"] = f"Bearer {token}"
        assert_kept(view, bot.get(game["path"]).json())
        if seat == view["turn"]:
            target, doubt = bot, {"move": "doubt", "version": view["version"]}
    assert target.post(f"{game['path']}/moves", json=doubt).status_code == 200


@since_0_3
def test_a_sealed_side_is_kept_until_the_other_is_in(upgraded):
    table = upgraded.table("a side")
    page = table.phones[upgraded.stored["a side"]["backer"]].open(table.path)
    assert re.findall(r'value="(\w+)"[^>]* aria-pressed="true"', page) == ["yes"]
    table.play_until(is_over)


@since_0_3
def test_a_tour_goes_on_to_its_second_stop(upgraded):
    table = upgraded.table("tour")
    table.press(table.host, do="lobby")
    assert "Stop 2 of 3" in table.host.open(table.path)


@since_0_3
def test_two_rows_and_a_gauntlet_play_to_their_end(upgraded):
    for name in ("two rows", "gauntlet"):
        assert upgraded.table(name).play_until(is_over)["ending"]


@since_0_3
def test_a_saved_game_keeps_its_name_and_its_rules(upgraded):
    phone = Phone(upgraded.server, upgraded.stored["saved game"])
    assert "Friday's" in unescape(phone.open("/games"))
    record = phone.get(phone.submit("/", do="deal") + "/record").json()
    assert (record["game"], record["rules"]["aces"]) == ("classic", "low")


def test_a_token_plays_its_game_to_the_end(upgraded):
    game, bot = upgraded.stored["api"], Phone(upgraded.server)
    state = bot.get(game["path"]).json()
    assert_kept(game["state"], state)
    assert_kept(game["record"], bot.get(f"{game['path']}/record").json())
    bot.headers["authorization"] = f"Bearer {game['token']}"
    while not is_over(state):
        move = choose(state) | {"version": state["version"]}
        state = bot.post(f"{game['path']}/moves", json=move).raise_for_status().json()


def test_the_memory_keeps_names_rules_settings_and_the_game_to_resume(upgraded):
    table = upgraded.table("regular")
    phone = table.host
    assert f'href="{table.path}"' in phone.open("/")
    settings = phone.open("/settings")
    assert '<html lang="de"' in settings
    switched_on = set(re.findall(r'name="(\w+)"[^>]* checked', settings))
    assert {"sound", "four_colours"} <= switched_on
    assert not {"vibration", "awake", "shortcuts"} & switched_on
    again = phone.get(phone.submit("/", do="deal", game="classic", sure="yes") + "/record").json()
    assert_kept(upgraded.stored["regular"]["records"][0], again)


def test_a_solo_best_still_counts_for_its_rules(upgraded):
    ride = upgraded.stored["solo best"]
    # A best is also taken from the game itself, so this looks as someone who did not play it.
    without, with_it = (
        Phone(upgraded.server, {k: v for k, v in ride[when].items() if "memory" in k})
        for when in ("before", "after")
    )
    assert without.open(ride["path"]) == without.open(ride["path"]) != with_it.open(ride["path"])
