"""Run a commit, and keep what it stores and prints: `python -m tests.released.record COMMIT`.

Run it once for each release, whose version names the folder.
Never record a release again to make a test pass.
"""

import argparse
import json
import re
import sqlite3
import sys
import tomllib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from harness.commits import unpacked
from harness.servers import Postgres, Server
from tests.released.players import OfflinePhone, Phone, Table, choose, is_over
from tests.released.releases import HERE, PROGRAMS, run_program

NAMES = ("Zoë", "Bö 🚌", "O'Cy")


def stage(name):
    return lambda state: state["stage"] == name


def version(number):
    return lambda state: state["version"] >= number


def gives(state):
    return any("to" in move for move in state["moves"])


# A game, its house rules, and where it is left.
SCENES = {
    "calls": ("party", {"aces": "low", "edge": "same"}, version(5)),
    "give": ("busfahrer", {}, gives),
    "race": ("family", {}, version(6)),
    "pyramid": ("bussen", {"pyramid": "3"}, lambda state: len(state["pyramid"]["cards"]) == 2),
    "tiebreak": ("classic", {"pyramid": "3", "bus_limit": "3"}, stage("tiebreak")),
    "bus": ("party", {"bus": "pictures"}, stage("bus")),
    "over": ("party", {"bus_limit": "3"}, is_over),
}


def choose_rules(phone, path, game, rules):
    phone.submit(path, game=game, choose=urlencode(rules))


def one_phone(phone, game, rules, names=NAMES[:2], computer=False):
    seats = {f"name{seat}": name for seat, name in enumerate(names)}
    if computer:
        seats |= {f"name{len(names)}": "Robo", f"cpu{len(names)}": "hard"}
    phone.submit("/", do="update", game=game, count=len(names) + computer, family="people")
    choose_rules(phone, "/rules", game, rules)
    return Table(phone.submit("/setup", do="deal", **seats), dict.fromkeys(names, phone))


def lobby(server, game="party", rules=None, pace="in-turns"):
    phones = {name: Phone(server) for name in NAMES}
    table = Table(phones[NAMES[0]].submit("/", do="room", game=game), phones, 0)
    table.press(table.host, do="rename", person=0, name=NAMES[0])
    choose_rules(table.host, f"{table.path}/setup", game, rules or {})
    for name in NAMES[1:]:
        phones[name].submit(f"/join/{code_of(table)}", name=name)
    table.press(table.host, do=pace)
    return table


def code_of(table):
    return re.search(r">([A-Z]{6})<", table.host.open(f"{table.path}/table"))[1]


def dealt(server, game="party", rules=None, pace="in-turns"):
    table = lobby(server, game, rules, pace)
    table.deal()
    return table


def describe(table, **more):
    numbers = range(1, table.number + 1)
    return {
        "path": table.path,
        "cookies": {name: dict(phone.cookies) for name, phone in table.phones.items()},
        "states": [table.host.read(table.path, number) for number in numbers],
        "records": [table.host.read(table.path, number, "/record") for number in numbers],
        **more,
    }


def rooms_in_every_stage(server):
    for name, (game, rules, is_there) in SCENES.items():
        table = dealt(server, game, rules)
        table.play_until(is_there)
        yield f"{name}, own phones", describe(table)
        table = one_phone(Phone(server), game, rules, computer=name in ("race", "bus"))
        table.play_until(is_there)
        yield f"{name}, one phone", describe(table)


def rooms_with_a_past(server):
    table = lobby(server, "bussen", {"aces": "low"})
    yield "lobby", describe(table, code=code_of(table))

    table = dealt(server, rules={"bus_limit": "3"})
    for _ in range(2):
        table.play_until(is_over)
        table.deal()
    table.play_until(version(3))
    yield "totals", describe(table)

    table, newcomer = dealt(server), Phone(server)
    newcomer.submit(f"/join/{code_of(table)}", person=0)
    yield "claim", describe(table, claimant=dict(newcomer.cookies))

    table = dealt(server)
    table.press(table.phones[NAMES[1]], guess="red")
    yield "back seat", describe(table)

    table = dealt(server)
    table.play_until(version(2))
    table.phones["Dee"] = Phone(server)
    table.phones["Dee"].submit(f"/join/{code_of(table)}", name="Dee")
    table.press(table.host, do="rename", person=1, name="Bea")
    table.phones["Bea"] = table.phones.pop(NAMES[1])
    table.press(table.host, do="remove", person=2, sure="yes")
    del table.phones[NAMES[2]]
    code = code_of(table)
    table.press(table.host, do="lock", answer="yes")
    yield "comings and goings", describe(table, code=code)


def rooms_since_0_2(server):
    table = dealt(server, pace="at-once")
    table.press(table.phones[NAMES[1]], move="black", seat=1, part=0)
    yield "sealed", describe(table)

    table = dealt(server, "hop-off")
    table.play_until(lambda state: state["pot"])
    yield "pot", describe(table)

    phone = Phone(server)
    table = Table(phone.submit("/daily"), {"Player 1": phone})
    table.play_until(version(3))
    yield "daily", describe(table)

    table = dealt(server, rules={"bus_limit": "3"})
    table.press(table.host, do="face", person=0, face="octopus")
    table.press(table.host, do="sips", person=1, sips="0")
    table.play_until(is_over)
    table.press(table.host, do="podium")
    yield "podium", describe(table)


