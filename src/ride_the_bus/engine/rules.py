"""The house rules, their allowed values, and the presets that name a mix of them."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_type_hints

from .cards import ACE, Cards
from .errors import BadInput, quoted, translatable

RuleValue = str | int | bool | None


Effect = Literal["judging", "ride", "other"]
"""What a rule changes: how cards are judged, the chance to get off the bus, or no chance at all."""


class Rules(NamedTuple):
    """The rules in force. Each has its allowed values and its effect; the defaults are Party's."""

    game: str = "party"
    aces: Annotated[Literal["high", "low"], "judging"] = "high"
    edge: Annotated[
        Literal["outside", "wrong", "either", "inside", "same", "redraw"], "judging"
    ] = "outside"
    odds: Annotated[Literal["set", "deck", "off"], "other"] = "set"
    unit: Annotated[Literal["sips", "points"], "other"] = "sips"
    penalties: Annotated[Literal["rising", "flat", "double"], "other"] = "rising"
    bus_limit: Annotated[Literal[3, 5, 8, None], "ride"] = 5
    order: Annotated[Literal["players", "rounds", "together"], "other"] = "players"
    pyramid: Annotated[Literal[0, 3, 4, 5], "other"] = 0
    tie: Annotated[Literal["lose", "same", "redraw", "higher"], "judging"] = "lose"
    fourth: Annotated[Literal["suit", "have"], "judging"] = "suit"
    give: Annotated[Literal[False, True], "other"] = False
    row_values: Annotated[Literal["single", "double"], "other"] = "single"
    tiebreak: Annotated[Literal["low-card", "high-card"], "other"] = "low-card"
    bus: Annotated[
        Literal["questions", "higher-lower", "pictures", "high-cards", "gauntlet", "none"], "ride"
    ] = "questions"
    bus_length: Annotated[Literal[3, 4, 5, 6, 7, 8, 9, 10], "ride"] = 5
    bus_cost: Annotated[Literal["flat", "position"], "other"] = "flat"
    hands: Annotated[Literal["open", "hidden"], "other"] = "open"
    trips: Annotated[Literal[3, 5, 10], "other"] = 5
    jackpot: Annotated[Literal[10, 16, 20], "other"] = 16
    opening: Annotated[Literal["four", "three", "deal"], "other"] = "four"
    hand_size: Annotated[Literal[3, 4, 5, 6, 7], "other"] = 5
    two_rows: Annotated[Literal[False, True], "other"] = False
    who_rides: Annotated[Literal["usual", "hand-total"], "other"] = "usual"
    co_driver: Annotated[Literal[False, True], "other"] = False

    @property
    def kind(self) -> "Kind":
        return _KINDS[self.game]

    @property
    def names(self) -> tuple[str, ...]:
        """The rules that this game has."""
        return self.kind.rules

    @property
    def questions_asked(self) -> int:
        """How many of the four questions each player answers to get a hand."""
        return {"four": 4, "three": 3, "deal": 0}[self.opening]

    @property
    def cards_in_hand(self) -> int:
        """How many cards each player gets, whether by calls or by a deal."""
        return self.questions_asked or self.hand_size

    @property
    def needs_rival(self) -> bool:
        """Whether one player alone cannot play by these rules."""
        return self.kind.needs_rival or self.hands == "hidden" or self.bus == "none"

    def choices(self, name: str) -> tuple[RuleValue, ...]:
        """The values that a rule can have in this game."""
        has_no_rounds = name == "order" and self.kind.course == "trips"
        return ("players", "together") if has_no_rounds else CHOICES[name]

    def height(self, rank: int) -> int:
        """What every comparison of rank goes by."""
        return 1 if rank == ACE and self.aces == "low" else rank

    def total(self, hand: Cards) -> int:
        """What a hand adds up to: a jack is 11, a queen 12, a king 13, and an ace 14 or 1."""
        return sum(self.height(card.rank) for card in hand)

    def played(self, *, at_once: bool) -> "Rules":
        """These rules with everyone at once, or else in turns, if the game has such a choice."""
        if "order" not in self.names or at_once == (self.order == "together"):
            return self
        usual = PRESETS[self.game].order
        in_turns = "rounds" if usual == "together" else usual
        return self._replace(order="together" if at_once else in_turns)

    def spelled_out(self) -> dict[str, RuleValue]:
        return {name: getattr(self, name) for name in self.names}

    def overrides(self) -> dict[str, RuleValue]:
        """The rules that differ from the preset."""
        preset = PRESETS[self.game]
        return {k: v for k, v in self.spelled_out().items() if v != getattr(preset, k)}


