"""A room on a server whose public URL has a path."""

from harness.servers import Server, free_port
from tests.browser.sites import Served


class UnderAPath(Served):
    def address(self, path):
        return f"{self.server.url}/games/bus{path}"


def test_a_room_plays_live_and_asks_for_nothing_outside_its_path(new_phone, tmp_path):
    port = free_port()
    public_url = f"http://127.0.0.1:{port}/games/bus"
    server = Server(tmp_path / "games.db", f"--public-url={public_url}")
    server.port = port
    with server:
        host, guest = phones = [new_phone(UnderAPath(server)) for _ in range(2)]
        asked = []
        for phone in phones:
            for event in ("request", "websocket"):
                phone.page.on(event, lambda sent: asked.append(sent.url))
        host.open().move("Use your own phones")
        guest.page.goto(host.page.locator(".invitation .note a").get_attribute("href"))
        guest.page.get_by_label("Your name").fill("Bo")
        guest.move("Join")
        host.sees("Bo")
        lobby = guest.moment
        host.move("Deal")
        guest.wait_to_leave(lobby)
        host.reload()
        host.move("Red")
    inside = (f"{public_url}/", f"{public_url.replace('http', 'ws')}/live/")
    assert [url for url in asked if not url.startswith(inside)] == []
    assert any(url.startswith("ws") for url in asked)
