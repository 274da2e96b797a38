"""Hop Off's screens, and the daily ride from one day to the next."""

import re

import pytest

from ride_the_bus.analysis.hop_off import best_moves, whole_par
from ride_the_bus.engine.daily import DAILY_RULES
from ride_the_bus.ui.memory.cookie import read_memory
from tests.ui.browsing import Browser
from tests.ui.scenes import CHRISTMAS, HOST, in_a_room, written

HOUR, DAY = 3600, 86_400


def rider(now=CHRISTMAS):
    phone = Browser()
    phone.now = now
    return phone


def start(phone, **fields):
    return phone.post("/daily", fields)


def finish(phone):
    while "Day ticket" not in phone.document.text:
        phone.post(*phone.document.submissions[-1])
    return phone


def test_the_button_says_what_hopping_off_does_to_the_standings():
    room = written("red:8H bank red:5H higher:JS", game="hop-off").room
    text = Browser({room.id: room}, HOST).get(f"/play/{room.id}").document.text
    assert "Right · the pot is 3" in text
    assert "Ride on for 4. After a miss: 2 behind Ada." in text
    assert "Hop off with 3 1 ahead of Ada" in text


@pytest.mark.parametrize(
    ("log", "said"),
    [
        ("red:8H red:2C", "1 still aboard The pot is 2 points."),
        ("red:8H red:2C higher:JS", "Right · the pot is 3 A jack is higher than an 8."),
        ("red:8H red:2C bank", "Ada hops off with 2 points 2 ahead of Bo"),
    ],
)
def test_the_table_follows_those_who_are_still_aboard(log, said):
    room = in_a_room(written(log, game="hop-off", order="together")).room
    assert said in Browser({room.id: room}).get(f"/play/{room.id}/table").document.text


@pytest.mark.parametrize(("log", "is_lit"), [("red:8H bank", True), ("red:8H lower:JS", False)])
def test_the_ladder_lights_no_pot_that_was_lost(log, is_lit):
    room = written(log, game="hop-off").room
    page = Browser({room.id: room}, HOST).get(f"/play/{room.id}").page
    assert ('aria-current="step"' in page.body) == is_lit


def test_hop_off_has_no_word_of_drinks_money_or_betting():
    phone = Browser().post("/", {"game": "hop-off", "do": "deal"})
    seen, main = [], phone.url
    while "Play again" not in phone.document.text:
        seen.append(phone.post(*phone.document.submissions[-1]).document.text)
    tabs = ("", "/examples", "/strategy", "/odds", "/faq")
    seen += [phone.get(f"/help{tab}?back={main}").document.text for tab in tabs]
    assert not re.findall(
        r"\b(sips?|drink\w*|penalt\w+|money|bets?|betting|casino)\b", " ".join(seen)
    )
    assert "hop off on 7–9" in " ".join(seen)


def test_the_ride_is_one_tap_from_the_first_screen_and_ends_in_the_ticket():
    phone = rider().get("/")
    phone.post(*next(each for each in phone.document.submissions if each[0] == "/daily"))
    text = finish(phone).document.text
    assert "Day ticket · 25 December" in text
    assert "par 21" in text
    assert "practice" not in text
    shared = re.search(r"<textarea[^>]*>(.*)</textarea>", phone.page.body, re.DOTALL)[1].split("\n")
    assert shared[-1] == "/daily"
    assert re.fullmatch(r"Best choices: \d+ of \d+", shared[1])
    assert re.fullmatch("([🟩🟥⬜]{4}  [🟩🟥⬜]{4}){5}", "".join(shared[2:-1]))


def ridden_by(choose):
    phone = start(rider())
    while "Day ticket" not in phone.document.text:
        moves = [fields["move"] for _, fields in phone.document.submissions if "move" in fields]
        if moves:
            phone.press(move=choose(phone.room.game.ask, moves))
        else:
            phone.post(*phone.document.submissions[-1])
    return phone


def test_the_ticket_counts_the_best_choices_and_no_coin_toss():
    phone = ridden_by(lambda ask, moves: best_moves(ask.held, DAILY_RULES)[0])
    choices = phone.room.game.version - DAILY_RULES.trips
    assert f"{choices} of {choices} best choices" in phone.document.text


