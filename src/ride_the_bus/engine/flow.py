"""A game is a course of stages. This is the one place that knows which follows which."""

from collections.abc import Callable
from itertools import pairwise
from typing import assert_never

from .board import Board
from .events import Boarded, Ended, Events, Tied, WhyRiding
from .players import Player
from .ride import Ride
from .rules import Rules
from .stages.bluff import Bluff
from .stages.bus import Bus
from .stages.calls import Calls
from .stages.deal import Deal
from .stages.gauntlet import Gauntlet
from .stages.invitation import Invitation
from .stages.over import Over
from .stages.pyramid import Pyramid
from .stages.race import Race
from .stages.rows import Rows
from .stages.tiebreak import Tiebreak
from .stages.trips import Trip, Trips
from .stakes import pyramid_values, two_rows_values
from .table import Table

RideStage = Invitation | Bus | Gauntlet
Stage = Calls | Deal | Race | Trips | Pyramid | Bluff | Rows | Tiebreak | RideStage | Over


def course(table: Table) -> tuple[Stage, ...]:
    """The stages that the rules pick, in order, each as it begins.

    Where the cards decide who rides the bus, the course ends before that.
    """
    rules = table.rules
    match rules.kind.course:
        case "bus" if len(table.players) == 1:
            return (_bus(rules, rider=0),)
        case "bus":
            return (Deal() if rules.opening == "deal" else Calls(), *_on_the_table(rules))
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
        case Ride(ending=ending) if ending:
            return finish(Ended(ending, stage.rider, stage.crashes, co_driver=stage.co_driver))
        case Invitation():
            return _bus(table.rules, stage.rider, stage.co_driver), ()
        case Tiebreak():
            return _to_the_bus(table.rules, stage.losers(table), "tiebreak")
    for earlier, following in pairwise(course(table)):
        if earlier.name == stage.name:
            return following, ()
    return _after_the_course(table)


def finish(outcome: Ended) -> tuple[Stage, Events]:
    return Over(outcome), (outcome,)


def _on_the_table(rules: Rules) -> tuple[Stage, ...]:
    if rules.two_rows:
        return (Rows(Board(two_rows_values(rules))),)
    if rules.pyramid:
        board = Board(pyramid_values(rules))
        return (Bluff(board) if rules.hands == "hidden" else Pyramid(board),)
    return ()


def _bus(rules: Rules, rider: int, co_driver: int | None = None) -> Stage:
    if rules.bus == "gauntlet":
        return Gauntlet(rider, co_driver, stops_left=rules.bus_length)
    return Bus(rider, co_driver)


def _after_the_course(table: Table) -> tuple[Stage, Events]:
    """The winners are known now, or else who is in line for the bus."""
    rules = table.rules

    def with_the_most(measure: Callable[[Player], int]) -> tuple[int, ...]:
        most = max(measure(table.players[seat]) for seat in table.seats)
        return tuple(seat for seat in table.seats if measure(table.players[seat]) == most)

    if rules.kind.scores == "points":
        return finish(Ended("finished", winners=with_the_most(lambda player: player.score)))
    if rules.bus == "none":
        return finish(Ended("finished", winners=with_the_most(lambda player: -player.score)))
    if rules.who_rides == "hand-total":
        seats = with_the_most(lambda player: rules.total(player.hand))
        return _to_the_bus(rules, seats, "hand-total")
    if rules.pyramid:
        return _to_the_bus(rules, with_the_most(lambda player: len(player.hand)), "cards")
    return _to_the_bus(rules, with_the_most(lambda player: player.score), "score")


def _to_the_bus(rules: Rules, seats: tuple[int, ...], why: WhyRiding) -> tuple[Stage, Events]:
    if len(seats) > 1:
        return Tiebreak(seats), (Tied(seats),)
    rider = seats[0]
    return Invitation(rider) if rules.co_driver else _bus(rules, rider), (Boarded(rider, why),)
