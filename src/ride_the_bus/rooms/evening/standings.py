"""The evening: the games that one table plays in a row. It belongs to people, not seats."""

from collections.abc import Iterable
from dataclasses import replace

from ...analysis.feats import Feats, feats_in
from ...engine.view import View
from ..model import Person, Room
from ..play.back_seat import put_away, with_game_counted

Standings = list[tuple[int, Person]]
"""People with their places, the most tickets first. Equals share a place."""


def games_played(room: Room) -> int:
    return room.earlier_games + (_game_that_counts(room) is not None)


def people_with_totals(room: Room) -> tuple[Person, ...]:
    """Every person, with the room's game added to their totals if it was played to its end."""
    view = _game_that_counts(room)
    if view is None:
        return room.people
    people, ranks = {person.id: person for person in room.people}, view.ranks
    for seat, person_id in enumerate(room.seats):
        person, score = people[person_id], view.players[seat].score
        beaten = sum(rank > ranks[seat] for rank in ranks.values()) if seat in ranks else 0
        person = person._replace(tickets=person.tickets + beaten)
        if view.rules.kind.scores == "points":
            people[person_id] = person._replace(points=person.points + score)
        else:
            people[person_id] = person._replace(penalties=person.penalties + score)
    return tuple(people.values())


def people_after_game(room: Room) -> tuple[Person, ...]:
    """With their feats too. Those take the whole log, so they wait until the game is put away."""
    people, view = {each.id: each for each in people_with_totals(room)}, _game_that_counts(room)
    for person_id, feats in zip(room.seats, feats_in(view) if view else (), strict=False):
        people[person_id] = people[person_id]._replace(feats=people[person_id].feats.then(feats))
    return tuple(map(with_game_counted if view else put_away, people.values()))


def standings(room: Room) -> Standings:
    return ranked(person for person in people_with_totals(room) if not person.gone)


def ranked(people: Iterable[Person]) -> Standings:
    best_first = sorted(people, key=lambda person: -person.tickets)
    tickets = [person.tickets for person in best_first]
    return [(tickets.index(person.tickets) + 1, person) for person in best_first]


def can_end(room: Room) -> bool:
    return not room.in_play and games_played(room) > 0 and len(room.present) > 1


def cleared(room: Room) -> Room:
    people = (m._replace(tickets=0, penalties=0, points=0, feats=Feats()) for m in room.people)
    return replace(room, people=tuple(people), earlier_games=0)


def _game_that_counts(room: Room) -> View | None:
    view = room.view()
    return view if view and view.outcome and view.outcome.ending != "abandoned" else None
