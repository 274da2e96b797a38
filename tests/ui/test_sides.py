"""Taking sides and the back seat's advice, through the pages and their forms."""

import re
from dataclasses import replace

import pytest

from ride_the_bus.engine.players import Player
from ride_the_bus.rooms.people import roster
from ride_the_bus.rooms.play import turns
from tests.rooms.parties import (
    CRASH,
    ESCAPE,
    at_the_bus,
    called,
    deal,
    first_seat_rides,
    lobby,
    side_taken,
)
from tests.ui.browsing import Browser, again

GUESTS = ("Bo", "Cy", "Di")


def screens(room):
    """Everyone's phone, and then the table view."""
    rooms, path = {room.id: room}, f"/play/{room.id}"
    phones = [Browser(rooms, device).get(path) for device in room.phones]
    return *phones, Browser(rooms, "").get(f"{path}/table")


def asking(**rules):
    return turns.move_on(at_the_bus(*GUESTS, **rules))


def riding(**rules):
    return side_taken(asking(**rules), Bo="yes", Cy="no", Di="no")


def offered(browser, name):
    return [fields[name] for _path, fields in again(browser).document.submissions if name in fields]


def camps(browser):
    return re.findall(r'class="camp-.*?<b>(.*?)</b>.*?<i class="face \w+ ?(\w*)', browser.page.body)


def faces_on(browser, call):
    button = re.search(f'class="call {call}".*?</(p|button)>', again(browser).page.body)[0]
    return re.findall(r'class="face (\w+)', button)


def test_the_pause_before_the_bus_ends_by_itself_and_everyone_else_is_asked():
    ada, bo, *_others, table = screens(at_the_bus(*GUESTS))
    assert "data-timer" in ada.page.body
    assert not offered(bo, "side")
    ada.press(do="on")
    assert offered(bo, "side") == ["yes", "no"]
    for words in ("Will Ada escape?", "31 times in 100", "Yes wins 2 tickets", "No wins 1 ticket"):
        assert words in bo.document.text
        assert words in again(table).document.text
    assert not offered(ada, "move") + offered(ada, "side") + offered(bo, "guess")
    assert "An escape wins you 2 tickets. " in ada.document.text
    assert "The others are taking sides Waiting for Bo, Cy and Di." in ada.document.text


def test_the_riders_form_cannot_start_the_bus_early_and_a_bad_side_is_refused():
    ada, bo, *_others = screens(room := asking(bus_limit=None))
    moment = {name: str(value) for name, value in room.moment._asdict().items()}
    for move in ("red", "stop"):
        assert ada.post(ada.url, moment | {"move": move}).room is room
    assert bo.post(bo.url, moment | {"side": "maybe", "seat": "1"}).page.status == 422


def test_no_side_is_sent_to_anyone_else_before_the_last_is_in():
    def sent(side):
        room = side_taken(asking(), Bo=side, Cy=side)
        browsers = [Browser({room.id: room}, device) for device in ("Ada", "Di", "")]
        pages = ("", "/table", "/history", "/players", "/menu", "/record")
        return [each.get(f"/play/{room.id}{page}").page.body for each in browsers for page in pages]

    assert sent("yes") == sent("no")


def test_the_last_side_starts_a_new_screen_and_a_late_change_is_dropped():
    ada, bo, cy, di, _table = screens(asking())
    moment = re.compile('data-moment="(.*?)"')
    waiting = moment.search(ada.page.body)[1]
    bo.press(side="no").press(side="yes")
    cy.press(side="no")
    assert "2 of 3 have chosen. Waiting for Di." in cy.document.text
    assert moment.search(again(ada).page.body)[1] == waiting
    di.press(side="no")
    assert bo.press(side="no").page.status == 200
    assert moment.search(again(ada).page.body)[1] != waiting
    assert "For you Bo Against you Cy and Di" in ada.document.text
    assert "For Ada Bo Against Ada Cy and Di" in bo.document.text


def test_the_host_goes_on_without_whoever_is_slow():
    ada, bo, *_others = screens(asking())
    bo.press(side="yes").press(do="nudge")
    assert "Go on without Cy and Di" in again(ada).document.text
    assert "For you Bo Against you Nobody" in ada.press(do="choose").document.text


def test_people_who_share_a_phone_choose_one_after_the_other():
    room = deal(roster.add_player(lobby("Bo", "Cy"), "Ada", Player("Gran")))
    room = turns.move_on(first_seat_rides(room))
    room = room.with_person(replace(room.person(1), control=room.person(0).control))
    phone, cy, _table = screens(room)
    assert "Bo, will Ada escape?" in phone.document.text
    assert "Gran, will Ada escape?" in phone.press(side="yes").document.text
    assert 'name="side" value="yes" aria-keyshortcuts="1" aria-pressed="false"' in phone.page.body
    assert "Bo, will Ada escape?" in phone.press(unseal="1").document.text
    phone.press(side="no").press(side="yes")
    assert cy.press(side="no").room.playing.sides == {1: "no", 2: "no", 3: "yes"}


@pytest.mark.parametrize(
    ("ride", "moods"), [("", ["", ""]), ("+", ["happy", "sad"]), (CRASH, ["sad", "happy"])]
)
def test_the_camps_are_on_every_screen_and_react_to_each_card(ride, moods):
    for screen in screens(called(riding(), ride)):
        assert [mood for _title, mood in camps(screen)] == moods


def test_the_camps_are_paid_as_the_ride_ends_and_the_results_say_why():
    room = called(riding(), ESCAPE)
    assert all("Bo +2 tickets" in screen.document.text for screen in screens(room))
    assert "2 tickets each for Ada and Bo." in screens(room)[0].document.text
    for screen in screens(turns.move_on(room)):
        assert "right side +2" in screen.document.text
        assert "escaped +2" in screen.document.text
    assert "Cy and Di +1 ticket" in screens(called(riding(), CRASH * 5))[0].document.text


def test_advice_appears_on_the_riders_buttons_and_leaves_their_tap_good():
    ada, bo, cy, di, table = screens(riding())
    tap, moment = ada.document.submissions[0], re.search('data-moment=".*?"', ada.page.body)[0]
    bo.press(guess="black").press(guess="red")
    cy.press(guess="red")
    di.press(guess="black")
    faces = [person.face for person in ada.room.people]
    for screen in ada, table:
        assert (faces_on(screen, "red"), faces_on(screen, "black")) == (faces[1:3], faces[3:])
        assert "Advice for red: Bo and Cy." in screen.document.text
    assert moment in ada.page.body
    called = ada.post(*tap).room.game.last.called
    wise = "Bo and Cy" if called.card.colour == "red" else "Di"
    assert f"Good advice {wise}" in ada.document.text
    assert "advisers" not in ada.page.body.partition("<main")[2]
