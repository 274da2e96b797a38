"""The real scripts in a real browser, with the test standing in for the server."""

import mimetypes
from contextlib import suppress
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import Error

from ride_the_bus import ui
from ride_the_bus.ui.render import assets
from ride_the_bus.ui.request import Request

PATH = "/play/here"


def screen(content, revision=1, moment="first", root="/", build="/static/"):
    return (
        f'<div id="screen" lang="en" data-root="{root}" data-assets="{build}" data-live="{PATH}" '
        f'data-moment="{moment}" data-revision="{revision}" data-extras="shortcuts" '
        'data-close-label="Close">'
        f"<main>{content}</main></div>"
    )


class Puppet:
    """Its clock stands still until `wait` moves it."""

    def __init__(self, page, first, *, has_socket=True):
        self.page, self.screen, self.has_socket = page, first, has_socket
        self.posts, self.polls, self.sockets, self.heard = [], [], [], []
        self.loads, self.status = 0, 200
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.route("**/*", self._answer)
        page.route_web_socket("**/live/**", self._connect)
        page.goto(f"http://localhost{PATH}")
        self.wait(0)

    def push(self, message):
        self.sockets[-1].send(message)
        self.wait(0)

    def wait(self, seconds):
        """In short steps, as each may start a request that takes real time."""
        for _ in range(int(seconds * 2)):
            self.page.clock.run_for(500)
            self._let_requests_finish()
        self._let_requests_finish()

    def _let_requests_finish(self):
        for _ in range(2):
            with suppress(Error):  # The page may be reloading.
                self.page.evaluate("fetch('/nothing').then((answer) => answer.text())")

    def _connect(self, socket):
        if not self.has_socket:
            return
        self.sockets.append(socket)
        socket.on_message(lambda message: (self.heard.append(message), socket.send("pong")))
        socket.send(self.screen)

    def _answer(self, route):
        request = route.request
        name = urlsplit(request.url).path.removeprefix("/static/")
        if name in assets.files():
            route.fulfill(body=assets.files()[name], content_type=mimetypes.guess_type(name)[0])
        elif request.is_navigation_request():
            self.loads += 1
            home = ui.show(Request("/", fragment=True), None).body
            body = ui.show(Request("/"), None).body.replace(home, self.screen)
            route.fulfill(body=body, content_type="text/html; charset=utf-8")
        else:
            if request.method == "POST":
                self.posts.append(dict(parse_qsl(request.post_data)))
            elif name.endswith(PATH):
                self.polls.append(name)
            route.fulfill(body=self.screen, status=self.status)