def rooms_since_0_3(server):
    table = dealt(server)
    table.play_until(stage("bus"))
    table.press(table.host, do="on")
    rider = table.state["rider"]
    seat = (rider + 1) % len(NAMES)
    table.press(table.phones[NAMES[seat]], side="yes", seat=seat)
    yield "a side", describe(table, backer=NAMES[seat])

    table = lobby(server)
    table.press(table.host, do="tour", stops=3)
    table.number += 1
    table.play_until(is_over)
    table.press(table.host, do="on")
    yield "tour", describe(table)

    table = dealt(server, "irish-poker")
    table.play_until(lambda state: len(state["rows"]["cards"]) == 2)
    yield "two rows", describe(table)

    table = dealt(server, "classic", {"opening": "deal", "bus": "gauntlet", "co_driver": "true"})
    table.play_until(lambda state: state["co_driver"] is not None)
    table.take_sides()
    yield "gauntlet", describe(table)


def saved_game(server):
    phone = Phone(server)
    choose_rules(phone, "/rules", "classic", {"aces": "low"})
    phone.submit("/saved", do="save", name="Friday's", back="/rules")
    return dict(phone.cookies)


def open_claim(server):
    bot = Phone(server)
    setup = {"game": "bluff", "players": [{"name": "Ada"}, {"name": "Bo"}]}
    created = bot.post("/api/v1/games", json=setup).json()
    path, state = f"/api/v1/games/{created['id']}", created["state"]
    bot.headers["authorization"] = f"Bearer {created['token']}"
    while "doubt" not in (move["move"] for move in state["moves"]):
        move = state["moves"][0] | {"version": state["version"]}
        state = bot.post(f"{path}/moves", json=move).json()
    views = {
        token: bot.get(path, headers={"authorization": f"Bearer {token}"}).json()
        for token in created["seat_tokens"]
    }
    return {"path": path, "views": views}


def api_game(server):
    bot = Phone(server)
    setup = {"game": "classic", "players": [{"name": "Ada"}, {"name": "Robo", "cpu": "hard"}]}
    created = bot.post("/api/v1/games", json=setup | {"rules": {"bus_limit": 3}}).json()
    path, state = f"/api/v1/games/{created['id']}", created["state"]
    bot.headers["authorization"] = f"Bearer {created['token']}"
    for _ in range(3):
        state = bot.post(f"{path}/moves", json=choose(state) | {"version": state["version"]}).json()
    record = bot.get(f"{path}/record").json()
    return {"path": path, "token": created["token"], "state": state, "record": record}


def regular(phone):
    """Someone who has set names, house rules, a language and two switches."""
    table = one_phone(phone, "classic", {"aces": "low", "pyramid": "4"}, NAMES)
    phone.submit("/settings", language="de", sound="on", four_colours="on")
    return table


def solo_best(server):
    """The cookies from just before and just after the call that set the best."""
    phone = Phone(server)
    table = one_phone(phone, "party", {"bus_limit": "none"}, NAMES[:1])
    while not is_over(state := table.state):
        before = dict(phone.cookies)
        table.play_until(version(state["version"] + 1))
    table.press(phone, do="on")
    return {"path": table.path, "before": before, "after": dict(phone.cookies)}


def fill(location, source):
    with Server(location, source=source) as server:
        groups = (rooms_in_every_stage, rooms_with_a_past, rooms_since_0_2, rooms_since_0_3)
        stored = dict(room for rooms in groups for room in rooms(server))
        stored["saved game"] = saved_game(server)
        stored["regular"] = describe(regular(Phone(server)))
        stored |= {"api": api_game(server), "solo best": solo_best(server)}
        stored["open claim"] = open_claim(server)
        assert server.stop() == 0
    return stored


def record_sqlite(folder, source):
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "games.db")
        write_json(folder / "sqlite.json", fill(path, source))
        with closing(sqlite3.connect(path)) as connection:
            lines = [
                f"PRAGMA {name} = {connection.execute(f'PRAGMA {name}').fetchone()[0]};"
                for name in ("application_id", "user_version")
            ]
            lines += connection.iterdump()
    (folder / "sqlite.sql").write_text("\n".join(lines) + "\n", "utf-8")


def record_postgres(folder, source):
    with Postgres() as postgres:
        url = postgres.new_database()
        write_json(folder / "postgres.json", fill(url, source))
        (folder / "postgres.sql").write_text(postgres.dump(url), "utf-8")


def record_offline(folder):
    phone, tables = OfflinePhone(), {}
    for name, (game, rules, is_there) in SCENES.items():
        tables[name] = one_phone(phone, game, rules, computer=name in ("race", "bus"))
        tables[name].play_until(is_there)
        # With its memory, the next deal would go on with the evening in the same room.
        phone.saved = json.dumps(json.loads(phone.saved) | {"memory": ""})
    tables["regular"] = regular(phone)
    games = {
        name: {
            "path": table.path,
            "people": list(table.phones),
            "state": table.state,
            "record": phone.read(table.path, 1, "/record"),
        }
        for name, table in tables.items()
    }
    write_json(folder / "offline.json", games)
    (folder / "offline-save.json").write_text(phone.saved, "utf-8")


def write_json(path, parts):
    """One line a part."""
    lines = (f"{json.dumps(name)}: {json.dumps(part)}" for name, part in parts.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", help="its hash")
    commit = parser.parse_args().commit
    with unpacked(commit) as source:
        project = tomllib.loads((source.parent / "pyproject.toml").read_text("utf-8"))["project"]
        folder = HERE / project["version"]
        folder.mkdir()
        sys.path.insert(0, str(source))
        record_offline(folder)
        assert Path(sys.modules["ride_the_bus"].__file__).is_relative_to(source)
        record_sqlite(folder, source)
        record_postgres(folder, source)
        for program in PROGRAMS.glob("*.py"):
            printed = run_program(program.stem, PYTHONPATH=str(source))
            (folder / f"{program.stem}.jsonl").write_text(printed, "utf-8")


if __name__ == "__main__":
    main()
