"""The notices and questions that a room shows to one device, above whatever page it is on."""

from typing import NamedTuple

from ..engine.errors import translatable
from ..rooms.model import Notice, NoticeKind, Person, Room
from ..rooms.people import seat_requests
from ..rooms.play import turns
from .words.isolates import isolated
from .words.labels import evening_labels, person_labels
from .words.language import _, ngettext
from .words.numbers import listed

# More names would bury a small screen. The list of players marks every one.
_MOST_NAMED = 3
_NOTICES: dict[NoticeKind, str] = {
    "declined": translatable("Your request was declined."),
    "handed-over": translatable("The host has given the seat of {name} to another phone."),
    "host": translatable("You are now the host."),
    "lapsed": translatable("Your request has lapsed. You can ask again."),
    "moved": translatable("Your seat has moved to another phone."),
    "removed": translatable("The host has removed you from this room."),
    "rewound": translatable("The server lost the last few moves. Play goes on from here."),
}


class Question(NamedTuple):
    text: str
    person: Person | None
    yes: str
    no: str
    fields: dict[str, object]
    """What both answers submit."""


class Banners(NamedTuple):
    notices: list[str]
    """News that is shown until it is acknowledged."""
    status: list[str]
    """Facts that are shown above the game for as long as they are true."""
    question: Question | None
    """The oldest open question. Showing one at a time keeps them from hiding the game."""
    waiting: str
    """What to tell a device whose request for a seat has not been answered yet."""
    played_for: Person | None
    """Someone on this device whose seat the host or a computer is playing."""
    is_awaited: bool
    """The game waits for this device, which is on another page."""


def banners_for(room: Room, device: str, *, covers_game: bool) -> Banners | None:
    """None if there is nothing to show. `covers_game` means that another page is open."""
    mine = room.people_on(device)
    banners = Banners(
        [_notice(room, notice) for notice in room.notices if notice.device == device],
        _status(room, mine) if room.may_see(device) and not covers_game else [],
        _about_own_seat(room, device) or _about_request(room, device),
        _waiting(room, device),
        next((person for person in mine if person.cpu or person.is_covered), None),
        covers_game and room.shared is not None and turns.is_awaited(room, device),
    )
    return banners if any(banners) else None


def _notice(room: Room, notice: Notice) -> str:
    name = "" if notice.about is None else evening_labels(room).get(notice.about, "?")
    return _(_NOTICES[notice.kind], name=name)


def _about_own_seat(room: Room, device: str) -> Question | None:
    handover = seat_requests.handover_from(room, device)
    if handover is None:
        return None
    person = room.person(handover.person)
    text = _(
        "While you were away, the seat of {name} went to another phone. Was that you?",
        name=isolated(person.name),
    )
    fields = {"do": "settle", "person": person.id}
    return Question(text, person, _("That was me"), _("Take the seat back"), fields)


def _about_request(room: Room, device: str) -> Question | None:
    request = next(iter(seat_requests.to_answer(room, device)), None)
    if request is None:
        return None
    person = None if request.person is None else room.person(request.person)
    name = person and evening_labels(room)[person.id]
    if person is None:
        text = _("A screen asks to show the table view.")
    elif person.has_left:
        text = _("Someone asks to come back as {name}.", name=name)
    elif person.device == device:
        text = _("Another phone asks for the seat of {name}. Move it there?", name=name)
    else:
        text = _("{name} is offline, and another phone asks for that seat.", name=name)
    fields: dict[str, object] = {"do": "answer", "request": request.name}
    return Question(text, person, _("Approve"), _("Decline"), fields)


def _waiting(room: Room, device: str) -> str:
    request = seat_requests.request_of(room, device)
    if request is None:
        return ""
    if seat_requests.own_phone(room, request):
        return _("Approve this on your earlier phone. If that is gone, the host is asked shortly.")
    return _("Waiting for the host to let you in…")


def _status(room: Room, mine: tuple[Person, ...]) -> list[str]:
    lines, names = [], person_labels(room)
    dropped = [people[0] for people in map(room.people_on, room.away) if people]
    if len(dropped) > _MOST_NAMED:
        lines.append(ngettext("{n} phone is offline.", "{n} phones are offline.", len(dropped)))
    elif dropped:
        who = listed(names[person.id] for person in dropped)
        lines.append(
            ngettext("{names} is offline.", "{names} are offline.", len(dropped), names=who)
        )
    if room.owner and room.host and room.host != room.owner.device:
        lines.append(_("{name} stands in as host.", name=names[room.people_on(room.host)[0].id]))
    waiting = (person for person in mine if room.seat_of(person) is None and not person.sits_out)
    if room.game and (late := [names[person.id] for person in waiting]):
        lines.append(_("Dealt into the next game: {names}.", names=listed(late)))
    return lines
