"""Move to another phone: what the link carries, how it merges, and that any link is safe."""

import re
from collections import OrderedDict
from dataclasses import replace
from datetime import date, timedelta
from html import unescape
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ride_the_bus import ui
from ride_the_bus.offline.bridge import answer
from ride_the_bus.offline.saved import Saved, read_saved, write_saved
from ride_the_bus.ui.memory.codec import pack, unpack
from ride_the_bus.ui.memory.cookie import (
    MAX_LENGTH,
    Best,
    Daily,
    DailyRide,
    KnownPlayer,
    Memory,
    Streak,
    read_memory,
    write_memory,
)
from ride_the_bus.ui.memory.migrations import FORMAT
from tests.ui.browsing import Browser
from tests.ui.scenes import CHRISTMAS, Shot
from tests.ui.test_memory import JSON, many_bests

ROOM = "abcdef0123456789" * 2


def rider(days_ago, score=10, streak=None):
    days = [str(date(2026, 12, 25) - timedelta(days=ago)) for ago in sorted(days_ago, reverse=True)]
    rides = {day: DailyRide("abcdef1", score) for day in days}
    return Daily(rides, streak=Streak(days[-1], streak or 1), longest_streak=streak or 1)


OLD = Memory(
    known_players=(KnownPlayer("Ada"), KnownPlayer("小明")),
    house_rules={"classic": {"aces": "low"}, "party": {"edge": "wrong"}},
    bests=OrderedDict(first=Best(1, "abcdef1"), second=Best(4, "abcdef2")),
    daily=replace(rider([1, 2], streak=40), rooms={"2026-12-24": ROOM}, practice_room=ROOM),
    phone_room=ROOM,
    resume=ROOM,
    set_aside=ROOM,
)


def phone_with(memory=None):
    phone = Browser()
    phone.now, phone.memory = CHRISTMAS, write_memory(memory) if memory else ""
    return phone


def link_in(html):
    return unescape(re.search(r"<textarea[^>]*>(.*)</textarea>", html)[1])


def link_of(memory, query=""):
    return link_in(phone_with(memory).get(f"/move{query}").page.body)


def merged(own, other):
    return read_memory(phone_with(own).get(link_of(other)).press().memory)


def test_a_link_shows_what_it_brings_and_adds_it_only_when_confirmed():
    phone = phone_with().get(link_of(OLD))
    assert (
        "Streak 40 days Longest streak 40 days Daily scores 2 days Solo bests 2 "
        "Names Ada and 小明 House rules Party and Classic"
    ) in phone.document.text
    assert phone.memory == ""
    assert "It is all on this phone now." in phone.press().document.text
    assert "40 days in a row" in phone.get("/").document.text
    assert [player.name for player in phone.press(do="deal").room.game.players][:2] == [
        "Ada",
        "小明",
    ]
    assert "nothing to add" in phone.get(link_of(OLD)).document.text


def test_names_reach_a_phone_that_has_a_table_already_and_its_game_goes_on():
    phone = phone_with().get("/").press(do="deal")
    game, playing = phone.room.game, phone.url
    phone.get(link_of(OLD)).press()
    assert phone.get(playing).room.game == game
    assert re.findall('value="(Ada|小明)"', phone.get("/setup").page.body) == ["Ada", "小明"]


def test_it_carries_no_room_in_either_direction():
    data = link_of(OLD).partition("=")[2]
    assert "abcdef" not in str(unpack(data.partition(".")[2]))
    whole_cookie = phone_with().get(f"/move?data={write_memory(OLD)}").press()
    assert read_memory(whole_cookie.memory).room_ids == frozenset()


def test_the_better_of_two_records_is_kept():
    own = Memory(
        known_players=(KnownPlayer("ada"), KnownPlayer(), KnownPlayer("Bo")),
        house_rules={"party": {"aces": "low"}},
        bests=OrderedDict(first=Best(3, "own"), second=Best(2, "own")),
        daily=Daily({"2026-12-23": DailyRide("own", 30), "2026-12-24": DailyRide("own", 3)}),
    )
    memory = merged(own, OLD)
    assert [regular.name for regular in memory.known_players] == ["ada", "小明", "Bo"]
    assert memory.house_rules == {"party": {"aces": "low"}, "classic": {"aces": "low"}}
    assert [best.crashes for best in memory.bests.values()] == [1, 2]
    assert [ride.score for ride in memory.daily.rides.values()] == [30, 10]


