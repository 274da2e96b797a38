"""The evening's totals and ranking.

Totals belong to people and not to seats, and include those of people who have left.
"""

from dataclasses import replace
from typing import NamedTuple

from ...analysis.feats import feats_in
from ...engine.view import View
from ..model import Evening, Person, PersonId, Room, Tally, Totals
from ..play import sides
from . import track_records


class Standing(NamedTuple):
    place: int
    """Counted from 1. People with equal tickets share a place."""
    person: Person
    totals: Totals


def so_far(room: Room) -> Evening:
    """The evening, including the tickets and scores of the game on screen if that game counts."""
    view = _game_that_counts(room)
    if view is None:
        return room.evening
    totals, ranks = dict(room.evening.totals), view.ranks
    for seat, person_id in enumerate(room.seats):
        before, score = totals.get(person_id, Totals()), view.players[seat].score
        beaten = sum(rank > ranks[seat] for rank in ranks.values()) if seat in ranks else 0
        after = replace(before, tickets=before.tickets + beaten * room.evening.ticket_factor)
        if view.rules.kind.scores == "points":
            totals[person_id] = replace(after, points=after.points + score)
        else:
            totals[person_id] = replace(after, penalties=after.penalties + score)
    for person_id, won in sides.winnings(room).items():
        before = totals[person_id]
        totals[person_id] = replace(before, tickets=before.tickets + won)
    return replace(room.evening, games=room.evening.games + 1, totals=totals)


def with_game_put_away(room: Room) -> Evening:
    """The evening to store when the game on screen is put away.

    This is `so_far` plus the figures for awards and commentary, which are left until now because
    they take a pass over the whole log. A tour moves on only after a game that counts, so an
    abandoned stop is offered again.
    """
    view, playing = _game_that_counts(room), room.playing
    if view is None or playing is None:
        return room.evening
    evening = so_far(room)
    totals = dict(evening.totals)
    seats = zip(playing.seats, view.players, feats_in(view, playing.proxies), strict=True)
    for person_id, player, feats in seats:
        if not player.cpu:
            totals[person_id] = replace(
                totals[person_id], feats=totals[person_id].feats.then(feats)
            )
    records = track_records.after_the_game(room, view)
    for person_id, before in totals.items():
        guesses = before.guesses + playing.guess_tallies.get(person_id, Tally())
        totals[person_id] = replace(before, guesses=guesses, track_record=records[person_id])
    evening = replace(evening, earlier_leader=sole_leader(room.evening))
    return replace(evening, totals=totals, tour=room.tour and room.tour.after("played"))


def ranked(room: Room, evening: Evening) -> list[Standing]:
    """Everyone who has played in that evening of the room, the most tickets first."""
    played = [(each, evening.totals[each.id]) for each in room.people if each.id in evening.totals]
    played.sort(key=lambda pair: -pair[1].tickets)
    tickets = [totals.tickets for _person, totals in played]
    return [Standing(tickets.index(totals.tickets) + 1, each, totals) for each, totals in played]


def sole_leader(evening: Evening) -> PersonId | None:
    most = max((totals.tickets for totals in evening.totals.values()), default=0)
    leaders = [each for each, totals in evening.totals.items() if totals.tickets == most]
    return leaders[0] if len(leaders) == 1 else None


def can_end(room: Room) -> bool:
    """Whether a podium can be shown: no game is in play, and at least two people have totals."""
    return not room.in_play and len(so_far(room).totals) > 1


def _game_that_counts(room: Room) -> View | None:
    """The game on screen, if it counts for the evening: it is finished, and not a solo ride."""
    view = room.view() if len(room.seats) > 1 else None
    return view if view and view.outcome and view.outcome.ending != "abandoned" else None
