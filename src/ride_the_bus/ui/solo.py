"""The solo best: the fewest crashes in an escape, apart for rules with other chances."""

from dataclasses import replace

from ..engine.rules import Rules, typed
from ..engine.stages.bus import route
from ..engine.stages.over import Over
from ..rooms.room import Room
from .memory import Best, Memory


def chances_key(rules: Rules) -> str:
    """Aces are not in it: high or low, the thirteen ranks give the same chances."""
    questions = route(rules)
    tie = rules.tie if "height" in questions else ""
    edge = rules.edge if "range" in questions else ""
    return f"{questions[-1]}/{len(questions)}/{tie}/{edge}/{typed(rules.bus_limit)}"


def ride_id(room: Room) -> str:
    return f"{room.id[:6]}{room.number}"


def with_ride(memory: Memory, room: Room) -> Memory:
    """The memory with this room's game as the best, if it is a solo escape that beats it."""
    game = room.game
    if not game or len(game.players) > 1:
        return memory
    if not isinstance(game.stage, Over) or game.stage.ending != "escaped":
        return memory
    key = chances_key(game.rules)
    best = memory.bests.get(key)
    if best and best.crashes <= game.stage.crashes:
        return memory
    return replace(memory, bests={**memory.bests, key: Best(game.stage.crashes, ride_id(room))})
