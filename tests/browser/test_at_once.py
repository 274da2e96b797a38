"""Everyone at once in real browsers. Nothing here depends on the deal."""

import pytest
from playwright.sync_api import expect

from harness.chromium import viewport
from tests.browser.phone import accessibility_faults
from tests.browser.stills import Stills
from tests.browser.test_rooms import Party
from tests.ui.scenes import scenes


def test_a_room_goes_on_past_a_dawdler_and_a_phone_that_drops(new_phone, served):
    room = Party(new_phone, served, "Bo", "Cy")
    host, bo, cy = room.phones
    television = new_phone(served, "television").open(f"/table/{room.code}")
    room.deal()

    host.tap("Red")
    television.sees("1 of 3 has chosen")
    bo.tap("Red")
    host.sees("2 of 3 have chosen")
    bo.tap("Black")
    expect(bo.button("Black")).to_have_attribute("aria-pressed", "true")
    for phone in (cy, television):
        expect(phone.page.locator("[id^=seal-].open")).to_have_count(1)
    assert accessibility_faults(television.page) == []

    bo.page.evaluate("player.hesitate()")
    bo.tap("Nudge")
    cy.sees("The table is waiting for you")
    host.page.evaluate("player.hesitate()")
    host.tap("Choose for")
    expect(television.page.locator(".said > span").nth(1)).to_have_text("Black")

    cy.tap("Higher")
    cy.sees("You can still change it")
    cy.page.goto("about:blank")
    host.tap("Lower")
    bo.tap("Lower")
    expect(television.page.locator(".said > span")).to_have_text(["Lower", "Lower", "Higher"])
    cy.page.go_back()
    cy.sees("Inside or outside?")


def test_the_clock_chooses_for_whoever_is_slow(new_phone, served):
    room = Party(new_phone, served, "Bo", "Cy")
    host, bo, _cy = room.phones
    host.move("Options")
    host.page.get_by_label("Clock").select_option("10")
    host.move("Done")
    bo.sees("The clock gives 10 seconds")
    room.deal()
    expect(bo.page.get_by_role("timer")).to_be_visible()
    bo.sees("Higher or lower?")


def test_one_phone_takes_every_call_and_then_turns_the_cards(new_phone, site):
    phone = new_phone(site, "small").open("/setup?order=together")
    phone.move("Deal")
    for button in ("Red", "Red", "Undo", "Black", "Red"):
        expect(phone.cards).to_have_count(0)
        phone.move(button)
    expect(phone.page.locator(".said > span")).to_have_text(["Red", "Black", "Red"])
    phone.play_until("results")


def test_a_room_with_no_scripts_seals_and_refreshes(new_phone, served):
    """A waiting page may be reloading itself at any moment, so it is watched and never touched."""
    host, *guests = phones = [new_phone(served, java_script_enabled=False) for _ in range(3)]
    host.open().button("Use your own phones").click()
    code = host.page.locator(".code").inner_text()
    for guest, name in zip(guests, ("Bo", "Cy"), strict=True):
        guest.open(f"/join/{code}").page.get_by_label("Your name").fill(name)
        guest.button("Join").click()
        guest.sees("Waiting for the host")
    expect(host.page.get_by_role("region", name="1 player")).to_be_visible()
    host.button("Refresh").click()
    expect(host.page.get_by_role("region", name="3 players")).to_be_visible()
    host.button("Deal").click()
    for phone in phones:
        phone.sees("Red or black?")
    for phone in guests:
        phone.button("Red").click()
        phone.sees("You can still change it")
        expect(phone.page.locator("#screen")).not_to_contain_text("A miss costs")
        expect(phone.button("Refresh")).to_be_visible()
    host.button("Red").click()
    expect(host.page.locator("#screen")).not_to_contain_text("A miss costs")
    for phone in phones:
        phone.sees("Higher or lower?")


HIDES_SOMETHING = """() => {
  const box = (selector) => document.querySelector(selector)?.getBoundingClientRect();
  const list = document.querySelector(".standings");
  const advice = box(".judged-advice");
  return list
    ? list.scrollHeight > list.clientHeight || list.scrollWidth > list.clientWidth
    : advice.top < box(".join-corner").bottom || advice.bottom > innerHeight;
}"""


@pytest.mark.parametrize("size", ["desktop", "television"])
def test_the_table_view_shows_all_of_the_back_seat_and_the_results(browser, size):
    with browser.new_page(viewport=viewport(size), reduced_motion="reduce") as page:
        stills = Stills(page)
        for name in ("table-back-seat", *(name for name in scenes() if "table-results" in name)):
            stills.show(scenes()[name])
            assert not page.evaluate(HIDES_SOMETHING), name
