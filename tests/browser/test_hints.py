"""A hint shows once for each browser, and is in nobody's way."""

import pytest
from playwright.sync_api import expect

from harness.chromium import viewport
from ride_the_bus.ui.words.language import language_names
from tests.browser.stills import Stills
from tests.ui.scenes import HINTED, scenes

IN_THE_WAY = """() => {
  const height = document.documentElement.scrollHeight;
  const hint = document.querySelector(".hint");
  hint.open = true;
  const text = hint.querySelector("p");
  const box = text.getBoundingClientRect();
  const faults = [...document.querySelectorAll(".card, button, a, .strip")]
    .filter((other) => {
      const { left, right, top, bottom, width } = other.getBoundingClientRect();
      const isApart = left >= box.right || right <= box.left || top >= box.bottom;
      return width && !isApart && bottom > box.top + 1;
    })
    .map((other) => `covers ${other.getAttribute("class")}`);
  if (!box.height || text.scrollHeight > text.clientHeight) faults.push("does not fit");
  if (document.documentElement.scrollHeight > height) faults.push("makes the page scroll");
  return faults;
}"""
ONCE_THE_SHOW_IS_ON = """async () => {
  await import(`${document.querySelector("#screen").dataset.assets}js/show/hints.js`);
  document.dispatchEvent(new Event("screenshown"));
}"""


@pytest.mark.parametrize("size", ["small", "small-sideways", "desktop"])
def test_a_hint_fits_and_covers_no_card_or_button(browser, size):
    with browser.new_page(viewport=viewport(size), reduced_motion="reduce") as page:
        stills = Stills(page)
        for language in language_names() if size == "small" else ["de"]:
            for scene in HINTED.values():
                stills.show(scenes()[scene], language)
                assert page.evaluate(IN_THE_WAY) == [], (scene, language)


def test_a_hint_opens_by_itself_only_once(new_phone, served):
    phone = new_phone(served)
    phone.page.clock.install()
    phone.open().deal().move("Red")  # The first screen tells the goal, and has no hint.
    hint = phone.page.locator(".hint p")
    expect(hint).to_be_visible()
    phone.page.clock.fast_forward(2000)
    phone.page.locator(".hint summary").click()
    expect(hint).to_be_hidden()
    phone.reload()
    phone.page.evaluate(ONCE_THE_SHOW_IS_ON)
    phone.page.clock.fast_forward(5000)
    assert not hint.is_visible()


def test_with_scripts_off_a_hint_is_there_for_the_asking(new_phone, served):
    page = new_phone(served, "small", java_script_enabled=False).page
    page.goto(served.address("/"))
    page.get_by_role("button", name="Deal").click()
    page.get_by_role("button", name="Red").click()
    expect(page.locator(".hint p")).to_be_hidden()
    page.get_by_label("Hint").click()
    expect(page.locator(".hint p")).to_be_visible()
