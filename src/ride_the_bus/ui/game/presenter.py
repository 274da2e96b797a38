"""The base class of the presenters.

A presenter decides what the screen says during one stage of a game, and the templates know it as
`shown`. Each stage has a subclass in stages/, which overrides only what is different there.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Container, Sequence
from functools import cached_property
from heapq import nlargest
from typing import ClassVar, NamedTuple

from markupsafe import Markup

from ...engine.cards import Card, Cards
from ...engine.events import Boarded, Called, Event, Gave, Showdown, Tied
from ...rooms.evening import remarks
from ..render.templates import macro
from ..words import verdicts
from ..words.calls import question_text
from ..words.cards import hand_in_words
from ..words.commentary import commentary
from ..words.goal import goal_of
from ..words.language import _
from ..words.narration import tell
from .moods import moods_after
from .question import Call, Strip, calls_of, strip_of
from .situation import Shown, Situation
from .spotlight import SPOTLIGHT_SECONDS, Spotlight, spotlight_of
from .suspense import Suspense, suspense_of

_SEATS_WHEN_CRAMPED = 4


class Heading(NamedTuple):
    title: str
    aside: str = ""


class Verdict(NamedTuple):
    """The panel under the cards: what just happened and why, or else what is at stake."""

    headline: str
    reason: str
    tone: str = "plain"
    accounts_for: Container[int] = ()
    """The seats whose change of score this panel states in full, so they need no receipt."""
    card: Card | None = None
    """The card that it is about, if that is not on the table."""


class Option(NamedTuple):
    """A button for a move that is neither a call nor a give, such as Doubt."""

    move: str
    label: str
    detail: str = ""


class Pause(NamedTuple):
    """The words of a pause between two turns, trips or stages."""

    board: str
    button: str
    hands_on: bool = False
    """Whether the button becomes "Pass to …" if the phone has to change hands."""


class Presenter(Situation[Shown], ABC):
    hands_in_reach: ClassVar[bool] = False
    """Whether the scores and hands are drawn at the bottom, by the buttons, and not at the top."""
    pauses_on_player: ClassVar[bool] = True
    """Whether a pause still shows the player who has just moved, or shows nobody's turn."""
    ends_pause_with: ClassVar[str] = "on"
    """The value of `do` that ends a pause."""

    @abstractmethod
    def at_stake(self) -> Verdict:
        """The panel for when nothing has just happened, which says what is at stake."""

    def heading(self) -> Heading:
        following = self.name(self.next_up)
        return Heading(self.title(), following and _("next: {name}", name=following))

    def title(self) -> str:
        """Whose turn it is, or the game's name where that does not need saying."""
        if self.seat is None or (self.at_once and not self.shares_its_phone(self.seat)):
            return self.game_name
        return _("Your turn") if self.is_you(self.seat) and self.choice else self.name(self.seat)

    def is_you(self, seat: int | None) -> bool:
        """Whether this seat's player is looking, on a phone that they have to themselves."""
        return seat is not None and seat == self.view.seat and not self.shares_its_phone(seat)

    @cached_property
    def panel(self) -> Verdict:
        """The game's goal before a player's first choice, and after that the verdict."""
        if not self.is_first_choice:
            return self.verdict()
        alone = len(self.view.players) == 1
        title, text = goal_of(self.view.rules, alone=alone, worded=self.sips.in_general)
        is_named = self.heading().title == self.game_name
        return Verdict(title if is_named else f"{self.game_name} · {title}", text, "goal")

    def cards(self, is_cramped: bool) -> Markup:
        """The middle of the screen. If it `is_cramped`, only a few of the seats are drawn."""
        seats: Sequence[int] = self.view.seats
        if is_cramped:
            seats = sorted(nlargest(_SEATS_WHEN_CRAMPED, seats, key=self.interest))
        draw = macro(f"game/stages/{type(self.stage).__name__.lower()}.html", "cards")
        return draw(self, seats)

    def layout(self) -> str:
        """The styles arrange the screen by a class made of `stage-` and this name."""
        return self.stage.name

    def interest(self, seat: int) -> tuple[int, ...]:
        """A sort key. When only a few seats can be drawn, those with the highest are."""
        return seat in (self.seat, self.view.seat), self.view.players[seat].score

    def featured_seat(self) -> int | None:
        """The seat whose face is in the heading, and whose score is highlighted."""
        return self.seat

    def seat_to_watch(self) -> int | None:
        """With everyone at once, whose cards this viewer follows: normally their own."""
        return self.seat

    def ends_turn(self) -> bool:
        """Whether the news calls for a pause, although the stage goes on."""
        return False

    def keeps_news(self) -> bool:
        """Whether the last verdict stays after its pause, to be read with the next question."""
        return False

    def opens_with_a_tap(self) -> bool:
        """Whether every turn waits for its player, even where the phone stays in their hand."""
        return False

    def own_pause(self) -> Pause | None:
        """A pause that leads to another screen of this stage, and not to the game's next move."""
        return None

    def next_turn(self) -> Pause:
        """The pause before another turn of this stage."""
        return Pause(_("All change"), _("Next up: {name}", name=self.name(self.view.turn)), True)

    def entrance(self) -> Pause:
        """The pause that leads to this stage from the one before."""
        return self.next_turn()

    def summary(self) -> list[str]:
        """What a pause says of the turn that has ended."""
        boarding = (each for each in self.events if isinstance(each, Boarded | Tied))
        return [tell(event, self.view, self.names) for event in boarding]

    def question(self) -> str:
        """The question on the board above the buttons."""
        choice = self.choice or self.view.choice
        assert choice is not None
        if choice.ask:
            return question_text(choice.ask.question)
        return _("Who gets {amount}?", amount=self.sips.offered(choice.stake, choice.seat))

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        choice = self.choice
        return calls_of(choice.ask, choice.shown_odds) if choice and choice.ask else ()

    def strip(self) -> Strip | None:
        ask = self.choice.ask if self.choice else None
        return strip_of(ask) if ask and not ask.is_hidden else None

    def options(self) -> list[Option]:
        """The legal moves that are neither calls nor gives."""
        return []

    def verdict(self) -> Verdict:
        if not self.news:
            return self.at_stake()
        if called := self.called:
            return self.verdict_on(called)
        if len(self.news) > 1:
            return self.combined_verdict()
        event, *following = (each for each in self.events if not isinstance(each, Showdown))
        sips = self.sips_in_the_news
        if following and not self.paused:
            detail = tell(following[0], self.view, self.names, sips)
        else:
            detail = self.detail(event)
        headline = tell(event, self.view, self.names, sips).removesuffix(".")
        return Verdict(headline, detail, accounts_for=self.seats_on_the_one_phone())

    def verdict_on(self, called: Called) -> Verdict:
        """A call's verdict. It says "you" to whoever holds the phone, and names anyone else."""
        seat = called.seat
        is_held = self.room.code is None or (self.at_once and seat == self.view.seat)
        to_player = (is_held or self.is_you(seat)) and not self.room.person_at(seat).cpu
        return Verdict(
            verdicts.headline(called, to_player=to_player, sips=self.sips_in_the_news),
            verdicts.reason(called, None if to_player else self.names[seat], self.proxy_of(seat)),
            verdicts.tone(called),
            accounts_for=[seat],
        )

    def seats_on_the_one_phone(self) -> Container[int]:
        """All seats in a one-phone game, where all read the panel together.

        None in a shared room.
        """
        return () if self.room.code else self.view.seats

    def combined_verdict(self) -> Verdict:
        """One verdict for several moves that were played together."""
        if not self.score_changes:
            return self.at_stake()
        return Verdict(_("Handed out"), self.who_got_what())

    def detail(self, event: Event) -> str:
        """The line under the headline, for an event that is not a call."""
        return "" if isinstance(event, Gave) else self.at_stake().reason

    @cached_property
    def received(self) -> Counter[int]:
        """What each seat has just been given."""
        given: Counter[int] = Counter()
        for event in self.events:
            if isinstance(event, Gave):
                given[event.to] += event.amount
        return given

    def shows_hands(self) -> bool:
        return False

    def cards_of(self, seat: int) -> Cards:
        """A seat's hand, or the cards of its turn or trip."""
        choice = self.view.choice
        if choice and choice.ask and choice.seat == seat:
            return choice.ask.held
        return self.view.players[seat].hand

    def about(self, seat: int) -> str:
        """A player's score and cards, for a screen reader."""
        score = _("Score: {amount}.", amount=self.view.players[seat].score)
        return f"{score} {hand_in_words(self.cards_of(seat))}"

    def own_hand(self) -> Cards | None:
        """The cards that only this viewer may see, where the stage is played from them."""
        return None

    def lines_up(self) -> bool:
        """Whether everyone's cards stand side by side, with their scores."""
        return False

    def result_of(self, seat: int) -> tuple[str, str]:
        """With everyone at once: a tone, and what this seat's move has cost or won."""
        called = self.calls_made.get(seat)
        if called is None:
            return "", ""
        return verdicts.tone(called), "" if called.right or called.redrawn else f"+{called.stake}"

    @cached_property
    def looks(self) -> list[str]:
        """The CSS classes for each seat's face and mood."""
        moods = moods_after(self.events, self.view)
        return [f"{face} {moods.get(seat, '')}".rstrip() for seat, face in enumerate(self.faces)]

    @cached_property
    def suspense(self) -> Suspense:
        """When the new cards turn. A screen that asks no question waits for everyone's cards."""
        if not self.is_fresh:
            return Suspense()
        return suspense_of(self, is_alone=bool(self.called and self.choice))

    @cached_property
    def spotlight(self) -> Spotlight | None:
        return spotlight_of(self.highlights(), self) if self.is_fresh else None

    def highlights(self) -> list[Event]:
        """The events that may get the whole screen."""
        return self.events

    def remark(self) -> remarks.Remark | None:
        return remarks.during_the_game(self.room, self.view, shows_the_bus=self.stage.name == "bus")

    def commentary(self) -> str:
        return commentary(self.remark(), self.room)

    def note_under_calls(self) -> str:
        return ""

    def seconds_to_read(self) -> float:
        """How long a pause stands before it goes on by itself."""
        reading = 3.5 if self.at_once else 2.2
        return self.suspense.rest / 1000 + SPOTLIGHT_SECONDS * bool(self.spotlight) + reading

    def is_long_pause(self) -> bool:
        """Whether the pause has a lot to read.

        One phone then waits for a tap, and Skip stops there.
        """
        return False

    def may_stop(self) -> bool:
        return False

    def flips_by_itself(self) -> bool:
        """Whether the next card is flipped by a timer, because this one left nothing to choose."""
        return False
