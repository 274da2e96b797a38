"""What goes wrong at real tables with one phone, wherever the game is hosted."""

import re

from playwright.sync_api import expect

from tests.browser.sites import on_both_sites

NO_EXTRAS = """
for (const name of ["vibrate", "wakeLock", "clipboard", "share"]) delete Navigator.prototype[name];
delete Crypto.prototype.randomUUID;
"""


def finish_a_hand(phone):
    for _ in range(4):
        phone.step()


def test_a_double_tap_on_pass_does_not_call_for_the_next_player(phone):
    phone.deal()
    finish_a_hand(phone)
    phone.sees("of 4 right")
    # The second tap is made the instant that Red appears, however busy this machine is.
    phone.page.evaluate(
        """new MutationObserver((_, observer) => {
          const red = document.querySelector("[value=red]");
          if (!red) return;
          observer.disconnect();
          queueMicrotask(() => red.click());
        }).observe(document.getElementById("app"), {childList: true})"""
    )
    phone.move("Pass to Player 2")
    phone.menu("History")
    expect(phone.page.locator(".history li")).to_have_count(4)


def test_a_double_tap_on_a_cross_removes_one_player(phone):
    phone.move("Names & house rules")
    # With the clock stopped, the second tap is within the moment however busy this machine is.
    phone.page.evaluate("player.freeze()")
    phone.button("Remove player 1").click()
    expect(phone.page.locator(".seat-row")).to_have_count(2)
    phone.button("Remove player 1").click()
    phone.move("Deal")
    expect(phone.page.locator(".scores .name")).to_have_count(2)


def test_a_tap_that_began_before_the_screen_changed_answers_nothing(phone):
    phone.deal()
    phone.page.evaluate("player.hesitate(); dispatchEvent(new PointerEvent('pointerdown'))")
    phone.another_tab().move("Red")
    phone.sees("Higher or lower?")
    phone.page.evaluate("player.hesitate(); document.querySelector('[value=higher]').click()")
    phone.menu("History")
    expect(phone.page.locator(".history li")).to_have_count(1)


@on_both_sites
def test_the_same_call_from_two_tabs_turns_one_card(phone):
    phone.deal()
    other = phone.another_tab()
    stale_form = "window.stale = document.getElementById('moves').cloneNode(true)"
    other.page.evaluate(stale_form)
    phone.move("Red")
    other.sees("Higher or lower?")
    other.page.evaluate("document.getElementById('moves').replaceWith(stale)")
    other.tap("Black")
    other.sees("Higher or lower?")
    expect(other.cards).to_have_count(1)
    assert other.table == phone.table


def test_a_closed_tab_is_resumed_from_the_first_screen(phone):
    phone.deal()
    phone.move("Red")
    before = phone.table
    phone.open().move("Resume")
    assert phone.table == before


def test_names_are_kept_apart_shown_as_typed_and_remembered(phone):
    phone.page.get_by_role("radio", name="5").check()
    phone.move("Names & house rules")
    for number, name in enumerate(["Sam", "sam", "Sam ", "", "<b>小明</b>🎉"], start=1):
        phone.page.get_by_label(f"Name of player {number}").fill(name)
    phone.move("Deal")
    shown = ["Sam 1", "sam 2", "Sam 3", "Player 4", "<b>小明</b>🎉"]
    expect(phone.page.locator(".scores .name")).to_have_text(shown)
    phone.open().move("Deal")
    phone.move("New game")
    expect(phone.page.locator(".scores .name")).to_have_text(shown)


def test_a_name_that_is_too_long_gets_a_message_and_the_form_is_kept(phone):
    phone.move("Names & house rules")
    phone.page.get_by_label("Name of player 1").fill("Ada")
    phone.page.get_by_label("Name of player 2").fill("x" * 25)
    phone.tap("Deal")
    expect(phone.page.get_by_role("alert")).to_contain_text("at most 24 characters")
    expect(phone.page.get_by_label("Name of player 1")).to_have_value("Ada")
    expect(phone.page.get_by_label("Name of player 2")).to_have_value("x" * 25)


def test_house_rules_say_what_they_mean_lock_at_the_deal_and_stay_readable(phone):
    phone.move("Names & house rules")
    phone.move("House rules")
    phone.sees("31% of riders escape")
    for part, answer in {"4 · The bus": "No limit", "Close calls": "Off"}.items():
        phone.move(part)
        phone.tap(answer)
        expect(phone.button(answer)).to_have_attribute("aria-pressed", "true")
        expect(phone.button(answer)).to_be_focused()
        phone.move("Done")
    phone.sees("the sips can really add up")
    phone.move("Deal")
    expect(phone.button("Red")).to_have_text("Red")
    phone.menu("Rules in force")
    phone.sees("No limit")
    expect(phone.page.locator(".drawer :is(select, input)")).to_have_count(0)


def test_a_rule_that_did_not_reach_the_server_does_not_look_saved(new_phone, served):
    phone = new_phone(served).open("/rules?part=calls")
    phone.page.route("**/*", lambda route: route.abort())
    phone.tap("Low")
    expect(phone.page.get_by_text("Reconnecting")).to_be_visible()
    expect(phone.button("Low")).to_have_attribute("aria-pressed", "false")
    phone.page.unroute("**/*")
    expect(phone.page.get_by_text("Reconnecting")).to_be_hidden()
    expect(phone.button("High")).to_have_attribute("aria-pressed", "true")


def test_removing_a_player_in_the_setup_moves_the_others_up(phone):
    phone.move("Names & house rules")
    for number, name in enumerate(["Ada", "Bo", "Cy"], start=1):
        phone.page.get_by_label(f"Name of player {number}").fill(name)
    phone.tap("Remove player 1")
    expect(phone.page.get_by_label("Name of player 1")).to_have_value("Bo")
    phone.page.get_by_label("Who goes first").select_option(label="Cy")
    phone.move("Deal")
    expect(phone.page.locator(".scores .name")).to_have_text(["Cy", "Bo"])


def test_who_goes_first_outlasts_the_help_and_the_first_screen(phone):
    phone.move("Names & house rules")
    phone.page.get_by_label("Who goes first").select_option(label="Player 3")
    for button in ("House rules", "How to play", "Back", "Back", "Back", "Deal"):
        phone.move(button)
    expect(phone.page.locator("h1")).to_have_text(re.compile("Player 3"))


def test_play_goes_on_without_the_extras_and_nothing_claims_to_be_copied(new_phone, site):
    phone = new_phone(site, script=NO_EXTRAS).open()
    phone.move("Settings")
    phone.page.get_by_label("Sound").check()
    phone.move("Done")
    phone.deal("Party", 1).play_until("results")
    phone.move("More…")
    phone.tap("Share")
    expect(phone.page.get_by_label("Copy this")).to_have_value(
        re.compile("Ride the Bus: .*Player 1")
    )
    expect(phone.page.get_by_text("Copied")).to_have_count(0)


def test_shared_rules_are_copied_as_a_link_that_opens_them(new_phone, site):
    phone = new_phone(site, permissions=["clipboard-read", "clipboard-write"])
    phone.open("/setup?game=classic&aces=low").tap("Share these rules")
    phone.sees("Copied")
    friend = new_phone(site)
    friend.page.goto(phone.page.evaluate("navigator.clipboard.readText()"))
    friend.sees("Aces low")
    friend.sees("This link brought house rules for Classic")
