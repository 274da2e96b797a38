import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from ride_the_bus import ui
from ride_the_bus.offline import saved as saved_module
from ride_the_bus.offline.addresses import read_address
from ride_the_bus.offline.bridge import answer
from ride_the_bus.offline.saved import FORMAT, KEPT_ROOMS, read_saved, write_saved
from ride_the_bus.ui.request import Page

# Written by the first build. It is never regenerated: every later build must open it.
FORMAT_1 = Path(__file__).with_name("format-1.json").read_text()
DEAL, RED = "game=party&count=2&do=deal", "number=1&version=0&move=red"


class Browser:
    def __init__(self, saved="", **request):
        self.saved, self.rng = saved, Random(1)
        self.request = {"languages": "en", "assets": "static/", **request}

    def ask(self, address, **more):
        saved_module._written.clear()  # As after a reload.
        reply = answer({**self.request, "address": address, **more}, self.saved, self.rng)
        self.saved = reply["saved"] or self.saved
        return reply

    def deal(self):
        """At a new table, as if the last one had been forgotten."""
        self.saved = write_saved(replace(read_saved(self.saved), memory=""))
        return self.ask("?/", form=DEAL)["address"]

    def game(self, address):
        return read_saved(self.saved).room(address.removeprefix("?/play/")).game


@pytest.mark.parametrize(
    ("address", "path", "fields"),
    [
        ("", "/", {}),
        ("?fbclid=1", "/", {}),
        ("?/family&fbclid=1", "/family", {"fbclid": "1"}),
        ("?/settings?back=/play/1&game=", "/settings", {"back": "/play/1", "game": ""}),
        ("?/family=&utm_source=x", "/family", {"utm_source": "x"}),
        ("?%2Ffamily=&utm_source=x", "/family", {"utm_source": "x"}),
        ("?a=1&%2Fsetup%3Fgame=classic", "/setup", {"game": "classic", "a": "1"}),
    ],
)
def test_the_path_is_read_from_the_query(address, path, fields):
    assert read_address(address) == (path, fields)


def test_a_call_comes_with_what_to_save_and_a_repeat_turns_no_card():
    browser = Browser()
    address = browser.deal()
    first = browser.ask(address, form=RED)
    again = browser.ask(address, form=RED)
    assert (again["body"], again["saved"]) == (first["body"], None)
    assert browser.game(address).version == 1


def test_an_unsaved_call_shows_the_table_as_it_was():
    browser = Browser()
    reply = browser.ask(browser.deal(), form=RED, trouble="unsaved")
    assert "no card was turned" in reply["body"]
    assert "Red or black?" in reply["body"]
    assert reply["saved"] is None


def test_only_the_games_played_last_are_kept():
    browser = Browser()
    oldest, second, *_ = [browser.deal() for _ in range(KEPT_ROOMS)]
    browser.ask(oldest, form=RED)
    browser.deal()
    assert [browser.ask(address)["status"] for address in (oldest, second)] == [200, 404]


def test_no_room_that_the_memory_names_makes_way():
    browser = Browser()
    party = browser.deal()
    daily = browser.ask("?/daily", form="")["address"]
    for _ in range(20):
        browser.ask(daily, form=f"number=1&version={browser.game(daily).version}&move=red")
        browser.ask(daily, form=f"number=1&version={browser.game(daily).version}&move=bank")
    for day in range(1, KEPT_ROOMS + 3):
        practice = browser.ask("?/daily", form=f"day=2020-01-{day:02}")["address"]
    assert len(read_saved(browser.saved).rooms) == KEPT_ROOMS
    assert [browser.game(each).is_over for each in (party, daily, practice)] == [False, True, False]


def test_a_game_saved_in_the_first_format_opens_and_plays_on():
    browser = Browser(FORMAT_1)
    address = f"?/play/{next(iter(json.loads(FORMAT_1)['rooms']))}"
    assert f'href="{address}">Resume' in browser.ask("")["body"]
    browser.ask(address, form="number=1&version=1&move=higher")
    game = browser.game(address)
    assert [player.name for player in game.players] == ["Ada", "Bo"]
    assert (game.version, game.rules.overrides()) == (2, {"aces": "low"})


@pytest.mark.parametrize(
    "saved",
    ["{", "[]", '{"format": "1"}', FORMAT_1[:-9], FORMAT_1.replace("red", "hearts")],
    ids=["no-json", "no-object", "no-number", "cut-short", "illegal-move"],
)
def test_damaged_storage_gives_a_clean_start(saved):
    browser = Browser(saved)
    assert "Resume" not in browser.ask("")["body"]
    assert browser.game(browser.deal()).version == 0


def test_an_old_build_does_not_write_over_a_newer_format():
    reply = Browser(json.dumps({"format": FORMAT + 1})).ask("?/", form=DEAL)
    assert (reply["notice"], reply["saved"]) == ("outdated", None)


@pytest.mark.parametrize("url", [None, "https://rooms.example/"])
def test_rooms_are_offered_only_with_an_address_for_them(url):
    browser = Browser(roomsUrl=url)
    ninth_player = browser.ask("?/", form="count=9&do=deal")["body"]
    assert "One phone seats 8" in ninth_player
    for offer in ("Open a room", "Use your own phones"):
        assert (f'href="{url}">{offer}' in ninth_player) == (offer in ninth_player) == bool(url)


def test_the_memory_that_a_shown_page_asks_for_is_saved(monkeypatch):
    monkeypatch.setattr(ui, "show", lambda *_: Page("", memory="asked for"))
    browser = Browser()
    browser.ask("?/")
    assert read_saved(browser.saved).memory == "asked for"
