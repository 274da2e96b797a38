"""What every screen of a seeded game says, kept as text to read against the rules.

`UPDATE_SNAPSHOTS=1 pytest tests/ui/test_snapshots.py` writes them again. Read the diff.
"""

import os
from pathlib import Path
from random import Random

import pytest

from ride_the_bus import ui
from ride_the_bus.engine.game import new_game
from ride_the_bus.engine.moves import STOP
from ride_the_bus.engine.notation import write_entry
from ride_the_bus.engine.players import Player
from ride_the_bus.engine.rules import PRESETS, make_rules
from ride_the_bus.rooms.people import roster
from ride_the_bus.rooms.play import dealing, seals, turns
from ride_the_bus.ui.request import Request
from tests.rooms.parties import next_played, side_taken
from tests.ui.reading import read_screen

FOLDER = Path(__file__).parent / "snapshots"
NAMES = ("Ada", "Bo", "Cy")
ROBO = Player("Robo", "normal")


def in_a_room(game, **rules):
    room = dealing.open_lobby(make_rules(game, rules), [Player("Ada")], "Ada", Random(1))
    room = dealing.set_at_once(room, "Ada", make_rules(game, rules).order == "together")
    for name in NAMES[1:]:
        room = roster.add_player(room, name, Player(name))
    return dealing.deal(room, "Ada", room.moment, Random(1))


def on_one_phone(game, players, **rules):
    return dealing.open_on_one_phone(new_game(make_rules(game, rules), players), "Ada", Random(1))


def comings_and_goings(room):
    """Someone joins during the calls, and a player leaves in the middle of their turn."""
    if room.game.version == 2:
        return roster.add_player(room, "Dev", Player("Dev"))
    return roster.remove_player(room, "Ada", 1) if room.game.version == 7 else None


ADA, BO = Player("Ada"), Player("Bo")
GAMES = {
    **{game: (in_a_room(game), 3, None) for game in PRESETS},
    "at-once": (in_a_room("busfahrer", order="together", pyramid=3, bus_limit=3), 5, None),
    "one-phone-at-once": (on_one_phone("party", [ADA, BO, ROBO], order="together"), 2, None),
    "hop-off-at-once": (in_a_room("hop-off", order="together", trips=3), 4, None),
    "party-comings-and-goings": (in_a_room("party", bus_limit=3), 1, comings_and_goings),
    "one-phone-party": (on_one_phone("party", [ADA, BO], penalties="flat", bus_limit=3), 4, None),
    "one-phone-family": (on_one_phone("family", [ADA, ROBO], odds="deck"), 1, None),
    "one-phone-pyramid": (
        on_one_phone("busfahrer", [ADA, BO, ROBO], pyramid=3, bus="pictures", bus_length=3),
        2,
        None,
    ),
    "solo-redraw": (on_one_phone("party", [ADA], tie="redraw", edge="redraw"), 14, None),
}


def html_of(room, device, page=""):
    return ui.show(Request(f"/play/{room.id}{page}", device=device, fragment=True), room).body


def screen(room, device, page=""):
    return read_screen(html_of(room, device, page))


def screens(room):
    """One screen in full, and what the others show in its place."""
    device = next((room.person_at(seat).device for seat in turns.awaited(room)), "Ada")
    lines = screen(room, device)
    told = [f"  {line}" for line in lines]
    if room.code:
        other = next(person.device for person in room.present if person.device != device)
        for title, seen in (other, screen(room, other)), ("TV", screen(room, "", "/table")):
            # The table view has the calls as plain tiles.
            own = [line for line in seen if line not in lines and "~" not in line]
            told.append(f"  {title}: {' / '.join(own) or 'the same'}")
    return device, told


def next_room(room, rng):
    if turns.needs_nobody(room):
        return turns.go_on(room, rng)
    if room.step.is_taking_sides:
        seat = seals.unsealed(room)[0]
        return side_taken(room, **{room.person_at(seat).name: "yes" if seat % 2 else "no"})
    if room.game.choosers:
        seat = seals.unsealed(room)[0]
        seal, move = seals.seal_of(room, seat), rng.choice(seals.next_choice(room, seat).moves)
        device = room.person_at(seat).device
        return seals.seal(room, device, room.moment, seat, len(seal.moves), move, rng)
    game = room.game
    has_had_enough = STOP in game.moves and game.stage.crashes == 2
    move = STOP if has_had_enough else rng.choice([move for move in game.moves if move != STOP])
    return next_played(room, move, rng)


def is_more_of_the_same(game):
    if game.stage.name == "trips":
        return 1 < game.stage.number < game.rules.trips
    if game.stage.name == "race":
        return 10 < game.version < 50
    return game.stage.name == "calls" and game.rules.order == "rounds" and 4 < game.version < 11


def story(room, seed, interruption):
    rng, step = Random(seed), "the deal"
    while True:
        device, lines = screens(room)
        if not is_more_of_the_same(room.game):
            yield from (f"After {step}, on {device}'s phone:", *lines, "")
        html = html_of(room, device)
        if "data-timer" not in html:
            room = turns.mark_read(room, device, room.moment)
        if 'value="showdown"' in html:
            room, step = turns.open_showdown(room), "the last answers"
        elif 'value="on"' in html:
            room, step = turns.move_on(room), "the pause"
        elif room.in_play:
            since = room.game.version
            room = (interruption and interruption(room)) or next_room(room, rng)
            entries = (" ".join(map(str, write_entry(e).values())) for e in room.game.log(since))
            step = ", ".join(entries) or "a seal"
        else:
            history = screen(room, "Ada", "/history")[-2].split(" | ")
            yield from ("The history:", *(f"  {line}" for line in history), "")
            return


@pytest.mark.parametrize("name", GAMES)
def test_every_screen_says_what_it_did(name):
    path, told = FOLDER / f"{name}.txt", "\n".join(story(*GAMES[name]))
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(told, "utf-8")
    assert told == path.read_text("utf-8")
