"""The finale's layout, movement and picture, which take a real browser."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from harness.chromium import viewport
from ride_the_bus.rooms.model import Evening, Totals
from ride_the_bus.ui.words.language import language_names
from tests.browser.phone import accessibility_faults
from tests.browser.sites import on_both_sites
from tests.browser.stills import Stills
from tests.ui.scenes import scenes

IS_SLIDING = """() => [...document.querySelectorAll(".tally tbody tr")]
  .some((row) => row.getAnimations().length)"""
SHARE_SHEET = """;navigator.share = async ({files: [file]}) => {
  if (window.shared) throw new TypeError("This browser cannot share.");
  window.shared = [file.type, (await createImageBitmap(file)).width];
};
const toBlob = HTMLCanvasElement.prototype.toBlob;
HTMLCanvasElement.prototype.toBlob = function (done) {
  toBlob.call(this, (blob) => (done(blob), (window.isDrawn = true)));
};"""


@on_both_sites
def test_the_standings_slide_once_and_the_podium_is_shared_or_saved_as_a_png(new_phone, site):
    phone = new_phone(site, script=SHARE_SHEET, reduced_motion="no-preference").open()
    page = phone.deal("Hop Off", 2).page
    phone.play_until("results")
    expect(page.locator(".tally")).to_be_hidden()
    page.get_by_role("radio", name="The evening").check()
    page.wait_for_function(IS_SLIDING)
    phone.move("Menu")
    phone.move("Close")
    assert not page.evaluate(IS_SLIDING)
    phone.reload()
    page.get_by_role("radio", name="The evening").check()
    expect(page.locator(".tally")).to_be_visible()
    assert not page.evaluate(IS_SLIDING)

    phone.move("More…")
    phone.move("End the evening")
    page.wait_for_function("() => window.isDrawn")
    phone.tap("Share")
    assert page.wait_for_function("() => window.shared").json_value() == ["image/png", 1080]
    phone.tap("Share")  # This time there is no share sheet, as over plain HTTP.
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_js_property("naturalWidth", 1080)
    with page.expect_download() as saved:
        phone.tap("Download")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    assert accessibility_faults(page) == []
    phone.tap("Close")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_phones_own_result_is_in_sight_wherever_it_ranks(browser):
    shot = scenes()["results-evening"]
    with browser.new_page(viewport=viewport("small"), reduced_motion="reduce") as page:
        stills = Stills(page)
        for person in shot.room.present:
            stills.show(shot._replace(device=person.device))
            row = page.locator(".scores-of-the-game tr", has_text=person.name)
            expect(row).to_be_in_viewport(ratio=0.95)
            expect(page.locator(".scores-of-the-game [aria-current]")).to_contain_text(person.name)


@pytest.mark.parametrize("language", language_names())
def test_a_television_shows_both_totals_and_keeps_a_name_on_one_line(browser, language):
    shot = scenes()["table-results"]
    people = tuple(
        replace(person, name=f"Player {number}")
        for number, person in enumerate(shot.room.people, 1)
    )
    evening = Evening(1, {person.id: Totals(0, 60, 60) for person in people})
    with browser.new_page(viewport=viewport("television"), reduced_motion="reduce") as page:
        Stills(page).show(
            shot._replace(room=replace(shot.room, people=people, evening=evening)), language
        )
        page.get_by_role("radio").last.check()
        hidden = "(all) => all.map((it) => it.scrollWidth - it.clientWidth)"
        assert page.locator(".tally p").evaluate_all(hidden) == [0] * 8
        expect(page.locator(".tally tr").last).to_be_in_viewport(ratio=0.95)
        assert page.locator("h1 bdi").evaluate("(name) => name.getClientRects().length") == 1
        board, heading = (page.locator(part).bounding_box() for part in (".marquee .board", "h1"))
        assert board["y"] + board["height"] <= heading["y"]
