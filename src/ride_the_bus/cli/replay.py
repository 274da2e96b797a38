"""`ride-the-bus replay`: tell recorded games move by move."""

import json
from typing import Annotated

import typer

from ..engine.state import write_state
from ..engine.view import View, open_view
from .record_files import load_game


def replay(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE", help="Records to read; - is standard input.")
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each game's final state, one line a file.")
    ] = False,
) -> None:
    """Tell each recorded game move by move, checking it against the rules."""
    for file in files:
        game = open_view(load_game(file))
        print(json.dumps(write_state(game)) if as_json else _story(game))


def _story(game: View) -> str:
    from ..api.story import lines_of, names_in
    from ..ui.words.isolates import as_plain_text
    from ..ui.words.rules import game_title

    names = names_in(game)
    lines = [f"{game_title(game.rules.game)}: {', '.join(map(str, names))}"]
    for number, entry in enumerate(game.log()):
        for place, line in enumerate(lines_of(entry, game)):
            margin = "" if place else f"{number:>4}  {entry.card or ''}"
            lines.append(f"{margin:<11}{line}")
    if not game.outcome:
        lines.append("The game is not over yet.")
    scores = (f"{name} {player.score}" for name, player in zip(names, game.players, strict=True))
    return as_plain_text("\n".join([*lines, f"Scores: {', '.join(scores)}", ""]))
