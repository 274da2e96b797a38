"""The finale's movement and its picture, which take a real browser."""

from playwright.sync_api import expect

from tests.browser.phone import accessibility_faults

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


def test_the_standings_slide_once_and_the_podium_is_shared_or_saved_as_a_png(new_phone, site):
    phone = new_phone(site, script=SHARE_SHEET, reduced_motion="no-preference").open()
    page = phone.deal("Hop Off", 2).page
    phone.play_until("results")
    assert page.evaluate(IS_SLIDING)
    phone.move("Menu")
    phone.move("Close")
    assert not page.evaluate(IS_SLIDING)
    phone.reload()
    expect(page.locator(".tally")).to_be_visible()
    assert not page.evaluate(IS_SLIDING)

    phone.move("End the evening")
    page.wait_for_function("() => window.isDrawn")
    phone.tap("Share")
    assert page.wait_for_function("() => window.shared").json_value() == ["image/png", 1080]
    with page.expect_download() as saved:
        phone.tap("Share")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    assert accessibility_faults(page) == []
