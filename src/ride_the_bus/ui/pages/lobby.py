"""The lobby, where a room waits for the deal."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from ...rooms.model import Room
from ..viewer import Frame, Viewer
from ..words.default_names import as_typed
from ..words.descriptions import description_of
from ..words.language import _, explain
from .people import invitation, people_in
from .rules.forecast import forecast, refusal, warnings
from .rules.page import heading


class NextGame(NamedTuple):
    title: str
    description: str
    details: str
    can_deal: bool
    warning: str
    """For the host: why it cannot be dealt, or else what to think about first."""


def draw(viewer: Viewer, room: Room, on_table: bool) -> tuple[Markup, Frame]:
    mine, frame = room.people_on(viewer.device), _frame(room)
    own = mine[0] if room.shared and len(mine) == 1 and not on_table else None
    # Whoever opened the room has not been asked for a name yet.
    is_nameless = own and own == room.owner and not (room.number or as_typed(own.player))
    main = viewer.part(
        "pages/lobby.html",
        title=frame.title,
        room=room,
        on_table=on_table,
        is_host=room.is_host(viewer.device),
        own=own,
        is_nameless=is_nameless,
        invitation=invitation(viewer, room),
        people=people_in(room, viewer.device),
        next=next_game(viewer, room),
    )
    return main, frame


def draw_bus_stop(viewer: Viewer, room: Room) -> tuple[Markup, Frame]:
    """The lobby as the table view shows it."""
    main = viewer.part(
        "pages/bus_stop.html",
        room=room,
        is_host=room.code is not None and room.is_host(viewer.device),
        invitation=invitation(viewer, room),
        people=people_in(room, ""),
        next=next_game(viewer, room),
    )
    return main, _frame(room)._replace(waits=True)


def next_game(viewer: Viewer, room: Room) -> NextGame:
    variant, is_alone = room.settings.variant, room.shared is None and len(room.line_up) == 1
    fault = refusal(room) if room.is_host(viewer.device) else None
    return NextGame(
        heading(variant, viewer.memory.usual_rules(variant)),
        description_of(room.next_rules, alone=is_alone),
        " ".join([forecast(room), *_options(room)]),
        fault is None,
        explain(fault) if fault and room.line_up else " ".join(warnings(room)),
    )


def _options(room: Room) -> Iterator[str]:
    """Sentences about the host's Options that everyone should know before the deal."""
    rules, settings = room.next_rules, room.settings
    if rules.order == "together" and len(room.line_up) > 1:
        yield _("All choose together, then the cards turn.")
    if rules.unit == "sips" and settings.sip_cap:
        yield _("Past {count} sips in a game, the rest count as points.", count=settings.sip_cap)
    if settings.clock:
        yield _("The clock gives {count} seconds for each choice.", count=settings.clock)


def _frame(room: Room) -> Frame:
    title = _("Lobby") if room.code else _("Next game")
    return Frame(title, room.rules, room, f"lobby {room.number}")
