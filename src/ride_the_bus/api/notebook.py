"""A game as HTML for a notebook. Styles are inline, and take the notebook's own text colour."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from ..engine.board import BoardStage
from ..engine.cards import HIDDEN, Card
from ..engine.stages.gauntlet import Gauntlet
from ..engine.state import write_state
from ..engine.view import View
from ..ui.words.calls import question_text
from ..ui.words.cards import card_name, short_name
from ..ui.words.numbers import amount
from ..ui.words.rules import game_title
from .story import board_rows, lines_of

_CARD = Markup(
    '<span role="img" aria-label="{name}" style="display:inline-block;width:2.6em;margin:2px;'
    "border:1px solid #888;border-radius:.35em;font:bold 1em/3.2 sans-serif;text-align:center;"
    'background:{paper};color:{ink}">{face}</span>'
)
_CELL = Markup('<td style="padding:0 .4em;text-align:left;vertical-align:middle">{}</td>')
_ROW = Markup('<tr><th>{}</th><td style="text-align:center">{}</td></tr>')
_INKS = {"red": "#c01c28", "black": "#1a1a1a"}


def drawing(view: View) -> str:
    """The classes keep MathJax from reading a name with dollar signs as a formula."""
    frame = Markup('<div class="tex2jax_ignore mathjax_ignore">{}</div>')
    return str(frame.format(Markup("").join(_parts(view))))


def _parts(view: View) -> Iterator[Markup]:
    title = f"{game_title(view.rules.game)} {view.day}".strip()
    yield Markup("<p><b>{}</b> · {}</p>").format(title, view.stage.name)
    yield Markup('<table style="color:inherit">{}</table>').format(Markup("").join(_seats(view)))
    if isinstance(view.stage, BoardStage):
        rows = (_ROW.format(label, _cards(cards)) for label, cards in board_rows(view))
        yield Markup('<table style="color:inherit">{}</table>').format(Markup("").join(rows))
    if isinstance(view.stage, Gauntlet):
        row = (*view.stage.turned, *[HIDDEN] * view.stage.stops_left)
        yield Markup("<p>{}</p>").format(_cards(row))
    if last := next(view.latest(), None):
        yield Markup("<p>{}</p>").format(" ".join(lines_of(last, view)))
    if view.choice and (ask := view.choice.ask):
        yield Markup("<p>{} <b>{}</b></p>").format(_cards(ask.held), question_text(ask.question))
    if view.choice:
        yield Markup("<p>{}</p>").format(Markup(" · ").join(_moves(view)))


def _seats(view: View) -> Iterator[Markup]:
    for seat, player in enumerate(view.players):
        name = Markup("<s>{}</s>" if player.out else "{}").format(_name(player.name))
        cells = ("▶" * (seat == view.turn), seat, name, amount(player.score, view.rules))
        row = Markup("").join(map(_CELL.format, (*cells, _cards(player.hand))))
        yield Markup("<tr>{}</tr>").format(row)


def _name(name: str) -> Markup:
    return Markup("<bdi>{}</bdi>").format(name)


def _moves(view: View) -> Iterator[Markup]:
    """As `play` takes them."""
    for move in write_state(view)["moves"]:
        target = f", to={move['to']}" if "to" in move else ""
        odds = f" {move['wins']}/{move['of']}" if "wins" in move else ""
        yield Markup("<code>{}{}</code>{}").format(move["move"], target, odds)


def _cards(cards: Iterable[Card]) -> Markup:
    return Markup("").join(map(_card, cards))


def _card(card: Card) -> Markup:
    if card == HIDDEN:
        return _CARD.format(name="face down", paper="#27406b", ink="#fff", face="?")
    ink = _INKS[card.colour]
    return _CARD.format(name=card_name(card), paper="#fff", ink=ink, face=short_name(card))
