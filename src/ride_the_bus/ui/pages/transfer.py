"""Move to another phone: the link that leaves one browser, and what it would add to another."""

import re

from ...engine.errors import BadInput, RideTheBusError, quoted, translatable
from ..links import linked, way_back
from ..memory import transfer
from ..memory.cookie import MAX_SAVED_GAMES, Memory, read_memory
from ..memory.daily import days_in_a_row
from ..render.qr import qr_code
from ..request import Page
from ..viewer import Frame, Viewer
from ..words.isolates import isolated
from ..words.language import _, ngettext
from ..words.numbers import listed
from ..words.rules import game_title

FROM_ELSEWHERE = "/move?data"
"""A link to another address cannot know whether a server or the offline site is there. It has the
offline site's form, `?/move?data=…`, which a server reads as a field of this name."""

# Past this, a code has more than 97 modules a side: under three pixels each on a small phone.
_LONGEST_IN_A_QR_CODE = 660
_WEB_ADDRESS = re.compile(r"(https?://[\w.:\[\]-]{1,200}(?:/[\w.~%/-]{0,200})?)([?#].*)?", re.I)


def show(viewer: Viewer) -> Page:
    if "data" in viewer.fields:
        try:
            return _show_arrival(viewer)
        except RideTheBusError as error:
            viewer = viewer.with_error(error)
    data = transfer.packed(viewer.memory, viewer.request.now)
    link, can_be_reached = viewer.link_for_others(linked("/move", data=data)), False
    if address := viewer.fields.get("to", "").strip():
        try:
            link, can_be_reached = f"{_first_screen_at(address)}?{FROM_ELSEWHERE}={data}", True
        except BadInput as error:
            viewer = viewer.with_error(error)
    can_be_reached |= viewer.request.site.guest_url is not None
    is_dense = len(link) > _LONGEST_IN_A_QR_CODE
    return viewer.page(
        "pages/transfer_out.html",
        _frame(viewer, _("Move to another phone"), "to"),
        back=way_back(viewer.fields),
        contents=_contents(Memory(), read_memory(data), viewer.request.now),
        link=link,
        longest_link=transfer.MAX_LINK_LENGTH,
        qr=qr_code(link) if can_be_reached and not is_dense else None,
        can_be_reached=can_be_reached,
    )


def _show_arrival(viewer: Viewer) -> Page:
    arriving = transfer.unpacked(viewer.fields["data"])
    merged = transfer.with_arrival(viewer.memory, arriving, viewer.request.now)
    return viewer.page(
        "pages/transfer_in.html",
        _frame(viewer, _("From your other phone"), "data", "done"),
        contents=_contents(viewer.memory, merged, viewer.request.now),
        left_behind=[isolated(name) for name in transfer.left_behind(viewer.memory, arriving)],
        limit=MAX_SAVED_GAMES,
        is_done="done" in viewer.fields,
    )


def _frame(viewer: Viewer, title: str, *names: str) -> Frame:
    fields = {} if viewer.alert else viewer.fields
    query = tuple((name, fields[name]) for name in names if name in fields)
    return Frame(title, viewer.current_rules, moment=f"move {names[0]}", query=query)


def _first_screen_at(typed: str) -> str:
    address = _WEB_ADDRESS.fullmatch(typed if "://" in typed else f"https://{typed}")
    if not address:
        raise BadInput(
            translatable("{address} is not a web address. Write it like https://bus.example."),
            address=quoted(typed),
        )
    return address[1] if address[1].endswith(("/", ".html")) else f"{address[1]}/"


def _contents(before: Memory, after: Memory, now: float) -> dict[str, str]:
    """What `after` has gained, under headings."""
    rides = [day for day, ride in after.daily.rides.items() if before.daily.rides.get(day) != ride]
    bests = [key for key, best in after.bests.items() if before.bests.get(key) != best]
    known = {before.room_name, *(known_player.name for known_player in before.known_players), ""}
    names = dict.fromkeys(
        (*(known_player.name for known_player in after.known_players), after.room_name)
    )
    new_names = [name for name in names if name not in known]
    games = [
        game_title(game)
        for game, rules in after.house_rules.items()
        if rules and rules != before.house_rules.get(game)
    ]
    saved = [isolated(game.name) for game in after.saved_games if game not in before.saved_games]
    streak, longest = days_in_a_row(after, now), after.daily.longest_streak
    lines = {
        _("Streak"): streak > days_in_a_row(before, now) and _days(streak),
        _("Longest streak"): longest != before.daily.longest_streak and _days(longest),
        _("Daily scores"): rides and _days(len(rides)),
        _("Solo bests"): bests and len(bests),
        _("Names"): new_names and listed(new_names),
        _("House rules"): games and listed(games),
        _("Our games"): saved and listed(saved),
    }
    return {title: str(text) for title, text in lines.items() if text}


def _days(count: int) -> str:
    return ngettext("{n} day", "{n} days", count)
