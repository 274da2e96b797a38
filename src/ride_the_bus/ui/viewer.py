"""Who is looking, and how a screen is put into a page for them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup

from ..engine.errors import RideTheBusError
from ..engine.rules import Rules
from ..rooms.model import Room, Variant
from .banners import banners_for
from .links import linked, room_path, way_back
from .memory.cookie import Memory, MemoryFull, Settings, read_memory, write_memory
from .memory.phone_room import room_to_set_up
from .render.assets import page_style
from .render.templates import macro, render
from .request import Accepted, Page, Request
from .words.isolates import with_names_marked
from .words.language import _, explain, spoken

_framed = macro("parts/frame.html", "framed")

# What a page that covers the game needs of its query, to be drawn again after a change.
_PAGE_FIELDS = ("game", "before", "do", "move", "person", "remove", "stops", "number")


class Alert(NamedTuple):
    """Why the last request was turned down."""

    text: str
    status: int
    offers_room: bool = False
    offers_classic: bool = False


class Frame(NamedTuple):
    """What the page around a screen, and its script, need to know about that screen."""

    title: str
    rules: Rules | None = None
    """The game that the screen belongs to, which decides between day and night."""
    room: Room | None = None
    """The room to follow live."""
    moment: str = ""
    """While this stays the same, the screen is patched in place; a new one is animated."""
    cues: str = ""
    """What to sound and vibrate for: right, wrong, turn, end."""
    address: str = ""
    """The address to follow live, if the page's path alone is not enough to draw it again."""
    query: tuple[tuple[str, str], ...] = ()
    """The fields that this page needs besides the usual ones, to be drawn again after a change."""
    waits: bool = False
    """The next step is someone else's, so with no script the page has to refresh itself."""
    may_sleep: bool = False
    """The display may turn off, because the room is only there to be resumed some time."""

    @property
    def window_title(self) -> str:
        name = _("Ride the Bus")
        if self.cues in ("turn", "nudge"):
            return f"{_('Your turn')} · {name}"
        return name if self.title == name else f"{self.title} · {name}"

    def look(self, settings: Settings) -> str:
        """The CSS classes that choose the page's colours."""
        light = "day" if self.rules and self.rules.kind.daylight else "night"
        return f"{light} four-colours" if settings.four_colours else light


@dataclass(slots=True)
class Viewer:
    """One request with everything that was loaded for it. Pages and forms are given one."""

    request: Request
    memory: Memory
    """If this differs from the request's memory, it is sent to the browser with the answer."""
    room: Room | None = None
    """The page's own room, or else the one that it was opened from or that can be resumed."""
    alert: Alert | None = None
    phone_room: Room | None = None
    """The phone's room as it is stored, on the pages that set it up or deal it."""

    @property
    def device(self) -> str:
        return self.request.device

    @property
    def fields(self) -> Mapping[str, str]:
        return self.request.fields

    def href(self, path: str) -> str:
        return self.request.site.href(path)

    @property
    def resumable(self) -> Room | None:
        """The loaded room, if this device plays or hosts in it."""
        return self.room if self.room and self.room.is_in(self.device) else None

    def room_to_set_up(self) -> Room:
        """The phone's room as the next deal would find it, or a new one if there is none."""
        return room_to_set_up(self.memory, self.phone_room, self.device)

    def room_to_deal(self) -> Room:
        """The phone's room without its tour, as it will be after an ordinary deal."""
        phone_room = self.room_to_set_up()
        return replace(phone_room, evening=replace(phone_room.evening, tour=None))

    @property
    def opened_from(self) -> Room | None:
        """The room that a side page was opened from, and returns to."""
        is_from_room = way_back(self.fields).startswith(("/play", "/join"))
        return self.room if is_from_room and self.room and self.room.may_see(self.device) else None

    @property
    def current_variant(self) -> Variant:
        """The game in the room that this page was opened from, or else the one being set up."""
        room = self.opened_from
        return room.variant if room else self.memory.variant_being_set_up

    @property
    def current_rules(self) -> Rules:
        return self.current_variant.rules

    def link_for_others(self, path: str) -> str:
        address = self.request.site.guest_url
        return address + path if address else self.href(path)

    def help_href(self, back: str) -> str:
        return self.href(linked("/help", back=back))

    def with_error(self, error: RideTheBusError) -> "Viewer":
        """This viewer with an alert about bad input in the page's address."""
        return replace(self, alert=Alert(explain(error), 422))

    def remembering(self, memory: Memory) -> "Viewer":
        return replace(self, memory=memory)

    def page(self, template: str, frame: Frame, /, **values: object) -> Page:
        """Draw a whole screen from a template that extends screen.html.

        Every page follows its room live, so that a player can be called back when it is their turn.
        """
        room, banners, path = self.room, None, self.request.path
        if room:
            on_table = path == room_path(room, "table")
            covers_game = not on_table and path != room_path(room)
            reader = "" if on_table and self.device in room.phones else self.device
            banners = banners_for(room, reader, covers_game=covers_game)
            if covers_game and (frame.room or (room.code and self.resumable)):
                cues = "turn" if banners and banners.is_awaited else ""
                may_sleep = not (frame.room or self.opened_from)
                frame = frame._replace(
                    room=room, cues=cues, address=self._address(frame), may_sleep=may_sleep
                )
        content = self.part(template, frame=frame, banners=banners, **values)
        return self._answer(self._screen(content, frame), frame)

    def way_to_stay(self, frame: Frame) -> str:
        """Where a banner's form leads, so that answering it leaves the reader on this page."""
        path = self.request.path
        if "back" not in self.fields or path.startswith("/play"):
            return path
        query = {name: value for name, value in frame.query if value}
        return linked(path, **query | {"back": way_back(self.fields)})

    def _screen(self, content: Markup, frame: Frame) -> str:
        request = self.request
        screen = _framed(content, frame, self.memory.settings, request.site, request.path, spoken())
        return with_names_marked(str(screen))

    def _answer(self, body: str, frame: Frame) -> Page:
        if not self.request.fragment:
            style, screen = page_style(), Markup(body)
            body = self.part(
                "page.html", screen=screen, style=style, frame=frame, language=spoken()
            )
        return Page(
            str(body),
            self.alert.status if self.alert else 200,
            memory=self._changed_memory_if_it_fits(),
        )

    def part(self, template: str, /, **values: object) -> Markup:
        """Draw a template as a piece of a page."""
        return render(template, viewer=self, href=self.href, **values)

    def accepted(
        self, location: str, room: Room | None = None, memory: Memory | None = None
    ) -> Accepted:
        return Accepted(location, room, self._changed_memory(memory))

    def _changed_memory(self, memory: Memory | None = None) -> str | None:
        """The text for the browser to remember, or None if its memory has not changed."""
        memory, known = memory or self.memory, read_memory(self.request.memory)
        return None if memory is known or memory == known else write_memory(memory)

    def _changed_memory_if_it_fits(self) -> str | None:
        """A form is refused when the memory is full, but a page must still be shown."""
        try:
            return self._changed_memory()
        except MemoryFull:
            return None

    def _address(self, frame: Frame) -> str:
        """The address that this page's socket follows.

        A socket keeps the cookie that it was opened with. The address contains a checksum of the
        memory, so that the socket is opened again when the memory changes.
        """
        kept = {name: self.fields[name][:32] for name in _PAGE_FIELDS if name in self.fields}
        kept |= dict(frame.query)
        stamp = crc32(
            (self._changed_memory_if_it_fits() or self.request.memory).encode(errors="replace")
        )
        return linked(self.request.path, **kept, back=way_back(self.fields), memory=stamp)
