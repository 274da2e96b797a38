"""A tour through its real pages and forms, with no script."""

import re
from random import Random

import pytest

from ride_the_bus.rooms.evening import standings
from ride_the_bus.rooms.model import Tour
from ride_the_bus.rooms.play import turns
from tests.rooms.parties import at_the_bus, invited, play_until
from tests.ui.browsing import Browser, again, party

DRINKS = re.compile(r"sips?\b|drink|alcohol", re.IGNORECASE)


def on_one_phone(stops=3, start="/", **chosen):
    return Browser().get(start).choose(**chosen).press(then="/tour").press(stops=str(stops))


def in_a_room(*guests, stops=3):
    host, *others = party(*guests)
    return host.follow("/tour").press(stops=str(stops)), *others


def at_the_results(phone):
    room = turns.move_on(play_until(phone.room))
    phone.rooms[room.id] = room
    return again(phone)


def on_the_map(phone):
    return at_the_results(phone).press(do="lobby")


def tapped_through(phone, rng):
    """Every screen of a tour up to the podium, by the buttons on them."""
    while phone.room.tour:
        yield phone
        onward = [each for each in phone.document.submissions if each[1].get("move") != "stop"]
        phone.post(*rng.choice(onward))
    yield phone


def tickets(room):
    return [totals.tickets for totals in standings.so_far(room).totals.values()]


def test_one_phone_goes_from_the_first_screen_to_the_podium_by_its_main_buttons():
    phone, heading = on_one_phone(7, count="2"), re.compile(r"Stop (\d) of 7 .* Next: (\w+ \w+)")
    found = (heading.search(screen.document.text) for screen in tapped_through(phone, Random(1)))
    headed = [(int(each[1]), each[2]) for each in found if each]
    names = ["Quick Pyramid", "Hop Off", "Give and", "Two up", "The gauntlet", "Last bus"]
    assert headed == list(enumerate(names, 2))
    assert "End of the line · 7 games" in phone.document.text


def test_each_length_says_how_long_it_takes_and_what_it_costs():
    text = party("Ben", "Cleo", "Dev", "Eli", "Fay")[0].follow("/tour").document.text
    figures = re.findall(r"(\d) stops About (\d+) minutes · (\d+) sips each", text)
    stops, minutes, sips = ([int(each) for each in column] for column in zip(*figures, strict=True))
    assert stops == [3, 5, 7]
    assert 0 < minutes[0] < minutes[1] < minutes[2]
    # The means of simulated games of six.
    assert sips == pytest.approx([10, 26, 39], rel=0.15)


@pytest.mark.parametrize(
    "chosen",
    [
        {"start": "/family", "family": "computer"},
        {"game": "hop-off", "count": "2"},
    ],
)
def test_a_tour_in_points_has_no_drink_word_on_any_screen(chosen):
    start = chosen.get("start", "/")
    lengths = Browser().get(start).choose(**chosen).press(then="/tour")
    assert not DRINKS.search(lengths.document.text)
    phone, looked_behind = lengths.press(stops="7"), set()
    for screen in tapped_through(phone, Random(2)):
        room, pages = screen.room, [""]
        if (state := (room.number, room.in_play, room.game is None)) not in looked_behind:
            looked_behind.add(state)
            pages += ["/menu", "/rules", "/history", "/players", "/more", "/recap", "/options"]
        reader = Browser(phone.rooms)
        urls = [f"/play/{room.id}{page}" for page in pages]
        if room.in_play and len(pages) > 1:
            tabs = ("", "/examples", "/strategy", "/odds", "/faq")
            urls += [f"/help{tab}?back=/play/{room.id}" for tab in tabs]
        for url in urls:
            text = reader.get(url).document.text
            assert not (found := DRINKS.search(text)), (url, text[: found.end() + 30][-90:])


def test_the_stop_heads_its_game_and_its_results_on_every_screen():
    host, guest, _cleo = in_a_room("Ben", "Cleo")
    on_the_map(host).press(do="ride-on")
    for screen in (host, again(guest), Browser(host.rooms, "").get(f"{host.url}/table")):
        assert "Quick Bluff" in screen.document.text
    assert "Quick Bluff · Stop 2 of 3" in at_the_results(host).document.text


