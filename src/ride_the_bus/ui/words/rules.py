"""Games and house rules in words, and which rules matter in which game."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ...engine.errors import translatable
from ...engine.players import Level
from ...engine.rules import Rules, RuleValue
from ...rooms.model import Variant
from .isolates import isolated
from .language import _, spoken

_MAIN_GAMES = ("party", "family", "hop-off", "classic", "bluff")
_ALWAYS_SHOWN = ("party", "family", "hop-off", "bluff")
_REGIONAL_GAMES = {"nl": "bussen", "de": "busfahrer"}

# No tagline mentions drink: families see them all on the first screen.
_GAMES = {
    "party": (translatable("Party"), translatable("Miss and you ride")),
    "family": (translatable("Family"), translatable("Race for points")),
    "classic": (translatable("Classic"), translatable("With the pyramid")),
    "bussen": (translatable("Bussen"), translatable("The Dutch way")),
    "busfahrer": (translatable("Busfahrer"), translatable("The German way")),
    "bluff": (translatable("Bluff"), translatable("Lie about it")),
    "hop-off": (translatable("Hop Off"), translatable("Bank or ride on")),
    "irish-poker": (translatable("Irish Poker"), translatable("Take and give")),
}

_LEVELS: dict[Level | None, str] = {
    None: translatable("Person"),
    "easy": translatable("Easy bot"),
    "normal": translatable("Normal bot"),
    "hard": translatable("Hard bot"),
}


class RuleWords(NamedTuple):
    title: str
    hint: str
    values: Mapping[RuleValue, str]
    """A value that is not here is shown as the number it is."""
    applies: Callable[[Rules], bool] = lambda rules: True

    def value_text(self, value: RuleValue) -> str:
        return _(self.values[value]) if value in self.values else str(value)


def _has_calls(rules: Rules) -> bool:
    return rules.opening != "deal"


def _asks(question: int) -> Callable[[Rules], bool]:
    """Whether this one of the four questions is ever asked, in the calls or on the bus."""
    return lambda rules: rules.questions_asked >= question or rules.bus == "questions"


def _has_a_bus(rules: Rules) -> bool:
    return rules.bus != "none"


_LOSES = translatable("Loses both ways")
_SAME = translatable("Only Same wins")
_REDRAW = translatable("Means a redraw")

RULE_WORDS = {
    "aces": RuleWords(
        translatable("Aces"),
        translatable("Above the king, or below the 2."),
        {"high": translatable("High"), "low": translatable("Low")},
    ),
    "edge": RuleWords(
        translatable("Edge card"),
        translatable("On inside or outside, the third card has the rank of the first or second."),
        {
            "outside": translatable("Counts as outside"),
            "wrong": _LOSES,
            "either": translatable("Wins both ways"),
            "inside": translatable("Counts as inside"),
            "same": _SAME,
            "redraw": _REDRAW,
        },
        applies=_asks(3),
    ),
    "trips": RuleWords(translatable("Trips"), translatable("How many each player makes."), {}),
    "jackpot": RuleWords(
        translatable("Jackpot"), translatable("The points for four right calls."), {}
    ),
    "penalties": RuleWords(
        translatable("Penalties"),
        translatable("What a miss costs on each of the four questions."),
        {
            "rising": translatable("1, 2, 3, then 4"),
            "flat": translatable("1 each"),
            "double": translatable("2, 4, 6, then 8"),
        },
        applies=_has_calls,
    ),
    "unit": RuleWords(
        translatable("Count in"),
        translatable("Sips are of any drink. Water is fine."),
        {"sips": translatable("Sips"), "points": translatable("Points")},
    ),
    "bus_limit": RuleWords(
        translatable("Bus limit"),
        translatable("The driver lets the rider off after this many crashes."),
        {None: translatable("No limit")},
        applies=_has_a_bus,
    ),
    "odds": RuleWords(
        translatable("Odds on the buttons"),
        translatable("A set is your own cards. True odds count every card turned before."),
        {
            "set": translatable("From this set"),
            "deck": translatable("True odds"),
            "off": translatable("Off"),
        },
    ),
    "order": RuleWords(
        translatable("Order of calls"),
        translatable("Take turns, or all choose together and see the cards turn at once."),
        {
            "players": translatable("Player by player"),
            "rounds": translatable("Round by round"),
            "together": translatable("Everyone at once"),
        },
    ),
    "opening": RuleWords(
        translatable("Getting cards"),
        translatable("Guess your cards one by one, or have them dealt."),
        {
            "four": translatable("Four questions"),
            "three": translatable("Three questions"),
            "deal": translatable("Dealt, with no questions"),
        },
    ),
    "hand_size": RuleWords(
        translatable("Cards dealt"),
        translatable("How many cards each player gets."),
        {},
        applies=lambda rules: rules.opening == "deal",
    ),
    "pyramid": RuleWords(
        translatable("Pyramid rows"),
        translatable("Each row up is worth more than the one below."),
        {0: translatable("No pyramid")},
        applies=lambda rules: rules.pyramid > 0,
    ),
    "two_rows": RuleWords(
        translatable("On the table"),
        translatable(
            "Cards that everyone tries to match. In a pyramid a match gives its value away. "
            "With two rows, you take on one row and give on the other."
        ),
        {False: translatable("Nothing"), True: translatable("Two rows")},
    ),
    "hands": RuleWords(
        translatable("Hands"),
        translatable(
            "With hidden hands you may lie in the pyramid. Everyone needs their own phone."
        ),
        {"open": translatable("Face up"), "hidden": translatable("Hidden")},
        applies=lambda rules: rules.pyramid > 0,
    ),
    "row_values": RuleWords(
        translatable("Row values"),
        translatable("What each row of the pyramid, or each pair of the two rows, is worth."),
        {"single": translatable("1, 2, 3…"), "double": translatable("2, 4, 6…")},
        applies=lambda rules: rules.pyramid > 0 or rules.two_rows,
    ),
    "tie": RuleWords(
        translatable("Equal rank"),
        translatable("On higher or lower, the new card has the same rank."),
        {
            "lose": _LOSES,
            "same": _SAME,
            "redraw": _REDRAW,
            "higher": translatable("Counts as higher"),
        },
        applies=lambda rules: _asks(2)(rules) or rules.bus == "higher-lower",
    ),
    "fourth": RuleWords(
        translatable("Fourth question"),
        translatable("Name the suit, or say whether you hold it already."),
        {"suit": translatable("Which suit?"), "have": translatable("Do you have the suit?")},
        applies=_asks(4),
    ),
    "give": RuleWords(
        translatable("A right call"),
        translatable("It can pass that question's penalty to another player."),
        {False: translatable("Costs nothing"), True: translatable("Gives the penalty")},
        applies=_has_calls,
    ),
    "who_rides": RuleWords(
        translatable("Who rides"),
        translatable("The highest hand is the one whose cards add up to the most."),
        {"usual": translatable("As usual"), "hand-total": translatable("The highest hand")},
        applies=_has_a_bus,
    ),
    "co_driver": RuleWords(
        translatable("Co-driver"),
        translatable("The rider takes someone along, and both pay for every crash."),
        {False: translatable("Rides alone"), True: translatable("With a co-driver")},
        applies=_has_a_bus,
    ),
    "tiebreak": RuleWords(
        translatable("Tie-break"),
        translatable("Those level for the bus each flip a card."),
        {"low-card": translatable("Low card rides"), "high-card": translatable("High card rides")},
        applies=_has_a_bus,
    ),
    "bus": RuleWords(
        translatable("The bus"),
        translatable("What the rider must get through without a crash."),
        {
            "questions": translatable("The four questions"),
            "higher-lower": translatable("Higher or lower"),
            "pictures": translatable("No picture cards"),
            "high-cards": translatable("No tens or pictures"),
            "gauntlet": translatable("The gauntlet"),
            "none": translatable("No bus"),
        },
    ),
    "bus_length": RuleWords(
        translatable("Bus length"),
        translatable("How many stops the row of cards has."),
        {},
        applies=lambda rules: rules.bus not in ("questions", "none"),
    ),
    "bus_cost": RuleWords(
        translatable("A crash costs"),
        translatable("Always 1, or more the further the bus has got."),
        {"flat": translatable("1 each"), "position": translatable("The stop's number")},
        applies=lambda rules: rules.bus not in ("gauntlet", "none"),
    ),
}


def games_on_first_screen(chosen: str) -> tuple[str, ...]:
    """The keys of the games on the first screen.

    One place varies. It has the chosen game if that is not shown anyway, or else the regional game
    of the language, or else Classic.
    """
    fifth = _REGIONAL_GAMES.get(spoken(), "classic") if chosen in _ALWAYS_SHOWN else chosen
    return tuple(game if game in _ALWAYS_SHOWN else fifth for game in _MAIN_GAMES)


def all_games() -> tuple[str, ...]:
    return (*_MAIN_GAMES, "irish-poker", *_REGIONAL_GAMES.values())


def game_title(game: str) -> str:
    return _(_GAMES[game][0])


def variant_title(variant: Variant) -> str:
    return isolated(variant.name) if variant.name else game_title(variant.rules.game)


def game_tagline(game: str) -> str:
    return _(_GAMES[game][1])


def level_name(level: Level | None) -> str:
    return _(_LEVELS[level])
