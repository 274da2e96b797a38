"""The game that is being set up. It lives in the browser's memory, which every page reads."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ...engine.players import MAX_NAME_LENGTH, Player, clean_name, parse_level
from ...engine.rules import Rules, make_rules
from ...rooms.people.roster import PHONE_SEATS
from .cookie import Memory


class Draft(NamedTuple):
    """Names are as typed, so that a form can be shown again with its fault in place."""

    rules: Rules
    players: tuple[Player, ...]
    first: str = "0"
    """The seat that starts, or "shuffle"."""

    @property
    def is_against_computer(self) -> bool:
        return self.rules.kind.needs_rival and is_duel(self.players)

    @property
    def ways_to_start(self) -> tuple[str, ...]:
        return (*map(str, range(len(self.players))), "shuffle")

    def starting_with(self, first: str | None) -> "Draft":
        """A choice of someone who is no longer playing lapses."""
        return self._replace(first=first) if first and first in self.ways_to_start else self

    def cleaned(self) -> "Draft":
        players = tuple(Player(clean_name(player.name), player.cpu) for player in self.players)
        return self._replace(players=players)

    def cut_to_fit(self) -> "Draft":
        """For leaving the form, which a name that is too long must not prevent."""
        cut = (each._replace(name=each.name.strip()[:MAX_NAME_LENGTH]) for each in self.players)
        return self._replace(players=tuple(cut))

    def with_a_person(self) -> "Draft":
        """The first screen cannot change a computer, so its Deal takes the first for a person."""
        if not all(player.cpu for player in self.players):
            return self
        return self._replace(players=(Player(self.players[0].name), *self.players[1:]))


def is_duel(players: tuple[Player, ...]) -> bool:
    return [bool(player.cpu) for player in players] == [False, True]


def remembered_players(memory: Memory) -> tuple[Player, ...]:
    """Someone for every seat of a phone, with a blank where nobody is remembered."""
    return (*memory.players, *[Player("")] * PHONE_SEATS)[:PHONE_SEATS]


def remembered_draft(memory: Memory, rules: Rules | None = None) -> Draft:
    rules = rules or memory.rules_for(memory.game)
    players = remembered_players(memory)[: memory.count]
    if rules.kind.needs_rival and memory.against_computer:
        players = (Player(memory.own_name), memory.rival)
    elif rules.kind.needs_rival and is_duel(players):
        players = (players[0], Player(""))
    return Draft(rules, players).starting_with(memory.first)


def remember(memory: Memory, draft: Draft) -> Memory:
    """The computer of a Family duel is kept apart, so that it takes no friend's seat later."""
    players = draft.cleaned().players
    memory = replace(memory.with_rules(draft.rules), first=draft.first)
    if draft.rules.kind.needs_rival:
        memory = replace(memory, against_computer=draft.is_against_computer)
    if draft.is_against_computer:
        return replace(memory, players=(players[0], *memory.players[1:]), rival=players[1])
    benched = (each for each in memory.players[len(players) :] if each not in players)
    return replace(memory, count=len(players), players=(*players, *benched))


def submitted_draft(fields: Mapping[str, str], memory: Memory) -> Draft:
    players = tuple(
        Player(fields[f"name{seat}"], parse_level(fields.get(f"cpu{seat}") or None))
        for seat in range(PHONE_SEATS)
        if f"name{seat}" in fields
    )
    rules = submitted_rules(fields, memory)
    if not players:
        return remembered_draft(memory, rules)
    return Draft(rules, players).starting_with(fields.get("first"))


def submitted_rules(fields: Mapping[str, str], memory: Memory) -> Rules:
    """A rule's field is named for its game, so that picking another game leaves it behind."""
    remembered = memory.rules_for(make_rules(fields.get("game", memory.game)).game)
    prefix = f"{remembered.game}."
    chosen = {k.removeprefix(prefix): v for k, v in fields.items() if k.startswith(prefix)}
    if fields.get("do") == "reset":
        return make_rules(remembered.game)
    return make_rules(remembered.game, {**remembered.overrides(), **chosen})
