"""Cards, the board, scores and moves, drawn in characters. Colour adds nothing they lack."""

import sys
from collections.abc import Iterable, Sequence

from rich.columns import Columns
from rich.console import JustifyMethod
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from ...api.story import board_rows, names_in
from ...engine.cards import HIDDEN, Card, Cards
from ...engine.view import View
from ...ui.words.cards import short_name
from ...ui.words.isolates import as_plain_text
from ...ui.words.numbers import amount, percent
from .offers import Offer, letter_of

TONES = {"right": "green", "wrong": "red", "plain": "none"}
_INKS = {"red": "bold bright_red", "black": "bold"}
_BACK = "blue"
_BAR, _ROOM_FOR_BARS = 16, 48


def words(sentence: object, style: str = "") -> Text:
    """Never markup, so a name is only ever text."""
    return Text(as_plain_text(str(sentence)), style)


def _has_unicode() -> bool:
    return (sys.stdout.encoding or "utf-8").lower().startswith("utf")


def _face(card: Card) -> str:
    """Where the terminal has no suit signs, a card is written as in a record: 9H."""
    return short_name(card) if _has_unicode() else str(card)


def _back(width: int) -> str:
    return ("░" if _has_unicode() else ".") * width


def small_card(card: Card) -> Text:
    if card == HIDDEN:
        return Text(f"[{_back(3)}]", _BACK)
    return Text.assemble("[", (f"{_face(card):>3}", _INKS[card.colour]), "]")


def small_cards(cards: Iterable[Card]) -> Text:
    return Text(" ").join(map(small_card, cards))


def large_cards(cards: Cards, places: int, tone: str = "plain") -> Columns:
    """A set along its route. The newest card is framed in the tone of its verdict."""
    shown = [*cards, *[HIDDEN] * (places - len(cards))]
    frames = (TONES[tone if at == len(cards) - 1 else "plain"] for at in range(len(shown)))
    return Columns(map(_large_card, shown, frames))


def _large_card(card: Card, frame: str) -> Panel:
    if card == HIDDEN:
        return Panel(f"{_back(4)}\n{_back(4)}", style=_BACK, padding=0, expand=False)
    name = _face(card)
    face = Text(f"{name:<4}\n{name[-1]:>4}", _INKS[card.colour])
    return Panel(face, border_style=frame, padding=0, expand=False)


def board(view: View) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", style="dim")
    table.add_column(justify="center")
    for label, cards in board_rows(view):
        table.add_row(label, small_cards(cards))
    if view.rules.two_rows:
        table.add_row("", Text(" ".join(f"{value:^5}" for value in view.board.values[::2]), "dim"))
    return table


def gauntlet(turned: Cards, stops_left: int) -> Columns:
    """The row so far, and a face-down card for each that is still to flip."""
    return Columns(map(small_card, (*turned, *[HIDDEN] * stops_left)))


def seats(view: View) -> Table:
    """Everyone's score and hand."""
    table, names = grid("left", "right", "left"), names_in(view)
    for seat in view.seats:
        player = view.players[seat]
        score = amount(player.score, view.rules)
        table.add_row(words(names[seat]), words(score), small_cards(player.hand))
    return table


def menu(offers: Sequence[Offer], width: int) -> Table:
    table, digits = grid("left", "left", "left"), len(str(len(offers)))
    for number, offer in enumerate(offers, 1):
        keys = Text(f"{number:>{digits}} {letter_of(offer, offers)}", "bold cyan")
        detail = words(offer.detail, "dim")
        if odds := offer.odds:
            filled = round(_BAR * odds.wins / odds.of)
            full, empty = "■·" if _has_unicode() else "#."
            bar = f" {full * filled:{empty}<{_BAR}}" if width >= _ROOM_FOR_BARS else ""
            count = f" {odds.wins}/{odds.of}"
            detail = Text.assemble(f"{percent(odds):>4}", (bar, "cyan"), (count, "dim"))
        table.add_row(keys, words(offer.label), detail)
    return table


def grid(*sides: JustifyMethod) -> Table:
    """Where a terminal is narrow, cells wrap and nothing is cut off."""
    table = Table.grid(padding=(0, 2))
    for side in sides:
        table.add_column(justify=side, overflow="fold")
    return table
