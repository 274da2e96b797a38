"""The back seat: while someone else has to call a card, those who wait may guess it too.

Guesses change no score or card. Everyone sees them as they are made, so they work as advice, and
there are none in a game with hidden hands. When several seats call at once, the guess is about the
first of them, whose turn it is.
"""

from collections.abc import Mapping
from dataclasses import replace

from ...engine.errors import IllegalMove, translatable
from ...engine.game import Game
from ..errors import NotYours
from ..model import Moment, Person, PersonId, Playing, Room, Tally


def passenger(room: Room, device: str) -> Person | None:
    """The person at this device, if they can guess from the back seat now."""
    mine, game = room.people_on(device), room.game
    if not (room.shared and mine and game) or game.hides_hands or game.turn is None:
        return None
    if room.step.is_taking_sides:
        return None
    is_a_choice = game.ask is not None and len(game.ask.calls) > 1
    is_asked = any(room.person_at(seat) in mine for seat in game.choosers or (game.turn,))
    return mine[0] if is_a_choice and not is_asked else None


def guess(room: Room, device: str, moment: Moment, call: str) -> Room:
    room.require_moment(moment)
    person = passenger(room, device)
    if person is None or room.game is None or room.game.ask is None:
        raise NotYours(translatable("Only those who wait can guess at a call."))
    if call not in room.game.ask.calls:
        raise IllegalMove(translatable("That is no answer to this question."))
    if room.step.guesses.get(person.id) == call:
        return room
    return room.with_step(replace(room.step, guesses={**room.step.guesses, person.id: call}))


def by_call(room: Room, guesses: Mapping[PersonId, str]) -> dict[str, list[Person]]:
    """Who made each call, in the order of `guesses`."""
    people: dict[str, list[Person]] = {}
    for person_id, call in guesses.items():
        if (person := room.person(person_id)) in room.present:
            people.setdefault(call, []).append(person)
    return people


def with_guesses_judged(playing: Playing, game: Game) -> Playing:
    """Judge the guesses by the new moves of `game`. They lapse if no card decided the call."""
    calls = [
        each.called for each in game.log(playing.game.version) if each.seat == playing.game.turn
    ]
    called = calls[-1] if calls else None
    winners = called.ruling.winners if called else None
    if winners is None:
        return replace(playing, last_guesses={})
    tallies = dict(playing.guess_tallies)
    for person_id, call in playing.step.guesses.items():
        tallies[person_id] = tallies.get(person_id, Tally()) + Tally(1, int(call in winners))
    return replace(playing, last_guesses=playing.step.guesses, guess_tallies=tallies)
