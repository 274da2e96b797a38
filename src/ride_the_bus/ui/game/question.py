"""The question being asked: its calls with their odds, and the rank strip."""

from collections.abc import Mapping
from typing import NamedTuple

from ...engine.cards import RANKS, SUITS, Card
from ...engine.odds import Odds
from ...engine.questions import Ask, judge
from ..words.calls import CALL_WORDS, aces_text, call_label, on_equal_text
from ..words.cards import a_rank, another, capitalised, rank_letter
from ..words.language import _
from ..words.ride import crash_cards

_ONE_OF_EACH_RANK = [Card(rank, SUITS[0]) for rank in RANKS]


class Call(NamedTuple):
    name: str
    label: str
    odds: Odds | None
    keys: str
    """Its keyboard shortcuts: its place, and its first letter if no other call shares that."""


class Cell(NamedTuple):
    letter: str
    wins: str
    """The calls that this rank makes right, as class names."""
    held: bool


class Strip(NamedTuple):
    """The rank strip: a row of all thirteen ranks, coloured by the call that each makes right."""

    cells: tuple[Cell, ...]
    note: str
    spoken: str


def calls_of(ask: Ask, odds: Mapping[str, Odds]) -> tuple[Call, ...]:
    labels = {name: call_label(name) for name in CALL_WORDS if name in ask.calls}
    initials = [label[0] for label in labels.values()]
    return tuple(
        Call(
            name,
            label,
            odds.get(name),
            f"{place} {label[0]}" if initials.count(label[0]) == 1 else str(place),
        )
        for place, (name, label) in enumerate(labels.items(), start=1)
    )


def strip_of(ask: Ask) -> Strip | None:
    """Which ranks win each way, where rank alone decides."""
    if not ask.marks and ask.question not in ("picture", "high-card"):
        return None
    marked = [mark.rank for mark in ask.marks]
    cells, held = [], []
    wins_on: dict[str, list[str]] = {call: [] for call in ask.calls}
    for card in sorted(_ONE_OF_EACH_RANK, key=lambda each: ask.rules.height(each.rank)):
        letter, winners = rank_letter(card.rank), judge(ask, card).winners or ()
        cells.append(Cell(letter, " ".join(winners), card.rank in marked))
        held += [card.rank] if card.rank in marked else []
        for call in winners:
            wins_on[call].append(letter)
    spoken = [
        _("{call} wins on: {ranks}.", call=call_label(call), ranks=", ".join(letters))
        for call, letters in wins_on.items()
        if letters
    ]
    return Strip(tuple(cells), _note(ask, held), " ".join(spoken) or _("No rank wins."))


def _note(ask: Ask, held: list[int]) -> str:
    if ask.on_equal is None:
        return crash_cards(ask.rules)
    if len(held) == 1:
        cards = another(held[0])
    else:
        cards = _("{first} or {second}", first=a_rank(held[0]), second=a_rank(held[1]))
    note = capitalised(on_equal_text(ask.on_equal, cards))
    return f"{aces_text(ask.rules)} {note}" if ask.rules.aces == "low" else note
