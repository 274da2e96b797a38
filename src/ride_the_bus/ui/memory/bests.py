"""Solo bests: the fewest crashes in an escape, kept for each set of rules with its own odds."""

from collections import OrderedDict
from dataclasses import replace

from ...engine.route import route
from ...engine.rules import Rules, typed, with_effect
from ...rooms.model import Room
from .cookie import Best, Memory

# The start of every key accounts for these rules. `aces` is left out, as it changes no chance.
_IN_EVERY_KEY = ("aces", "bus", "bus_length", "fourth", "tie", "edge", "bus_limit")


def chances_key(rules: Rules) -> str:
    """The key under which a best is stored. Rules that give the same chances share a key.

    It begins with the rules in `_IN_EVERY_KEY`. Any other rule that changes the chances is added by
    name, unless it has its default value.
    """
    questions = route(rules)
    tie = rules.tie if "height" in questions else ""
    edge = rules.edge if "range" in questions else ""
    others = "".join(
        f"/{name}={typed(value)}"
        for name, value in with_effect(rules, "judging", "ride").items()
        if name not in _IN_EVERY_KEY and value != Rules._field_defaults[name]
    )
    last = "gauntlet" if rules.bus == "gauntlet" else questions[-1]
    return f"{last}/{len(questions)}/{tie}/{edge}/{typed(rules.bus_limit)}{others}"


def ride_id(room: Room) -> str:
    return f"{room.id[:6]}{room.number}"


def with_ride(memory: Memory, room: Room) -> Memory:
    """The memory after this room's game, if that is a solo ride that has ended.

    An escape may set a new best. Any ride makes the best for its rules the most recently played.
    """
    view = room.view() if len(room.seats) == 1 else None
    outcome = view and view.outcome
    if not view or not outcome or view.rules.kind.course != "bus":
        return memory
    key, bests = chances_key(view.rules), OrderedDict(memory.bests)
    if outcome.ending == "escaped" and (key not in bests or outcome.crashes < bests[key].crashes):
        bests[key] = Best(outcome.crashes, ride_id(room))
    if key in bests:
        bests.move_to_end(key)
    return memory if bests == memory.bests else replace(memory, bests=bests)
