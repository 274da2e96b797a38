"""A game is a course of stages. This is the one place that knows which follows which."""

from collections.abc import Callable
from itertools import pairwise
from typing import Literal, assert_never

from .board import Board
from .events import Boarded, Ended, Events, Tied
from .players import Player
from .rules import Rules
from .stages.bluff import Bluff
from .stages.bus import Bus
from .stages.calls import Calls
from .stages.over import Over
from .stages.pyramid import Pyramid
from .stages.race import Race
from .stages.tiebreak import Tiebreak
from .stages.trips import Trip, Trips
from .stakes import pyramid_values
from .table import Table

Stage = Calls | Race | Trips | Pyramid | Bluff | Tiebreak | Bus | Over


def course(table: Table) -> tuple[Stage, ...]:
    """The stages that the rules pick, in order, each as it begins.

    Where the cards decide who rides the bus, the course ends before that.
    """
    rules = table.rules
    match rules.kind.course:
        case "bus":
            return (Bus(rider=0),) if len(table.players) == 1 else (Calls(), *_on_the_table(rules))
        case "race":
            return (Race(),)
        case "trips":
            return (Trips((Trip(),) * len(table.players)),)
        case unknown:
            assert_never(unknown)


def move_on(stage: Stage, table: Table) -> tuple[Stage, Events]:
    """Where the game stands after a move, and what happened on the way there."""
    stage = stage.settle(table)
    if not stage.is_done(table):
        return stage, ()
    match stage:
        case Tiebreak():
            return _to_the_bus(stage.losers(table), "tiebreak")
        case Bus():
            assert stage.ending
            return finish(Ended(stage.ending, stage.rider, stage.crashes))
    for earlier, following in pairwise(course(table)):
        if earlier.name == stage.name:
            return following, ()
    return _after_the_course(table)


def finish(outcome: Ended) -> tuple[Stage, Events]:
    return Over(outcome), (outcome,)


def _on_the_table(rules: Rules) -> tuple[Stage, ...]:
    if not rules.pyramid:
        return ()
    board = Board(pyramid_values(rules))
    return (Bluff(board) if rules.hands == "hidden" else Pyramid(board),)


def _after_the_course(table: Table) -> tuple[Stage, Events]:
    """The winners are known now, or else who is in line for the bus."""
    rules = table.rules
    if rules.kind.scores == "points":
        return finish(Ended("finished", winners=_leaders(table, lambda player: player.score)))
    if rules.pyramid:
        return _to_the_bus(_leaders(table, lambda player: len(player.hand)), "cards")
    return _to_the_bus(_leaders(table, lambda player: player.score), "score")


def _leaders(table: Table, measure: Callable[[Player], int]) -> tuple[int, ...]:
    most = max(measure(table.players[seat]) for seat in table.seats)
    return tuple(seat for seat in table.seats if measure(table.players[seat]) == most)


def _to_the_bus(
    seats: tuple[int, ...], why: Literal["score", "cards", "tiebreak"]
) -> tuple[Stage, Events]:
    if len(seats) > 1:
        return Tiebreak(seats), (Tied(seats),)
    return Bus(seats[0]), (Boarded(seats[0], why),)
