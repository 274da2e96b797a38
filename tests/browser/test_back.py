"""The browser's Back, Forward and Reload lose neither the draft nor the game."""

import pytest
from playwright.sync_api import expect

DRAFT = ("Family", "In person", "5")


class Walker:
    """A guest who names each page by its heading, and needs no script of the tests' to tap."""

    def __init__(self, phone, has_scripts):
        self.phone, self.page, self._has_scripts = phone, phone.page, has_scripts

    def is_at(self, heading):
        expect(self.page.locator(":not(.behind) > main h1")).to_have_text(heading)
        expect(self.page.locator(".stale")).to_have_count(0)

    def tap(self, button, heading):
        if self._has_scripts:
            self.phone.move(button)
        else:
            self.phone.button(button).click()
        self.is_at(heading)

    def back(self, heading):
        self.page.go_back()
        self.is_at(heading)

    def forward(self, heading):
        self.page.go_forward()
        self.is_at(heading)

    def choose_the_draft(self):
        for name in DRAFT:
            self.page.get_by_role("radio", name=name).check()

    def has_the_draft(self):
        for name in DRAFT:
            expect(self.page.get_by_role("radio", name=name)).to_be_checked()


@pytest.fixture(params=["served", "exported", "no scripts"])
def guest(request, new_phone):
    has_scripts = request.param != "no scripts"
    site = request.getfixturevalue(request.param if has_scripts else "served")
    return Walker(new_phone(site, "small", java_script_enabled=has_scripts).open(), has_scripts)


def test_back_and_forward_from_every_page_keep_the_draft_and_then_the_game(guest):
    home, setup = "Ride the Bus", "Names & house rules"
    guest.choose_the_draft()
    for page in ("Settings", "How to play", setup):
        guest.tap(page, page)
        guest.back(home)
        guest.has_the_draft()
        guest.forward(page)
        guest.tap("Back", home)
        guest.has_the_draft()
    guest.tap(setup, setup)
    guest.page.get_by_label("Name of player 1").fill("Ada")
    guest.tap("House rules", "House rules")
    guest.back(setup)
    guest.tap("Deal", "Ada")
    expect(guest.page.locator(".scores li")).to_have_count(5)
    table, address = guest.phone.table, guest.page.url

    guest.back(setup)
    guest.tap("Deal", "Start a new game?")
    guest.back(setup)
    guest.forward("Start a new game?")
    guest.tap("Resume", "Ada")
    for page in ("Rules in force", "How to play", "History", "Players", "Settings"):
        guest.tap("Menu", "Menu")
        guest.tap(page, page)
        guest.tap("Back" if page in ("How to play", "Settings") else "Close", "Ada")
    guest.tap("Menu", "Menu")
    guest.tap("End this game", "End this game?")
    guest.tap("Cancel", "Menu")
    guest.tap("To the first screen", home)
    guest.has_the_draft()
    guest.tap("Resume", "Ada")
    assert (guest.phone.table, guest.page.url) == (table, address)


@pytest.mark.parametrize("guest", ["served", "exported"], indirect=True)
def test_a_tile_counts_as_soon_as_it_is_picked(guest):
    guest.choose_the_draft()
    expect(guest.page.locator("[name=count][checked]")).to_have_value("5")
    guest.phone.reload()
    guest.has_the_draft()


def test_a_game_dealt_after_leaving_by_the_menu_has_the_focus_on_a_call(new_phone, served):
    phone = new_phone(served).open().deal()
    phone.menu("To the first screen")
    phone.move("Deal")
    phone.confirm()
    expect(phone.button("Red")).to_be_focused()
    phone.menu("To the first screen")
    phone.move("Resume")
    expect(phone.button("Red")).to_be_focused()
