from itertools import count

import pytest
from aiohttp.test_utils import make_mocked_request
from websockets.exceptions import InvalidStatus

from harness.servers import Server
from ride_the_bus.rooms.codes import CODE_LETTERS
from ride_the_bus.server.errors import Refusal
from ride_the_bus.server.guards.origins import address_of
from ride_the_bus.server.guards.throttle import SocketQuota, Throttle
from ride_the_bus.server.settings import Settings, read_proxy
from tests.server.clients import Phone, next_screen

ADDRESSES = (f"192.0.2.{number}" for number in count(1))
PUBLIC_URL = "https://bus.example"


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    """With no flag it takes the tests for a proxy, so each can have an address of its own."""
    limits = ["games_per_hour=2", "guesses_per_hour=3", "sockets_per_address=2"]
    flags = [f"--public-url={PUBLIC_URL}", *(f"--limit={x}" for x in limits)]
    with Server(tmp_path_factory.mktemp("strict") / "games.db", *flags) as server:
        yield server


def newcomer(server, **headers):
    return Phone(server, x_forwarded_for=next(ADDRESSES), **headers)


def near_misses(code):
    return [letter + code[1:] for letter in CODE_LETTERS if letter != code[0]]


def test_new_games_are_limited_by_address_but_moves_are_not(strict):
    phone = newcomer(strict)
    path = phone.deal()
    assert phone.submit(path, do="deal", number=1, version=0).status_code == 200
    refused = phone.post("/api/v1/games", json={"players": [{"name": "Ada"}]})
    assert (refused.status_code, int(refused.headers["retry-after"]) > 0) == (429, True)
    assert phone.submit("/", do="deal", game="party", sure="yes").status_code == 429
    assert phone.submit(path, move="red", number=2, version=0).status_code == 200
    assert newcomer(strict).deal()


def test_only_wrong_codes_count_and_a_throttled_address_learns_nothing(strict):
    _, code = newcomer(strict).open_room()
    wrong, *others = near_misses(code)
    guesser = newcomer(strict)
    assert {guesser.get(f"/join/{code}").status_code for _ in range(10)} == {200}
    assert [guesser.get(f"/join/{other}").status_code for other in others[:4]] == [
        404,
        404,
        404,
        429,
    ]
    hit, miss = guesser.get(f"/join/{code}"), guesser.get(f"/join/{wrong}")
    assert (hit.status_code, hit.text.replace(code, wrong)) == (429, miss.text)
    assert guesser.submit(f"/join/{code}", name="Eve").status_code == 429
    assert newcomer(strict).join(code, "Bo")


def test_stale_pages_that_repeat_their_codes_lock_nobody_out(strict):
    _, code = newcomer(strict).open_room()
    phone = newcomer(strict)
    stale = near_misses(code)[:2] * 10
    assert {phone.get(f"/join/{wrong}").status_code for wrong in stale} == {404}
    assert phone.join(code, "Bo")


def test_only_the_latest_codes_are_free_to_repeat():
    throttle = Throttle(101, "tries", lambda: 0.0)
    for code in [*range(100), 99, 90, 0]:
        throttle.spend("here", str(code))
    with pytest.raises(Refusal):
        throttle.check("here")


def test_twenty_polling_phones_on_one_address_meet_even_the_strictest_limits(strict):
    path, code = newcomer(strict).open_room()
    address = next(ADDRESSES)
    phones = [Phone(strict, x_forwarded_for=address, x_screen="1") for _ in range(20)]
    for seat, phone in enumerate(phones[:15]):
        phone.join(code, f"Guest {seat}")
    pages = [path] * 15 + [f"{path}/table"] * 2 + [f"/join/{code}"] * 3
    for _ in range(5):
        polled = {phone.get(page).status_code for phone, page in zip(phones, pages, strict=True)}
        assert polled == {200}


def test_sockets_are_limited_by_address(strict):
    phone = Phone(strict)
    with phone.watch("/") as first, phone.watch("/") as second:
        assert next_screen(first) == next_screen(second)
        with pytest.raises(InvalidStatus, match="429"), phone.watch("/"):
            pass


