"""Hop Off and the daily ride in real browsers. Nothing here depends on the deal."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from harness.chromium import viewport
from tests.browser.stills import Stills
from tests.browser.test_rooms import Party
from tests.ui.scenes import scenes

SHARING = "navigator.share = async ({ text }) => void (window.shared = text);"


def test_the_daily_ride_counts_once_and_buries_no_party_game(new_phone, site):
    phone = new_phone(site, "small", SHARING).open().deal()
    party = phone.table
    phone.menu("To the first screen")
    phone.move("Today's ride")
    phone.move("Red")
    begun = phone.table

    phone.reload()
    assert phone.table == begun
    tab = phone.another_tab().open()
    tab.move("Today's ride not finished")
    assert tab.table == begun
    tab.page.close()
    phone.page.go_back()
    phone.move("Today's ride")
    assert phone.table == begun

    phone.page.evaluate("player.playStage()")
    expect(phone.page.locator(".trips-of-day li")).to_have_count(10)
    phone.sees("Everyone gets the same cards today")
    phone.tap("Share")
    shared = phone.page.evaluate("window.shared").split("\n")
    assert (len(shared), shared[-1]) == (8, site.address("/daily"))

    phone.move("Earlier days")
    phone.page.evaluate("player.hesitate()")
    phone.page.locator("[aria-current=date]").click()
    phone.sees("· practice")
    phone.menu("To the first screen")
    phone.move("Resume")
    assert phone.table == party


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_day_is_the_browsers_own(new_phone, served, zone):
    """These two zones never share a date."""
    before = datetime.now(ZoneInfo(zone))
    phone = new_phone(served, timezone_id=zone).open()
    phone.move("Today's ride")
    phone.open("/daily")
    days = {f"{when.day} {when:%B}" for when in (before, datetime.now(ZoneInfo(zone)))}
    assert (
        phone.page.locator("[aria-current=date]").get_attribute("aria-label").split(":")[0] in days
    )


def test_a_ticket_is_asked_for_again_once_its_day_is_over(new_phone, served):
    phone = new_phone(served).open()
    phone.move("Today's ride")
    phone.page.evaluate("player.playStage()")
    phone.page.locator("#trip-1").click()
    phone.sees("Trip 1")
    midnight = int(phone.page.locator("main").get_attribute("data-stale-at"))
    phone.page.clock.set_fixed_time(midnight + 1)
    with phone.page.expect_request(phone.page.url):
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_the_daily_ride_needs_no_script(new_phone, served):
    page = new_phone(served, "small", java_script_enabled=False).page
    page.goto(served.address("/"))
    page.get_by_role("button", name="Today's ride").click()
    while not page.locator(".ticket").count():
        with page.expect_navigation():
            page.locator(".controls button:visible").last.press("Enter")
    page.get_by_role("link", name="Share").click()
    expect(page.get_by_label("Copy this")).to_be_visible()


def test_one_phone_plays_against_a_computer_to_the_results(new_phone, served):
    phone = new_phone(served, "small").open("/setup?game=hop-off&trips=3")
    phone.move("Players")
    phone.page.get_by_label("Player 3: person or computer").select_option("hard")
    phone.move("Deal")
    phone.play_until("results")
    phone.move("Luck or judgement?")
    phone.sees("The best choices score about")


def test_a_room_plays_at_once_with_a_table_view(new_phone, served):
    room = Party(new_phone, served, "Bo", "Cy")
    television = new_phone(served, "television").open(f"/table/{room.code}")
    room.deal("Hop Off")
    room.host.tap("Red")
    television.sees("1 of 3 has chosen")
    expect(television.cards).to_have_count(0)
    for guest, call in zip(room.guests, ("Black", "Red"), strict=True):
        guest.tap(call)
    expect(television.cards).to_have_count(3)


@pytest.mark.parametrize("size", ["small", "phone"])
@pytest.mark.parametrize(
    ("pause", "following"),
    [
        ("hop-off-banked", "hop-off-start"),
        ("hop-off-cards-up", "hop-off-start"),
        ("hop-off-cards-up", "hop-off"),
        ("hop-off-cards-up", "hop-off-suit"),
    ],
)
def test_no_move_appears_where_a_pauses_button_was(browser, size, pause, following):
    with browser.new_page(viewport=viewport(size), reduced_motion="reduce") as page:
        stills = Stills(page)
        stills.show(scenes()[pause])
        was = page.locator("[value=on]").bounding_box()
        stills.show(scenes()[following])
        moves = [move.bounding_box() for move in page.locator("button.call").all()]
    aim = was["y"] + was["height"] / 2
    assert moves
    assert not [move for move in moves if move["y"] <= aim <= move["y"] + move["height"]]
