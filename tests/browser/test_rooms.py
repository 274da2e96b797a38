"""What goes wrong in rooms, with a browser context for each phone."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from harness.servers import Server
from tests.browser.phone import Phone
from tests.browser.sites import Served

# The waits between turns, and the heartbeat, pass four times as fast.
HURRY = """{
  const wait = setTimeout;
  window.setTimeout = (action, ms, ...more) => wait(action, ms < 6000 ? ms / 4 : ms, ...more);
}"""


class Party:
    """A host's lobby, and the phones that join it."""

    def __init__(self, new_phone, site, *guests):
        self._new_phone, self._site = new_phone, site
        self.host = self.blank_phone().open()
        self.host.move("Use your own phones")
        self.code = self.host.page.locator(".code").inner_text()
        self.guests = [self.join(name) for name in guests]

    @property
    def phones(self):
        return [self.host, *self.guests]

    def blank_phone(self):
        return self._new_phone(self._site, script=HURRY)

    def join(self, name):
        phone = self.blank_phone().open(f"/join/{self.code}")
        phone.page.get_by_label("Your name").fill(name)
        phone.move("Join")
        return phone

    def share(self, phone, name):
        """One more player but no more phones, so that the room still plays turn by turn."""
        phone.move("Add a player")
        phone.page.get_by_label("Add a player on this phone").fill(name)
        phone.move("Add")
        self.host.sees(name)

    def deal(self, game=None):
        if game:
            self.host.choose_game(game)
        self.host.move("Deal")

    def play_until(self, is_there, phones=None):
        while not is_there():
            if not any(phone.step() for phone in phones or self.phones if not is_there()):
                self.host.page.wait_for_timeout(20)


@pytest.fixture
def party(new_phone, served):
    return lambda *guests: Party(new_phone, served, *guests)


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    """A server that soon gives up on a silent host."""
    flags = ["--limit", "host_seconds=3"]
    with Server(tmp_path_factory.mktemp("impatient") / "games.db", *flags) as server:
        yield Served(server)


def test_a_room_plays_a_game_live_and_again_with_its_totals(party):
    room = party("Bo")
    host, bo = room.phones
    host.sees("Bo")
    host.sees("--lan")
    television = room.blank_phone().open(f"/table/{room.code}")
    room.deal()
    expect(bo.page.locator("h1")).to_have_text("Player 1")
    expect(bo.page.locator("[name=move]")).to_have_count(0)
    hunch = bo.page.locator("button[aria-pressed]").first
    bo.page.evaluate("player.hesitate()")
    hunch.click()
    expect(hunch).to_have_attribute("aria-pressed", "true")
    host.move("Red")
    card = host.cards.first.get_attribute("aria-label")
    for screen in (bo, television):
        expect(screen.cards).to_have_attribute("aria-label", card)
    for _ in range(3):
        host.step()
    expect(bo.page).to_have_title(re.compile("Your turn"))
    room.play_until(lambda: host.stage == "results")
    bo.move("Luck or judgement?")
    bo.sees(re.compile(r"back seat: \d of 1"))
    bo.move("Close")
    television.sees(room.code)
    host.move("Play again")
    room.play_until(lambda: host.stage == "results")
    bo.page.get_by_role("radio", name="The evening").check()
    expect(bo.page.get_by_role("table", name="The evening, after 2 games")).to_be_visible()


def test_the_hosts_name_counts_as_soon_as_it_is_typed(party):
    room = party("Bo")
    expect(room.host.page.get_by_label("Your name")).to_be_in_viewport(ratio=1)
    room.host.page.get_by_label("Your name").fill("Ada")
    room.host.move("Deal")
    expect(room.guests[0].page.locator("h1")).to_have_text("Ada")


@pytest.mark.parametrize("page", ["History", "Settings"])
def test_a_turn_calls_its_player_back_from_another_page(party, page):
    room = party("Bo")
    host, bo = room.phones
    room.deal()
    bo.sees("Red or black?")
    bo.menu(page)
    expect(bo.button("Your turn")).to_have_count(0)
    for _ in range(4):
        host.step()
    expect(bo.page).to_have_title(re.compile("Your turn"))
    bo.move("Your turn")
    bo.move("Red")


