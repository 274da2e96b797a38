"""Chooses what the commentary says about the evening at this moment, if anything.

A remark is a fact with its figure, and `ui/words/commentary.py` turns it into a sentence. Remarks
are worked out from the log and the track records, so every screen of a room says the same and
nothing is stored.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ...engine import events
from ...engine.view import View
from ..model import PersonId, Room, Side, Tally
from . import standings, track_records
from .track_records import TrackRecords

Topic = Literal[
    # After a move
    "lucky-run",
    "unlucky-run",
    "run-of-misses-ends",
    "near-miss",
    "jackpot-again",
    "payback",
    "spots-bluffs",
    "caught-again",
    "rides-again",
    "first-ride",
    "escapes-again",
    "first-escape",
    # When the sides are shown
    "all-for",
    "all-against",
    "alone-for",
    "alone-against",
    "sure-side-for",
    "sure-side-against",
    # Between games
    "lead-lost",
    "always-against",
    "always-right",
    "always-rode",
    "never-rode",
    "good-advice",
    "leads",
]

_LONG_RUN = 5
_LONG_RUN_OF_MISSES = 4
# How many times something has to have happened to count as happening again, or often.
_AGAIN = 2
_OFTEN = 3
# Each screen replays the log, so the commentary stops after this many moves to bound its cost.
_LONGEST_GAME = 2000


class Remark(NamedTuple):
    topic: Topic
    about: PersonId
    figure: int = 0
    other: PersonId | None = None


def during_the_game(room: Room, view: View, *, shows_the_bus: bool) -> Remark | None:
    """The remark about the newest move, if there is one. A topic comes up only once in a game.

    The screen can stay for a while on the move that settled who rides, so the ride is not mentioned
    until the screen `shows_the_bus`. A solo ride has no commentary.
    """
    if len(room.seats) < 2 or view.version > _LONGEST_GAME:
        return None
    records, used = track_records.before_the_game(room), set[Topic]()
    newest = _opening(room)
    for entry in view.log():
        is_play = entry.move.name not in ("join", "leave") and not entry.stage.plays_itself
        if is_play and not entry.follows:
            newest = None
        for event in entry.events:
            if isinstance(event, events.Boarded):
                if not shows_the_bus:
                    return newest
                newest = None
            earlier, records = records, dict(records)
            records.update(track_records.changed_by(event, room.seats, earlier))
            for remark in _about(event, room.seats, earlier, records):
                if remark.topic not in used:
                    used.add(remark.topic)
                    newest = remark
    return _about_the_sides(room, view, records) or newest


def between_games(room: Room) -> list[Remark]:
    """The remarks about the evening's finished games, in the order in which to say them.

    A change of leader comes first. The others stay true for several games, so they take turns.
    """
    present = {person.id for person in room.present}
    lasting = [each for each in _lasting(room) if {each.about, each.other} - {None} <= present]
    turn = room.evening.games % len(lasting) if lasting else 0
    leader, earlier = standings.sole_leader(room.evening), room.evening.earlier_leader
    is_lead_lost = leader in present and earlier in present and leader != earlier
    news = [Remark("lead-lost", leader, 0, earlier)] if is_lead_lost and leader is not None else []
    return news + lasting[turn:] + lasting[:turn]


def _opening(room: Room) -> Remark | None:
    """The remark that a game opens with, before anyone has moved.

    On a tour the map has just shown the first of `between_games`, so that one is skipped. With
    nothing else to say it names the leader, whom a game's screens do not otherwise show.
    """
    if unsaid := between_games(room)[1 if room.tour else 0 :]:
        return unsaid[0]
    ranked = standings.ranked(room, room.evening)
    lead = ranked[0].totals.tickets - ranked[1].totals.tickets if len(ranked) > 1 else 0
    return Remark("leads", ranked[0].person.id, lead) if lead else None


def _about(
    event: events.Event, seats: Sequence[PersonId], earlier: TrackRecords, now: TrackRecords
) -> Iterator[Remark]:
    """The remarks that an event allows. The most remarkable comes last, as the last one is said."""
    match event:
        case events.Called(seat=seat, redrawn=False):
            yield from _about_a_card(event, seats[seat], earlier, now)
        case events.Gave(seat=seat, to=to) if seats[to] in earlier[seats[seat]].givers:
            yield Remark("payback", seats[seat], 0, seats[to])
        case events.Answered(caught=True, seat=seat, claimer=claimer):
            if (spotted := now[seats[seat]].bluffs_spotted) >= _AGAIN:
                yield Remark("spots-bluffs", seats[seat], spotted)
            if (caught := now[seats[claimer]].times_caught) >= _AGAIN:
                yield Remark("caught-again", seats[claimer], caught)
        case events.Boarded(seat=seat) | events.Invited(to=seat):
            record = now[seats[seat]]
            if record.rides >= _AGAIN:
                yield Remark("rides-again", seats[seat], record.rides)
            elif record.walks >= _AGAIN:
                yield Remark("first-ride", seats[seat], record.walks)
        case events.Ended(ending="escaped", rider=int(seat)):
            record = now[seats[seat]]
            if record.escapes >= _AGAIN:
                yield Remark("escapes-again", seats[seat], record.escapes)
            elif record.rides >= _AGAIN:
                yield Remark("first-escape", seats[seat], record.rides)


def _about_a_card(
    called: events.Called, caller: PersonId, earlier: TrackRecords, now: TrackRecords
) -> Iterator[Remark]:
    record, misses_before = now[caller], earlier[caller].wrong_in_a_row
    if not called.ask.is_flip:
        if record.right_in_a_row >= _LONG_RUN:
            yield Remark("lucky-run", caller, record.right_in_a_row)
        if record.wrong_in_a_row >= _LONG_RUN_OF_MISSES:
            yield Remark("unlucky-run", caller, record.wrong_in_a_row)
        if called.right and misses_before >= _LONG_RUN_OF_MISSES:
            yield Remark("run-of-misses-ends", caller, misses_before)
    if track_records.is_near_miss(called) and record.near_misses >= _AGAIN:
        yield Remark("near-miss", caller, record.near_misses)
    if track_records.is_jackpot(called) and record.jackpots >= _AGAIN:
        yield Remark("jackpot-again", caller, record.jackpots)


def _about_the_sides(room: Room, view: View, records: TrackRecords) -> Remark | None:
    """A remark about the sides, from when they are shown until the bus's first card."""
    taken = room.sides
    has_set_off = any(entry.called and entry.called.stage == "bus" for entry in view.latest())
    if not taken or view.ride is None or has_set_off or view.outcome:
        return None
    rider = room.seats[view.ride.rider]
    people_by_side: dict[Side, list[PersonId]] = {"yes": [], "no": []}
    for person_id, side in taken.items():
        people_by_side[side].append(person_id)
    surest = max(taken, key=lambda person_id: _if_always_right(records[person_id].sides))
    if (times := _if_always_right(records[surest].sides)) >= _AGAIN:
        is_for = taken[surest] == "yes"
        return Remark("sure-side-for" if is_for else "sure-side-against", surest, times, rider)
    if len(taken) < _OFTEN:
        return None
    match people_by_side["yes"], people_by_side["no"]:
        case _, []:
            return Remark("all-for", rider, len(taken))
        case [], _:
            return Remark("all-against", rider, len(taken))
        case [alone], _:
            return Remark("alone-for", alone, 0, rider)
        case _, [alone]:
            return Remark("alone-against", alone, 0, rider)
    return None


def _lasting(room: Room) -> Iterator[Remark]:
    """The remarks that stay true from one game to the next."""
    ranked = standings.ranked(room, room.evening)
    for _place, person, totals in ranked:
        record = totals.track_record
        if record.rides >= _AGAIN and record.always_against:
            yield Remark("always-against", person.id, record.rides, record.always_against[0])
        elif record.rides >= _AGAIN and not record.walks:
            yield Remark("always-rode", person.id, record.rides)
        if (times := _if_always_right(record.sides)) >= _AGAIN:
            yield Remark("always-right", person.id, times)
        if (times := _if_always_right(totals.guesses)) >= _OFTEN:
            yield Remark("good-advice", person.id, times)
    on_foot = [each for each in ranked if not each.totals.track_record.rides]
    if len(on_foot) == 1 and (walks := on_foot[0].totals.track_record.walks) >= _OFTEN:
        yield Remark("never-rode", on_foot[0].person.id, walks)


def _if_always_right(tally: Tally) -> int:
    """The number of attempts if every one of them was right, and otherwise 0."""
    return tally.made if tally.right == tally.made else 0
