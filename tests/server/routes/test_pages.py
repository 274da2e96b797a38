import re
import sqlite3
from contextlib import closing

import pytest
from aiohttp.test_utils import TestClient, TestServer
from websockets.exceptions import InvalidStatus

from harness.servers import Server
from ride_the_bus import ui
from ride_the_bus.server.app import create_app
from ride_the_bus.server.guards.gate import Gate
from ride_the_bus.server.routes.screens import present_device
from ride_the_bus.server.settings import Settings
from ride_the_bus.ui.request import Page, Request
from tests.server.clients import Phone, game_path

FORM = {"content-type": "application/x-www-form-urlencoded"}
RED = "move=red&number=1&version=0"


def version(phone, path):
    return phone.get(game_path(path)).json()["version"]


def test_a_page_is_compressed_private_and_locked_down(server):
    page = Phone(server).get("/")
    assert page.text.lower().startswith("<!doctype html>")
    assert page.headers["content-encoding"] in ("gzip", "deflate")
    assert page.headers["cache-control"] == "no-store"
    assert page.headers["content-security-policy"].startswith("default-src 'none';")
    assert not page.cookies
    assert "content-encoding" not in Phone(server, accept_encoding="identity").get("/").headers


def test_only_the_current_fingerprint_is_cached_for_ever(server):
    phone = Phone(server)
    link = re.search(r"/static/\w+/", phone.get("/").text)[0] + "style.css"
    current, old = phone.get(link), phone.get("/static/0123abcd/style.css")
    assert current.text == old.text
    assert current.headers["content-type"] == "text/css; charset=utf-8"
    assert current.headers["content-encoding"] in ("gzip", "deflate")
    assert "immutable" in current.headers["cache-control"]
    assert old.headers["cache-control"] == "no-cache"
    assert phone.get("/static/0123abcd/..%2fvisit.py").status_code == 404


def test_with_no_script_a_post_redirects_and_a_refresh_deals_nothing(server):
    phone = Phone(server)
    dealt = phone.post("/", data={"do": "deal", "game": "party"})
    path = dealt.headers["location"]
    assert (dealt.status_code, len(dealt.cookies)) == (303, 2)
    for line in dealt.headers.get_list("set-cookie"):
        assert line.endswith("; HttpOnly; Max-Age=34560000; Path=/; SameSite=Lax")
    assert phone.post(path, content=RED, headers=FORM).headers["location"] == path
    assert phone.get(path).text == phone.get(path).text
    assert version(phone, path) == 1
    assert path in phone.get("/").text


def test_the_script_gets_the_next_screen_with_no_redirect(server):
    phone = Phone(server)
    dealt = phone.submit("/", do="deal", game="party")
    assert dealt.status_code == 200
    assert dealt.text == phone.get(dealt.headers["x-location"], headers={"x-screen": "1"}).text
    assert "<html" not in dealt.text


def test_a_record_downloads(server):
    phone = Phone(server)
    download = phone.get(f"{phone.deal()}/record")
    assert download.headers["content-disposition"].startswith("attachment; filename=")
    assert download.json()["log"] == []


def test_another_device_cannot_move(server):
    path, stranger = Phone(server).deal(), Phone(server)
    assert stranger.post(path, content=RED, headers=FORM).status_code == 403
    assert version(stranger, path) == 0


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "http://127.0.0.1:1", "null"])
def test_another_site_can_neither_move_nor_replace_the_device(server, origin):
    phone = Phone(server)
    path = phone.deal()
    for sender in (phone, Phone(server)):
        refused = sender.post(path, content=RED, headers=FORM | {"origin": origin})
        assert (refused.status_code, dict(refused.cookies)) == (403, {})
    assert version(phone, path) == 0
    assert phone.post(path, content=RED, headers=FORM | {"origin": server.url}).status_code == 303