def test_a_lone_host_in_another_browser_can_play_on_as_someone_else(new_phone, impatient):
    room = Party(new_phone, impatient)
    room.deal()
    room.host.page.close()
    again = room.join("Player 1")
    again.sees("Is that you?")
    again.tap("I am someone else")
    again.sees("You are now the host")


def test_play_goes_on_while_the_hosts_phone_is_locked(new_phone, impatient):
    room = Party(new_phone, impatient, "Bo")
    host, bo = room.phones
    room.share(bo, "Cy")
    room.deal()
    for _ in range(4):
        host.step()
    address = host.page.url
    host.page.goto("about:blank")
    room.play_until(lambda: bo.is_asked("Cy"), [bo])
    bo.move("Red")
    host.page.goto(address)
    expect(host.cards).to_have_attribute("aria-label", bo.cards.first.get_attribute("aria-label"))
    host.menu("Players")
    host.sees("Lock the room")


@pytest.mark.parametrize("wakes", [False, True], ids=["heartbeat", "waking"])
def test_a_socket_that_dies_without_closing_is_replaced(party, served, new_phone, wakes):
    room, sockets, dead = party(), [], set()

    def relay(socket):
        sockets.append(socket)
        server = socket.connect_to_server()
        server.on_message(lambda message: socket in dead or socket.send(message))

    # The phone that wakes has no heartbeat to fall back on.
    no_heartbeat = """{
      const wait = setTimeout;
      window.setTimeout = (action, ms, ...more) => (ms >= 2500 ? 0 : wait(action, ms, ...more));
    }"""
    bo = new_phone(served, script=no_heartbeat if wakes else HURRY)
    bo.page.route_web_socket("**/live/**", relay)
    bo.open(f"/join/{room.code}").move("Join")
    room.deal()
    bo.sees("Red or black?")
    dead.update(sockets)
    room.host.move("Red")
    if wakes:
        bo.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    bo.sees("Higher or lower?")


def test_a_player_in_another_browser_gets_their_seat_from_their_earlier_phone(party):
    room = party("Bo")
    room.deal()
    again = room.join("bo")
    again.tap("Yes, that is me")
    again.sees("Approve this on your earlier phone")
    room.guests[0].tap("Approve")
    room.guests[0].sees("You are watching")
    room.play_until(again.button("Red").is_visible, [room.host])
    expect(again.page.locator(".scores li")).to_have_count(2)


def test_a_second_sam_gets_a_seat_of_their_own(party):
    room = party("Sam")
    room.join("Sam").tap("I am someone else")
    expect(room.host.page.locator(".passengers .name")).to_have_text(["Player 1", "Sam 1", "Sam 2"])
    expect(room.host.button("Approve")).to_have_count(0)


@pytest.mark.parametrize("remedy", ["Play for them", "Hand to a computer", "Remove"])
def test_the_host_gets_past_a_player_who_vanished(party, remedy):
    room = party("Bo")
    host, bo = room.phones
    room.share(host, "Cy")
    room.deal()
    bo.page.close()
    room.play_until(host.page.locator("h1", has_text="Bo").is_visible, [host])
    host.menu("Players")
    host.edit("Bo", remedy)
    if remedy != "Play for them":
        host.move("Close")
    room.play_until(lambda: host.stage == "results", [host])
    host.sees("has left" if remedy == "Remove" else "Play again")


@pytest.mark.parametrize(
    ("when", "how"), [("lobby", "vanishes"), ("game", "vanishes"), ("results", "says so")]
)
def test_another_player_becomes_host_when_the_host_is_gone(new_phone, impatient, when, how):
    room = Party(new_phone, impatient, "Bo")
    host, bo = room.phones
    if when != "lobby":
        room.deal()
    if when == "results":
        room.play_until(lambda: bo.stage == host.stage == "results")
    if how == "vanishes":
        host.page.close()
    else:
        host.menu("Players")
        host.edit("Player 1", "Leave the room")
    bo.menu("Players")
    bo.tap("Lock the room")
    bo.sees("The host has locked this room")


