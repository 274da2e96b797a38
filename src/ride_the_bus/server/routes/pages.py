"""The web pages. A request is read and passed to `ui`, and any change is saved before answering."""

import logging
from urllib.parse import quote

from aiohttp import web

from ... import ui
from ...rooms.model import Room
from ...ui.request import Accepted, Page
from ..errors import Damaged, Refusal
from ..guards.bodies import read_form, read_query
from ..guards.cookies import Cookies
from ..guards.devices import device_of, new_token
from ..guards.gate import Caller, Gate
from ..guards.origins import address_of, require_own_origin
from .prefix import page_path
from .responses import page_policy, respond
from .screens import load_phone_room, load_room, redirected, screen_request

_VARY = "Accept-Encoding, Accept-Language, Cookie, X-Screen"

_log = logging.getLogger(__name__)


async def serve_page(gate: Gate, http: web.Request) -> web.Response:
    return await _Exchange(gate, http).answer()


class _Exchange:
    """One request, with the rooms, cookies and headers that are collected for its answer."""

    def __init__(self, gate: Gate, http: web.Request) -> None:
        settings = gate.settings
        self._gate = gate
        self._http = http
        self._address = address_of(http, settings)
        self._cookies = Cookies(http, settings)
        path = page_path(http.path, settings.prefix)
        self._request = screen_request(http, path, self._cookies, settings)
        self._room: Room | None = None
        self._table: Room | None = None
        self._is_room_damaged = False
        self._headers = {"vary": _VARY}

    async def answer(self) -> web.Response:
        try:
            outcome = await (self._post() if self._http.method == "POST" else self._get())
            while isinstance(outcome, Accepted) and self._request.fragment:
                outcome = await self._follow(outcome)
        except Refusal as refusal:
            self._headers |= refusal.headers
            outcome = ui.refuse(self._request, self._last_saved(), refusal.trouble, self._table)
        except Exception:
            _log.exception("A page failed")
            outcome = ui.refuse(self._request, None, "broken")
        response = self._redirect(outcome) if isinstance(outcome, Accepted) else self._page(outcome)
        self._remember(outcome)
        self._cookies.save_in(response)
        return response

    async def _get(self) -> Page | Accepted:
        self._request.fields = read_query(self._http)
        await self._load()
        if self._room and self._room.code and not self._request.device:
            # The token is given before joining. If it came with the answer to Join and that answer
            # got lost, the guest would have a seat but no way to prove it.
            self._issue_token()
        return self._show()

    async def _post(self) -> Page | Accepted:
        # This comes first: another site's post has no cookies, and must not get a new token.
        require_own_origin(self._http, self._gate.settings)
        self._request.fields = await read_form(self._http)
        self._request.device = self._request.device or self._issue_token()
        return await self._gate.registry.with_retries(ui.room_key(self._request), self._submit)

    async def _submit(self) -> Page | Accepted:
        await self._load()
        outcome = ui.submit(self._request, self._room, self._gate.rng, self._table)
        if changed := outcome.room:
            found = self._table if self._table and self._table.id == changed.id else self._room
            caller = Caller(self._address, self._request.device)
            self._room = await self._gate.save(found, changed, caller)
        return outcome

    async def _follow(self, accepted: Accepted) -> Page | Accepted:
        """Draw the page that a redirect leads to, which saves the page's script a round trip."""
        self._remember(accepted)
        self._headers["x-location"] = self._location(accepted)
        self._request = redirected(self._request, accepted)
        is_loaded = self._room and ui.room_key(self._request) == ("id", self._room.id)
        if not is_loaded or ui.phone_room_key(self._request):
            await self._load()
        return self._show()

    async def _load(self) -> None:
        self._room, self._is_room_damaged = None, False
        try:
            self._room = await load_room(self._gate, self._request, self._address)
        except Damaged:
            # A page that only links back to the room, as the first screen does, works without it.
            key = ui.room_key(self._request)
            if not key or key.by == "code" or key.value in self._request.path:
                raise
            self._is_room_damaged = True
        self._table = await load_phone_room(self._gate, self._request)

    def _show(self) -> Page | Accepted:
        shown = ui.show(self._request, self._room, self._table)
        if self._is_room_damaged and not self._room and isinstance(shown, Page):
            return shown._replace(body=ui.refuse(self._request, None, "damaged").body)
        return shown

    def _issue_token(self) -> str:
        """Give the browser a token, and return the device that it stands for."""
        token = new_token()
        self._cookies.write("device", token)
        return device_of(token)

    def _last_saved(self) -> Room | None:
        """The room to draw behind a refusal. Finding it by code would confirm a guess."""
        key = ui.room_key(self._request)
        known = self._gate.registry.known(key.value) if key and key.by == "id" else None
        return known or self._room

    def _remember(self, outcome: Page | Accepted) -> None:
        if outcome.memory is not None:
            self._cookies.write("memory", outcome.memory)

    def _redirect(self, accepted: Accepted) -> web.Response:
        return respond("", 303, headers=self._headers | {"location": self._location(accepted)})

    def _page(self, page: Page) -> web.Response:
        self._headers["content-security-policy"] = page_policy()
        if page.filename:
            self._headers["content-disposition"] = f'attachment; filename="{quote(page.filename)}"'
        response = respond(page.body, page.status, page.media_type, self._headers)
        response.enable_compression()
        return response

    def _location(self, accepted: Accepted) -> str:
        return quote(self._gate.settings.prefix + accepted.location, safe="/?#&=%+:,;@")
