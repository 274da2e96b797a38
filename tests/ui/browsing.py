"""A browser with no script and no server: it reads pages and submits their forms to the router."""

import re
from functools import cached_property, lru_cache
from html.parser import HTMLParser
from random import Random
from urllib.parse import parse_qsl, urlsplit

from ride_the_bus import ui
from ride_the_bus.ui.request import Accepted, Request

_CONTROL = re.compile(r"<(?:form|button|input|select|option)\b[^>]*>")


class Document:
    """A page's text, its links, and what each of its buttons would submit.

    Parsing takes longer than drawing, so a page is only read for what is asked of it.
    """

    def __init__(self, html):
        self._html = html

    @property
    def text(self):
        return " ".join("".join(self._reading.words).split())

    @property
    def translated(self):
        return self._reading.translated

    @property
    def links(self):
        return self._reading.links

    @cached_property
    def submissions(self):
        return _Forms("".join(_CONTROL.findall(self._html))).submissions()

    @cached_property
    def _reading(self):
        return _Reading(self._html)


class _Forms(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self._forms, self._buttons, self._form, self._select = {}, [], None, None
        self.feed(html)

    def submissions(self):
        return [
            (self._forms[form][0], self._forms[form][1] | pressed)
            for form, pressed in self._buttons
            if form in self._forms and self._forms[form][2] == "post"
        ]

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        form, name = attrs.get("form", self._form), attrs.get("name")
        is_on = attrs.get("type") not in ("radio", "checkbox") or "checked" in attrs
        if tag == "form":
            self._form = attrs.get("id", len(self._forms))
            self._forms[self._form] = (attrs["action"], {}, attrs.get("method"))
        elif tag == "button" and attrs.get("type") != "button":
            self._buttons.append((form, {name: attrs["value"]} if name else {}))
        elif tag == "select":
            self._select = name
        elif tag == "option" and "selected" in attrs:
            self._forms[self._form][1][self._select] = attrs["value"]
        elif tag == "input" and form in self._forms and is_on:
            self._forms[form][1][name] = attrs.get("value", "")


class _Reading(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.words, self.links = [], []
        self.translated, self._untranslated = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if self._untranslated or attrs.get("translate") == "no":
            self._untranslated += [tag] * (tag != "wbr")
        if tag == "a" and "href" in attrs:
            self.links.append(attrs["href"])

    def handle_endtag(self, tag):
        del self._untranslated[-1:]

    def handle_data(self, data):
        if self.cdata_elem not in ("script", "style"):
            self.words.append(data)
            self.translated += [] if self._untranslated else [data]


_document_of = lru_cache(maxsize=8)(Document)


class Browser:
    def __init__(self, rooms=None, device="phone", languages="", seed=1):
        self.rooms = {} if rooms is None else rooms
        self.now = 0
        self.device, self.languages, self.memory = device, languages, ""
        self.rng, self._chosen = Random(seed), {}

    def get(self, url):
        parts = urlsplit(url)
        self.url = url
        visit = self._visit(parts.path, dict(parse_qsl(parts.query)))
        return self._land(ui.show(visit, self._room(visit), self._table(visit)))

    def post(self, path, fields):
        visit = self._visit(path, fields)
        return self._land(ui.submit(visit, self._room(visit), self.rng, self._table(visit)))

    def choose(self, **chosen):
        """Change fields of the form, for the next button that is pressed."""
        self._chosen = chosen
        return self

    def follow(self, ending):
        return self.get(next(link for link in self.document.links if ending in link))

    def press(self, **wanted):
        fitting = (each for each in self.document.submissions if wanted.items() <= each[1].items())
        (path, fields), chosen, self._chosen = next(fitting), self._chosen, {}
        return self.post(path, fields | chosen)

    @property
    def document(self):
        return _document_of(self.page.body)

    @property
    def room(self):
        return self._room(self._visit(urlsplit(self.url).path, {}))

    def _visit(self, path, fields):
        return Request(
            path,
            fields=fields,
            device=self.device,
            memory=self.memory,
            languages=self.languages,
            now=self.now,
        )

    def _room(self, visit):
        key = ui.room_key(visit)
        found = (room for room in self.rooms.values() if key and getattr(room, key.by) == key.value)
        return next(found, None)

    def _table(self, visit):
        key = ui.phone_room_key(visit)
        return key and self.rooms.get(key.value)

    def _land(self, answer):
        if answer.room:
            self.rooms[answer.room.id] = answer.room
        if isinstance(answer, Accepted):
            self.memory = answer.memory or self.memory
            return self.get(answer.location)
        self.memory, self.page = answer.memory or self.memory, answer
        return self


def again(browser):
    return browser.get(browser.url)


def party(*guests):
    """A host and their guests in a lobby, each on their own phone."""
    host = Browser(device="host").post("/", {"do": "room"})
    join = f"/join/{host.room.code}"
    phones = [Browser(host.rooms, name).post(join, {"name": name}) for name in guests]
    return host.get(host.url), *phones
