"""The facts that a game screen is drawn from: a view, its latest moves, and whose choice it is."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Generic, TypeVar

from ...engine.choice import Choice
from ...engine.events import Called, Event, FreshDeck
from ...engine.flow import Stage
from ...engine.log import Entry
from ...engine.view import View
from ...rooms.model import Person, Proxy, Room
from ...rooms.play import back_seat, seals
from ..words.labels import Label
from ..words.language import _
from ..words.numbers import listed, some_of
from ..words.sips import Amount, ScoreChange, Sips, score_changes, sips_at, sips_through, totals
from ..words.tour import title_in

Shown = TypeVar("Shown", bound=Stage, covariant=True)

_AMOUNTS_LISTED = 3


@dataclass(frozen=True)
class Situation(Generic[Shown]):
    """What one screen shows. During a pause, `stage` and `seat` lag behind the view's."""

    stage: Shown
    room: Room
    view: View
    names: tuple[Label, ...]
    seat: int | None
    """The player to move. With everyone at once it is the viewer's own seat, if they have one."""
    news: tuple[Entry, ...] = ()
    """What has just happened: the last move, or all the moves that were played together.

    It is empty once the room has moved on from them.
    """
    paused: bool = False
    """The phone has to be passed, or the next trip or stage begun, before play goes on."""

    @cached_property
    def choice(self) -> Choice | None:
        """What the screen asks for. A pause asks for nothing."""
        if self.paused:
            return None
        if not self.view.choosers:
            return self.view.choice
        return None if self.seat is None else seals.next_choice(self.room, self.seat)

    @property
    def choosers(self) -> tuple[int, ...]:
        """The seats that this screen asks at the same time, for a move or for a side."""
        return () if self.paused else seals.choosers(self.room)

    @property
    def is_game_screen(self) -> bool:
        """False once the game is over and its last pause has ended, when the results are shown."""
        return self.paused or not self.view.outcome

    @property
    def takes_sides(self) -> bool:
        return self.room.step.is_taking_sides and not self.paused

    @property
    def at_once(self) -> bool:
        return self.view.rules.order == "together" and self.stage.can_be_at_once

    @property
    def is_crowd(self) -> bool:
        """More players than a phone has room to show in full."""
        return len(self.view.seats) > 8

    @property
    def is_fresh(self) -> bool:
        """Whether the news is still the end of the log, as nobody has joined or left since."""
        return self.news_version == self.view.version

    @property
    def next_up(self) -> int | None:
        if not self.paused:
            return self.view.next_up
        goes_round = self.seat not in (None, self.view.turn) and not self.opens_a_stage
        return self.view.turn if goes_round and not self.at_once else None

    @property
    def opens_a_stage(self) -> bool:
        """Whether the game has moved on to another stage than the one shown."""
        return type(self.stage) is not type(self.view.stage)

    @cached_property
    def calls_made(self) -> dict[int, Called]:
        """Each seat's last call in the news."""
        return {event.seat: event for event in self.events if isinstance(event, Called)}

    @property
    def called(self) -> Called | None:
        if self.at_once:
            return None if self.seat is None else self.calls_made.get(self.seat)
        return next(iter(self.calls_made.values()), None)

    @property
    def guessed_call(self) -> Called | None:
        """The call that the back seat guessed at: that of the first seat to move."""
        first = self.news[0].seat if self.news else None
        return None if first is None else self.calls_made.get(first)

    @cached_property
    def advice(self) -> dict[str, list[Person]]:
        """Who in the back seat is behind each call, on the card that is about to be called."""
        return back_seat.by_call(self.room, {} if self.paused else self.room.step.guesses)

    @cached_property
    def last_advice(self) -> dict[str, list[Person]]:
        """The same for the card that has just been turned."""
        playing = self.room.playing if self.guessed_call else None
        return back_seat.by_call(self.room, playing.last_guesses if playing else {})

    def proxy_of(self, seat: int) -> Proxy | None:
        """Who chose this seat's last move in the news, if its player did not."""
        first = self.news_version - len(self.news)
        own = [at for at, entry in enumerate(self.news, first) if entry.seat == seat]
        return self.room.played_for(own[-1]) if own else None

    @property
    def missed(self) -> bool:
        called = self.called
        return called is not None and not (called.right or called.redrawn)

    @cached_property
    def events(self) -> list[Event]:
        happened = (event for entry in self.news for event in entry.events)
        return [event for event in happened if not isinstance(event, FreshDeck)]

    @cached_property
    def faces(self) -> list[str]:
        """The name of each seat's face."""
        by_id = {each.id: "robot" if each.cpu else each.face for each in self.room.people}
        return [by_id[person] for person in self.room.seats]

    def name(self, seat: int | None) -> str:
        return "" if seat is None else str(self.names[seat])

    @cached_property
    def sips(self) -> Sips:
        """Words amounts that are still to come."""
        return sips_at(self.room, self.view)

    @cached_property
    def sips_in_the_news(self) -> Sips:
        """Words amounts in the news, by the limits of that time even if they have changed since."""
        told = sips_through(self.room, self.view)
        return next(sips for version, _entry, sips in told if version == self.news_version)

    @cached_property
    def score_changes(self) -> list[ScoreChange]:
        """What the news did to the scores."""
        changes = score_changes(self.room, self.view, self.news_version - len(self.news))
        return [change for change in changes if change.version <= self.news_version]

    @cached_property
    def news_version(self) -> int:
        """The game's version after the news. People may have come or gone since."""
        later = takewhile(lambda entry: self.news and entry != self.news[-1], self.view.latest())
        return self.view.version - len(list(later))

    @property
    def game_name(self) -> str:
        return _("Daily ride") if self.view.day else title_in(self.room)

    @property
    def is_just_dealt(self) -> bool:
        """Whether the last thing that happened is the end of a deal."""
        last = next(self.view.latest(), None)
        return last is not None and last.stage.plays_itself and not self.view.stage.plays_itself

    @property
    def is_first_choice(self) -> bool:
        """Whether nothing has happened yet, or the player shown is about to make a first move."""
        if self.news or self.is_just_dealt:
            return not self.news
        moves = (each for each in self.view.latest() if each.move.name not in ("join", "leave"))
        return not any(self.seat in (None, each.seat) for each in moves)

    def amount(self, count: int) -> str:
        """Words an amount that anyone might get."""
        return self.sips.offered(count)

    def who_got_what(self, *, in_full: bool = False) -> str:
        """The news's amounts, the largest first: "4 sips each for Ada and Bo. 2 sips for Cy."

        Unless `in_full`, a room's list is cut short, as each phone there tells its own players.
        """
        names_by_amount: dict[Amount, list[str]] = {}
        for seat, total in totals(self.score_changes).items():
            names_by_amount.setdefault(total, []).append(self.name(seat))
        amounts = sorted(names_by_amount, key=sum, reverse=True)
        names: Callable[[list[str]], str] = listed
        if self.room.code and not in_full:
            amounts, names = amounts[:_AMOUNTS_LISTED], some_of
        return " ".join(
            _("{amount} each for {names}.", amount=total, names=names(names_by_amount[total]))
            if len(names_by_amount[total]) > 1
            else _("{amount} for {names}.", amount=total, names=names_by_amount[total][0])
            for total in amounts
        )

    def shares_its_phone(self, seat: int) -> bool:
        sharing = self.room.people_on(self.room.person_at(seat).device)
        return self.room.code is None or len(sharing) > 1

    def is_shared_reveal(self) -> bool:
        """Whether several people on one phone are looking at cards that they called at once."""
        people = sum(not self.room.person_at(seat).cpu for seat in self.view.seats)
        return self.room.code is None and people > 1 and bool(self.calls_made)
