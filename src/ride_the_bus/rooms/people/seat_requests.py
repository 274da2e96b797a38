"""Moving a seat to another browser.

While the seat's own phone is there, only that phone can approve. If it is away the host approves,
everyone is told, and the earlier phone can take the seat back if it ever returns.
"""

from dataclasses import replace

from ...engine.errors import IllegalMove, translatable
from ...engine.players import MAX_SEATS
from ..errors import NotYours
from ..model import Handover, Person, PersonId, Phone, Room, SeatRequest
from . import hosting, notices, roster


def ask(room: Room, device: str, person_id: PersonId | None) -> Room:
    """Ask for a person's seat or, with None, to watch a locked room as a table view."""
    shared, request = room.require_shared(), SeatRequest(device, person_id)
    if not _can_be_granted(room, request):
        raise IllegalMove(translatable("That player is no longer at the table."))
    room = notices.withdraw_refusals(room, device)
    others = [other for other in shared.requests if other.device != device]
    # A seat has one request at a time, so that nobody is asked the same question twice.
    kept = [other for other in others if other.person != person_id][1 - MAX_SEATS :]
    room = notices.notify(room, "lapsed", *(other.device for other in others if other not in kept))
    return _with_requests(room, *kept, request)


def cancel(room: Room, device: str) -> Room:
    return _with_requests(room, *(each for each in _requests(room) if each.device != device))


def request_of(room: Room, device: str) -> SeatRequest | None:
    return next((request for request in _requests(room) if request.device == device), None)


def to_answer(room: Room, device: str) -> list[SeatRequest]:
    """The requests that wait for this device's answer, the oldest first."""
    return [request for request in _requests(room) if _may_answer(room, device, request)]


def own_phone(room: Room, request: SeatRequest) -> str | None:
    """The phone that holds the requested seat, or None if that phone is away or has left."""
    person = None if request.person is None else room.person(request.person)
    is_heard = person is not None and not person.has_left and person.device not in room.away
    return person.device if person and is_heard else None


def answer(room: Room, device: str, name: str, *, is_granted: bool) -> Room:
    """Grant or decline the request called `name`. One that is no longer open is ignored."""
    room.require_inside(device)
    request = next((request for request in _requests(room) if request.name == name), None)
    if request is None:
        return room
    if not _may_answer(room, device, request):
        raise NotYours(translatable("That request is not yours to answer."))
    room = cancel(room, request.device)
    if not is_granted:
        return notices.notify(room, "declined", request.device)
    if request.person is None:
        shared = room.require_shared()
        table_views = (*shared.table_views, request.device)[-MAX_SEATS:]
        return replace(room, access=replace(shared, table_views=table_views))
    return _grant_seat(room, device, room.person(request.person), request.device)


def handover_from(room: Room, device: str) -> Handover | None:
    """The handover that took a seat from this device, if the device has yet to answer it."""
    handovers = room.shared.handovers if room.shared else ()
    return next((each for each in handovers if each.earlier_device == device), None)


def settle(room: Room, device: str, person_id: PersonId, *, takes_back: bool) -> Room:
    """Take the earlier phone's answer to a handover: it agrees, or it takes its seat back."""
    shared, handover = room.require_shared(), handover_from(room, device)
    if handover is None or handover.person != person_id:
        return room
    at = shared.handovers.index(handover)
    later = shared.handovers[at + 1 :]
    if takes_back:
        # Whoever held the seat after this phone never had a right to it.
        later = tuple(each for each in later if each.person != person_id)
    room = replace(room, access=replace(shared, handovers=shared.handovers[:at] + later))
    if not takes_back:
        return room
    person = room.person(person_id)
    if person.device and not person.has_left:
        room = notices.notify(room, "moved", person.device)
    return _moved(room, person, device)


def without_lapsed(room: Room) -> Room:
    """Drop the requests and handovers that no longer make sense. A request's sender is told."""
    if room.shared is None or not (room.shared.requests or room.shared.handovers):
        return room
    shared = room.shared
    waiting = [request for request in shared.requests if request.device not in room.phones]
    requests = tuple(request for request in waiting if _can_be_granted(room, request))
    handovers = tuple(
        handover
        for handover in shared.handovers
        if not room.person(handover.person).is_barred
        and room.person(handover.person).device != handover.earlier_device
    )
    room = replace(room, access=replace(shared, requests=requests, handovers=handovers))
    return notices.notify(
        room, "lapsed", *(each.device for each in waiting if each not in requests)
    )


def without_old_news(room: Room) -> Room:
    """The news of a handover is for the phones in the room, until the handover is settled."""
    unsettled = [handover.person for handover in room.shared.handovers] if room.shared else []
    kept = tuple(
        notice
        for notice in room.notices
        if notice.kind != "handed-over"
        or (notice.about in unsettled and notice.device in room.phones)
    )
    return room if kept == room.notices else replace(room, notices=kept)


def _grant_seat(room: Room, approver: str, person: Person, device: str) -> Room:
    assert person.device
    if approver == person.device and person is room.owner:
        hosting.require_may_give_room_away(room, approver)
    if approver == person.device or person.has_left:
        return _moved(room, person, device)
    shared = room.require_shared()
    is_in_doubt = person is room.owner and approver not in room.screens
    # The first phone to lose a seat always keeps its say, and so does the latest.
    first = next((each for each in shared.handovers if each.person == person.id), None)
    kept = (each for each in shared.handovers if each.person != person.id or each == first)
    handovers = (*kept, Handover(person.id, person.device, is_in_doubt))
    room = _moved(replace(room, access=replace(shared, handovers=handovers)), person, device)
    others = (phone for phone in room.phones if phone not in (approver, device))
    return notices.notify(room, "handed-over", *others, about=person.id)


def _moved(room: Room, person: Person, device: str) -> Room:
    if person.has_left:
        roster.require_free_place(room)
        return roster.deal_in(roster.returned(room, device, person), person.id)
    room = room.with_person(replace(person, control=Phone(device)))
    shared = room.require_shared()
    away = tuple(phone for phone in shared.away if phone in room.phones and phone != device)
    return replace(room, access=replace(shared, away=away))


def _may_answer(room: Room, device: str, request: SeatRequest) -> bool:
    phone = own_phone(room, request)
    return device != request.device and (device == phone if phone else room.is_host(device))


def _can_be_granted(room: Room, request: SeatRequest) -> bool:
    if request.person is None:
        return not room.may_see(request.device) and not room.is_barred(request.device)
    person = next((each for each in room.people if each.id == request.person), None)
    if person is None or person.is_computer:
        return False
    # Someone who left with no standing is about to be forgotten.
    is_remembered = person.is_barred or person.id in (*room.evening.totals, *room.seats)
    return is_remembered if person.has_left else person in room.present


def _requests(room: Room) -> tuple[SeatRequest, ...]:
    return room.shared.requests if room.shared else ()


def _with_requests(room: Room, *requests: SeatRequest) -> Room:
    return replace(room, access=replace(room.require_shared(), requests=requests))
