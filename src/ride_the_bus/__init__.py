"""Ride the Bus: the card game of four calls. The names here are public; the modules are not."""

from .analysis.simulator import Measured, Simulation
from .analysis.solver import Solution
from .api import Game, odds, simulate, solve
from .engine.errors import BadInput, BadRecord, IllegalMove, RideTheBusError
from .engine.record import Record
from .engine.state import State

__all__ = [
    "BadInput",
    "BadRecord",
    "Game",
    "IllegalMove",
    "Measured",
    "Record",
    "RideTheBusError",
    "Simulation",
    "Solution",
    "State",
    "odds",
    "simulate",
    "solve",
]
