"""One evening in the engines that are not Chromium: each is the television once, and a phone once.

Buttons are found by what they send, so that a change of wording does not break the journey.
"""

import pytest
from selenium.webdriver import Keys

from harness.servers import eventually
from tests.browser import engines
from tests.browser.phone import IN_THE_PAGE

NOTE_ERRORS = """window.errors = [];
addEventListener("error", ({message}) => errors.push(message));
addEventListener("unhandledrejection", ({reason}) => errors.push(String(reason)));
addEventListener("securitypolicyviolation", ({blockedURI}) => errors.push(blockedURI));"""
# A step fails if the screen does not fit, or if its button is covered.
PLAY_TO_THE_RESULTS = """(async () => {
  while (!document.querySelector("[data-finale]")) await player.stepOrWait();
})().catch((error) => errors.push(String(error)));"""


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    folder = tmp_path_factory.mktemp("engines")
    with engines.firefox(folder) as firefox, engines.webkit(folder) as webkit:
        yield {"Firefox": firefox, "WebKit": webkit}


def arrive(window, url, width, height):
    window.client.set_window_rect(width=width, height=height)
    window.go_to(url)
    window.client.delete_all_cookies()
    window.go_to(url)
    window.find("html[data-scripted]")
    window.run(IN_THE_PAGE + NOTE_ERRORS)


def tap(window, selector):
    window.find(selector)
    window.run("player.hesitate()")
    window.find(selector).click()


def errors_in(window):
    return window.run("return errors")


@pytest.mark.parametrize("roles", ["Firefox WebKit", "WebKit Firefox"])
def test_a_room_with_a_television_plays_to_the_podium(windows, served, roles):
    television, phone = (windows[name] for name in roles.split())
    arrive(television, served.address("/"), 1280, 820)
    tap(television, "[name=do][value=television]")

    code = television.find(".board[translate=no]").text.strip()
    arrive(phone, served.address(f"/join/{code}"), 500, 900)
    phone.find("input[name=name]").send_keys("Ada", Keys.ENTER)
    tap(phone, "a.door")
    phone.find("form:has([name=do][value=add]) input[name=name]").send_keys("Bo", Keys.ENTER)
    eventually(lambda: "Bo" in television.find("main").get_property("textContent"))

    tap(television, "[name=do][value=deal]")
    phone.find(".game")
    phone.run(PLAY_TO_THE_RESULTS)
    eventually(lambda: errors_in(phone) or television.has("[data-finale]"), patience=120)
    assert errors_in(phone) == []

    tap(television, "[name=do][value=podium]")
    for window in television, phone:
        podium = window.find(".podium").get_property("textContent")
        assert "Ada" in podium
        assert "Bo" in podium
        assert window.run("player.hesitate(); return player.layoutFaults()") == []
        assert errors_in(window) == []
