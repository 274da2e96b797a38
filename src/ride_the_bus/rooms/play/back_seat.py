"""While one player calls alone, the others may make the same call. No score or card is touched."""

from dataclasses import replace

from ...engine.errors import IllegalMove, translatable
from ...engine.game import Game
from ..errors import NotYours
from ..model import Moment, Person, Room


def passenger(room: Room, device: str) -> Person | None:
    """The person at this device, if they can call from the back seat now."""
    mine, game = room.people_on(device), room.game
    if not (room.code and mine and game) or game.choosers or game.hides_hands or game.turn is None:
        return None
    ask = game.ask
    is_a_choice = ask is not None and len(ask.calls) > 1
    return mine[0] if is_a_choice and room.person_at(game.turn) not in mine else None


def back(room: Room, device: str, moment: Moment, call: str) -> Room:
    room.require_moment(moment)
    person = passenger(room, device)
    if person is None or room.game is None or room.game.ask is None:
        raise NotYours(translatable("Only those who wait can guess at a call."))
    if call not in room.game.ask.calls:
        raise IllegalMove(translatable("That is no answer to this question."))
    return room if call == person.backs else room.with_person(person._replace(backs=call))


def settled(room: Room, game: Game) -> tuple[Person, ...]:
    """The people after the game's last move. A call that no card decided lapses."""
    called = game.last.called if game.last else None
    winners = called.ruling.winners if called else None

    def settle(person: Person) -> Person:
        if not person.backs or winners is None:
            return person._replace(backs="", backed="")
        return person._replace(
            backs="",
            backed=person.backs,
            back_calls=person.back_calls + 1,
            back_wins=person.back_wins + (person.backs in winners),
        )

    return tuple(settle(each) if each.backs or each.backed else each for each in room.people)


def with_game_counted(person: Person) -> Person:
    calls, wins = evening_tally(person)
    return put_away(person)._replace(earlier_back_calls=calls, earlier_back_wins=wins)


def put_away(person: Person) -> Person:
    return person._replace(backs="", backed="", back_calls=0, back_wins=0)


def evening_tally(person: Person) -> tuple[int, int]:
    """How many calls they have made from the back seat, and how many were right."""
    return (
        person.earlier_back_calls + person.back_calls,
        person.earlier_back_wins + person.back_wins,
    )


def cleared(room: Room) -> Room:
    people = (each._replace(earlier_back_calls=0, earlier_back_wins=0) for each in room.people)
    return replace(room, people=tuple(people))
