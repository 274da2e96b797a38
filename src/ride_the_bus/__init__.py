"""Ride the Bus: the card game of four calls. The names here are public; the modules are not."""

from .analysis.estimates import Average, Measured
from .analysis.simulator import Simulation
from .analysis.solver import Solution
from .api.contest import Contest, Standing, simulate_games
from .api.figures import odds, simulate, solve
from .api.game import Game
from .engine.errors import BadInput, BadRecord, IllegalMove, RideTheBusError
from .engine.record import Record
from .engine.state import State

__all__ = [
    "Average",
    "BadInput",
    "BadRecord",
    "Contest",
    "Game",
    "IllegalMove",
    "Measured",
    "Record",
    "RideTheBusError",
    "Simulation",
    "Solution",
    "Standing",
    "State",
    "odds",
    "simulate",
    "simulate_games",
    "solve",
]
