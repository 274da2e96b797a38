"""The web pages: read, hand over to the screens, save, and only then answer."""

import gzip
import logging
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from ... import ui
from ...rooms.model import Room
from ...ui.request import Accepted, Page, RoomKey
from ..errors import Damaged, Refusal
from ..guards.bodies import read_fields, read_form
from ..guards.cookies import Cookies
from ..guards.devices import device_of, new_token
from ..guards.gate import Caller, Gate
from ..guards.origins import address_of, require_own_origin
from .responses import accepts_gzip, page_policy, respond
from .visits import attending, redirected, visit_of

_VARY = "Accept-Encoding, Accept-Language, Cookie, X-Screen"

_log = logging.getLogger(__name__)


class Pages:
    """An ASGI app, as Starlette wraps a function in error handling that pages do themselves."""

    def __init__(self, gate: Gate) -> None:
        self._gate = gate

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await _Exchange(self._gate, Request(scope, receive)).answer()
        await response(scope, receive, send)


class _Exchange:
    """One request, and what its answer has gathered so far."""

    def __init__(self, gate: Gate, request: Request) -> None:
        self._gate = gate
        self._request = request
        self._cookies = Cookies(request, gate.settings)
        self._visit = visit_of(request, gate.settings, self._cookies)
        self._room: Room | None = None
        self._damaged: RoomKey | None = None
        self._headers = {"vary": _VARY}

    async def answer(self) -> Response:
        try:
            outcome = await (self._post() if self._request.method == "POST" else self._get())
            while isinstance(outcome, Accepted) and self._visit.fragment:
                outcome = await self._follow(outcome)
        except Refusal as refusal:
            self._headers |= refusal.headers
            outcome = ui.refuse(self._visit, self._last_saved(), refusal.trouble)
        except Exception:
            _log.exception("A page failed")
            outcome = ui.refuse(self._visit, None, "broken")
        response = self._redirect(outcome) if isinstance(outcome, Accepted) else self._page(outcome)
        self._remember(outcome)
        self._cookies.save_in(response)
        return response

    async def _get(self) -> Page | Accepted:
        self._visit.fields = read_fields(self._request.scope["query_string"])
        key = ui.room_key(self._visit)
        self._room = await self._find(key)
        if key and key.by == "code" and not self._visit.device:
            # If the token came only with the answer to Join, losing that would lose the seat.
            self._issue()
        return self._show(key)

    async def _post(self) -> Page | Accepted:
        # This comes first: another site's post has no cookies, and must not get a new token.
        require_own_origin(self._request, self._gate.settings)
        self._visit.fields = await read_form(self._request, self._gate.settings.limits.body_bytes)
        self._visit.device = self._visit.device or self._issue()
        key = ui.room_key(self._visit)
        return await self._gate.registry.in_turn(key, lambda: self._submit(key))

    async def _submit(self, key: RoomKey | None) -> Page | Accepted:
        self._room = await self._find(key)
        outcome = ui.submit(self._visit, self._room, self._gate.rng)
        if isinstance(outcome, Accepted) and outcome.room:
            self._room = await self._gate.save(self._room, outcome.room, self._caller)
        return outcome

    async def _follow(self, accepted: Accepted) -> Page | Accepted:
        """Spare the script the round trip of a redirect."""
        self._remember(accepted)
        self._headers["x-location"] = self._address(accepted)
        self._visit = redirected(self._visit, accepted)
        key = ui.room_key(self._visit)
        if not (self._room and key == ("id", self._room.id)):
            self._room = await self._find(key)
        return self._show(key)

    async def _find(self, key: RoomKey | None) -> Room | None:
        """A page that only leads back to a damaged room, as the first screen does, does without."""
        try:
            return await self._gate.find(key, self._caller)
        except Damaged:
            if not key or key.by == "code" or key.value in self._visit.path:
                raise
            self._damaged = key
            return None

    def _show(self, key: RoomKey | None) -> Page | Accepted:
        shown = ui.show(self._visit, self._room)
        if key and key == self._damaged and isinstance(shown, Page):
            return shown._replace(body=ui.refuse(self._visit, None, "damaged").body)
        return shown

    def _issue(self) -> str:
        """Give the browser a token, and return the device that it stands for."""
        token = new_token()
        self._cookies.write("device", token)
        return device_of(token)

    @property
    def _caller(self) -> Caller:
        return Caller(address_of(self._request), attending(self._visit))

    def _last_saved(self) -> Room | None:
        """Never looked up by code: a refusal must not tell a guesser that they were right."""
        key = ui.room_key(self._visit)
        known = self._gate.registry.known(key.value) if key and key.by == "id" else None
        return known or self._room

    def _remember(self, outcome: Page | Accepted) -> None:
        if outcome.memory is not None:
            self._cookies.write("memory", outcome.memory)

    def _redirect(self, accepted: Accepted) -> Response:
        return respond("", 303, headers=self._headers | {"location": self._address(accepted)})

    def _page(self, page: Page) -> Response:
        body = page.body.encode()
        self._headers["content-security-policy"] = page_policy(self._visit.site.assets)
        if page.filename:
            self._headers["content-disposition"] = f'attachment; filename="{quote(page.filename)}"'
        if not self._visit.fragment and accepts_gzip(self._request):
            body, self._headers["content-encoding"] = gzip.compress(body, 6, mtime=0), "gzip"
        return respond(body, page.status, page.media_type, self._headers)

    def _address(self, accepted: Accepted) -> str:
        return quote(self._gate.settings.prefix + accepted.location, safe="/?#&=%+:,;@")