@pytest.mark.parametrize(
    ("extra", "headers", "status"),
    [
        ("&x=%ff", FORM, 400),
        ("&x=%ed%a0%80", FORM, 400),
        ("&x=1" * 300, FORM, 400),
        ("", {"content-type": "multipart/form-data"}, 400),
        ("&x=" + "y" * 40_000, FORM, 413),
        ("&move=%00", FORM, 422),
        ("&version=" + "9" * 5000, FORM, 422),
    ],
    ids=["not UTF-8", "surrogate", "many fields", "multipart", "large", "NUL", "huge number"],
)
def test_a_bad_form_gets_a_page_and_changes_nothing(server, extra, headers, status):
    phone = Phone(server)
    path = phone.deal()
    refused = phone.post(path, content=RED + extra, headers=headers)
    assert (refused.status_code, version(phone, path)) == (status, 0)
    assert 'role="alert"' in refused.text


@pytest.mark.parametrize(
    ("path", "status"), [("/%00", 404), ("/%ff", 404), ("/play/%00", 404), ("/?x=%ff", 400)]
)
def test_a_bad_address_gets_a_page(server, path, status):
    page = Phone(server).get(path)
    assert (page.status_code, page.headers["content-type"]) == (status, "text/html; charset=utf-8")


@pytest.mark.parametrize("cookie", [b"device=x; memory=!!", b'device="\\377\xff; memory=\xfe;;='])
def test_with_corrupt_cookies_play_goes_on(server, cookie):
    phone = Phone(server, cookie=cookie)
    assert phone.get("/").status_code == 200
    phone.deal()
    assert phone.cookie("device")


@pytest.mark.parametrize(
    ("host", "shared"),
    [
        ("bus.example:81", True),
        ("localhost:81", False),
        ("[::1]:81", False),
        ("[<b>", False),
        ("a/b", False),
    ],
)
def test_guests_are_sent_to_the_address_that_the_host_used_if_they_can_reach_it(
    server, host, shared
):
    phone = Phone(server)
    path, _code = phone.open_room()
    lobby = phone.get(path, headers={"host": host}).raise_for_status()
    assert (f"http://{host}{path.replace('play', 'join')}" in lobby.text) == shared


@pytest.mark.parametrize("page", ["/join/{code}", "{path}", "{path}/table"])
def test_a_room_gives_a_token_before_a_seat_depends_on_it(server, page):
    path, code = Phone(server).open_room()
    guest = Phone(server)
    guest.get(page.format(path=path, code=code))
    assert guest.cookie("device")


@pytest.mark.parametrize("path", ["/", "/family", "/play/1", "/play/1/table", "/settings", "/help"])
def test_a_device_attends_on_every_page_but_the_first_screen(path):
    assert bool(present_device(Request(path, device="ada"))) == (path not in ("/", "/family"))


@pytest.mark.anyio
@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_a_shown_page_can_ask_to_be_remembered(store, location, monkeypatch):
    monkeypatch.setattr(ui, "show", lambda request, *_: Page(request.memory, memory="1.new"))
    async with TestClient(TestServer(create_app(Gate(store, Settings(location))))) as browser:
        assert [await (await browser.get("/help")).text() for _ in range(2)] == ["", "1.new"]


def test_a_damaged_game_spoils_only_its_own_pages(tmp_path):
    with Server(tmp_path / "games.db") as server:
        phone = Phone(server)
        path = phone.deal()
        server.stop()
        with closing(sqlite3.connect(tmp_path / "games.db")) as other, other:
            other.execute("UPDATE rooms SET state = '{'")
        server.start()
        answers = [phone.get(page) for page in ("/", path, game_path(path))]
        assert [answer.status_code for answer in answers] == [200, 500, 500]
        assert all("damaged" in answer.text for answer in answers)
        with pytest.raises(InvalidStatus, match="500"), phone.watch(path):
            pass
        dealt = phone.submit("/", do="deal", game="party").raise_for_status()
        assert "damaged" not in dealt.text + phone.get("/").text
        assert "Traceback" not in server.log
