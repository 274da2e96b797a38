"""A set-up screen in a real browser, with no server and nothing that moves on by itself."""

import mimetypes
from dataclasses import replace
from urllib.parse import urlsplit

from ride_the_bus import ui
from ride_the_bus.ui.render import assets

SWAP = "(html) => void (document.getElementById('app').innerHTML = html)"


class Stills:
    def __init__(self, page, rewrite=str):
        """`rewrite` changes the styles, to what another browser would make of them."""
        self.page, self._rewrite = page, rewrite
        self._html = ""
        page.route("**/*", self._answer)

    def show(self, shot, language="en"):
        """The page is loaded once. Each further screen is put into it, as the script would."""
        visit = replace(shot.visit(language), fragment=bool(self._html))
        self._html = ui.show(visit, shot.room).body
        if visit.fragment:
            self.page.evaluate(SWAP, self._html)
        else:
            self.page.goto("http://localhost/still")

    def _answer(self, route):
        name = urlsplit(route.request.url).path.removeprefix("/static/")
        if name == "/still":
            route.fulfill(body=self._rewrite(self._html), content_type="text/html; charset=utf-8")
        else:
            body = b"" if name in ("js/served.js", "js/plain.js") else assets.files()[name]
            body = self._rewrite(body.decode()) if name.endswith(".css") else body
            route.fulfill(body=body, content_type=mimetypes.guess_type(name)[0])
