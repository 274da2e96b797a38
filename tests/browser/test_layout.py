"""Every screen fits every window, and is accessible."""

import gzip

import pytest
from playwright.sync_api import expect

from harness.chromium import viewport
from ride_the_bus import ui
from ride_the_bus.rooms.people import seat_requests
from ride_the_bus.ui.words.language import language_names
from tests.browser.phone import AXE, AXE_FAULTS, IN_THE_PAGE
from tests.browser.stills import Stills
from tests.rooms.parties import silent
from tests.ui.scenes import scenes

PHONES = ["small", "phone", "small-sideways"]
LARGE = ["desktop", "television"]
LAYOUT_FAULTS = "player.layoutFaults"
TWICE_THE_SIZE = "html { font-size: 200% }"


def check_scenes(
    browser, size, inspect, language="en", wanted=lambda name: True, style="", script=""
):
    """`inspect` is a JavaScript function that lists the faults of the screen in the page."""
    shots = {
        name: shot
        for name, shot in scenes().items()
        if wanted(name) and (size in LARGE or not name.startswith("table-"))
    }
    with browser.new_page(viewport=viewport(size), reduced_motion="reduce") as page:
        page.add_init_script(IN_THE_PAGE + script)
        faults = Stills(page).faults_in(shots, inspect, language, style)
    assert not faults, "\n".join(f"{name}: {found}" for name, found in faults.items())


def layout_faults(page):
    return page.evaluate("player.layoutFaults()")


@pytest.mark.parametrize("size", PHONES + LARGE)
def test_nothing_scrolls_or_is_clipped(browser, size):
    def wanted(name):
        return size != "television" or name.startswith("table-")

    check_scenes(browser, size, LAYOUT_FAULTS, wanted=wanted)


@pytest.mark.parametrize("language", [code for code in language_names() if code != "en"])
def test_nothing_is_clipped_in_another_language(browser, language):
    check_scenes(browser, "small", LAYOUT_FAULTS, language)


def test_no_bus_in_a_pages_scenery_shrinks_to_nothing(browser):
    shrunk = """() => [...document.querySelectorAll("main:not(.game) .hero .coach")]
      .map((coach) => coach.offsetWidth).filter((width) => width < 60)"""
    pages = {name for name, shot in scenes().items() if not (shot.room and shot.room.in_play)}
    check_scenes(browser, "phone", shrunk, wanted=pages.__contains__)


def test_sips_and_points_together_take_two_lines_in_the_results(browser):
    count_lines = """(cells) => cells.map((cell) => {
      const text = new Range();
      text.selectNodeContents(cell);
      return new Set([...text.getClientRects()].map(({ top }) => top)).size;
    })"""
    with browser.new_page(viewport=viewport("phone"), reduced_motion="reduce") as page:
        Stills(page).show(scenes()["results-sips"])
        assert page.locator(".asked", has_text="+").evaluate_all(count_lines) == [2, 2]


def test_with_scripts_off_the_last_round_is_named_once(browser):
    with browser.new_page(viewport=viewport("phone"), reduced_motion="reduce") as page:
        Stills(page).show(scenes()["race-last-round"])
        assert page.locator("main").inner_text().count("Last round!") == 1


@pytest.mark.parametrize("language", language_names())
def test_a_lobby_of_eight_fits_a_phone_with_its_qr_code(browser, language):
    with browser.new_page(viewport=viewport("phone"), reduced_motion="reduce") as page:
        Stills(page).show(scenes()["lobby-eight"], language)
        expect(page.locator(".qr")).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollHeight - innerHeight") == 0


@pytest.mark.parametrize("language", ["es", "fr"])
def test_no_computer_level_is_cut_off_on_the_smallest_phone(browser, language):
    squeezed = """() => [...document.querySelectorAll("select[name^=cpu]")].filter((select) => {
      const width = select.offsetWidth;
      Object.assign(select.style, { flex: "none", width: "auto" });
      return select.offsetWidth > width;
    }).map((select) => select.name)"""

    def has_levels(name):
        return name in ("setup", "lobby-add")

    check_scenes(browser, "small", squeezed, language, has_levels)


def is_first_screen(name):
    return name.startswith("home")


@pytest.mark.parametrize("language", language_names())
def test_the_first_screen_fits_sideways_and_its_document_is_within_14_kb(browser, language):
    check_scenes(browser, "small-sideways", LAYOUT_FAULTS, language, is_first_screen)
    for name in filter(is_first_screen, scenes()):
        shot = scenes()[name]
        assert len(gzip.compress(ui.show(shot.visit(language), shot.room).body.encode())) <= 14_000


@pytest.mark.parametrize("size", ["small", "small-sideways", "desktop"])
def test_the_first_screen_looks_the_same_before_the_linked_sheet_has_come(browser, size):
    """Only the skyline, which is a picture, comes later."""
    restyled = """() => {
      const all = [...document.querySelectorAll("#screen *")];
      const look = (it) =>
        JSON.stringify([it.getBoundingClientRect(), getComputedStyle(it).backgroundColor]);
      const { sheet } = document.querySelector("#app ~ link[rel=stylesheet]");
      sheet.disabled = true;
      const before = all.map(look);
      sheet.disabled = false;
      return all.filter((element, at) => look(element) !== before[at]).map((e) => e.className);
    }"""
    check_scenes(browser, size, restyled, wanted=is_first_screen)


