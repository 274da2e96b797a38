"""The adviser's keypad, in real browsers."""

from playwright.sync_api import expect

CASINO = "/advice?game=hop-off&edge=inside&tie=higher&jackpot=20"


def expect_cards(page, *names):
    cards = page.locator(".advised-cards .card[aria-label]")
    expect(cards).to_have_count(len(names))
    assert [card.get_attribute("aria-label") for card in cards.all()] == list(names)


def test_cards_are_tapped_or_typed_and_taken_back(new_phone, site):
    phone = new_phone(site, "small").open(CASINO)
    page = phone.page
    page.get_by_role("radio", name="9").check()
    phone.tap("Hearts")
    page.keyboard.type("10cqs")
    expect_cards(page, "9 of hearts", "10 of clubs", "queen of spades")
    assert page.url == site.address(f"{CASINO}&cards=9H,10C,QS")

    page.keyboard.type("9h")
    phone.sees("9H is there twice")
    page.keyboard.press("Backspace")
    expect_cards(page, "9 of hearts", "10 of clubs")
    phone.tap("Start again")
    expect_cards(page)


def test_the_keypad_needs_no_script(new_phone, served):
    page = new_phone(served, "small", java_script_enabled=False).page
    page.goto(served.address(f"{CASINO}&cards=9H"))
    page.get_by_role("radio", name="4").check()
    page.get_by_role("button", name="Clubs").click()
    expect(page.locator(".advice .best")).to_contain_text("keeps 3.00")
