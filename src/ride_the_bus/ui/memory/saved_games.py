"""Saved games: house rules that this browser keeps under a name."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from ...engine.errors import BadInput, translatable
from ...engine.players import clean_name, cut_name, name_key
from ...engine.rules import Rules
from ...rooms.model import Variant
from .cookie import MAX_SAVED_GAMES, NOT_SAVED, Memory


def with_new(memory: Memory, rules: Rules, typed_name: str) -> Memory:
    """The memory with these rules saved under a new name, as the last of `saved_games`."""
    if len(memory.saved_games) >= MAX_SAVED_GAMES:
        raise BadInput(
            translatable("A browser keeps up to {limit} games. Delete one to make room."),
            limit=MAX_SAVED_GAMES,
        )
    game = Variant(rules, _free_name(typed_name, memory.saved_games))
    return replace(memory, saved_games=(*memory.saved_games, game))


def with_changed(memory: Memory, changed: Variant) -> Memory:
    return _replacing(memory, _find(memory, changed.name), changed)


def with_renamed(memory: Memory, name: str, typed_name: str) -> Memory:
    game = _find(memory, name)
    new_name = _free_name(typed_name, (each for each in memory.saved_games if each != game))
    if memory.named_variant and memory.named_variant.name == name:
        memory = replace(memory, named_variant=memory.named_variant._replace(name=new_name))
    return _replacing(memory, game, game._replace(name=new_name))


def without(memory: Memory, name: str) -> Memory:
    """Delete a saved game. One that is already gone is no error, as this may be a second tap."""
    if memory.named_variant and memory.named_variant.name == name:
        memory = replace(memory, named_variant=None)
    return replace(memory, saved_games=tuple(it for it in memory.saved_games if it.name != name))


def merged(own: tuple[Variant, ...], arriving: Iterable[Variant]) -> tuple[Variant, ...]:
    """All the games of both, even if that is too many. A name that is taken gets a number."""
    for game in arriving:
        taken = {name_key(each.name): each.rules for each in own}
        numbered = (_numbered(game.name, number) for number in count(1))
        name = next(it for it in numbered if taken.get(name_key(it), game.rules) == game.rules)
        if name_key(name) not in taken:
            own += (game._replace(name=name),)
    return own


def _numbered(name: str, number: int) -> str:
    if number == 1:
        return name
    ending = f" {number}"
    # Cutting with the ending in front leaves room for it under both of a name's limits.
    return clean_name(cut_name(f"{number} {name}")[len(ending) :] + ending)


def _find(memory: Memory, name: str) -> Variant:
    if game := memory.saved_game(name):
        return game
    raise BadInput(NOT_SAVED)


def _replacing(memory: Memory, old: Variant, new: Variant) -> Memory:
    return replace(memory, saved_games=tuple(new if it == old else it for it in memory.saved_games))


def _free_name(typed: str, others: Iterable[Variant]) -> str:
    name = clean_name(typed)
    if not name:
        raise BadInput(translatable("Give the game a name."))
    if any(name_key(other.name) == name_key(name) for other in others):
        raise BadInput(translatable("You already have a game called “{name}”."), name=name)
    return name