# On the pages around the game. A name or an address can be too long for any line.
BROKEN_WORDS = """() => {
  const page = document.querySelector(".drawer, #screen > main:not(.game)");
  const texts = page && document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  const [broken, range] = [new Set(), new Range()];
  while (texts?.nextNode()) {
    const text = texts.currentNode;
    if (getComputedStyle(text.parentElement).hyphens === "auto") continue;
    for (const { 0: word, index } of text.data.matchAll(/(?<!\\S)[A-Za-z]{2,9}(?!\\S)/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map((box) => Math.round(box.top)));
      if (lines.size > 1) broken.add(`"${word}" is broken`);
    }
  }
  return [...broken];
}"""


def test_text_at_twice_the_size_stays_within_the_window_and_in_whole_words(browser):
    all_but_scrolling = f"""() => [...player.layoutFaults(), ...({BROKEN_WORDS})()]
      .filter((fault) => !fault.startsWith("scrolls by"))"""
    check_scenes(browser, "phone", all_but_scrolling, style=TWICE_THE_SIZE)


def test_share_stays_one_word_at_twice_the_size_on_the_smallest_phone(browser):
    wanted = ("day-ticket", "podium").__contains__
    check_scenes(browser, "small", BROKEN_WORDS, wanted=wanted, style=TWICE_THE_SIZE)


def test_the_clock_stays_in_sight_while_large_text_is_scrolled_to_the_calls(browser):
    with browser.new_page(viewport=viewport("small"), reduced_motion="reduce") as page:
        Stills(page).show(scenes()["together-nudged"])
        page.add_style_tag(content=TWICE_THE_SIZE)
        page.locator("button.call").last.scroll_into_view_if_needed()
        assert page.evaluate("scrollY") > 300
        expect(page.get_by_role("timer")).to_be_in_viewport(ratio=1)


def test_nothing_shows_through_a_footer_as_it_scrolls_under_it(browser):
    showing_through = """() => {
      const footer = document.querySelector("#screen > .sheet footer");
      if (!footer) return [];
      const { top, bottom } = footer.getBoundingClientRect();
      const middle = (top + bottom) / 2;
      return [...footer.closest(".sheet").querySelectorAll("*")].filter((part) => {
        if (getComputedStyle(part).zIndex === "auto" || footer.contains(part)) return false;
        const { x, y, width, height } = part.getBoundingClientRect();
        scrollBy(0, y + height / 2 - middle);
        return part.contains(document.elementFromPoint(x + width / 2, middle));
      }).map((part) => part.className);
    }"""
    check_scenes(browser, "small", showing_through, wanted=lambda name: name.startswith("help"))


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        (".amount { position: absolute; top: 40% }", "overlaps"),
        (".verdict { max-height: 1rem; min-height: 0 !important; overflow: hidden }", "is cut off"),
        (".join-corner { translate: 3vw }", "may be cropped"),
    ],
)
def test_the_test_of_fit_notices_what_is_hidden(browser, style, fault):
    with browser.new_page(viewport=viewport("television"), reduced_motion="reduce") as page:
        page.add_init_script(IN_THE_PAGE)
        Stills(page).show(scenes()["table-together"])
        page.add_style_tag(content=style)
        assert fault in " ".join(layout_faults(page))


def test_axe_finds_no_fault(browser):
    # A field that has scrolled halfway under the footer is not a small target.
    style = ".sheet footer { position: static !important }"
    check_scenes(browser, "phone", AXE_FAULTS, style=style, script=AXE)


def with_every_banner(shot):
    """Every other phone has dropped, this one is now the host, and three ask for their seats."""
    others = {person.device for person in shot.room.people} - {shot.device}
    room = silent(shot.room, *others)
    for person in room.people[-3:]:
        room = seat_requests.ask(room, f"new-{person.id}", person.id)
    return shot._replace(room=room)


@pytest.mark.parametrize("size", PHONES)
def test_banners_take_no_call_from_under_a_finger_in_a_crowded_game(browser, size):
    page = browser.new_page(viewport=viewport(size), reduced_motion="reduce")
    page.add_init_script(IN_THE_PAGE)
    stills, crowd, calls = Stills(page), scenes()["room-crowd"], page.locator("button.call")
    stills.show(crowd, "de")
    aims = [call.bounding_box() for call in calls.all()]
    stills.show(with_every_banner(crowd), "de")
    page.evaluate("player.hesitate()")
    hit = """({x, y, width, height}) =>
      document.elementFromPoint(x + width / 2, y + height / 2)?.closest("button")?.value"""
    assert {page.evaluate(hit, aim) for aim in aims} == {"clubs", "diamonds", "hearts", "spades"}
    assert layout_faults(page) == []
    page.close()


def test_a_request_cannot_be_answered_in_the_instant_that_it_appears(browser):
    page = browser.new_page(viewport=viewport("small"), reduced_motion="reduce")
    Stills(page).show(scenes()["lobby-claim"])
    reach = """(button, time) => {
      const form = button.form;
      form.parentNode.append(form);
      for (const animation of form.getAnimations()) animation.currentTime = time;
      return getComputedStyle(button).pointerEvents;
    }"""
    approve = page.get_by_role("button", name="Approve")
    assert [approve.evaluate(reach, time) for time in (300, 600)] == ["none", "auto"]
    page.close()


def test_the_first_screen_is_painted_without_waiting_for_the_linked_sheet(new_phone, served):
    page, held = new_phone(served).page, []
    page.route("**/style.css", lambda route: held.append(route))
    page.goto(served.address("/"), wait_until="commit")
    page.wait_for_function("() => performance.getEntriesByName('first-contentful-paint').length")
    expect(page.get_by_role("button", name="Deal")).to_be_visible()
    [route] = held
    route.continue_()