class Kind(NamedTuple):
    """What sets a family of presets apart from the others, besides the values of their rules."""

    course: Literal["bus", "race", "trips"]
    """Which stages are played."""
    rules: tuple[str, ...]
    scores: Literal["penalties", "points"]
    """The fewest penalties are best, and the most points."""
    daylight: bool = False
    """Made for families: drawn by day, and with no word of drinks."""
    needs_rival: bool = False
    """It cannot be played alone, so it is offered against a computer."""


_DEFINITIONS = {
    name: get_args(definition)
    for name, definition in get_type_hints(Rules, include_extras=True).items()
    if name != "game"
}
CHOICES: dict[str, tuple[RuleValue, ...]] = {
    name: get_args(values) for name, (values, _) in _DEFINITIONS.items()
}
EFFECTS: dict[str, Effect] = {name: effect for name, (_, effect) in _DEFINITIONS.items()}

_TO_THE_BUS = Kind(
    "bus", tuple(each for each in CHOICES if each not in ("trips", "jackpot")), "penalties"
)
_HOP_OFF = Kind(
    "trips", ("aces", "edge", "odds", "order", "tie", "trips", "jackpot"), "points", daylight=True
)
_RACE = Kind(
    "race", ("aces", "edge", "odds", "tie", "fourth"), "points", daylight=True, needs_rival=True
)

_GAMES = {
    Rules("party"): _TO_THE_BUS,
    Rules("family", aces="low", edge="either", unit="points"): _RACE,
    Rules("classic", unit="points", bus_limit=None, order="rounds", pyramid=5): _TO_THE_BUS,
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
    ): _TO_THE_BUS,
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
    ): _TO_THE_BUS,
    Rules(
        "bluff", penalties="flat", order="together", pyramid=4, hands="hidden"
    ): _TO_THE_BUS._replace(needs_rival=True),
    Rules("hop-off", unit="points"): _HOP_OFF,
    Rules("irish-poker", order="rounds", give=True, two_rows=True, bus="none"): _TO_THE_BUS,
}
PRESETS = {preset.game: preset for preset in _GAMES}
_KINDS = {preset.game: kind for preset, kind in _GAMES.items()}


def with_effect(rules: Rules, *effects: Effect) -> dict[str, Any]:
    """The values of the rules that have one of these effects."""
    return {name: getattr(rules, name) for name, effect in EFFECTS.items() if effect in effects}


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
    return _compatible(preset._replace(**allowed_changes(preset, overrides or {})))


def allowed_changes(preset: Rules, overrides: Mapping[str, object]) -> dict[str, Any]:
    """Each rule's own name and value. Whether they go together is not checked."""
    chosen: dict[str, Any] = {}
    for written, value in overrides.items():
        name = written.strip().lower().replace("-", "_") if isinstance(written, str) else ""
        if name not in preset.names:
            raise BadInput(
                translatable("The game {game} has no rule {rule}. Its rules are: {allowed}."),
                game=preset.game,
                rule=quoted(written),
                allowed=", ".join(preset.names),
            )
        chosen[name] = _allowed_value(preset, name, value)
    return chosen


def _compatible(rules: Rules) -> Rules:
    if rules.two_rows and rules.pyramid:
        raise BadInput(translatable("Two rows take the pyramid's place. Choose one of them."))
    if rules.opening == "deal" and not (rules.pyramid or rules.two_rows):
        raise BadInput(translatable("Dealt hands need a pyramid or two rows to be played on."))
    if rules.hands == "hidden" and not rules.pyramid:
        raise BadInput(translatable("Hidden hands need a pyramid to bluff in."))
    if rules.hands == "hidden" and rules.odds == "deck":
        raise BadInput(
            translatable("True odds count the deck, which would give hidden hands away.")
        )
    return rules


def _allowed_value(preset: Rules, name: str, value: object) -> RuleValue:
    choices = {typed(choice): choice for choice in preset.choices(name)}
    if isinstance(value, str):
        spelling = typed(value).strip()
    else:
        # Only a small number can be a rule's value, and a huge one cannot even be written out.
        is_small = isinstance(value, int) and abs(value) < 1000
        spelling = str(value).lower() if is_small or value is None else ""
    spelling = "none" if spelling == "null" else spelling
    if spelling not in choices:
        raise BadInput(
            translatable("The rule {rule} cannot be {value}. Choose from: {allowed}."),
            rule=name,
            value=quoted(value),
            allowed=", ".join(choices),
        )
    return choices[spelling]