def test_an_owner_who_was_removed_while_away_returns_to_the_controls(new_phone, impatient):
    room = Party(new_phone, impatient, "Bo")
    host, bo = room.phones
    address = host.page.url
    host.page.goto("about:blank")
    bo.sees("Player 1 is offline. Bo stands in as host.")
    bo.move("Player 1")
    bo.move("Sit out")
    bo.confirm()
    bo.move("Done")
    bo.move("Options")
    bo.tap("Lock the room")
    bo.sees("Unlock the room")
    host.page.goto(address)
    expect(bo.page.locator(".banners")).to_have_count(0)
    expect(bo.button("Deal")).to_have_count(0)
    host.move("Bo")
    host.move("Remove")
    host.confirm()
    bo.sees("The host has removed you")


def test_back_from_a_lobby_does_not_strand_its_guests(party):
    room = party("Bo")
    room.host.page.go_back()
    expect(room.host.button("Resume")).to_be_visible()
    room.host.move("Use your own phones")
    room.host.sees("The others will be left waiting")
    room.host.move("Resume")
    room.host.sees(room.code)


def test_someone_who_arrives_during_the_pyramid_is_dealt_into_the_next_game(party):
    room = party("Bo")
    room.deal("Classic")
    room.play_until(lambda: room.host.stage == "pyramid")
    late = room.join("Cy")
    late.sees("Dealt into the next game")
    expect(late.page.locator(".scores .seat")).to_have_count(2)
    room.play_until(lambda: room.host.stage == "results")
    room.host.move("Play again")
    expect(late.page.locator(".scores .seat")).to_have_count(3)


def test_a_code_joins_however_it_is_typed(party):
    room = party()
    phone = room.blank_phone().open()
    phone.page.get_by_label("Room code").fill(f" {room.code[:3]} {room.code[3:]}".lower())
    phone.page.get_by_role("button", name="Join").click()
    phone.page.get_by_label("Your name").fill("Bo")
    phone.move("Join")
    expect(room.host.page.locator(".passengers .name")).to_have_text(["Player 1", "Bo"])
    assert not set(room.code) & set("AEIOUYL01")


def test_twenty_phones_on_one_address_hit_no_limit(party, served):
    room = party("Bo")
    for number in range(18):
        with httpx.Client(base_url=served.address(""), follow_redirects=True) as client:
            assert client.get("/join/BBBBBB").status_code == 404
            answer = client.post(f"/join/{room.code}", data={"name": f"Guest {number}"})
            assert answer.status_code == 200 or "All 16 seats are taken" in answer.text
    tabs = [Phone(room.guests[0].page.context.new_page(), served) for _ in range(3)]
    for tab in tabs:
        tab.open(f"/table/{room.code}")
    room.deal()
    expect(room.guests[0].page.locator(".scores li")).to_have_count(16)
    for tab in tabs:
        expect(tab.page.locator(".line-up li")).to_have_count(16)


def test_a_guesser_is_throttled(new_phone, tmp_path):
    with Server(tmp_path / "games.db", "--limit", "guesses_per_hour=3") as server:
        room = Party(new_phone, Served(server), "Bo")
        stranger = room.blank_phone()
        for letter in "BCHJ":
            stranger.open(f"/join/{letter * 6}")
        stranger.open(f"/join/{room.code}").sees("Too many tries")
        room.deal()
        room.guests[0].sees("Red or black?")


def test_a_move_for_another_seat_is_refused(party):
    room = party("Bo")
    host, bo = room.phones
    room.deal()
    bo.sees("Red or black?")
    form = host.page.locator("#moves").evaluate("form => form.outerHTML")
    bo.page.locator("#moves").evaluate("(own, hosts) => own.outerHTML = hosts", form)
    bo.tap("Red")
    expect(bo.page.get_by_role("alert")).to_contain_text("It is not your turn")
    expect(host.cards).to_have_count(0)
