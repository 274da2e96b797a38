"""Rooms for tests to start from. Each person's device is called by their name."""

from dataclasses import replace
from random import Random

from ride_the_bus.engine.moves import Move
from ride_the_bus.engine.play import apply
from ride_the_bus.engine.players import Player
from ride_the_bus.engine.rules import make_rules
from ride_the_bus.rooms import commands
from ride_the_bus.rooms.evening import standings
from ride_the_bus.rooms.people import presence, roster
from ride_the_bus.rooms.play import dealing, moves, seals, turns

# Verdicts for `called`, on the bus of four questions.
CRASH, ESCAPE = "-", "++++"


def do(room, command, *arguments, now=0, **options):
    """A command as the product runs it: through the one door."""
    return commands.carry_out(room, lambda room: command(room, *arguments, **options), now)


def silent(room, *devices, now=0):
    return do(room, presence.note_silence, devices, now=now)


def heard(room, device, now=0):
    return do(room, presence.welcome_back, device, now=now)


def with_game(room, game):
    return replace(room, phase=replace(room.playing, game=game))


def told(room, device):
    return [notice.kind for notice in room.notices if notice.device == device]


def lobby(*guests, game="party", **rules):
    room = dealing.open_lobby(make_rules(game, rules), [Player("Ada")], "Ada", Random(1))
    room = dealing.set_at_once(room, "Ada", rules.get("order") == "together")
    for name in guests:
        room = roster.add_player(room, name, Player(name))
    return room


def deal(room):
    return dealing.deal(room, room.host, room.moment, Random(1))


def dealt(*guests, **setup):
    return deal(lobby(*guests, **setup))


def next_played(room, move, rng):
    """From the device of whoever's turn it is."""
    seat = room.game.turn
    device = room.host if seat is None else room.person_at(seat).device
    return turns.play(room, device, room.moment, move, rng)


def play_until(room, reached=lambda room: not room.in_play, seed=1):
    rng = Random(seed)
    while not reached(room):
        room = turns.play_computers(room, rng)
        if room.in_play:
            room = next_played(room, room.game.moves[0], rng)
    return room


def called(room, verdicts):
    """Play a card for each verdict, "+" for right and "-" for wrong, as a program would."""
    rng = Random(room.game.version)
    for verdict in verdicts:
        calls = [Move(name) for name in room.game.ask.calls]
        tries = (apply(room.game, rng.choice(calls), rng.choice) for _ in range(1000))
        game = next(each for each in tries if each.last.called.right == (verdict == "+"))
        room = moves.after_move(room, game)
    return room


def first_seat_rides(room):
    """In a game of Party that is played in turns, only the first player misses a call."""
    return called(room, "-" + "+" * (4 * len(room.seats) - 1))


def at_the_bus(*guests, **rules):
    return first_seat_rides(dealt(*guests, **rules))


def invited(room, seat):
    return next_played(room, Move("invite", seat), Random(1))


def side_taken(room, **sides):
    for name, side in sides.items():
        seat = next(seat for seat in room.game.table.seats if room.person_at(seat).name == name)
        room = seals.seal_side(
            room, room.person_at(seat).device, room.moment, seat, side, Random(1)
        )
    return room


def totals(room):
    """Each player's tickets, penalties and points."""
    placed = standings.ranked(room, standings.so_far(room))
    return {who.name: (has.tickets, has.penalties, has.points) for _place, who, has in placed}


def scores(room):
    return {player.name: player.score for player in room.game.players}
