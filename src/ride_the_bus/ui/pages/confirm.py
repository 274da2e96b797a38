"""The page that asks "Are you sure?" before anything that cannot be undone."""

from collections.abc import Mapping
from typing import NamedTuple

from ...rooms.evening import standings
from ...rooms.model import Person, Room
from ...rooms.people.hosting import may_give_room_away
from ..links import linked, main_path, room_path, way_back
from ..request import Accepted, Page
from ..viewer import Viewer
from ..words.labels import person_labels
from ..words.language import _
from .menu import drawer


class Question(NamedTuple):
    title: str
    consequence: str
    yes: str


def ask_first(viewer: Viewer, room: Room) -> str | None:
    """The path of the page that asks about this form. None if it is harmless or was confirmed."""
    fields = viewer.fields
    if "sure" in fields or _question(viewer, room, viewer.request.path) is None:
        return None
    asked = _asked_for(fields) | {"number": str(room.number)}
    return linked(room_path(room, "confirm"), **asked, back=viewer.request.path)


def show(viewer: Viewer, room: Room) -> Page | Accepted:
    """Ask the question, unless another game has been dealt since it came up."""
    back = way_back(viewer.fields)
    question = _question(viewer, room, back)
    if question is None or viewer.fields.get("number") != str(room.number):
        return viewer.accepted(main_path(room, back))
    asked = _asked_for(viewer.fields)
    return drawer(viewer, room, "confirm", question.title, question=question, asked=asked)


def _asked_for(fields: Mapping[str, str]) -> dict[str, str]:
    kept = ("do", "move", "person", "remove", "stops")
    return {name: fields[name] for name in kept if name in fields}


def _question(viewer: Viewer, room: Room, asked_on: str) -> Question | None:
    fields, is_in_room = viewer.fields, asked_on.startswith("/play")
    unfinished = _("The game in progress will count for nothing.")
    cleared = _("Everyone's tickets and totals go back to 0.")
    match fields.get("move") or fields.get("do") or ("remove" if "remove" in fields else ""):
        case "stop" if room.in_play:
            return Question(_("Stop the bus?"), _("This ends the game."), _("Stop the bus"))
        case "lobby" if room.in_play:
            again = _("This stop will be offered again.") if room.tour else ""
            return Question(_("End this game?"), f"{unfinished} {again}", _("End this game"))
        case "end-tour" if room.tour:
            rest = _("The stops that are left will not be played. Tickets are kept.")
            consequence = f"{unfinished} {rest}" if room.in_play else rest
            return Question(_("End the tour?"), consequence, _("End the tour"))
        case "tour" if (is_in_room or not room.shared) and standings.so_far(room).totals:
            return Question(_("Start a tour?"), cleared, _("Start the tour"))
        case "deal" | "tour" | "duel" | "room" | "own-phones" | "television" if (
            _is_waiting(room, viewer.device) and not is_in_room
        ):
            lost = _("Your tour will not be finished.") if room.tour else unfinished
            consequence = _("The others will be left waiting for you.") if room.shared else lost
            return Question(_("Start a new game?"), consequence, _("New game"))
        case "evening":
            return Question(_("Start a new evening?"), cleared, _("New evening"))
        case "host" if may_give_room_away(room, viewer.device) and (
            person := _person_named(viewer, room)
        ):
            title = _("Give the room to {name}?", name=person_labels(room)[person.id])
            return Question(title, _("Only they can give it back."), _("Make host"))
        case "remove":
            return _about_removing(viewer, room)
    return None


def _is_waiting(room: Room, device: str) -> bool:
    """Whether a game or a tour is under way, or other phones would be left waiting for this one."""
    has_company = any(phone != device for phone in room.phones)
    is_needed = room.is_host(device) or not (room.game or room.shows_podium)
    return room.in_play or room.tour is not None or (has_company and is_needed)


def _person_named(viewer: Viewer, room: Room) -> Person | None:
    named = viewer.fields.get("person") or viewer.fields.get("remove")
    return next((person for person in room.present if str(person.id) == named), None)


def _about_removing(viewer: Viewer, room: Room) -> Question | None:
    person = _person_named(viewer, room)
    if person is None:
        return None
    loses_seat = room.in_play and room.seat_of(person) is not None
    consequence = _("The seat in this game is lost.") if loses_seat else ""
    name = person_labels(room)[person.id]
    if person is room.owner and not may_give_room_away(room, viewer.device):
        consequence += " " + _("They keep the room, and play again when they are back.")
        return Question(_("Sit {name} out?", name=name), consequence, _("Sit out"))
    if person.device:
        consequence += " " + _("Tickets are kept for anyone who comes back.")
    if room.shared and room.people_on(viewer.device) == (person,):
        return Question(_("Leave the room?"), consequence, _("Leave the room"))
    return Question(_("Remove {name}?", name=name), consequence, _("Remove"))
