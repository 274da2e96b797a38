"""The solo best: the fewest crashes in an escape, apart for rules with other chances."""

from dataclasses import replace

from ...engine.route import route
from ...engine.rules import Rules, typed, with_effect
from ...rooms.model import Room
from .cookie import Best, Memory

# Stored keys begin with these rules, in a form of their own. High or low, aces change no chance.
_IN_EVERY_KEY = ("aces", "bus", "bus_length", "fourth", "tie", "edge", "bus_limit")


def chances_key(rules: Rules) -> str:
    """Any other rule that changes the chances is added by name, unless it has its default."""
    questions = route(rules)
    tie = rules.tie if "height" in questions else ""
    edge = rules.edge if "range" in questions else ""
    others = "".join(
        f"/{name}={typed(value)}"
        for name, value in with_effect(rules, "judging", "ride").items()
        if name not in _IN_EVERY_KEY and value != Rules._field_defaults[name]
    )
    return f"{questions[-1]}/{len(questions)}/{tie}/{edge}/{typed(rules.bus_limit)}{others}"


def ride_id(room: Room) -> str:
    return f"{room.id[:6]}{room.number}"


def with_ride(memory: Memory, room: Room) -> Memory:
    """The memory with this room's game as the best, if it is a solo escape that beats it."""
    view = room.view() if len(room.seats) == 1 else None
    outcome = view and view.outcome
    if not view or not outcome or outcome.ending != "escaped":
        return memory
    key = chances_key(view.rules)
    best = memory.bests.get(key)
    if best and best.crashes <= outcome.crashes:
        return memory
    return replace(memory, bests={**memory.bests, key: Best(outcome.crashes, ride_id(room))})
