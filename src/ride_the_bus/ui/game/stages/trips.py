"""Hop Off: the ladder of pots, one player's trip, and what hopping off would do."""

from ....engine.cards import Cards
from ....engine.events import Banked, Event, LastRound
from ....engine.questions import SET_SIZE
from ....engine.stages.trips import Trips
from ....engine.stakes import pot
from ...words.cards import capitalised
from ...words.language import _
from ..presenter import Heading, Option, Pause, Presenter, Verdict
from ..route import Trip, four_stops, trip_of


class TripsPresenter(Presenter[Trips]):
    def heading(self) -> Heading:
        count = _("trip {number} of {count}", number=self.stage.number, count=self.view.rules.trips)
        if len(self.view.players) == 1:  # Alone, there are no score chips.
            count += " · " + self.amount(self.view.players[0].score).replace(" ", "\u00a0")
        if self.is_watching:
            return Heading(_("{name} rides on", name=self.name(self.seat)), count)
        return Heading(self.game_name if self.view.day or self.lines_up() else self.title(), count)

    def at_stake(self) -> Verdict:
        return Verdict(_("All aboard"), _("Every right call grows the pot. A miss loses it."))

    def verdict(self) -> Verdict:
        banked = {each.seat: each for each in self.events if isinstance(each, Banked)}
        own = self.view.seat if self.is_watching else self.seat
        if own in banked:
            headline = _("Off with {amount}", amount=self.amount(banked[own].amount))
            return Verdict(headline, capitalised(self._standing(own, 0)), "lit", [own])
        if self.is_watching and own in self.calls_made:
            return self.verdict_on(self.calls_made[own])._replace(card=self.calls_made[own].card)
        if self.is_watching:
            return super().verdict()
        if self.calls_made and not self.called and len(self._movers()) == 1:
            return self.verdict_on(*self.calls_made.values())
        verdict, choice = super().verdict(), self.choice
        if choice is None or choice.ask is None or choice.seat is None or not choice.stake:
            return verdict
        riding_on = _(
            "Ride on for {count}. After a miss: {standing}.",
            count=pot(self.view.rules, len(choice.ask.held) + 1),
            standing=self._standing(choice.seat, 0),
        )
        return verdict._replace(reason=f"{verdict.reason} {riding_on}")

    def seat_to_watch(self) -> int | None:
        """Whoever is off the bus follows someone who is still on it."""
        is_off = self.seat is not None and self.stage.trips[self.seat].end is not None
        return self.view.turn if self.at_once and is_off else self.seat

    @property
    def is_watching(self) -> bool:
        return self.at_once and self.seat not in (None, self.view.seat) and not self.paused

    def combined_verdict(self) -> Verdict:
        aboard = [self.stage.trips[s] for s in self.view.seats if self.stage.trips[s].end is None]
        headline, lines = _("Everyone is off"), [self.who_got_what()]
        if aboard:
            headline = _("{count} still aboard", count=len(aboard))
            worth = self.amount(pot(self.view.rules, aboard[0].right_calls))
            lines.append(_("The pot is {amount}.", amount=worth))
        return Verdict(headline, " ".join(lines), accounts_for=self.seats_on_the_one_phone())

    def detail(self, event: Event) -> str:
        return self._standing(event.seat, 0) if isinstance(event, Banked) else super().detail(event)

    def options(self) -> list[Option]:
        choice = self.choice
        if choice is None or choice.seat is None or not choice.stake:
            return []
        label = _("Hop off with {count}", count=choice.stake)
        return [Option("bank", label, self._standing(choice.seat, choice.stake))]

    def note_under_calls(self) -> str:
        """Holds the place of the Hop off button, so that the calls do not move when it appears."""
        return _("A right call starts the pot.")

    def ladder(self) -> list[tuple[int, str]]:
        """Each pot, and whether the player is past it, at it or short of it. A lost one is past."""
        own = self.stage.trips[self.seat or 0]
        if self.lines_up():  # Whoever has come furthest.
            own = max(self.stage.trips, key=lambda trip: (trip.end is None, trip.right_calls))
        right, is_lost = own.right_calls, own.end is not None and not own.won
        return [
            (
                pot(self.view.rules, calls),
                "" if calls > right else "past" if calls < right or is_lost else "at",
            )
            for calls in range(1, SET_SIZE + 1)
        ]

    def trip(self) -> Trip:
        own = self.stage.trips[self.seat or 0]
        answers = [at < own.right_calls for at in range(len(own.cards))]
        trip = trip_of(self, four_stops(self.view.rules), own.cards, answers)
        return trip._replace(motion="arrive") if own.won else trip

    def lines_up(self) -> bool:
        """Onlookers see every trip, and so does anyone who was off before the last cards."""
        if not self.at_once or self.seat is None:
            return self.at_once
        return self.stage.trips[self.seat].end is not None and self.seat not in self._movers()

    def cards_of(self, seat: int) -> Cards:
        return self.stage.trips[seat].cards

    def result_of(self, seat: int) -> tuple[str, str]:
        trip = self.stage.trips[seat]
        if trip.end is None:
            return super().result_of(seat)[0], ""
        return ("right", f"+{trip.won}") if trip.won else ("wrong", _("Out"))

    def passengers(self) -> list[int]:
        """Those still aboard, and those who are just getting off."""
        if not self.at_once:
            return [self.seat or 0]
        trips, movers = self.stage.trips, [] if self.is_watching else self._movers()
        return [seat for seat in self.view.seats if trips[seat].end is None or seat in movers]

    def interest(self, seat: int) -> tuple[int, ...]:
        return seat in (self.seat, *self.passengers()), *super().interest(seat)

    def highlights(self) -> list[Event]:
        coming, trips = self.view.stage, self.view.rules.trips
        begins_last = isinstance(coming, Trips) and self.stage.number < coming.number == trips
        return [LastRound(), *self.events] if begins_last else self.events

    def ends_turn(self) -> bool:
        if self.at_once:
            return self.is_shared_reveal() or self.view.stage != self.stage
        return self.stage.trips[self.seat or 0].end is not None

    def keeps_news(self) -> bool:
        played_in = self.news[-1].stage
        return self.at_once and played_in == self.stage

    def opens_with_a_tap(self) -> bool:
        return self.room.code is None

    def next_turn(self) -> Pause:
        if any(trip.cards for trip in self.stage.trips) and self.at_once:
            return Pause(_("Cards up"), _("Go on"))
        is_alone = len(self.view.seats) == 1 or self.at_once
        return Pause(_("All change"), _("Next trip")) if is_alone else super().next_turn()

    def _movers(self) -> list[int]:
        return list(dict.fromkeys(entry.seat for entry in self.news if entry.seat is not None))

    def _standing(self, seat: int, points: int) -> str:
        """How the seat would stand against its closest rival with this many more points."""
        total, standing = self.view.players[seat].score + points, self.view.lead_with(seat, points)
        if standing is None:
            return _("{count} in all", count=total)
        lead, rival = standing
        if lead > 0:
            return _("{count} ahead of {name}", count=lead, name=self.names[rival])
        if lead < 0:
            return _("{count} behind {name}", count=-lead, name=self.names[rival])
        return _("level with {name}", name=self.names[rival])