def test_a_guesser_behind_the_proxy_shuts_out_no_other_address_and_no_seated_phone(strict):
    path, code = newcomer(strict).open_room()
    wifi = next(ADDRESSES)
    seated, guesser = (Phone(strict, x_forwarded_for=wifi) for _ in range(2))
    seated.join(code, "Bo")
    answers = [guesser.get(f"/join/{wrong}").status_code for wrong in near_misses(code)[:4]]
    assert answers[-1] == guesser.get(f"/join/{code}").status_code == 429
    for page in (f"/join/{code}", f"/table/{code}", path):
        assert seated.get(page, follow_redirects=True).status_code == 200
    assert guesser.get(path, follow_redirects=True).status_code == 200
    assert newcomer(strict).join(code, "Cy")


def test_a_proxy_on_loopback_is_believed_with_no_flags(server):
    phone = Phone(server, host="bus.example", x_forwarded_proto="https")
    opened = phone.submit("/", do="room", game="party")
    assert "; Secure" in opened.headers["set-cookie"]
    assert "https://bus.example/join/" in opened.text


def test_naming_a_proxy_ends_the_trust_in_loopback(tmp_path):
    with Server(tmp_path / "games.db", "--proxy=192.0.2.1") as server:
        dealt = Phone(server, x_forwarded_proto="https").submit("/", do="deal", game="party")
    assert "; Secure" not in dealt.headers["set-cookie"]


def address_behind(peer, forwarded="", **settings):
    request = make_mocked_request("GET", "/", {"x-forwarded-for": forwarded}).clone(remote=peer)
    return address_of(request, Settings("", **settings))


@pytest.mark.parametrize("proxy", ["10.0.0.1", "10.0.0.0/8", "::ffff:10.0.0.1"])
@pytest.mark.parametrize("peer", ["10.0.0.1", "::ffff:10.0.0.1"])
def test_a_proxy_is_known_in_either_form_of_its_address(proxy, peer):
    assert address_behind(peer, "192.0.2.1", proxies=(read_proxy(proxy),)) == "192.0.2.1"


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted_as"),
    [
        ("192.0.2.1", "192.0.2.9", "192.0.2.1"),
        ("::1", "192.0.2.9, 192.0.2.1, 127.0.0.1", "192.0.2.1"),
        ("127.0.0.1", "192.0.2.1:4711", "192.0.2.1"),
        ("127.0.0.1", "[2001:db8::1]:4711", "2001:db8::/64"),
        ("127.0.0.1", "[nonsense", "unknown"),
        ("127.0.0.1", "", "127.0.0.1"),
        ("2001:db8::1:2", "", "2001:db8::/64"),
        ("::ffff:192.0.2.1", "", "192.0.2.1"),
    ],
)
def test_limits_count_the_first_sender_that_is_no_proxy(peer, forwarded, counted_as):
    assert address_behind(peer, forwarded) == counted_as


def test_the_public_url_is_an_own_origin_and_goes_into_links(strict):
    host = newcomer(strict, origin=PUBLIC_URL)
    path, _code = host.open_room()
    assert PUBLIC_URL + path.replace("/play/", "/join/") in host.get(path).text


@pytest.mark.parametrize(
    ("count", "size", "status"),
    [(4, 16_000, 200), (1, 17_000, 400), (5, 16_000, 400), (65, 1, 400)],
)
def test_headers_past_the_limits_are_refused(server, count, size, status):
    headers = {f"x-{number}": "x" * size for number in range(count)}
    assert Phone(server).get("/", headers=headers).status_code == status


def test_an_allowance_comes_back_evenly():
    now = 1e6
    throttle = Throttle(7, "tries", lambda: now)
    for _ in range(7):
        throttle.spend("here")
    with pytest.raises(Refusal, match="7 tries an hour") as refusal:
        throttle.spend("here")
    now += int(refusal.value.headers["retry-after"])
    throttle.spend("here")
    with pytest.raises(Refusal):
        throttle.spend("here")


def test_sockets_are_limited_in_all_and_a_closed_one_frees_its_place():
    quota = SocketQuota(in_all=2, per_address=2)
    with quota.hold("a"), quota.hold("b"), pytest.raises(Refusal), quota.hold("c"):
        pass
    with quota.hold("a"), quota.hold("a"):
        pass
