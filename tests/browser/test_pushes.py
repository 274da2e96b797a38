"""What the script does with each kind of message from the socket."""

import pytest
from playwright.sync_api import expect

from tests.browser.puppet import screen


def test_a_patch_announces_what_is_new_or_changed_and_nothing_else(puppet):
    def rows(*names):
        items = [f'<li id="row-{at}" data-announce>{name}</li>' for at, name in enumerate(names)]
        return f'<ul id="rows">{"".join(items)}</ul>'

    server = puppet(screen(rows("Ada")))
    announced = server.page.locator("#announcer p")
    server.push(screen(rows("Ada", "Bo"), 2))
    expect(announced).to_have_text(["Bo"])
    server.push(screen(rows("Al", "Bo", "Cy"), 3))
    expect(announced).to_have_text(["Al", "Cy"])


def test_seconds_count_down_to_zero_and_restart_only_when_they_are_changed(puppet):
    def clock(seconds):
        return f'<p id="clock"><span data-seconds="{seconds}">{seconds}</span></p>'

    server = puppet(screen(clock(4)))
    shown = server.page.locator("#clock")
    server.wait(2)
    server.push(screen(clock(4), 2))
    expect(shown).to_have_text("2")
    server.push(screen(clock(3), 3))
    expect(shown).to_have_text("3")
    server.wait(1)
    expect(shown).to_have_text("2")
    server.wait(3)
    expect(shown).to_have_text("0")


@pytest.mark.parametrize(("value", "posts"), [("on", [{"do": "on"}]), ("other", [])])
def test_a_patch_restarts_a_timer_only_if_it_changes_it(puppet, value, posts):
    def timed(value, revision):
        button = f'<button name="do" value="{value}" data-timer="2000" hidden></button>'
        return screen(f'<form method="post" action="/">{button}</form>', revision)

    server = puppet(timed("on", 1))
    server.wait(1.5)
    server.push(timed(value, 2))
    server.wait(1)
    assert server.posts == posts


def test_a_room_that_has_gone_back_to_a_backup_is_followed_there(puppet):
    server = puppet(screen("ahead", revision=9))
    server.screen = screen("restored", revision=4, moment="earlier")
    server.push(server.screen)
    expect(server.page.locator("main")).to_have_text("restored")


def test_the_ping_is_sent_while_screens_keep_arriving(puppet):
    server = puppet(screen(""))
    for revision in range(2, 6):
        server.push(screen("", revision))
        server.wait(3)
    assert (server.heard, server.polls, len(server.sockets)) == (["ping"] * 2, [], 1)


def test_with_no_socket_the_page_is_polled_until_one_opens(puppet):
    server = puppet(screen("first", root="/games/bus/"), has_socket=False)
    server.screen = screen("second", 2, root="/games/bus/")
    server.wait(3)
    expect(server.page.locator("main")).to_have_text("second")
    expect(server.page.locator(".cut-off")).to_have_count(0)
    assert set(server.polls) == {"/games/bus/play/here"}

    server.has_socket = True
    server.wait(4)
    assert [socket.url for socket in server.sockets] == ["ws://localhost/games/bus/live/play/here"]
    server.polls.clear()
    server.wait(4)
    assert server.polls == []


def test_a_poll_that_meets_trouble_leaves_the_screen_and_says_reconnecting(puppet):
    server = puppet(screen("game"), has_socket=False)
    server.screen, server.status = '<div id="screen"><main>Out of order</main></div>', 503
    server.wait(3)
    expect(server.page.locator(".cut-off main")).to_have_text("game")


@pytest.mark.parametrize("has_socket", [True, False], ids=["socket", "poll"])
def test_a_screen_of_another_build_reloads_the_page(puppet, has_socket):
    server = puppet(screen("old"), has_socket=has_socket)
    server.screen = screen("new", build="/static/next/")
    with server.page.expect_navigation():
        server.push(server.screen) if has_socket else server.wait(2)
    server.wait(2)
    assert server.loads == 2


def test_two_builds_that_answer_by_turns_do_not_reload_the_page_for_ever(puppet):
    server = puppet(screen("old"))
    for revision in (2, 3, 4):
        server.push(screen("new", revision, build="/static/next/"))
        server.wait(1)
    expect(server.page.locator("main")).to_have_text("new")
    assert server.loads == 2


def test_the_reload_waits_for_someone_who_is_typing(puppet):
    form = '<form method="post" action="/"><input name="name"></form>'
    server = puppet(screen(form))
    server.page.get_by_role("textbox").press_sequentially("Chris")
    server.screen = screen(form, 2, build="/static/next/")
    server.push(server.screen)
    server.page.keyboard.type("tina\n")
    server.wait(1)
    assert (server.posts, server.loads) == ([{"name": "Christina"}], 2)
