"""Converts a room to JSON values and back, in the three parts that a store keeps.

The parts are the room's own data, which is rewritten when it changes, a header for each game, and
each game's log, which is only ever appended to.

A new field of the model needs nothing here as long as it has a default. Any other change to the
model's shape needs a new `FORMAT` and a step in `migrations.py`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, reduce
from typing import Any, NamedTuple

from cattrs import Converter
from cattrs.cols import namedtuple_dict_structure_factory, namedtuple_dict_unstructure_factory
from cattrs.strategies import configure_tagged_union

from ..analysis.feats import Feats
from ..engine.cards import Card, parse_card
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.notation import EntryJson, read_move, write_entry, write_move
from ..engine.record import replay, replay_entry, write_setup
from ..engine.rules import Rules, make_rules
from . import migrations
from .model import Access, Computer, Control, Phase, Phone, Room

FORMAT = 2

Json = dict[str, Any]


class Changes(NamedTuple):
    """What a store has to write to save a room. A part that is None has not changed."""

    room: Json | None
    header: Json | None
    first_version: int
    """The number of entries that the log of game `Room.number` has before `entries`."""
    entries: list[EntryJson]


def changes(before: Room | None, after: Room) -> Changes:
    """What has to be written to turn the stored room `before` into `after`."""
    data = None if before and _differ_only_in_game(before, after) else write_room(after)
    game = after.game
    if game is None:
        return Changes(data, None, 0, [])
    earlier = before.game if before and before.number == after.number else None
    header = None if earlier and _names(earlier) == _names(game) else write_header(game)
    since = earlier.version if earlier else 0
    return Changes(data, header, since, [write_entry(entry) for entry in game.log(since)])


def write_room(room: Room) -> Json:
    data: Json = _converter().unstructure(replace(room, revision=0))
    return {"format": FORMAT, **data}


def read_room(data: Mapping[str, Any], revision: int, game: Game | None) -> Room:
    """`game` is the room's latest game, read from its own header and log."""
    if "format" not in data:
        data = migrations.from_format_1(data)
    if data["format"] != FORMAT:
        raise ValueError(f"Rooms of format {data['format']} are not known to this version.")
    phase = {**data["phase"], "game": game} if "phase" in data else {"is": "Lobby"}
    return _converter().structure({**data, "phase": phase, "revision": revision}, Room)


@cache
def _converter() -> Converter:
    # Without detailed validation, damage raises ordinary errors and not groups of them.
    converter = Converter(omit_if_default=True, detailed_validation=False)
    converter.register_unstructure_hook(Game, lambda _game: None)
    converter.register_structure_hook(Game, _given_game)
    converter.register_unstructure_hook(Rules, lambda rules: [rules.game, rules.spelled_out()])
    converter.register_structure_hook(Rules, lambda pair, _: make_rules(*pair))
    converter.register_unstructure_hook(Move, write_move)
    converter.register_structure_hook(Move, lambda data, _: read_move(data))
    converter.register_unstructure_hook(Card, str)
    converter.register_structure_hook(Card, lambda text, _: parse_card(text))
    converter.register_unstructure_hook(
        Feats, namedtuple_dict_unstructure_factory(Feats, converter, True)
    )
    converter.register_structure_hook(Feats, namedtuple_dict_structure_factory(Feats, converter))
    for union in (Phone | Computer, Control, Access, Phase):
        configure_tagged_union(union, converter, tag_name="is")
    return converter


def _given_game(game: object, _type: type) -> Game:
    if not isinstance(game, Game):
        raise ValueError("The room's game is missing.")
    return game


def _differ_only_in_game(before: Room, after: Room) -> bool:
    if before.playing and after.playing:
        before = replace(before, phase=replace(before.playing, game=after.playing.game))
    return replace(before, revision=after.revision) == after


def write_header(game: Game) -> Json:
    """The game's record without its log, plus every player's current name.

    The names are kept here because a player can be renamed, and the log is never rewritten.
    """
    return {**write_setup(game), "names": _names(game)}


def read_game(
    header: Mapping[str, Any], entries: Iterable[object], earlier: Game | None = None
) -> Game:
    """Replay a stored game.

    A caller who already has the game at an `earlier` version passes only the entries after it.
    """
    game = reduce(replay_entry, entries, earlier or replay({**header, "log": []}))
    for seat, name in enumerate(header["names"]):
        game = game.renamed(seat, name)
    return game


def _names(game: Game) -> list[str]:
    return [player.name for player in game.players]
