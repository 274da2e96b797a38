"""Bluff in real browsers. Nothing here depends on the deal."""

import pytest
from playwright.sync_api import expect

from harness.chromium import viewport
from tests.browser.stills import Stills
from tests.browser.test_rooms import Party
from tests.ui.scenes import scenes


def test_a_claim_is_doubted_and_the_showdown_shows_every_hand(new_phone, served):
    room = Party(new_phone, served, "Bo")
    host, bo = room.phones
    television = new_phone(served, "television").open(f"/table/{room.code}")
    room.deal("Bluff")
    for call in ("Red", "Higher", "Inside", "Spades"):
        host.tap(call)
        bo.move(call)
    bo.button("Flip the next card").wait_for()
    expect(television.page.locator(".hand .card[aria-label]")).to_have_count(0)

    flip = bo.button("Flip the next card").bounding_box()
    bo.move("Flip the next card")
    expect(bo.page.locator(".own-hand .card[aria-label]")).to_have_count(4)
    for final in bo.page.locator(".controls button").all():
        assert final.bounding_box()["y"] >= flip["y"] + flip["height"]
    bo.page.locator(".claims-one").click()
    host.tap("Pass")
    host.sees("Do you believe Bo?")
    host.move("Doubt")
    expect(television.page.locator(".claims .turned")).to_have_count(1)

    bo.menu("Players")
    bo.edit("Bo", "Leave the room")
    expect(television.page.locator(".showdown .card[aria-label]")).to_have_count(8)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_showdown_fits_the_television(browser, language):
    page = browser.new_page(viewport=viewport("television"), reduced_motion="reduce")
    stills, hidden = Stills(page), "(hands) => hands.scrollHeight - hands.clientHeight"
    for name in ("table-showdown-two", "table-showdown", "table-showdown-crowd"):
        stills.show(scenes()[name], language)
        assert page.locator(".scrolling").evaluate(hidden) == 0, name
    page.close()
