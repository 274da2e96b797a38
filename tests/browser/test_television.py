"""A television that hosts, in a real browser."""

import pytest
from playwright.sync_api import expect

from harness.chromium import viewport
from tests.browser.stills import Stills
from tests.ui.scenes import scenes

SMALLEST_TEXT = """() => Math.min(
  ...[...document.querySelectorAll("#screen *")]
    .filter((it) => it.checkVisibility() && it.getBoundingClientRect().width > 1)
    .filter((it) => [...it.childNodes].some((node) => node.nodeValue?.trim()))
    .map((it) => parseFloat(getComputedStyle(it).fontSize)),
)"""
COUNT_BOARDINGS = """{
  const animate = Element.prototype.animate;
  window.boarded = [];
  Element.prototype.animate = function (...how) {
    if (this.matches(".face")) boarded.push(this.classList[1]);
    return animate.apply(this, how);
  };
}"""
COUNT_WAKE_LOCKS = """;window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });"""


def test_every_table_view_can_be_read_from_across_the_room(browser):
    menus = "table-host-players", "table-host-menu"  # These are read at the laptop.
    with browser.new_page(viewport=viewport("television"), reduced_motion="reduce") as page:
        stills = Stills(page)
        for name, shot in scenes().items():
            if name.startswith("table-") and name not in menus:
                stills.show(shot, "de")
                assert page.evaluate(SMALLEST_TEXT) >= 0.025 * 1080, name
                if name.startswith("table-lobby"):
                    assert page.locator(".qr").bounding_box()["height"] > 0.4 * 1080


@pytest.mark.parametrize("scene", ["lobby-eight", "calls", "together", "results", "podium"])
def test_a_browser_of_960_by_540_gets_the_televisions_layout(browser, scene):
    with browser.new_page(viewport=viewport("small-television"), reduced_motion="reduce") as page:
        Stills(page).show(scenes()[f"table-{scene}"])
        assert page.evaluate(SMALLEST_TEXT) >= 0.025 * 540
        assert page.evaluate("document.documentElement.scrollHeight") == 540


def test_a_television_stays_awake_once_it_hosts_and_after_a_reload(new_phone, served):
    television = new_phone(served, "desktop", COUNT_WAKE_LOCKS).open()
    page = television.page
    assert page.evaluate("locks") == 0
    television.move("Host on this screen")
    page.wait_for_function("() => locks === 1")
    television.reload()
    page.wait_for_function("() => locks === 1")


def test_the_first_screen_lets_the_display_sleep_with_a_room_to_resume(new_phone, served):
    phone = new_phone(served, script=COUNT_WAKE_LOCKS).open()
    phone.move("Use your own phones")
    phone.page.wait_for_function("() => locks === 1")
    phone.menu("How to play")
    assert phone.page.evaluate("locks") == 1
    phone.move("Back")
    phone.menu("To the first screen")
    expect(phone.button("Resume")).to_be_visible()
    phone.page.wait_for_function("() => locks === 0")
    for side_page in ("Settings", "How to play", "Names & house rules"):
        phone.move(side_page)
        assert phone.page.evaluate("locks") == 0, side_page
        phone.move("Back")
    phone.move("Resume")
    phone.page.wait_for_function("() => locks === 1")


def test_a_television_and_the_first_phone_host_together(new_phone, served):
    television = new_phone(served, "desktop", COUNT_BOARDINGS, reduced_motion="no-preference")
    television.open().move("Host on this screen")
    television.tap("Full screen")
    expect(television.button("Full screen")).to_have_attribute("aria-pressed", "true")
    code = television.page.locator(".sign .board").inner_text()
    ada = new_phone(served).open(f"/join/{code}")
    ada.move("Join")
    aboard = television.page.locator(".windows .face")
    expect(aboard).to_have_count(1)
    television.tap("Add a computer")
    expect(aboard).to_have_count(2)
    assert television.page.evaluate("boarded") == ["cat", "robot"]

    television.choose_game("Bluff", "Another game")
    ada.sees("Next: Bluff")
    ada.choose_game("Family")
    television.sees("Next stop: Family")

    television.move("Deal")
    assert television.page.evaluate("Boolean(document.fullscreenElement)")
    television.reload()
    television.sees(code)
    television.page.close()
    ada.move("Red")


def test_the_main_button_keeps_its_colours_under_the_pointer(browser):
    with browser.new_page(viewport=viewport("desktop"), reduced_motion="reduce") as page:
        Stills(page).show(scenes()["table-host-results"])
        button = page.locator(".remote .go")
        colour = button.evaluate("(it) => getComputedStyle(it).backgroundColor")
        button.hover()
        expect(button).to_have_css("background-color", colour)
