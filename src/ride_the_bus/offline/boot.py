"""What the worker imports. Its memory is kept as a snapshot, so work done here is done once."""

from pathlib import PurePosixPath
from random import Random

from jinja2 import ModuleLoader

from ..ui.render.templates import environment
from ..ui.words.language import language_names
from .bridge import Message, answer, answer_json

__all__ = ["answer_json"]


def _warm_up() -> None:
    """Load what every visit needs. No open file outlives a snapshot, so every language is read."""
    language_names()
    first_screen = Message(address="", languages="", assets="")
    answer(first_screen, "", Random(0))
    answer({**first_screen, "form": "do=deal"}, "", Random(0))


environment().loader = ModuleLoader(PurePosixPath(__file__).parents[2] / "templates")
_warm_up()
