"""Suspense, moments and sound, as they pass on a stopped clock."""

import pytest
from playwright.sync_api import expect

from ride_the_bus.rooms.play import turns
from tests.browser.studio import Studio
from tests.ui.scenes import GUEST, HOST, TELEVISION, hosted, in_a_room, written
from tests.ui.test_show import ADA_RIDES

LAST_STOP = f"{ADA_RIDES} red:4H higher:JC inside:7D"
WATCHES = """
window.watchesTheShow = true;
window.sounds = 0;
const { start } = AudioScheduledSourceNode.prototype;
AudioScheduledSourceNode.prototype.start = function (...when) {
  window.sounds++;
  start.apply(this, when);
};"""


class Stacked:
    """A deck whose next card is the one named."""

    def __init__(self, card):
        self.choice = lambda cards: next(each for each in cards if str(each) == card)


@pytest.fixture
def watching(new_phone):
    def watch(log, card, device=HOST, motion="reduce", **setup):
        studio = Studio(hosted(in_a_room(written(log, **setup))).room, Stacked(card))
        size, place = ("television", "/table") if device == TELEVISION else ("small", "")
        page = new_phone(None, size, WATCHES, reduced_motion=motion).page
        return studio, studio.open(page, device, place)

    return watch


def call(studio, move):
    number, version = studio.room.moment
    studio.submit(HOST, number=str(number), version=str(version), move=move)
    studio.run(100)


def all_that_is_told(page):
    return page.locator("body").inner_html(), page.title()


@pytest.mark.parametrize("device", [HOST, GUEST, TELEVISION])
def test_nothing_in_the_page_tells_the_outcome_during_a_beat(watching, device):
    told = set()
    for card, verdict in ("9H", ".verdict.right"), ("9S", ".verdict.wrong"):
        studio, page = watching(LAST_STOP, card, device)
        call(studio, "hearts")
        expect(page.locator(".verdict")).to_contain_text("Ada says hearts")
        studio.run(1200)
        told.add(all_that_is_told(page))
        studio.run(200)
        expect(page.locator(verdict)).to_be_visible()
    assert len(told) == 1


def test_a_tap_skips_the_beat_and_answers_nothing(watching):
    studio, page = watching("red:3H", "KC")
    page.evaluate("player.hesitate()")
    page.get_by_role("button", name="Lower").click()
    expect(page.locator(".verdict.beat")).to_be_visible()
    page.get_by_role("button", name="Higher").click(force=True)
    expect(page.locator(".verdict.wrong")).to_be_visible()
    studio.run(100)
    assert studio.room.game.version == 2


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_moment_follows_its_card_and_passes(watching, motion):
    studio, page = watching(LAST_STOP, "9S", TELEVISION, motion)
    light = page.locator("body > .spotlight")
    call(studio, "hearts")
    studio.run(1500)
    assert not light.count()
    studio.run(1000)
    expect(light).to_contain_text("Crash!")
    expect(light).to_have_css("opacity", "1")
    expect(light).to_have_css("pointer-events", "none")
    studio.run(2000)
    assert not light.count()


def test_a_key_skips_the_beat_but_not_the_moment(watching):
    studio, page = watching(LAST_STOP, "9S", TELEVISION)
    call(studio, "hearts")
    page.keyboard.press("Shift")
    studio.run(1000)
    expect(page.locator("body > .spotlight")).to_contain_text("Crash!")


def test_a_moment_gives_way_to_the_next_card(watching):
    studio, page = watching(ADA_RIDES, "4S", TELEVISION)
    studio.save(turns.move_on(studio.room))
    call(studio, "red")
    studio.run(1000)
    expect(page.locator("body > .spotlight")).to_be_visible()
    studio.save(turns.move_on(studio.room))
    studio.rng = Stacked("4H")
    call(studio, "red")
    expect(page.locator("body > .spotlight")).to_have_count(0)


def test_a_moment_over_a_choice_hides_no_button(watching):
    log = "red:2H higher:KC inside:8D hearts:9S red:3H higher:QC inside:9D"
    studio, page = watching(log, "2C", GUEST, game="family")
    number, version = studio.room.moment
    studio.submit(GUEST, number=str(number), version=str(version), move="clubs")
    studio.run(1000)
    light = page.locator("body > .spotlight")
    expect(light).to_contain_text("Bo takes the lead")
    assert light.bounding_box()["height"] < page.locator(".table").bounding_box()["y"]
    expect(page.get_by_role("button", name="Red")).to_be_visible()


@pytest.mark.parametrize("way_back", ["refresh", "reconnect"])
def test_coming_back_replays_nothing(watching, way_back):
    studio, page = watching(LAST_STOP, "9S", GUEST)
    studio.sockets.clear()
    call(studio, "hearts")
    if way_back == "refresh":
        page.reload(wait_until="networkidle")
    else:
        page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".verdict.wrong")).to_be_visible()
    for _ in range(4):
        studio.run(300)
        assert not page.locator("body > .spotlight, .held").count()


def test_a_phone_that_is_behind_skips_to_the_present(watching):
    studio, page = watching("red:3H", "AC", GUEST)
    call(studio, "lower")
    expect(page.locator(".verdict.beat")).to_be_visible()
    studio.rng = Stacked("2C")
    call(studio, "outside")  # Another long shot.
    expect(page.locator(".verdict.right")).to_contain_text("A 2 is not between")
    studio.run(2000)
    expect(page.locator(".verdict.right")).to_be_visible()


def test_cards_turn_down_the_line_and_a_phone_waits_only_for_its_own(new_phone):
    studio = Studio(
        hosted(in_a_room(written("", players=("Ada", "Bo", "Cy"), order="together"))).room
    )
    table = studio.open(new_phone(None, "desktop", WATCHES).page, TELEVISION, "/table")
    first = studio.open(new_phone(None, "small", WATCHES).page, HOST)
    for seat, device in enumerate((HOST, GUEST, "Cy")):
        studio.submit(device, number="1", version="0", seat=str(seat), part="0", move="red")
    expect(first.locator(".board")).to_have_text("Higher or lower?")
    face_down = table.locator("[data-facing=down]")
    for count in 2, 1:
        expect(face_down).to_have_count(count)
        expect(face_down.first.locator("> .card text")).to_be_hidden()
        studio.run(300)
    expect(table.locator(".board")).to_have_text("Higher or lower?")


@pytest.mark.parametrize(
    ("device", "is_switched_on"), [(GUEST, False), (TELEVISION, False), (TELEVISION, True)]
)
def test_only_a_table_view_that_was_asked_to_makes_sound(watching, device, is_switched_on):
    studio, page = watching(LAST_STOP, "9H", device)
    if is_switched_on:
        page.get_by_role("button", name="Sound").click()
    call(studio, "hearts")
    studio.run(2500)
    assert (page.evaluate("sounds") > 10) == is_switched_on
    assert is_switched_on or page.evaluate("sounds") == 0


def test_no_sound_is_queued_while_the_browser_keeps_audio_suspended(watching):
    studio, page = watching(LAST_STOP, "9H", TELEVISION)
    page.get_by_role("button", name="Sound").click()
    page.evaluate("""() => {
      Object.defineProperty(BaseAudioContext.prototype, "state", {value: "suspended"});
      sounds = 0;
    }""")
    call(studio, "hearts")
    studio.run(2500)
    assert page.evaluate("sounds") == 0
