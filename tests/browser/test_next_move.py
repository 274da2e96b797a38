"""A game's next screen reuses the elements of the last one, and nothing else is carried over."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.studio import Studio
from tests.browser.test_show import WATCHES, Stacked, call
from tests.ui.scenes import HOST, TELEVISION, hosted, in_a_room, scenes, written

# The script sets `tabindex` on a heading that it focuses, and writes the seconds of a countdown.
IS_SAME_AS = """(html) => {
  const fresh = Object.assign(document.createElement("div"), { innerHTML: html }).firstElementChild;
  const shown = document.getElementById("screen").cloneNode(true);
  shown.querySelector("h1").removeAttribute("tabindex");
  for (const each of [shown, fresh]) each.querySelector("[data-seconds]")?.replaceChildren();
  return shown.isEqualNode(fresh);
}"""
IS_PLAYING = "(name) => document.getAnimations().some((it) => it.animationName === name)"


def watch(new_phone, shot, device=HOST, place="", motion="reduce"):
    studio = Studio(hosted(in_a_room(shot)).room)
    page = new_phone(None, "desktop", WATCHES, reduced_motion=motion).page
    return studio, studio.open(page, device, place)


def jump_to(studio, page, room):
    """Show another room's game as the next one in this room."""
    studio.save(replace(room, id=studio.room.id, number=studio.room.number + 1))
    expect(page.locator("#screen")).to_have_attribute("data-revision", str(studio.room.revision))


def test_what_a_move_does_not_change_stays_in_the_page(new_phone):
    studio, page = watch(new_phone, written("red:3H higher:KC"))
    first_card = page.locator(".route .card").first.element_handle()
    studio.rng = Stacked("8D")
    call(studio, "inside")
    expect(page.locator(".route .card[aria-label]")).to_have_count(3)
    assert first_card.evaluate("(card) => card.isConnected")


def test_any_game_screen_can_follow_any_other(new_phone):
    studio, page = watch(new_phone, written(""))
    for name, shot in scenes().items():
        if shot.path == "/play/*" and shot.device == HOST and shot.room.in_play:
            jump_to(studio, page, shot.room)
            assert page.evaluate(IS_SAME_AS, studio.screen_of(HOST)), name


def test_a_ticked_box_does_not_reach_the_next_question(new_phone):
    giving = written("red:2H give:1 higher:9C", players=("Ada", "Bo", "Cy"), give=True)
    studio, page = watch(new_phone, giving)
    page.evaluate("player.hesitate()")
    page.get_by_role("checkbox").check()
    jump_to(studio, page, studio.room)
    expect(page.get_by_role("checkbox")).not_to_be_checked()


def test_a_second_right_call_in_a_row_is_animated_like_the_first(new_phone):
    studio, page = watch(new_phone, written("red:2H"), motion="no-preference")
    for move, card in ("higher", "AC"), ("inside", "8D"):
        assert not page.evaluate(IS_PLAYING, "pop")
        studio.rng = Stacked(card)
        call(studio, move)
        assert page.evaluate(IS_PLAYING, "pop")
        studio.run(500)


def test_cards_that_were_still_to_turn_do_not_turn_on_the_next_screen(new_phone):
    together = written("", players=("Ada", "Bo", "Cy"), order="together")
    studio, page = watch(new_phone, together, TELEVISION, "/table")
    for seat, person in enumerate(studio.room.people):
        studio.submit(person.device, number="1", version="0", seat=str(seat), part="0", move="red")
    expect(page.locator("[data-facing=down]")).to_have_count(2)
    jump_to(studio, page, in_a_room(together).room)
    studio.run(1000)
    expect(page.locator("[data-facing]")).to_have_count(0)
