"""Taking sides and the back seat's advice, on real pages."""

from playwright.sync_api import expect

from harness.chromium import viewport
from ride_the_bus.rooms.play import turns
from tests.browser.studio import Studio
from tests.rooms.parties import at_the_bus

BOXES = """(buttons) => buttons.map((button) => JSON.stringify(button.getBoundingClientRect()))"""


def test_advice_that_arrives_under_the_riders_finger_moves_nothing_and_the_tap_counts(browser):
    studio = Studio(turns.move_on(at_the_bus("Bo", "Cy")))
    moment = {name: str(value) for name, value in studio.room.moment._asdict().items()}
    with browser.new_page(viewport=viewport("small")) as page:
        studio.open(page, "Ada")
        expect(page.locator(".board")).to_have_text("The others are taking sides")
        studio.submit("Bo", side="yes", seat="1", **moment)
        studio.submit("Cy", side="no", seat="2", **moment)
        expect(page.locator(".camps .face")).to_have_count(2)
        studio.run(1000)

        calls, red = page.locator("button.call"), page.locator("button.red")
        before = calls.evaluate_all(BOXES)
        studio.submit("Bo", guess="red", **moment)
        expect(red.locator(".face")).to_have_count(1)
        assert calls.evaluate_all(BOXES) == before

        # The finger comes down on Bo's face, which then goes over to the other button.
        face = red.locator(".face").bounding_box()
        page.mouse.move(face["x"] + 2, face["y"] + face["height"] - 2)
        page.mouse.down()
        studio.submit("Bo", guess="black", **moment)
        studio.submit("Cy", guess="black", **moment)
        expect(page.locator("button.black .face")).to_have_count(2)
        page.mouse.up()
        studio.run(200)
        expect(page.locator(".advisers")).to_have_count(0)
    assert studio.room.game.last.move.name == "red"
