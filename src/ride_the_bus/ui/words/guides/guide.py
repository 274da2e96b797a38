"""What How to play and the setup say differently for each kind of game."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from ....analysis.solver import solve
from ....engine.cards import Card
from ....engine.events import Called
from ....engine.questions import Ask, Ruling
from ....engine.rules import Rules
from ....engine.view import View
from ..language import _


class Chapter(NamedTuple):
    title: str
    points: list[str]
    pyramid: tuple[tuple[int, str], ...] = ()
    """From the top row down: how many cards it has, and what each is worth."""


class Guide(ABC):
    """The parts of How to play and of the recap that differ between the kinds of game."""

    miss_ends_set = True

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.solution = solve(rules)

    @abstractmethod
    def stake(self, cards_held: int) -> str:
        """What one of the four questions wins or costs."""

    @abstractmethod
    def example(self, ask: Ask, call: str, card: Card, ruling: Ruling) -> Called:
        """A call of a worked example, as this game would score it."""

    @abstractmethod
    def chapters(self) -> list[Chapter]:
        """The rules, stage by stage."""

    @abstractmethod
    def outlook(self) -> str:
        """What players can expect from these rules, in a sentence or two."""

    @abstractmethod
    def figures(self) -> dict[str, str]: ...

    @abstractmethod
    def last_tip(self) -> tuple[str, str]:
        """The title and the text of the last tip on the Strategy tab."""

    @abstractmethod
    def playing_alone(self) -> str: ...

    @abstractmethod
    def level_scores(self) -> list[str]: ...

    def recap(self, view: View) -> list[list[str]]:
        """For each seat of a finished game, what there is to say beyond its calls."""
        return [[] for _ in view.players]

    def clean_set_title(self) -> str:
        return _("A clean turn")
