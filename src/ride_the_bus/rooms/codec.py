"""A room as JSON values, in the three parts that a store keeps.

The room's own data is rewritten when it changes. Each game has a header, and a log that is only
ever appended to.
"""

from collections.abc import Iterable, Mapping
from functools import reduce
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from ..analysis.feats import Feats
from ..engine.game import Game
from ..engine.notation import EntryJson, read_move, write_entry, write_move
from ..engine.record import replay, replay_entry, write_setup
from ..engine.rules import make_rules
from .model import Claim, Notice, Person, Room, Seal
from .people.faces import with_faces
from .play.showdown import read_hand, write_hand

Json = dict[str, Any]
Row = TypeVar("Row", Person, Claim, Notice)

_PLAIN_FIELDS = (
    "id",
    "host",
    "owner",
    "television",
    "code",
    "locked",
    "at_once",
    "clock",
    "deadline",
    "sip_cap",
    "number",
    "earlier_games",
    "seen",
)
_LISTS = ("seats", "owner_places", "away", "nudged", "podium")
_own_data = attrgetter(*{*Room.__dataclass_fields__} - {"game", "revision"})


class Changes(NamedTuple):
    """What a save has to write. None means that part is as it was."""

    room: Json | None
    header: Json | None
    first_version: int
    """The number of entries that the log of game `Room.number` has before `entries`."""
    entries: list[EntryJson]


def changes(before: Room | None, after: Room) -> Changes:
    data = None if before and _own_data(before) == _own_data(after) else write_room(after)
    game = after.game
    if game is None:
        return Changes(data, None, 0, [])
    earlier = before.game if before and before.number == after.number else None
    header = None if earlier and _names(earlier) == _names(game) else write_header(game)
    since = earlier.version if earlier else 0
    return Changes(data, header, since, [write_entry(entry) for entry in game.log(since)])


def write_room(room: Room) -> Json:
    return {name: getattr(room, name) for name in _PLAIN_FIELDS} | {
        "game": room.chosen_rules.game,
        "rules": room.chosen_rules.spelled_out(),
        "members": list(map(_write_person, room.people)),
        "seals": [
            [seal.seat, list(map(write_move, seal.moves)), seal.is_complete] for seal in room.seals
        ],
        "cut_short": list(map(write_hand, room.cut_short)),
        "claims": [claim._asdict() for claim in room.claims],
        "notices": [notice._asdict() for notice in room.notices],
        **{name: list(getattr(room, name)) for name in _LISTS},
    }


def read_room(data: Mapping[str, Any], revision: int, game: Game | None) -> Room:
    """`game` is the room's game number `data["number"]`. A room with no seats is in its lobby.

    A field that an earlier version did not write has its default.
    """
    data = _from_first_release(data) if "run" in data else data
    fields = {name: data[name] for name in _PLAIN_FIELDS if name in data}
    fields |= {name: tuple(data.get(name, ())) for name in _LISTS}
    return Room(
        **fields,
        chosen_rules=make_rules(data["game"], data["rules"]),
        people=with_faces(map(_with_feats, _read_all(Person, data["members"]))),
        seals=tuple(
            Seal(seat, tuple(map(read_move, moves)), is_complete)
            for seat, moves, is_complete in data.get("seals", ())
        ),
        cut_short=tuple(map(read_hand, data.get("cut_short", ()))),
        claims=_read_all(Claim, data.get("claims", ())),
        notices=_read_all(Notice, data.get("notices", ())),
        game=game if data["seats"] else None,
        revision=revision,
    )


def _write_person(person: Person) -> Json:
    """Most fields have their defaults, and a room is written again for every seal."""
    defaults, fields = Person._field_defaults, zip(Person._fields, person, strict=True)
    return {
        name: value for name, value in fields if name not in defaults or value != defaults[name]
    }


def _with_feats(person: Person) -> Person:
    """They are stored as a list, so a new one must come last."""
    return person._replace(feats=Feats(*person.feats[: len(Feats._fields)]))


def _from_first_release(data: Mapping[str, Any]) -> Json:
    """It kept one total a person, in the scores of the room's game, and no tickets."""
    total, people = make_rules(data["game"]).kind.scores, data["members"]
    renamed = {total: "earlier", "back_calls": "hunches", "back_wins": "good_hunches"}
    owners = [each["id"] for each in people if each["device"] == data["owner"] and not each["gone"]]
    return {
        **data,
        "members": [
            person | {new: person[old] for new, old in renamed.items()} for person in people
        ],
        "earlier_games": data["run"] - bool(data["seats"]),
        "owner_places": owners if data["host"] != data["owner"] else (),
    }


def _read_all(kind: type[Row], rows: Iterable[Json]) -> tuple[Row, ...]:
    return tuple(kind(**{name: row[name] for name in kind._fields if name in row}) for row in rows)


def write_header(game: Game) -> Json:
    """A record less its log. `names` has every seat's name now, as the log is never rewritten."""
    return {**write_setup(game), "names": _names(game)}


def read_game(
    header: Mapping[str, Any], entries: Iterable[object], earlier: Game | None = None
) -> Game:
    """Given the same game at an `earlier` version, `entries` are only those that follow it."""
    game = reduce(replay_entry, entries, earlier or replay({**header, "log": []}))
    for seat, name in enumerate(header["names"]):
        game = game.renamed(seat, name)
    return game


def _names(game: Game) -> list[str]:
    return [player.name for player in game.players]
