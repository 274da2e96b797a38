"""The options that name a game and its house rules."""

from typing import Annotated

import typer

from ..engine.errors import BadInput, quoted
from ..engine.rules import Rules, make_rules

RuleOptions = Annotated[
    list[str] | None,
    typer.Option(metavar="KEY=VALUE", help="Change a house rule. May be repeated."),
]


def read_rules(game: str, changes: list[str] | None) -> Rules:
    return make_rules(game, dict(map(_key_and_value, changes or [])))


def _key_and_value(rule: str) -> tuple[str, str]:
    key, equals, value = rule.partition("=")
    if not equals:
        raise BadInput("Write --rule as KEY=VALUE, like aces=low, not {rule}.", rule=quoted(rule))
    return key, value
