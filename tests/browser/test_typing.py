"""Screens that arrive while someone types, and input methods."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import accessibility_faults
from tests.browser.puppet import screen
from tests.browser.test_floor import room_with

RENAME = """<ul><li><details open><summary>Bo</summary>
<form method="post" action="/" data-updates>
<button name="do" value="rename" data-update hidden></button>
<input id="name" name="name" aria-label="Name"></form></details></li></ul>"""
CALLS = """<h1>Your turn</h1><form class="controls" method="post" action="/">
<button class="call" name="move" value="red" aria-keyshortcuts="r">Red</button></form>"""


def test_a_deal_under_typing_keeps_the_field_and_saves_the_whole_name(puppet):
    server = puppet(screen(RENAME))
    page = server.page
    page.get_by_label("Name").press_sequentially("Ma")
    for revision in (2, 3):
        server.screen = screen(CALLS, revision, moment=f"turn {revision}")
        server.push(server.screen)
        expect(page.get_by_role("button", name="Red")).to_be_visible()
        page.keyboard.type("r")
    page.keyboard.type("a\n")
    expect(page.get_by_label("Name")).to_have_count(0)
    assert {tuple(post.values()) for post in server.posts} == {("Marra", "rename")}
    expect(page.locator("h1")).to_be_focused()


def test_escape_gives_up_the_unfinished_name_and_saves_no_half(puppet):
    server = puppet(screen(RENAME))
    server.page.get_by_label("Name").press_sequentially("Ma")
    server.push(screen(CALLS, 2, moment="turn"))
    server.page.keyboard.press("Escape")
    expect(server.page.get_by_label("Name")).to_have_count(0)
    server.wait(0)
    assert server.posts == []


def test_rows_that_change_places_leave_the_typing_alone(puppet):
    def rows(*order):
        items = [f'<div id="row-{at}">{RENAME if at == 2 else at}</div>' for at in order]
        return "\n".join(items)

    server = puppet(screen(rows(1, 2)))
    server.page.get_by_label("Name").press_sequentially("Ma")
    server.push(screen(rows(2, 3, 1), 2))
    expect(server.page.locator("main > div")).to_have_text(["Bo", "3", "1"])
    server.page.keyboard.type("ra")
    expect(server.page.get_by_label("Name")).to_have_value("Mara")
    assert server.posts == []


@pytest.mark.parametrize(
    ("door", "label"), [("Bo", "Name of"), ("Add a player", "Add a player on this phone")]
)
def test_a_deal_leaves_a_guest_to_finish_typing(new_phone, served, door, label):
    host, guest = room_with(new_phone, served)
    guest.move(door)
    guest.page.get_by_label(label).press_sequentially("Ma")
    host.move("Deal")
    guest.sees("Red or black?")
    guest.page.keyboard.type("ra")
    expect(guest.page.get_by_label(label)).to_have_value(re.compile("Mara"))
    assert accessibility_faults(guest.page) == []


def slowly(phone):
    """Posts get no answer until the function returned is called."""
    held = []

    def hold(route):
        held.append(route) if route.request.method == "POST" else route.continue_()

    phone.page.route("**/*", hold)
    return lambda: phone.page.unroute("**/*")


def test_a_slow_add_a_player_loses_neither_the_player_nor_what_is_typed(new_phone, served):
    phone = new_phone(served).open("/setup")
    release = slowly(phone)
    phone.tap("Add a player")
    phone.page.get_by_label("Name of player 1").press_sequentially("Ada\nChris")
    release()
    expect(phone.page.locator(".seat-row")).to_have_count(4)
    phone.page.keyboard.type("tina")
    phone.move("Deal")
    names = ["Ada", "Christina", "Player 3", "Player 4"]
    expect(phone.page.locator(".scores .name")).to_have_text(names)


def test_the_next_name_can_be_typed_while_the_last_is_being_added(new_phone, served):
    phone = new_phone(served).open()
    phone.move("Use your own phones")
    phone.menu("Players")
    release = slowly(phone)
    field = phone.page.get_by_label("Add a player on this phone")
    field.press_sequentially("Ada\nChris")
    release()
    phone.sees("Ada")
    expect(field).to_have_value("Chris")
    phone.page.keyboard.type("tina\n")
    phone.sees("Christina")
    expect(field).to_have_value("")


@pytest.mark.parametrize("marks", [{"isComposing": True}, {"keyCode": 229}], ids=str)
@pytest.mark.parametrize("key", ["Enter", "Escape"])
def test_a_key_that_ends_a_word_in_an_input_method_does_nothing_else(new_phone, served, key, marks):
    phone = new_phone(served).open("/setup")
    field = phone.page.get_by_label("Name of player 1")
    field.focus()
    phone.page.evaluate("addEventListener('click', () => (window.wasClicked = true), true)")
    field.dispatch_event("keydown", {"key": key, **marks})
    expect(field).to_be_focused()
    assert not phone.page.evaluate("window.wasClicked")


def test_a_tap_closes_the_form_that_floats_and_saves_no_half(puppet):
    server = puppet(screen(RENAME))
    server.page.get_by_label("Name").press_sequentially("Ma")
    server.push(screen(CALLS, 2, moment="turn"))
    server.page.get_by_role("button", name="Close").click()
    expect(server.page.get_by_label("Name")).to_have_count(0)
    server.push(screen(RENAME, 3))
    expect(server.page.get_by_label("Name")).to_have_value("")
    assert server.posts == []


def test_the_name_under_the_cursor_outlives_a_refresh_back_and_a_closed_tab(new_phone, served):
    phone = new_phone(served).open()
    phone.tap("Names & house rules")
    names = phone.page.locator(".seat-row").get_by_role("textbox")
    names.nth(0).press_sequentially("Ada")
    phone.reload()
    expect(names.nth(0)).to_have_value("Ada")

    names.nth(1).press_sequentially("Bo")
    phone.page.go_back()
    phone.tap("Names & house rules")
    expect(names.nth(1)).to_have_value("Bo")

    names.nth(2).press_sequentially("Cy")
    closed, phone.page = phone.page, phone.page.context.new_page()
    closed.close()
    phone.open("/setup").move("Deal")
    for name in ("Ada", "Bo", "Cy"):
        phone.sees(name)


def test_text_that_only_a_button_sends_comes_back_until_it_is_sent(puppet):
    server = puppet(screen('<form method="post" action="/"><input name="name"></form>'))
    field = server.page.get_by_role("textbox")
    field.press_sequentially("Chris")
    server.page.reload()
    expect(field).to_have_value("Chris")
    assert server.posts == []
    field.press("Enter")
    expect(field).to_have_value("")
    server.page.reload()
    expect(field).to_have_value("")
    assert server.posts == [{"name": "Chris"}]


ACES = """<form method="post" action="/" data-updates><button data-update hidden></button>
<select name="aces"><option>high</option><option>low</option></select></form>"""


def test_a_rule_changed_while_the_server_is_away_is_sent_when_it_is_back(puppet):
    server = puppet(screen(ACES))
    server.screen, server.status = "Bad gateway", 502
    server.page.get_by_role("combobox").select_option("low")
    server.wait(2)
    expect(server.page.locator(".cut-off")).to_have_count(1)
    server.screen, server.status, server.posts = screen(ACES), 200, []
    server.wait(2)
    assert server.posts == [{"aces": "low"}]


def test_a_rule_that_was_not_saved_does_not_look_saved(puppet):
    server = puppet(screen(ACES))
    server.page.get_by_role("combobox").select_option("low")
    expect(server.page.get_by_role("combobox")).to_have_value("high")
