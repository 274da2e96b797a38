"""The adviser, "What should I call?", which rules on real cards. Its address is its only state."""

from collections.abc import Mapping
from typing import NamedTuple

from ...analysis.advice import advise
from ...analysis.position import Position, Turned, split_cards
from ...engine.cards import RANKS, SUITS, Card, Cards
from ...engine.errors import RideTheBusError
from ...engine.questions import SET_SIZE, Ask
from ...engine.rules import EFFECTS, PRESETS, Rules, make_rules, typed
from ..game.question import strip_of
from ..links import linked, shared_variant, way_back
from ..request import Accepted, Page
from ..viewer import Frame, Viewer
from ..words.calls import call_label, call_word
from ..words.language import _
from ..words.numbers import decimal, listed, percent
from ..words.rules import all_games, game_title, variant_title
from ..words.verdicts import ruling_text
from .rules.questions import Question, questions_about

CASINO = make_rules("hop-off", {"tie": "higher", "edge": "inside", "jackpot": 20})
_OTHER_CASINO = CASINO._replace(jackpot=10)

_NOT_RULES = ("cards", "rank", "suit", "back", "name")


class Option(NamedTuple):
    """A move that could be made next."""

    label: str
    chance: str
    worth: str
    is_best: bool


def address(rules: Rules, cards: Cards = (), back: str = "/", page: str = "/advice") -> str:
    return linked(page, **_query(rules, cards, back)).replace("%2C", ",")


def show(viewer: Viewer) -> Page | Accepted:
    viewer, position = _read_address(viewer)
    rules, back = position.rules, way_back(viewer.fields)
    if not viewer.alert and "suit" in viewer.fields:
        return viewer.accepted(address(rules, position.cards, back))
    last = position.turned[-1] if position.turned else None
    # Only Hop Off's figures rest on the calls so far having been right.
    is_lost = rules.kind.course == "trips" and last is not None and last.ruling.winners == ()
    ask = None if is_lost else position.ask
    return viewer.page(
        "pages/adviser.html",
        _frame(_("What should I call?"), position),
        position=position,
        back=back,
        address=lambda cards=position.cards, rules=rules, **more: address(
            rules, cards, back, **more
        ),
        query=_query(rules, (), back),
        casino=CASINO,
        other_jackpot={CASINO: _OTHER_CASINO, _OTHER_CASINO: CASINO}.get(rules),
        rules_in_words=_rules_in_words(rules),
        places=SET_SIZE,
        verdict=last and _verdict(last),
        reason=last and ruling_text(last.ask, last.card),
        ask=ask,
        ranks=ask and strip_of(ask),
        options=_options(ask) if ask else [],
        keys=_rank_keys(position.cards),
    )


def show_rules(viewer: Viewer) -> Page:
    """The adviser's rules page. Picking another game brings this browser's house rules for it."""
    viewer, position = _read_address(viewer)
    rules, cards, back = position.rules, position.cards, way_back(viewer.fields)
    games = [(_("Casino rules"), CASINO)]
    games += [(variant_title(variant), variant.rules) for variant in viewer.memory.saved_games]
    games += [(game_title(game), viewer.memory.rules_for(game)) for game in all_games()]
    current = next((title for title, its in games if its == rules), game_title(rules.game))
    return viewer.page(
        "pages/rules/adviser.html",
        _frame(_("House rules"), position)._replace(moment="advice rules"),
        questions=_deciding_questions(rules),
        back=address(rules, cards, back),
        kept=_query(rules, cards, back),
        games=[
            (title, address(its, cards, back, "/advice/rules"), title == current)
            for title, its in games
        ],
    )


def position_in(viewer: Viewer) -> Position:
    return _read_address(viewer)[1]


def _frame(title: str, position: Position) -> Frame:
    """Hop Off is drawn by day, as a game for families, but not under casino rules."""
    rules = position.rules
    look = None if rules in (CASINO, _OTHER_CASINO) else rules
    return Frame(
        title, look, moment="advice", query=tuple(_query(rules, position.cards, "/").items())
    )


def _read_address(viewer: Viewer) -> tuple[Viewer, Position]:
    """The position in the address, up to any error in it, and the viewer with an alert for that."""
    fields = viewer.fields
    position = Position(viewer.memory.own_variant.rules)
    # The keypad sends the newest card as a rank and a suit, as a form with no script must.
    newest = fields.get("rank", "") + fields.get("suit", "")
    try:
        variant = shared_variant({name: fields[name] for name in fields if name not in _NOT_RULES})
        position = Position(variant.rules) if variant else position
        for card in split_cards(f"{fields.get('cards', '')} {newest}"):
            position = position.after(card)
    except RideTheBusError as error:
        viewer = viewer.with_error(error)
    return viewer, position


def _query(rules: Rules, cards: Cards, back: str) -> Mapping[str, str]:
    query = {"game": rules.game, **{name: typed(it) for name, it in rules.overrides().items()}}
    query |= {"cards": ",".join(map(str, cards)), "back": "" if back == "/" else back}
    return {name: value for name, value in query.items() if value}


def _deciding_questions(rules: Rules) -> list[Question]:
    """The rules page's questions about rules that change a ruling, a chance or a score."""
    names = [name for name in rules.names if EFFECTS[name] == "judging" or name == "jackpot"]
    return questions_about(names, rules, PRESETS[rules.game])


def _rules_in_words(rules: Rules) -> tuple[str, str]:
    if rules in (CASINO, _OTHER_CASINO):
        return _("Casino rules"), _(
            "Ties count as higher, edges as inside. Jackpot {count}.", count=rules.jackpot
        )
    changed = [str(question) for question in _deciding_questions(rules) if question.is_changed]
    return game_title(rules.game), " · ".join(changed)


def _verdict(turned: Turned) -> str:
    winners = turned.ruling.winners
    if winners is None:
        return _("Redraw · call again")
    if not winners:
        return _("No call was right.")
    return _("Right: {calls}.", calls=listed(map(call_word, winners)))


def _options(ask: Ask) -> list[Option]:
    """The possible moves, the best first. If all are equally good, none is marked as the best."""
    advice = advise(ask)
    are_all_equal = not advice.pot and set(advice.best) == set(advice.odds)
    options = {
        call: Option(
            call_label(call),
            f"~{percent(odds)}",
            _("worth {points}", points=decimal(advice.worth[call], 2)) if advice.worth else "",
            call in advice.best and not are_all_equal,
        )
        for call, odds in advice.odds.items()
    }
    if advice.pot:
        keeps = _("keeps {points}", points=decimal(advice.pot, 2))
        options["bank"] = Option(_("Hop off"), "", keeps, "bank" in advice.best)

    def merit(move: str) -> tuple[bool, float]:
        figure = advice.worth[move] if advice.worth else advice.odds[move].wins
        return move in advice.best, float(figure)

    return [options[move] for move in sorted(options, key=merit, reverse=True)]


def _rank_keys(entered: Cards) -> list[tuple[int, str, str]]:
    """Each rank, how an address writes it, and the suits in which it has been entered already."""
    return [
        (
            rank,
            str(Card(rank, SUITS[0]))[:-1],
            " ".join(card.suit for card in entered if card.rank == rank),
        )
        for rank in RANKS
    ]
