"""The drawers behind the lobby: one person, a new player, another game, and the options."""

from ...rooms.evening import standings
from ...rooms.model import Room
from ..links import room_path
from ..request import Accepted, Page
from ..viewer import Viewer
from ..words.isolates import isolated
from ..words.language import _
from .games import offers
from .menu import drawer
from .people import roster_for


def show_person(viewer: Viewer, room: Room) -> Page | Accepted:
    """Someone's name, face and sips, and what else this device may do about them."""
    roster, asked = roster_for(room, viewer.device), viewer.fields.get("person")
    listed = next((each for each in roster.people if str(each.person.id) == asked), None)
    if listed is None or not (listed.is_mine or room.is_host(viewer.device)):
        return viewer.accepted(room_path(room))
    return drawer(
        viewer,
        room,
        "person",
        isolated(listed.person.name),
        roster=roster,
        listed=listed,
        wearers={each.person.face: each.name for each in roster.people if each is not listed},
    )


def show_add(viewer: Viewer, room: Room) -> Page | Accepted:
    if not room.is_in(viewer.device):
        return viewer.accepted(room_path(room))
    return drawer(viewer, room, "add", _("Add a player"), roster=roster_for(room, viewer.device))


def show_games(viewer: Viewer, room: Room) -> Page | Accepted:
    if room.game or room.tour or not room.is_host(viewer.device):
        return viewer.accepted(room_path(room))
    # A shared room with one person in it is still filling up, so estimate for two.
    players = max(len(room.line_up), 2 if room.shared else 1)
    games = offers(viewer, room, players)
    return drawer(viewer, room, "games", _("Next game"), offers=games, players=players)


def show_options(viewer: Viewer, room: Room) -> Page | Accepted:
    if room.game or not room.is_host(viewer.device):
        return viewer.accepted(room_path(room))
    return drawer(viewer, room, "options", _("Options"), can_end=standings.can_end(room))
