"""A public URL with a path, behind a proxy that strips the path and one that does not."""

import html
import re
from base64 import b64encode
from hashlib import sha256
from urllib.parse import urljoin

import pytest

from harness.servers import Server
from ride_the_bus.server.routes.prefix import page_path, watched_path
from tests.server.clients import Bot, Phone, next_screen

ROOT = "/games/Bus"
PUBLIC_URL = f"http://example.org{ROOT}"
ROOM = "/play/" + "0" * 32


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    database = tmp_path_factory.mktemp("prefixed") / "games.db"
    with Server(database, f"--public-url={PUBLIC_URL}/") as running:
        yield running
        assert running.log == ""


@pytest.fixture(params=["stripped", "kept"])
def phone(request, server):
    def strip(sent):
        sent.url = sent.url.copy_with(raw_path=sent.url.raw_path.removeprefix(ROOT.encode()))

    phone = Phone(server, origin="http://example.org")
    phone.root = ROOT
    if request.param == "stripped":
        phone.event_hooks = {"request": [strip]}
    return phone


def test_every_link_of_every_page_stays_under_the_path(phone):
    lobby, _code = phone.open_room()
    assert PUBLIC_URL + lobby.replace(f"{ROOT}/play/", "/join/") in phone.get(lobby).text
    waiting, seen = [f"{ROOT}/", f"{ROOT}/setup", lobby, phone.deal()], set()
    while waiting:
        link = waiting.pop().removeprefix("http://example.org")
        assert link.startswith(f"{ROOT}/")
        path = link.partition("?")[0]
        if path not in seen:
            seen.add(path)
            page = phone.get(link)
            assert page.status_code in (200, 303), link
            if page.is_redirect:
                waiting.append(page.headers["location"])
            elif "html" in page.headers["content-type"]:
                links = re.findall(r'(?:(?:href|action|src)="|url\()([/h][^")#]*)', page.text)
                waiting += map(html.unescape, links)
    assert {f"{ROOT}/settings", f"{ROOT}/help"} < seen


def test_a_post_redirects_under_the_path_and_its_cookies_stay_there(phone):
    dealt = phone.post(f"{ROOT}/", data={"do": "deal", "game": "party"})
    path = dealt.headers["location"]
    assert path.startswith(f"{ROOT}/play/")
    assert [cookie.path for cookie in phone.cookies.jar] == [ROOT, ROOT]
    assert phone.submit(path, move="red", number=1, version=0).headers["x-location"] == path


def test_the_policy_allows_the_style_and_the_manifest_starts_under_the_path(phone):
    page = phone.get(f"{ROOT}/")
    style = re.search("<style>(.*?)</style>", page.text, re.DOTALL)[1]
    digest = b64encode(sha256(style.encode()).digest()).decode()
    assert f"'sha256-{digest}'" in page.headers["content-security-policy"]
    link = re.search('rel="manifest" href="(.*?)"', page.text)[1]
    manifest = phone.get(link).json()
    assert {urljoin(link, manifest[key]) for key in ("start_url", "scope")} == {f"{ROOT}/"}


def test_the_api_answers_with_addresses_under_the_path(phone):
    created = phone.post(f"{ROOT}/api/v1/games", json={"players": [{"name": "Ada"}]})
    game = created.headers["location"]
    assert game == f"{ROOT}/api/v1/games/{created.json()['id']}"
    assert phone.get(game).json() == created.json()["state"]
    assert phone.get(f"{ROOT}/healthz").text == "ok\n"


@pytest.mark.parametrize("root", [ROOT, ""])
def test_a_socket_brings_the_same_screen(server, root):
    phone, page = Phone(server), f"/play/{Bot(server).id}"
    phone.root = root
    with phone.watch(root + page, origin="http://example.org") as socket:
        assert next_screen(socket) == phone.get(ROOT + page, headers={"x-screen": "1"}).text


@pytest.mark.parametrize("prefix", ["/bus", "/play", "/live", "/help", "/join", "/api", "/p"])
def test_a_prefix_may_begin_as_the_games_own_paths_do(prefix):
    for page in ("/", ROOM, f"{ROOM}/menu", "/help", "/help/odds", "/join/BCHJKM"):
        for root in ("", prefix):
            assert page_path(root + page, prefix) == page
            assert watched_path(f"{root}/live{page}", prefix) == page


@pytest.mark.parametrize("page", ["/games", "/tour", "/rules", "/saved", "/move"])
def test_every_page_is_told_from_a_prefix_that_looks_like_it(page):
    assert page_path(page, prefix=page) == page
    assert page_path(page + page, prefix=page) == page
    assert page_path(f"/join{page}", prefix="/join") == page
