"""Whole games on one phone. The cards are really drawn, so each test holds for any deal."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import accessibility_faults


def rows_of(phone, table):
    """The rows of "This game" or of "The evening"."""
    phone.page.get_by_role("radio", name=table).check()
    return phone.page.get_by_role("table", name=table).get_by_role("row")


def scores(phone, table, pattern):
    texts = rows_of(phone, table).all_inner_texts()
    return {re.search(r"Player \d", row)[0]: int(re.search(pattern, row)[1] or 0) for row in texts}


def test_party_is_accessible_at_every_stage_and_play_again_keeps_totals(phone):
    assert accessibility_faults(phone.page) == []
    phone.deal("Party", 2)
    for stage in ("calls", "bus", "results"):
        phone.play_until(stage)
        assert accessibility_faults(phone.page) == []
    first = scores(phone, "This game", r"(\d+)\ssip")
    phone.move("Play again")
    phone.play_until("results")
    second = scores(phone, "This game", r"(\d+)\ssip")
    totals = scores(phone, "The evening", r"(\d+)\spenalt|$")
    assert totals == {name: first[name] + second[name] for name in first}


@pytest.mark.parametrize(("game", "players"), [("Party", 8), ("Family", 0), ("Classic", 2)])
def test_a_game_is_played_to_its_end_on_a_small_phone(new_phone, site, game, players):
    phone = new_phone(site, "small").open().deal(game, players)
    phone.play_until("results")
    for table in ("This game", "The evening"):
        expect(rows_of(phone, table)).to_have_count(players or 2)
    phone.move("Luck or judgement?")
    phone.sees("Average luck gives about")


@pytest.mark.parametrize("game", ["bussen", "busfahrer"])
def test_a_link_opens_a_regional_game(new_phone, site, game):
    phone = new_phone(site).open(f"/setup?game={game}&pyramid=3&bus_limit=3")
    phone.sees("3 rows")
    phone.move("Deal")
    phone.play_until("bus")
    phone.sees("Turn the first card")
    phone.play_until("results")
    phone.sees("rode")


def test_a_solo_ride_goes_straight_to_the_bus_and_is_ranked(phone):
    phone.deal("Party", 1)
    phone.sees("Player 1 rides the bus")
    phone.play_until("results")
    phone.sees("with best play")


def test_a_refresh_after_every_action_changes_nothing(new_phone, site):
    phone = new_phone(site).open("/setup?bus_limit=3")
    phone.move("Deal")

    def refresh():
        before = phone.table
        phone.reload()
        assert phone.table == before

    phone.play_until("results", refresh)


def test_the_computer_plays_card_by_card_and_a_refresh_loses_nothing(phone):
    phone.deal("Family", 0)
    # From outside the page, a busy machine would miss the computer's first card, or tap Skip.
    (first_card,) = phone.page.evaluate(
        """async () => {
          const all = (selector) => [...document.querySelectorAll(selector)];
          const cards = () => all(".table .card[aria-label]");
          while (all("button.call").length) await player.step();
          while (!all("h1")[0].textContent.includes("Robo") || !cards().length)
            await new Promise(requestAnimationFrame);
          return cards().map((card) => card.ariaLabel);
        }"""
    )
    phone.reload()
    phone.menu("History")
    expect(phone.page.locator(".history li", has_text=first_card)).to_have_text(
        re.compile("Robo says")
    )


def test_the_table_changes_without_starting_again(phone):
    phone.deal("Party", 2)
    phone.move("Red")
    card = phone.cards.first.get_attribute("aria-label")
    phone.menu("Players")
    for name in ("Cy", "Di"):
        phone.page.get_by_label("Add a player").fill(name)
        phone.tap("Add")
        expect(phone.page.get_by_label("Add a player")).to_have_value("")
    phone.edit("Player 2", "Remove")
    expect(phone.page.locator(".people li")).to_have_count(3)
    phone.page.locator(".people summary", has_text="Cy").click()
    phone.page.get_by_label(re.compile("Name of .Cy.")).fill("Cyril")
    phone.edit("Cy", "Rename")
    phone.sees("Cyril")
    phone.move("Close")
    expect(phone.page.locator(".scores bdi")).to_have_text([re.compile("Player"), "Cyril", "Di"])
    expect(phone.cards).to_have_attribute("aria-label", card)


def test_a_game_is_played_by_keyboard_alone(phone):
    keyboard, announcer = phone.page.keyboard, phone.page.locator("#announcer")

    def press(key):
        before = phone.moment
        phone.page.evaluate("player.hesitate()")
        keyboard.press(key)
        phone.wait_to_leave(before)

    while phone.page.evaluate("document.activeElement.value") != "deal":
        keyboard.press("Tab")
    press("Enter")
    press("b")
    expect(announcer).to_contain_text(
        re.compile(r"(Right|Wrong).* is (red|black)\..*Higher or lower", re.S)
    )
    keyboard.press("8")
    expect(announcer).to_have_text(re.compile(r"Player 1.*: .* of (clubs|diamonds|hearts|spades)"))
    keyboard.press("9")
    expect(announcer).to_have_text(re.compile(r"Scores: .*Player 1.*Player 2.*Player 3"))
    press("Escape")
    phone.sees("Rules in force")
    press("Escape")
    while phone.stage != "results":
        press("Enter")
    expect(phone.button("Play again")).to_be_focused()
