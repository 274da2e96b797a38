"""Move to another phone, between a server and the offline site."""

from playwright.sync_api import expect


def link_on(phone):
    expect(phone.page.locator(".qr svg")).to_be_visible()
    return phone.page.locator("#share-move-text").text_content()


def test_a_daily_score_moves_from_a_server_to_the_offline_site_and_back(
    new_phone, served, exported
):
    old = new_phone(served).open()
    old.move("Today's ride")
    old.page.evaluate("player.playStage()")
    old.sees("Day ticket")
    old.open("/settings")
    old.move("Move to another phone")
    old.page.locator("#elsewhere").evaluate("details => details.open = true")
    old.page.get_by_label("Address", exact=True).fill(exported.address("/"))
    old.tap("Update")
    expect(old.page.locator("#share-move-text")).to_contain_text("?/move?data=")

    new = new_phone(exported)
    new.page.goto(link_on(old))
    exported.wait_until_ready(new.page)
    new.sees("Daily scores 1 day")
    new.tap("Add to this phone")
    new.sees("It is all on this phone now.")
    new.move("To the first screen")
    new.sees("done")

    third = new_phone(served).open("/move")
    third.page.get_by_label("Paste the link").fill(link_on(new.open("/move")))
    third.move("Open")
    third.sees("Daily scores 1 day")