def test_a_trip_shows_its_cards_beside_best_play():
    phone = ridden_by(lambda ask, moves: "bank" if ask.held else "black")
    # Nine first cards are black, and only one of them is a 7, 8 or 9, on which to hop off.
    assert "1 of 9 best choices" in phone.document.text
    text = phone.follow("?trip=1").document.text
    assert re.search(
        r"Trip 1.* You · 2 points \w+Black Hop off not the best Best play · 3 points .* Hop off",
        text,
    )
    trips = [phone.follow(f"?trip={number}").document.text for number in range(2, 11)]
    assert sum("coin toss" in trip for trip in trips) == 1
    assert sum("Best play did just the same." in trip for trip in trips) == 1


def test_a_ticket_left_overnight_is_stale_at_midnight_and_then_offers_the_new_ride():
    phone = finish(start(rider(), offset="60"))
    assert f'data-stale-at="{CHRISTMAS + 11 * HOUR}"' in phone.page.body
    assert "Today's ride" not in phone.document.text
    phone.now += 11 * HOUR
    text = phone.get(phone.url).document.text
    assert ("same cards today" in text, "Today's ride" in text) == (False, True)


def test_the_first_screen_says_that_todays_ride_is_done():
    phone = finish(start(rider()))
    score = phone.room.game.players[0].score
    assert f"Today's ride ✓ done · {score} points" in phone.get("/").document.text
    phone.now += DAY
    assert "done" not in phone.get("/").document.text


def test_the_calendar_has_four_weeks_of_scores_and_a_tap_practises_a_day():
    phone, over_par = rider(), []
    for day in (0, 1, 2, 8):
        phone.now = CHRISTMAS + day * DAY
        game = finish(start(phone)).room.game
        over_par.append(game.players[0].score - whole_par(game.day))
    text = phone.get("/daily").document.text
    average = f"{sum(over_par) / 4:+.1f}".replace("-", "−")
    assert f"Streak 1 Longest streak 3 Average against par {average}" in text
    assert "6 December 2026 – 2 January" in text
    assert len([fields for _, fields in phone.document.submissions if fields.get("day")]) == 28
    assert "10 December 2026 · practice" in phone.press(day="2026-12-10").document.text
    practice = phone.press(move="red").room
    assert "Resume practice · 10 December 2026" in phone.get("/daily").document.text
    assert finish(phone.press(day="2026-12-10")).room.id == practice.id
    assert "Resume practice" not in phone.get("/daily").document.text


def test_a_half_done_ride_resumes_after_midnight_and_buries_no_party_game():
    phone = rider().get("/").press(do="deal")
    party = phone.url
    ride = start(phone).press(move="black").room.game
    phone.now += DAY
    assert start(phone).room.game == start(phone, day="2026-01-01").room.game == ride
    assert "25 December" in finish(phone).document.text
    assert party in phone.get("/").document.links
    assert start(phone).room.game.day == "2026-12-26"


def test_only_the_first_ride_of_a_day_counts():
    phone = finish(start(rider()))
    counted = read_memory(phone.memory).daily.rides
    assert "Day ticket" in start(phone).document.text
    for day in ("2026-12-25", "2026-12-24"):
        assert "practice" in finish(start(phone, day=day)).document.text
    assert read_memory(phone.memory).daily.rides == counted


def test_todays_ticket_outlasts_any_practice():
    phone = finish(start(rider()))
    ticket = phone.document.text
    finish(start(phone, day="2026-12-24"))
    start(phone, day="2026-12-25").press(move="red")
    assert start(phone).document.text == ticket


def test_practising_today_does_not_start_the_ride_that_counts():
    phone = start(rider(), day="2026-12-25")
    assert "Take today's ride before you practise it." in phone.document.text
    assert (phone.rooms, read_memory(phone.memory).daily.rides) == ({}, {})


