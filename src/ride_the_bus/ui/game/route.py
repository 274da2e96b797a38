"""Draws a set of cards as a bus route, with one stop for each card."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.cards import Card, Cards
from ...engine.flow import Stage
from ...engine.questions import SET_SIZE, four_questions
from ...engine.rules import Rules
from ..words.calls import stop_name
from ..words.language import _
from .presenter import Presenter


class Stop(NamedTuple):
    name: str
    state: str
    """right, wrong, redrawn, next or ahead."""
    card: Card | None
    just_turned: bool


class Trip(NamedTuple):
    stops: list[Stop]
    bus_at: int
    motion: str
    """enter, drive, bump, crash, arrive or wait."""

    @property
    def newest(self) -> Stop | None:
        return next((stop for stop in reversed(self.stops) if stop.card), None)


def four_stops(rules: Rules) -> list[str]:
    return [stop_name(question) for question in four_questions(rules)]


def question_number(cards_held: int, count: int = SET_SIZE) -> str:
    return _("Question {number} of {count}", number=cards_held + 1, count=count)


def run_of(shown: Presenter[Stage], stop_names: Sequence[str]) -> Trip:
    """The route of a set that ends at its first miss, so that every earlier card was right."""
    called, choice = shown.called, shown.view.choice
    if called and not called.redrawn:
        answers = (*[True] * len(called.ask.held), called.right)
        return trip_of(shown, stop_names, called.cards, answers)
    held = choice.ask.held if choice and choice.ask else ()
    return trip_of(shown, stop_names, held, (True,) * len(held))


def trip_of(
    shown: Presenter[Stage], stop_names: Sequence[str], cards: Cards, answers: Sequence[bool]
) -> Trip:
    called, choice = shown.called, shown.choice
    states = ["right" if right else "wrong" for right in answers]
    if called and called.redrawn:
        cards, states = (*cards, called.card), [*states, "redrawn"]
    elif choice and choice.ask and len(cards) < len(stop_names):
        states.append("next")
    stops = [
        Stop(
            name,
            states[at] if at < len(states) else "ahead",
            cards[at] if at < len(cards) else None,
            called is not None and at == len(cards) - 1,
        )
        for at, name in enumerate(stop_names)
    ]
    if called is None:
        motion = "enter" if states == ["next"] else "wait"
    else:
        motion = {"wrong": "bump", "next": "drive"}.get(states[-1], "wait")
    return Trip(stops, len(states) - 1, motion)
