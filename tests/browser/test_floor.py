"""The oldest browsers that get the whole game, those below them, and scripts off."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.chromium import viewport
from tests.browser.phone import IN_THE_PAGE
from tests.browser.stills import Stills
from tests.ui.scenes import scenes

ROOT = Path(__file__).parents[2]
STATIC = "src/ride_the_bus/ui/static"

BELOW_THE_FLOOR = ";CSS.supports = () => false;"
NO_CONTAINERS = """;{
  const {supports} = CSS;
  CSS.supports = (condition) => !condition.includes("container") && supports(condition);
}"""


def complaints(tool, name, lines):
    """The numbers of the lines that the linter refuses."""
    program = ROOT / "node_modules/.bin" / tool
    command = [program, "--no-color", "--stdin", "--stdin-filename", f"{STATIC}/{name}"]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True, cwd=ROOT)
    return {int(line) for line in re.findall(r"(?m)^ +(\d+):\d+", done.stdout + done.stderr)}


def test_the_script_linter_catches_what_the_floor_lacks():
    too_new = [
        "AbortSignal.timeout(1);",
        "box.showPopover();",
        "box.matches(':popover-open');",
        "form.requestSubmit();",
        "new DecompressionStream('gzip');",
        "requestIdleCallback(work);",
        "list.toSorted();",
    ]
    fine = ["box.showModal(); list.at(-1); new AbortController();"]
    assert complaints("eslint", "js/new.js", too_new + fine) == set(range(1, len(too_new) + 1))


def test_the_style_linter_catches_what_the_floor_lacks():
    too_new = [
        "a:popover-open { top: 0 }",
        "a { top: 1svh }",
        "a { top: 1dvh }",
        "a { --top: 1cqw }",
        "a { container-type: size }",
        "a { color: color-mix(in srgb, red, blue) }",
        "a { b { top: 0 } }",
    ]
    fine = ["a:has(b) { top: var(--dvh) }"]
    assert complaints("stylelint", "new.css", too_new + fine) == set(range(1, len(too_new) + 1))


def test_no_template_opens_a_popover():
    """The linters do not read templates."""
    templates = (ROOT / "src").rglob("*.html")
    pattern = r"\s(popover|popovertarget|commandfor)[\s=>]"
    assert [path.name for path in templates if re.search(pattern, path.read_text())] == []


@pytest.mark.parametrize("size", ["small", "small-sideways"])
def test_every_screen_fits_without_the_styles_that_the_floor_lacks(browser, size):
    def on_the_floor(text):
        return re.sub(r"(?<=\d)(dvh|cq[wh])|@container|container-type|color-mix", "unknown", text)

    once_measured = """async () => {
      (await import("/static/js/containers.js")).measureContainers();
      await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
      return player.layoutFaults();
    }"""
    shots = {name: shot for name, shot in scenes().items() if not name.startswith("table-")}
    with browser.new_page(viewport=viewport(size), reduced_motion="reduce") as page:
        page.add_init_script(IN_THE_PAGE + NO_CONTAINERS)
        assert Stills(page, on_the_floor).faults_in(shots, once_measured) == {}


def room_with(new_phone, served, **guests_browser):
    host = new_phone(served).open()
    host.move("Use your own phones")
    guest = new_phone(served, **guests_browser)
    guest.open("/join/" + host.page.locator(".code").inner_text())
    guest.page.get_by_label("Your name").fill("Bo")
    guest.page.get_by_role("button", name="Join").click()
    guest.sees("Waiting for the host")
    host.sees("Bo")
    return host, guest


def test_with_scripts_off_a_waiting_page_refreshes_itself_and_offers_no_field(new_phone, served):
    host, guest = room_with(new_phone, served, java_script_enabled=False)
    for field in ("textbox", "combobox"):
        expect(guest.page.get_by_role(field)).to_have_count(0)
    host.move("Deal")
    guest.sees("Red or black?")


def test_with_scripts_off_a_television_chooses_its_game_on_a_page_that_stays(new_phone, served):
    page = new_phone(served, "desktop", java_script_enabled=False).open().page
    page.get_by_role("button", name="Host on this screen").click()
    page.locator(".bus-stop").wait_for()
    page.get_by_role("link", name="Another game").click()
    page.get_by_role("button", name="Hop Off").click()
    expect(page.locator("h1")).to_have_text("Next stop: Hop Off")


def test_below_the_floor_a_room_follows_the_game_but_not_under_typing(new_phone, served):
    host, guest = room_with(new_phone, served, script=BELOW_THE_FLOOR)
    guest.page.get_by_role("link", name="Add a player").click()
    field = guest.page.get_by_label("Add a player on this phone")
    field.press_sequentially("Chris")
    host.move("Deal")
    for _ in range(2):  # A second poll shows that the first has reloaded nothing.
        guest.page.wait_for_event("response")
    expect(field).to_have_value("Chris")
    field.clear()
    field.blur()
    guest.sees("Red or black?")


def test_below_the_floor_computers_move_by_themselves(new_phone, served):
    phone = new_phone(served, script=BELOW_THE_FLOOR).open("/setup")
    phone.page.get_by_label("Player 1: person or computer").select_option("hard")
    expect(phone.button("Update")).to_be_visible()
    phone.page.get_by_role("button", name="Deal").click()
    expect(phone.cards).not_to_have_count(0)


def test_with_scripts_off_the_text_to_share_is_shown(new_phone, served):
    page = new_phone(served, java_script_enabled=False).open("/setup?aces=low").page
    expect(page.get_by_role("button", name="Share these rules")).to_have_count(0)
    page.get_by_role("link", name="Share these rules").click()
    expect(page.get_by_label("Copy this")).to_be_visible()
    page.get_by_role("link", name="Close", exact=True).click()
    expect(page.get_by_label("Copy this")).to_be_hidden()


def test_a_room_with_no_sockets_still_updates(new_phone, served):
    refused = """;WebSocket = class extends WebSocket {
      constructor(url) { super(url.replace("/live/", "/")) }
    };"""
    host, guest = room_with(new_phone, served, script=refused)
    host.move("Deal")
    guest.sees("Red or black?")
    expect(guest.page.get_by_text("Reconnecting")).to_be_hidden()


@pytest.mark.parametrize(
    ("is_secure", "reason"), [(True, "Not possible"), (False, "Needs an https://")]
)
def test_settings_say_why_an_extra_is_not_on_offer(new_phone, served, is_secure, reason):
    lacking = f""";delete Navigator.prototype.vibrate; delete Navigator.prototype.wakeLock;
      Object.defineProperty(window, "isSecureContext", {{value: {json.dumps(is_secure)}}});"""
    page = new_phone(served, script=lacking).open("/settings").page
    page.get_by_role("switch", name="Sound").check()
    expect(page.locator("#screen")).to_have_attribute("data-extras", re.compile("sound.*awake"))
    for name, why in (("Vibration", "Not possible"), ("Keep the screen awake", reason)):
        expect(page.get_by_role("switch", name=name)).to_have_count(0)
        expect(page.locator(".switch", has_text=name)).to_contain_text(why, use_inner_text=True)
