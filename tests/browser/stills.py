"""A set-up screen in a real browser, with no server and nothing that moves on by itself."""

import mimetypes
from dataclasses import replace
from urllib.parse import urlsplit

from ride_the_bus import ui
from ride_the_bus.ui.render import assets

SWAP = "(html) => void (document.getElementById('app').innerHTML = html)"

# With no pause between two screens, the browser paints none of them, which halves the time.
INSPECT_EACH = """async (screens) => {
  const found = {};
  for (const [name, html] of Object.entries(screens)) {
    document.getElementById("app").innerHTML = html;
    found[name] = await (INSPECT)();
  }
  return found;
}"""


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

    def faults_in(self, shots, inspect, language="en", style=""):
        """What the JavaScript function `inspect` lists for each of these named screens, if any."""
        self.show(next(iter(shots.values())), language)
        if style:
            self.page.add_style_tag(content=style)
        screens = {
            name: ui.show(replace(shot.visit(language), fragment=True), shot.room).body
            for name, shot in shots.items()
        }
        found = self.page.evaluate(INSPECT_EACH.replace("INSPECT", inspect), screens)
        return {name: faults for name, faults in found.items() if faults}

    def _answer(self, route):
        name = urlsplit(route.request.url).path.removeprefix("/static/")
        if name == "/still":
            route.fulfill(body=self._rewrite(self._html), content_type="text/html; charset=utf-8")
        else:
            body = b"" if name in ("js/served.js", "js/plain.js") else assets.files()[name]
            body = self._rewrite(body.decode()) if name.endswith(".css") else body
            route.fulfill(body=body, content_type=mimetypes.guess_type(name)[0])
