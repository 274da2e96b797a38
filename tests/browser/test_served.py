"""What goes wrong between a phone and a server."""

from playwright.sync_api import expect

from harness.servers import Server
from tests.browser.sites import Served


def test_a_whole_game_is_played_with_scripts_off(new_phone, served):
    page = new_phone(served, java_script_enabled=False).open().page
    page.get_by_role("button", name="Names & house rules").click()
    page.get_by_role("button", name="Remove player 3").click()
    page.get_by_label("Player 2: person or computer").select_option("hard")
    page.get_by_role("button", name="House rules").click()
    page.get_by_role("link", name="4 · The bus").click()
    page.get_by_role("group", name="Bus limit").get_by_role("button", name="3").click()
    page.get_by_role("link", name="Done").click()
    expect(page.locator(".parts")).to_contain_text("Let off after 3 crashes")
    page.get_by_role("button", name="Deal").click()
    while not page.locator(".results").count():
        with page.expect_navigation():
            page.locator(".controls button:visible").first.press("Enter")
    expect(page.locator(".standings")).to_contain_text("Robo")


def test_a_lost_reply_shows_reconnecting_and_then_the_true_state(new_phone, served):
    phone = new_phone(served)
    phone.page.route_web_socket("**/live/**", lambda socket: None)
    phone.open().deal()

    def lose_the_reply(route):
        if route.request.method == "POST":
            route.fetch()
        route.abort()

    phone.page.route("**/play/*", lose_the_reply)
    phone.tap("Red")
    expect(phone.page.get_by_text("Reconnecting")).to_be_visible()
    phone.page.unroute("**/play/*")
    phone.sees("Higher or lower?")
    expect(phone.cards).to_have_count(1)
    expect(phone.page.get_by_text("Reconnecting")).to_be_hidden()


def test_a_game_outlives_its_server(new_phone, tmp_path):
    with Server(tmp_path / "games.db") as server:
        phone = new_phone(Served(server)).open().deal()
        phone.move("Red")
        before = phone.table
        server.kill()
        expect(phone.page.get_by_text("Reconnecting")).to_be_visible()
        server.start()
        expect(phone.page.get_by_text("Reconnecting")).to_be_hidden()
        phone.open().move("Resume")
        assert phone.table == before


def test_a_ninth_player_is_offered_a_room(new_phone, served):
    phone = new_phone(served).open()
    phone.page.get_by_role("radio", name="8").check()
    phone.move("Names & house rules")
    phone.tap("Add a player")
    expect(phone.page.get_by_role("alert")).to_contain_text("One phone seats 8")
    phone.move("Open a room")
    expect(phone.page.get_by_role("region", name="Join a room")).to_be_visible()
    expect(phone.page.get_by_role("region", name="8 players")).to_be_visible()


def test_blocked_cookies_are_named_as_the_cause(new_phone, served):
    phone = new_phone(served).open().deal()
    phone.page.context.clear_cookies()
    phone.tap("Red")
    phone.sees("cookies are blocked")
    expect(phone.cards).to_have_count(0)


def test_corrupt_cookies_do_not_stop_play(new_phone, served):
    phone = new_phone(served)
    cookies = [
        {"name": name, "value": "1.%%%", "url": served.address("/")}
        for name in ("device", "memory")
    ]
    phone.page.context.add_cookies(cookies)
    phone.open().deal().move("Red")
    expect(phone.cards).to_have_count(1)


def test_a_wake_lock_that_was_refused_is_asked_for_again_at_a_tap(new_phone, served):
    as_webkit = """;window.locks = 0;
      navigator.wakeLock.request = async () => {
        if (!window.wasTapped) throw new DOMException("", "NotAllowedError");
        window.locks++;
        return {released: false};
      };
      addEventListener("pointerdown", () => (window.wasTapped = true));"""
    phone = new_phone(served, script=as_webkit).open().deal()
    phone.reload()
    assert phone.page.evaluate("locks") == 0
    for _ in range(2):
        phone.page.locator("h1").click()
    assert phone.page.evaluate("locks") == 1
