"""`ride-the-bus play`: a game in the terminal."""

from datetime import date
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from ..api.arguments import dealer
from ..engine.errors import BadInput, quoted
from ..engine.game import Game, as_daily_ride, new_game
from ..engine.players import LEVELS, Player, clean_name, parse_level
from ..engine.rules import PRESETS, Rules
from .record_files import load_game, require_free, save_game
from .rule_options import RuleOptions, read_rules

_TODAY = "today"


class PlayCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Typer has no option whose value may be left out, so `--daily` is given its own here."""
        words = [
            f"--daily={_TODAY}" if word == "--daily" and not _is_a_day(following) else word
            for word, following in zip(args, [*args[1:], ""], strict=False)
        ]
        return super().parse_args(ctx, words)


def play(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="NAME", help="The people at this keyboard.")
    ] = None,
    computer: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LEVEL", help=f"Add a computer: {', '.join(LEVELS)}. May be repeated."
        ),
    ] = None,
    game: Annotated[
        str | None, typer.Option(metavar="PRESET", help=f"{', '.join(PRESETS)}.  [default: party]")
    ] = None,
    rule: RuleOptions = None,
    daily: Annotated[
        str | None, typer.Option(metavar="[DATE]", help="The daily ride: today's, or that day's.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="Repeat a deal.")] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game's record in this new file.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play on from a record, and keep it there.")
    ] = None,
    language: Annotated[str, typer.Option(metavar="CODE", help="en, de, es, fr or nl.")] = "en",
) -> None:
    """Play in the terminal: alone, with friends at one keyboard, or against computers."""
    from ..ui.words.language import language_names, speaking
    from .terminal.sitting import Sitting

    if language not in language_names():
        known = ", ".join(language_names())
        raise BadInput(f"There is no language {quoted(language)}. Choose from: {known}.")
    if resume and (names or computer or game or rule or daily):
        raise BadInput("--resume takes the players and the rules from the record. Leave them out.")
    if record and record != resume:
        require_free(record)
    with speaking(language):
        if resume:
            dealt = load_game(str(resume.absolute()))
        elif daily is None:
            dealt = _deal(read_rules(game or "party", rule), names, computer)
        else:
            rules = read_rules(game or "hop-off", ["trips=10", *(rule or [])])
            day = date.today().isoformat() if daily == _TODAY else daily
            dealt = as_daily_ride(_deal(rules, names, computer), day)
        sitting = Sitting(dealt, dealer(seed), record or resume)
        if record:
            save_game(dealt, record)
        sitting.play()


def _is_a_day(word: str) -> bool:
    return word == _TODAY or word[:1].isdigit()


def _deal(rules: Rules, names: list[str] | None, levels: list[str] | None) -> Game:
    """Whoever is alone in a game that takes two gets a computer to play against."""
    from ..ui.words.default_names import named

    players = [Player(clean_name(name)) for name in names or [""]]
    players += [Player("", parse_level(level)) for level in levels or []]
    if len(players) == 1 and rules.needs_rival:
        players.append(Player("", "normal"))
    return new_game(rules, [named(player, seat) for seat, player in enumerate(players)])
