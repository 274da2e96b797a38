"""The house rules, their allowed values, and the presets that name a mix of them."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, get_args, get_type_hints

from .cards import ACE
from .errors import BadInput, quoted, translatable

RuleValue = str | int | bool | None


class Rules(NamedTuple):
    """The rules in force. The annotations are the allowed values; the defaults are Party's."""

    game: str = "party"
    aces: Literal["high", "low"] = "high"
    edge: Literal["outside", "wrong", "either", "inside", "same", "redraw"] = "outside"
    odds: Literal["set", "deck", "off"] = "set"
    unit: Literal["sips", "points"] = "sips"
    penalties: Literal["rising", "flat"] = "rising"
    bus_limit: Literal[3, 5, 8, None] = 5
    order: Literal["players", "rounds"] = "players"
    pyramid: Literal[0, 3, 4, 5] = 0
    tie: Literal["lose", "same", "redraw"] = "lose"
    fourth: Literal["suit", "have"] = "suit"
    give: Literal[False, True] = False
    row_values: Literal["single", "double"] = "single"
    tiebreak: Literal["low-card", "high-card"] = "low-card"
    bus: Literal["questions", "higher-lower", "pictures"] = "questions"
    bus_length: Literal[3, 4, 5, 6, 7, 8, 9, 10] = 5
    bus_cost: Literal["flat", "position"] = "flat"

    @property
    def is_race(self) -> bool:
        return self.game == "family"

    @property
    def names(self) -> tuple[str, ...]:
        """The rules that this game has."""
        return _RACE_RULES if self.is_race else tuple(CHOICES)

    def height(self, rank: int) -> int:
        """What every comparison of rank goes by."""
        return 1 if rank == ACE and self.aces == "low" else rank

    def spelled_out(self) -> dict[str, RuleValue]:
        return {name: getattr(self, name) for name in self.names}

    def overrides(self) -> dict[str, RuleValue]:
        """The rules that differ from the preset."""
        preset = PRESETS[self.game]
        return {k: v for k, v in self.spelled_out().items() if v != getattr(preset, k)}


CHOICES: dict[str, tuple[RuleValue, ...]] = {
    name: get_args(values) for name, values in get_type_hints(Rules).items() if name != "game"
}
_RACE_RULES = ("aces", "edge", "odds", "tie", "fourth")

PRESETS = {
    preset.game: preset
    for preset in (
        Rules("party"),
        Rules("family", aces="low", edge="either", unit="points"),
        Rules("classic", unit="points", bus_limit=None, order="rounds", pyramid=5),
        Rules(
            "bussen",
            edge="same",
            penalties="flat",
            order="rounds",
            pyramid=5,
            tie="same",
            fourth="have",
            bus="higher-lower",
            bus_cost="position",
        ),
        Rules(
            "busfahrer",
            edge="wrong",
            order="rounds",
            pyramid=4,
            fourth="have",
            give=True,
            row_values="double",
            tiebreak="high-card",
            bus="higher-lower",
            bus_cost="position",
        ),
    )
}


def typed(value: RuleValue) -> str:
    """A rule's value as it is written in a form, a link or on the command line."""
    return str(value).lower()


def make_rules(game: object = "party", overrides: Mapping[str, object] | None = None) -> Rules:
    """A preset with some rules changed. Values come as in JSON or as typed, in any letter case."""
    preset = PRESETS.get(game.strip().lower()) if isinstance(game, str) else None
    if preset is None:
        raise BadInput(
            translatable("There is no game {game}. Choose from: {allowed}."),
            game=quoted(game),
            allowed=", ".join(PRESETS),
        )
    chosen: dict[str, Any] = {}
    for written, value in (overrides or {}).items():
        name = str(written).strip().lower().replace("-", "_")
        if name not in preset.names:
            raise BadInput(
                translatable("The game {game} has no rule {rule}. Its rules are: {allowed}."),
                game=preset.game,
                rule=quoted(written),
                allowed=", ".join(preset.names),
            )
        chosen[name] = _allowed_value(name, value)
    return preset._replace(**chosen)


def _allowed_value(name: str, value: object) -> RuleValue:
    choices = {typed(choice): choice for choice in CHOICES[name]}
    spelling = typed(value).strip() if isinstance(value, str | int | None) else ""
    spelling = "none" if spelling == "null" else spelling
    if spelling not in choices:
        raise BadInput(
            translatable("The rule {rule} cannot be {value}. Choose from: {allowed}."),
            rule=name,
            value=quoted(value),
            allowed=", ".join(choices),
        )
    return choices[spelling]
