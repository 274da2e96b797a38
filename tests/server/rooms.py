"""Seeded rooms for the tests of storage and presence."""

from random import Random

from ride_the_bus.engine.players import Player
from ride_the_bus.engine.rules import make_rules
from ride_the_bus.rooms.people import roster
from ride_the_bus.rooms.play import dealing
from tests.rooms.parties import next_played

ADA, BO = "a" * 64, "b" * 64


def lobby(seed=1):
    room = dealing.open_lobby(make_rules("classic"), [Player("Ada")], ADA, Random(seed))
    return roster.add_player(room, BO, Player("Bö 🚌"))


def dealt(seed=1):
    room = lobby(seed)
    return dealing.deal(room, ADA, room.moment, Random(1))


def moved(room, moves=1, seed=1):
    rng = Random(seed)
    for _ in range(moves):
        room = next_played(room, room.game.moves[0], rng)
    return room
