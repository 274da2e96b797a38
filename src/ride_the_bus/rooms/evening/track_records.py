"""Keeps track of what has happened to each person this evening, for the commentary.

Unlike the figures for awards, track records include computers, and moves that were chosen on
someone's behalf. They use only what everyone has seen, so they cannot give away a hidden card.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ...engine import events
from ...engine.questions import SET_SIZE
from ...engine.view import View
from ..model import PersonId, Room, Tally, TrackRecord
from ..play import sides

TrackRecords = Mapping[PersonId, TrackRecord]


def before_the_game(room: Room) -> dict[PersonId, TrackRecord]:
    """The track records at the deal, for everyone who has played this evening or is playing."""
    earlier = {each: totals.track_record for each, totals in room.evening.totals.items()}
    return dict.fromkeys(room.seats, TrackRecord()) | earlier


def after_the_game(room: Room, view: View) -> dict[PersonId, TrackRecord]:
    records = before_the_game(room)
    for event in (event for entry in view.log() for event in entry.events):
        records.update(changed_by(event, room.seats, records))
    if view.ride is None:
        return records
    riders = [room.seats[at] for at in (view.ride.rider, view.ride.co_driver) if at is not None]
    for seat in view.seats:
        record = records[room.seats[seat]]
        has_walked = room.seats[seat] not in riders
        has_escaped_along = seat == view.ride.co_driver and view.ride.ending == "escaped"
        records[room.seats[seat]] = replace(
            record, walks=record.walks + has_walked, escapes=record.escapes + has_escaped_along
        )
    records.update(_changed_by_sides(room, riders, records))
    return records


def changed_by(
    event: events.Event, seats: Sequence[PersonId], records: TrackRecords
) -> Iterator[tuple[PersonId, TrackRecord]]:
    """The track records that one event changes, with their new values."""

    def one_more(figure: str, seat: int) -> tuple[PersonId, TrackRecord]:
        record = records[seats[seat]]
        return seats[seat], replace(record, **{figure: getattr(record, figure) + 1})

    match event:
        case events.Called(seat=seat, redrawn=False):
            yield seats[seat], _after_a_card(records[seats[seat]], event)
        case events.Boarded(seat=seat) | events.Invited(to=seat):
            yield one_more("rides", seat)
        case events.Ended(ending="escaped", rider=int(seat)):
            yield one_more("escapes", seat)
        case events.Answered(caught=True):
            yield one_more("times_caught", event.claimer)
            yield one_more("bluffs_spotted", event.seat)
        case events.Gave(seat=giver, to=seat):
            record = records[seats[seat]]
            givers = tuple(dict.fromkeys((*record.givers, seats[giver])))
            yield seats[seat], replace(record, givers=givers)


def is_jackpot(called: events.Called) -> bool:
    return called.stage == "trips" and called.right and len(called.cards) == SET_SIZE


def is_near_miss(called: events.Called) -> bool:
    """A crash on the card that would have ended the ride."""
    return called.stops_left == 1 and not (called.right or called.redrawn)


def _after_a_card(record: TrackRecord, called: events.Called) -> TrackRecord:
    """A card that is only flipped is no call, so it neither adds to a run nor ends one."""
    if not called.ask.is_flip:
        record = replace(
            record,
            right_in_a_row=record.right_in_a_row + 1 if called.right else 0,
            wrong_in_a_row=0 if called.right else record.wrong_in_a_row + 1,
        )
    return replace(
        record,
        jackpots=record.jackpots + is_jackpot(called),
        near_misses=record.near_misses + is_near_miss(called),
    )


def _changed_by_sides(
    room: Room, riders: Sequence[PersonId], records: TrackRecords
) -> Iterator[tuple[PersonId, TrackRecord]]:
    taken = room.sides or {}
    against = tuple(person_id for person_id, side in taken.items() if side == "no")
    for rider in riders:
        record = records[rider]
        earlier = record.always_against if record.rides > 1 else against
        yield rider, replace(record, always_against=tuple(it for it in earlier if it in against))
    if right := sides.right_side(room):
        for person_id, side in taken.items():
            record = records[person_id]
            yield person_id, replace(record, sides=record.sides + Tally(1, int(side == right)))
