"""Games for tests to start from."""

import json
from contextlib import suppress
from pathlib import Path

from hypothesis import strategies as st

from ride_the_bus.engine.errors import BadInput
from ride_the_bus.engine.moves import STOP, Move
from ride_the_bus.engine.play import apply
from ride_the_bus.engine.players import MAX_SEATS, Player
from ride_the_bus.engine.record import replay
from ride_the_bus.engine.rules import PRESETS, make_rules

FOLDER = Path(__file__).parent / "cases"


def cases(*names):
    files = [FOLDER / f"{name}.jsonl" for name in names]
    return [json.loads(line) for file in files for line in file.read_text().splitlines()]


CASES = cases(*sorted(path.stem for path in FOLDER.glob("*.jsonl") if path.stem != "daily"))
PLAYED = [case for case in CASES if "state" in case]
REFUSED = [case for case in CASES if "bad_entry" in case]


def record_of(log="", game="party", players=("Ada", "Bo"), **rules):
    """A record from a log written like "red:9H flip:KD give:1 give:2/1 keep join:Cy leave:2"."""
    entries = []
    for word in log.split():
        move, _, detail = word.partition(":")
        key = {"give": "to", "invite": "to", "leave": "seat", "join": "name"}.get(move, "card")
        detail, _, amount = detail.partition("/")
        value = int(detail) if key in ("to", "seat") else detail
        entries.append({"move": move, key: value} if detail else {"move": move})
        entries[-1] |= {"amount": int(amount)} if amount else {}
    seats = [{"name": player} if isinstance(player, str) else player for player in players]
    return {"format": 1, "game": game, "rules": rules, "players": seats, "log": entries}


def played(*args, **kwargs):
    return replay(record_of(*args, **kwargs))


@st.composite
def any_rules(draw):
    preset = PRESETS[draw(st.sampled_from(list(PRESETS)))]
    chosen = {name: st.sampled_from(preset.choices(name)) for name in preset.names}
    return mixed(preset.game, draw(st.fixed_dictionaries({}, optional=chosen)))


def mixed(game, overrides):
    """These rules, less whatever cannot go with the rest."""
    for mend in ({}, {"hands": "open"}, {"two_rows": False}, {"opening": "four"}):
        overrides = overrides | mend
        with suppress(BadInput):
            return make_rules(game, overrides)
    raise AssertionError(f"{overrides} cannot be mended.")


def random_play(game, rng, churn=0.02):
    """Every position of a game of random legal moves, with people coming and going."""
    yield game
    while not game.is_over:
        if rng.random() < churn and game.takes_newcomers and len(game.players) < MAX_SEATS:
            move = Move("join", newcomer=Player("Late"))
        elif rng.random() < churn:
            move = Move("leave", rng.choice(game.table.seats))
        elif STOP in game.moves and rng.random() < 0.03:
            move = STOP
        else:
            move = rng.choice([move for move in game.moves if move != STOP])
        if move.name == "give" and game.stage.gift(game.table, game.turn) and rng.random() < 0.3:
            move = move._replace(amount=rng.randint(1, game.stage.stake(game.table, game.turn)))
        game = apply(game, move, rng.choice)
        yield game
