"""The command line. Each command is one function, in a module that keeps heavy imports lazy."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from .backup import backup, restore
from .export import export
from .odds import odds
from .play import PlayCommand, play
from .replay import replay
from .running import run
from .serve import serve
from .version import show_version

_HELP = ["-h", "--help"]

app = typer.Typer(
    add_completion=False, rich_markup_mode=None, context_settings={"help_option_names": _HELP}
)
app.command()(backup)
app.command()(export)
app.command()(odds)
app.command(cls=PlayCommand)(play)
app.command()(replay)
app.command()(restore)
app.command()(serve)


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Ride the Bus, the card game of four calls. With no command, it serves the game."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in (*_HELP, "--version")):
        words.insert(0, "serve")
    return run(app, words)
