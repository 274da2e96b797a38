"""All that the terminal prints, from views alone."""

from collections.abc import Sequence

from rich.console import Console, RenderableType
from rich.rule import Rule
from rich.text import Text

from ...analysis.hop_off import whole_par
from ...analysis.recap import recap
from ...api.story import lines_of, names_in
from ...engine.board import BoardStage
from ...engine.cards import Cards
from ...engine.choice import Choice
from ...engine.events import Called, Showdown
from ...engine.log import Entry
from ...engine.questions import SET_SIZE
from ...engine.route import route
from ...engine.stages.gauntlet import Gauntlet
from ...engine.view import View
from ...rooms.play.showdown import showdown
from ...ui.pages.rules.questions import changes_in
from ...ui.words import verdicts
from ...ui.words.goal import goal_of
from ...ui.words.guides import guide_to
from ...ui.words.language import _, ngettext
from ...ui.words.numbers import amount
from ...ui.words.rules import game_title, level_name
from . import drawing, questions
from .drawing import words
from .offers import Offer

_WIDEST = 80


class Transcript:
    """It remembers what was printed last, so that no heading or set is printed twice in a row."""

    def __init__(self) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False)
        self._heading = ""
        self._set: tuple[int | None, Cards] | None = None

    def say(self, sentence: object, style: str = "") -> None:
        self._print(words(sentence, style))

    def welcome(self, view: View) -> None:
        rules, names = view.rules, names_in(view)
        title = f"{_('Daily ride')} {view.day}" if view.day else game_title(rules.game)
        self.say(f"{_('Ride the Bus')} · {title}", "bold")
        self.say(goal_of(rules, alone=len(view.players) == 1).text)
        levels = {seat: view.players[seat].cpu for seat in view.seats}
        seated = (
            f"{names[at]}: {level_name(cpu)}" if cpu else names[at] for at, cpu in levels.items()
        )
        self.say(" · ".join(map(str, seated)))
        for change in () if view.day else changes_in(rules):
            self.say(change)
        self.say(_("Type a move's name, number or letter. ? is for help, and q quits."), "dim")

    def help(self) -> None:
        table = drawing.grid("left", "left")
        for word, meaning in {
            "hint": _("The best move"),
            "scores": _("Scores and hands"),
            "rules": _("How to play"),
            "quit": _("End the game here"),
        }.items():
            table.add_row(Text(word, "bold cyan"), words(meaning))
        self.say(_("Type a move's name, number or letter. ? is for help, and q quits."))
        self._print(table)

    def rules(self, view: View) -> None:
        for chapter in guide_to(view.rules).chapters():
            self.say(chapter.title, "bold")
            table = drawing.grid("left", "left")
            for point in chapter.points:
                table.add_row("-", words(point))
            self._print(table)

    def scores(self, view: View) -> None:
        self._print(drawing.seats(view))

    def head(self, view: View, seat: int | None) -> None:
        heading = questions.heading(view, seat)
        if heading != self._heading:
            self._rule(heading)

    def ask(self, view: View, choice: Choice, offers: Sequence[Offer]) -> None:
        is_new = questions.heading(view, choice.seat) != self._heading
        self.head(view, choice.seat)
        if isinstance(view.stage, BoardStage) and (choice.seat is not None or is_new):
            self._print("", drawing.board(view), "", drawing.seats(view))
        elif isinstance(view.stage, Gauntlet):
            self._print("", drawing.gauntlet(view.stage.turned, view.stage.stops_left))
        elif choice.ask and self._set != (choice.seat, choice.ask.held):
            self._print(self._score_line(view))
            self._draw_set(view, choice.seat, choice.ask.held, view.stage.name)
        self._print("", words(questions.question(view, choice), "bold"))
        if remarks := questions.remarks(view, choice):
            self.say(" ".join(remarks), "dim")
        self._print(drawing.menu(offers, self.console.width))

    def tell(self, entry: Entry, view: View) -> None:
        """A person's card is drawn large, and everything else takes a line."""
        called = entry.called
        if called and not (view.players[called.seat].cpu or isinstance(entry.stage, Gauntlet)):
            self._draw_call(called, view)
        card = drawing.small_card(entry.card) if entry.card else Text(" " * 5)
        tone = drawing.TONES[verdicts.tone(called)] if called else "none"
        table = drawing.grid("left", "left")
        for event, line in zip(entry.events, lines_of(entry, view), strict=True):
            is_first = event is (called or entry.events[0])
            told = Text(line, tone if is_first else "bold")
            table.add_row(card if is_first else "", told)
        self._print(table)
        if Showdown() in entry.events:
            self._showdown(view)

    def results(self, view: View) -> None:
        self._rule(_("Last stop"))
        table, names, ranks = (
            drawing.grid("right", "left", "right", "left"),
            names_in(view),
            view.ranks,
        )
        played, in_order = recap(view), sorted(ranks, key=ranks.__getitem__)
        for seat in in_order:
            right = _(
                "{right} of {count} right", right=played[seat].right, count=played[seat].calls
            )
            score = amount(view.players[seat].score, view.rules)
            calls = words(right if played[seat].calls else "", "dim")
            table.add_row(str(ranks[seat]), words(names[seat], "bold"), score, calls)
        self._print(table)
        if view.day:
            self.say(f"{view.day} · {_('par {count}', count=whole_par(view.day))}")
        for seat, lines in enumerate(guide_to(view.rules).recap(view)):
            if lines and not view.players[seat].cpu:
                self.say(f"{names[seat]}: {' '.join(lines)}")

    def _showdown(self, view: View) -> None:
        self._rule(_("Showdown"))
        table = drawing.grid("left", "left", "left")
        for name, shown in zip(names_in(view), showdown(view), strict=True):
            count = shown.unseen_bluffs
            through = ngettext("{n} bluff got through", "{n} bluffs got through", count)
            table.add_row(words(name), drawing.small_cards(shown.hand), through if count else "")
        self._print(table)

    def _draw_call(self, called: Called, view: View) -> None:
        cards = (*called.ask.held, called.card)
        self._draw_set(view, called.seat, cards, called.stage, verdicts.tone(called))

    def _draw_set(
        self, view: View, seat: int | None, cards: Cards, stage: str, tone: str = "plain"
    ) -> None:
        places = len(route(view.rules)) if stage == "bus" else SET_SIZE
        self._print(drawing.large_cards(cards, places, tone))
        self._set = seat, cards

    def _score_line(self, view: View) -> Text:
        names = names_in(view)
        scores = (f"{names[seat]} {view.players[seat].score}" for seat in view.seats)
        return words(" · ".join(scores), "dim")

    def _rule(self, heading: str) -> None:
        self._print("", Rule(words(heading, "bold"), align="left", style="dim"))
        self._heading, self._set = heading, None

    def _print(self, *parts: RenderableType) -> None:
        for part in parts:
            self.console.print(
                part, width=min(self.console.width, _WIDEST) if isinstance(part, Rule) else None
            )
