"""A seeded room on real pages, in which time moves only when it is told to.

The screens, forms and scripts are the real ones. The studio stands in for the server alone.
"""

import mimetypes
from dataclasses import replace
from random import Random
from urllib.parse import parse_qsl, urlsplit

from ride_the_bus import ui
from ride_the_bus.ui.render import assets
from ride_the_bus.ui.request import Accepted, Request
from tests.ui.scenes import CHRISTMAS, SITE

# Animations keep the browser's own time, so each is stopped and moved by hand.
MOVE_ANIMATIONS = """async (milliseconds) => {
  await fetch("/nothing");
  for (const animation of document.getAnimations()) {
    const time = animation.playState === "paused" ? animation.currentTime + milliseconds : 0;
    animation.pause();
    animation.currentTime = time;
    if (time >= animation.effect.getComputedTiming().endTime) animation.finish();
  }
}"""


class Studio:
    def __init__(self, room=None, rng=None):
        self.room, self.rng = room, rng or Random(1)
        self.pages, self.sockets, self.memories, self.seconds = [], {}, {}, 0

    def open(self, page, device, place=""):
        """Show the room to `device` in this page, and wait for the show to load."""
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.route("**/*", lambda route: self._answer(route, device))
        page.route_web_socket("**/live/**", lambda socket: self._connect(socket, page, device))
        page.goto(f"http://localhost/play/{self.room.id}{place}", wait_until="networkidle")
        self.pages.append(page)
        return page

    def submit(self, device, path="", **fields):
        """A form from any device, whether or not it has a page."""
        visit = self._visit(path or f"/play/{self.room.id}", device, fields)
        answer = ui.submit(visit, self.room, self.rng)
        self.memories[device] = answer.memory or visit.memory
        if isinstance(answer, Accepted) and answer.room:
            self.save(answer.room)
        return answer

    def save(self, room):
        self.room = replace(room, revision=self.room.revision + 1 if self.room else 0)
        for socket, visit in self.sockets.values():
            socket.send(ui.show(visit, self.room).body)

    def screen_of(self, device):
        return ui.show(self._visit(f"/play/{self.room.id}", device), self.room).body

    def run(self, milliseconds, step=100):
        for _ in range(milliseconds // step):
            self.seconds += step / 1000
            for page in self.pages:
                page.clock.run_for(step)
                page.evaluate(MOVE_ANIMATIONS, step)

    def _visit(self, path, device, fields=None):
        memory, now = self.memories.get(device, ""), CHRISTMAS + self.seconds
        return Request(path, SITE, fields or {}, device, memory, fragment=True, now=now)

    def _connect(self, socket, page, device):
        visit = self._visit(urlsplit(socket.url).path.removeprefix("/live"), device)
        self.sockets[page] = socket, visit
        socket.on_message(lambda _ping: socket.send("pong"))
        socket.send(ui.show(visit, self.room).body)

    def _answer(self, route, device):
        request = route.request
        path = urlsplit(request.url).path
        if (name := path.removeprefix("/static/")) in assets.files():
            route.fulfill(body=assets.files()[name], content_type=mimetypes.guess_type(name)[0])
        elif path == "/nothing":
            route.fulfill()
        else:
            if request.method == "POST":
                self.submit(device, path, **dict(parse_qsl(request.post_data)))
            visit = replace(self._visit(path, device), fragment=not request.is_navigation_request())
            route.fulfill(
                body=ui.show(visit, self.room).body, content_type="text/html;charset=utf-8"
            )