@pytest.mark.parametrize(
    ("own", "other", "streak", "longest"),
    [
        (rider([0]), rider([1], streak=40), 41, 41),
        (rider([0]), rider([5], streak=40), 1, 40),
        (rider([0, 2]), rider([1, 3]), 4, 4),
        (rider([0], streak=7), rider([1], streak=3), 7, 7),
        (rider([0], streak=7), rider([-500], streak=2), 7, 7),
    ],
    ids=["carried on", "broken", "ridden by turns", "overlapping", "a clock far ahead"],
)
def test_two_streaks_join_where_they_touch(own, other, streak, longest):
    phone = phone_with(Memory(daily=own))
    phone.post("/move", {"data": write_memory(Memory(daily=other))})
    daily = read_memory(phone.memory).daily
    assert (daily.streak.days, daily.longest_streak) == (streak, longest)


def test_a_ride_finished_on_the_other_phone_does_not_count_again():
    phone = phone_with().get(link_of(Memory(daily=rider([0])))).press()
    assert (phone.post("/daily", {}).url, phone.rooms) == ("/daily", {})


@pytest.mark.parametrize(("bests", "has_code"), [(0, True), (40, False)])
def test_a_code_too_dense_to_scan_is_left_out(bests, has_code):
    memory = replace(OLD, daily=rider(range(28)), bests=many_bests(bests))
    page = ui.show(Shot("/move", memory=memory).visit(), None).body
    assert ('class="qr"' in page, "too much for a QR code" in page) == (has_code, not has_code)


def test_a_link_for_another_address_opens_on_a_server_and_offline():
    link = link_of(OLD, "?to=bus.example/game")
    assert link.startswith("https://bus.example/game/?/move?data=")
    query = link.removeprefix("https://bus.example/game/")
    assert "Ada and 小明" in phone_with().get(f"/{query}").document.text
    assert "Ada and 小明" in offline(query)["body"]
    added = offline("?/move", form=query.removeprefix("?/move?"))
    assert read_memory(read_saved(added["saved"]).memory).own_name == "Ada"


def offline(address, saved="", **more):
    message = {"languages": "en", "assets": "", "pageUrl": "https://pages.example/bus/"}
    return answer({**message, "address": address, **more}, saved, Random(1))


def test_the_offline_site_makes_a_code_and_a_link_that_can_be_pasted_anywhere():
    page = offline("?/move", write_saved(Saved(write_memory(OLD))))["body"]
    assert 'class="qr"' in page
    assert link_in(page).startswith("https://pages.example/bus/?/move?data=")
    assert "Ada and 小明" in phone_with().get(f"/move?data={link_in(page)}").document.text


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda link: link[:-3], "damaged, cut short"),
        (lambda link: link[:40] + "AAAA" + link[44:], "damaged, cut short"),
        (lambda link: link.replace(f"={FORMAT}.", "=99."), "a newer version"),
        (lambda link: f"/move?data={FORMAT}.{pack({'face': ' ' * 10**6})}", "damaged"),
        (lambda link: link + "A" * 4000, "too long"),
        (lambda link: "/move?to=javascript://alert(1)", "not a web address"),
    ],
)
def test_a_bad_link_gets_a_message_and_loses_nothing(spoil, message):
    phone = phone_with(OLD)
    before = phone.memory
    phone.get(spoil(link_of(OLD)))
    assert (phone.page.status, message in phone.document.text) == (422, True)
    assert phone.memory == before


DAYS = st.dates().map(str) | st.dates(date(2026, 11, 1), date(2026, 12, 31)).map(str)
COUNTS = st.integers(-1, 10**6)
STREAKS = st.fixed_dictionaries({"last_day": DAYS, "days": COUNTS})
PLAUSIBLE = {
    "daily": st.fixed_dictionaries(
        {"rides": st.dictionaries(DAYS, st.tuples(st.just(ROOM), COUNTS)), "streak": STREAKS}
    ),
    "known_players": st.lists(st.fixed_dictionaries({"name": st.text(max_size=30)})),
    "bests": st.dictionaries(st.sampled_from(["first", "other"]), st.tuples(COUNTS, st.text())),
    "resume": st.just("0" * 32),
}
STORED = st.fixed_dictionaries({}, optional={key: it | JSON for key, it in PLAUSIBLE.items()})


@given(st.text() | STORED.map(lambda data: f"{FORMAT}.{pack(data)}"))
def test_no_link_breaks_a_page_or_takes_anything_away(data):
    phone = phone_with(OLD).post("/move", {"data": data})
    assert phone.page.status in (200, 422)
    assert len(phone.memory) <= MAX_LENGTH
    memory = read_memory(phone.memory)
    assert (memory.room_ids, memory.known_players[:2]) == (OLD.room_ids, OLD.known_players)
    assert memory.daily.longest_streak >= 40
    assert all(memory.bests[key].crashes <= best.crashes for key, best in OLD.bests.items())
    assert all(memory.daily.rides[day].score >= 10 for day in OLD.daily.rides)
    assert phone.get("/daily").page.status == 200