@pytest.mark.parametrize("has_ridden_today", [False, True])
def test_a_half_done_practice_ride_resumes(has_ridden_today):
    phone = finish(start(rider())) if has_ridden_today else rider()
    ride = start(phone, day="2026-12-20").press(move="black").room
    assert start(phone, day="2026-12-20").room == ride
    finish(start(phone))
    assert start(phone, day="2026-12-20").room == ride
    assert start(finish(phone), day="2026-12-20").room.game.version == 0


def test_tomorrows_ticket_outlasts_a_flight_west():
    phone = finish(start(rider(), offset="780"))
    ticket = phone.url
    finish(start(phone, offset="-480", day="2026-12-20"))
    assert finish(start(phone, offset="-480")).room.game.day == "2026-12-25"
    phone.now += DAY
    assert start(phone, offset="-480").url == ticket
    assert "Day ticket · 26 December" in phone.document.text


def test_a_ride_whose_room_has_expired_stands_in_nobodys_way():
    phone = start(rider())
    phone.rooms.clear()
    assert start(phone).url == "/daily"
    practice = start(phone, day="2026-12-25").press(move="red").room
    assert start(phone, day="2026-12-25").room == practice


def test_practice_and_an_earlier_day_say_so_during_the_ride():
    phone = start(rider())
    assert "25 December" not in phone.document.text
    phone.now += DAY
    assert "25 December" in start(phone).document.text
    assert "practice" not in phone.document.text
    assert "25 December · practice" in start(finish(phone), day="2026-12-25").document.text


def test_a_half_done_ride_is_mentioned_and_comes_before_any_practice():
    phone = start(rider())
    assert "Today's ride not finished" in phone.get("/").document.text
    assert "Resume" in phone.get("/daily").document.text
    assert "Practise" not in phone.document.text


@pytest.mark.parametrize("go_on", [lambda phone: phone, finish], ids=["riding", "ridden"])
def test_nothing_makes_the_daily_ride_another_game(go_on):
    phone = go_on(start(rider()))
    main, room = phone.url, phone.room
    for page in (f"{main}/menu", f"/help?back={main}"):
        assert not phone.get(page).document.submissions
        assert f"{main}/players" not in phone.document.links
    moment = {"number": str(room.number), "version": str(room.game.version), "sure": "yes"}
    for act in ("lobby", "deal", "room", "add", "evening"):
        assert phone.post(main, {"do": act, **moment}).room == room


def streak_after(*days):
    phone = rider()
    for day in days:
        phone.now = CHRISTMAS + day * DAY
        finish(start(phone))
    return read_memory(phone.memory).daily.streak.days


@pytest.mark.parametrize(
    ("days", "streak"),
    [((0, 1, 2), 3), ((0, 1, 3), 1), ((1, 0, 2), 2), ((9000, 0, 1), 2)],
    ids=["day by day", "a day missed", "a flight west", "a clock far ahead"],
)
def test_the_streak(days, streak):
    assert streak_after(*days) == streak


@pytest.mark.parametrize(
    ("offset", "days_later", "streak"),
    [("660", 2, 2), ("660", 3, 1), ("60", 2, 1)],
    ids=["to Sydney", "to Sydney, and a day missed there", "to Paris"],
)
def test_a_day_skipped_by_crossing_the_date_line_ends_no_streak(offset, days_later, streak):
    phone = finish(start(rider(), offset="-480"))
    phone.now += days_later * DAY
    assert read_memory(finish(start(phone, offset=offset)).memory).daily.streak.days == streak


def test_the_day_is_the_players_own():
    assert start(rider(), offset="780").room.game.day == "2026-12-26"
    assert start(rider(CHRISTMAS - 6 * HOUR), offset="-480").room.game.day == "2026-12-24"


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"day": "2026-02-30"}, "is not a date"),
        ({"day": "2026-12-26"}, "That day has not come yet."),
        ({"offset": "99999"}, "cannot be"),
    ],
)
def test_a_day_that_is_none_gets_a_clear_message(fields, said):
    phone = start(rider(), **fields)
    assert (said in phone.document.text, phone.rooms) == (True, {})


def test_results_take_bounded_space():
    phone = rider()
    for _ in range(30):
        phone.now += DAY
        phone.rooms.clear()
        start(phone)
    assert len(read_memory(phone.memory).daily.rides) == 28
