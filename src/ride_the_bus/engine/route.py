"""The route of the bus: which questions one trip asks."""

from itertools import accumulate

from .questions import Question, four_questions
from .rules import Rules

# A row of cards: how it opens, and the question at each of its stops.
_ROWS: dict[str, tuple[tuple[Question, ...], Question]] = {
    "higher-lower": (("opening",), "height"),
    "pictures": ((), "picture"),
    "high-cards": ((), "high-card"),
    "gauntlet": ((), "picture"),
}


def route(rules: Rules) -> tuple[Question, ...]:
    """The questions of one trip, in order. The gauntlet's route is its row before it grows."""
    if rules.bus == "none":
        return ()
    if rules.bus == "questions":
        return four_questions(rules)
    opening, stop = _ROWS[rules.bus]
    return opening + (stop,) * rules.bus_length


def stop_numbers(rules: Rules) -> tuple[int, ...]:
    """The number of each card's stop along the route. An opening card is no stop, and has 0."""
    return tuple(accumulate(int(question != "opening") for question in route(rules)))
