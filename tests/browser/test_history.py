"""The browser's Back and Forward, and drawers."""

from playwright.sync_api import expect

from tests.browser.sites import on_both_sites


def entries(phone):
    return phone.page.evaluate("navigation.currentEntry.index")


@on_both_sites
def test_drawers_leave_nothing_for_back_to_reopen(phone):
    phone.deal()
    address, before = phone.page.url, entries(phone)
    for page, way_out in (("History", "Close"), ("Players", "Close"), ("Settings", "Done")):
        phone.menu(page)
        phone.move(way_out)
        expect(phone.page).to_have_url(address)
        expect(phone.button("Menu")).to_be_focused()
    assert entries(phone) == before
    phone.menu("History")
    phone.page.go_back()
    expect(phone.button("Menu")).to_be_focused()
    phone.page.go_back()
    expect(phone.button("Resume")).to_be_visible()


def test_a_drawer_opened_by_its_key_gives_the_focus_back_to_where_it_was(new_phone, served):
    phone = new_phone(served).open().deal()
    phone.button("Black").focus()
    phone.page.keyboard.press("Escape")
    phone.sees("Rules in force")
    phone.page.keyboard.press("Escape")
    expect(phone.button("Black")).to_be_focused()


def test_no_deal_is_live_while_forward_waits_for_its_screen(new_phone, served):
    phone = new_phone(served).open().deal()
    phone.page.go_back()
    expect(phone.button("Resume")).to_be_visible()
    phone.page.route("**/play/*", lambda route: None)
    phone.page.go_forward()
    expect(phone.page.locator("[value=deal]")).to_be_hidden()
    phone.page.unroute("**/play/*")
    expect(phone.button("Red")).to_be_visible()


def test_a_page_from_the_back_forward_cache_is_asked_for_again(phone):
    def send(event):
        phone.page.evaluate(
            f"dispatchEvent(new PageTransitionEvent('{event}', {{persisted: true}}))"
        )

    send("pagehide")
    expect(phone.page.locator("[value=deal]")).to_be_hidden()
    phone.another_tab().deal()
    send("pageshow")
    expect(phone.button("Resume")).to_be_visible()
    expect(phone.button("Deal")).to_be_visible()