def test_the_map_has_the_standings_and_only_the_host_rides_on():
    host, guest = in_a_room("Ben")
    on_the_map(host)
    newcomer = Browser(host.rooms, "Cleo").post(f"/join/{host.room.code}", {"name": "Cleo"})
    assert "Tour · Stop 2 of 3" in newcomer.document.text
    assert re.search(r"Ben \d.*Cleo you 0 Waiting for the host", newcomer.document.text)
    assert not again(guest).document.submissions
    assert len(again(host).press(do="ride-on").room.seats) == 3


def test_a_television_runs_a_whole_tour():
    screen = Browser(device="television").post("/", {"do": "television"})
    assert "A tour needs two players." in screen.follow("/tour").document.text
    for name in ("Ada", "Ben"):
        Browser(screen.rooms, name).post(f"/join/{screen.room.code}", {"name": name})
    again(screen).press(stops="3")
    on_the_map(screen).follow("/more").press(do="skip-stop")
    assert "This is the last stop, and it pays double tickets." in screen.document.text
    assert "two tickets for each player" in at_the_results(screen.press(do="ride-on")).document.text
    assert "To the podium" in screen.document.text
    assert screen.press(do="lobby").room.shows_podium
    assert screen.url.endswith("/table")


@pytest.mark.parametrize("looks_at_a_room", [False, True])
def test_a_tour_asks_before_it_clears_the_standings(looks_at_a_room):
    phone = at_the_results(Browser().get("/").press(do="deal"))
    table, before = phone.room.id, tickets(phone.room)
    if looks_at_a_room:
        phone.get("/").press(do="room")
    phone.get("/").press(then="/tour").press(stops="5")
    assert "tickets and totals go back to 0" in phone.document.text
    assert tickets(phone.rooms[table]) == before
    room = phone.press(sure="yes").room
    assert (room.id, room.tour.length, tickets(room)) == (table, 5, [])


def test_a_room_is_asked_too():
    host, _guest = party("Ben")
    at_the_results(host.press(do="deal")).follow("/more").press(do="lobby")
    host.follow("/tour").press(stops="7")
    assert host.room.tour is None
    assert host.press(sure="yes").room.tour == Tour(7, host.room.settings.rules)


def test_the_first_screen_resumes_a_tour_and_asks_before_another_game_ends_it():
    phone = on_the_map(on_one_phone())
    before = tickets(phone.room)
    assert "Stop 2 of 3" in phone.get("/").follow("/play/").document.text
    phone.get("/").choose(game="hop-off").press(do="deal")
    assert "Your tour will not be finished." in phone.document.text
    assert phone.room.tour.number == 2
    room = phone.press(sure="yes").room
    assert (room.tour, room.rules.game, tickets(room)) == (None, "hop-off", before)


def test_ending_a_tour_asks_first_and_leads_to_the_podium():
    phone = on_the_map(on_one_phone()).follow("/more").press(do="end-tour")
    assert phone.room.tour
    assert "End of the line · 1 game" in phone.press(sure="yes").document.text


def test_a_stop_that_the_host_ends_shows_its_hidden_hands_and_is_offered_again():
    host, guest = in_a_room("Ben")
    on_the_map(host).press(do="ride-on").follow("/menu").press(do="lobby").press(sure="yes")
    assert re.search("Next: Quick Bluff.*Showdown", again(guest).document.text)


def test_sides_are_taken_as_soon_as_the_co_driver_is_invited():
    room = invited(turns.move_on(at_the_bus("Ben", "Cleo", co_driver=True)), 1)
    text = Browser({room.id: room}, "Cleo").get(f"/play/{room.id}").document.text
    assert "Ben comes along" in text
    assert "Will Ada escape?" in text


def test_a_tour_is_refused_to_one_player_with_the_reason():
    phone = on_one_phone(count="1")
    assert (phone.page.status, phone.rooms) == (422, {})
    assert "A tour needs two players." in phone.document.text
