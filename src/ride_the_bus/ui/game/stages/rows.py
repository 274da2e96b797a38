"""The two rows: take above and give below, and every hand with its matches lit."""

from ....engine.events import RowFlipped
from ....engine.stages.rows import Rows
from ...words.cards import capitalised, card_name, short_name
from ...words.language import _
from ...words.numbers import listed, some_of
from ...words.rows import row_name
from ..pile import PilePresenter
from ..presenter import Heading, Pause, Verdict


class RowsPresenter(PilePresenter[Rows]):
    def layout(self) -> str:
        """The rows stand where a pyramid would, with the hands around them in the same way."""
        return "pyramid in-rows"

    def heading(self) -> Heading:
        return Heading(self.title() if self.choice else self.game_name, self.progress())

    def entrance(self) -> Pause:
        return Pause(_("Next stop: take and give"), _("Lay out the cards"))

    def at_stake(self) -> Verdict:
        rule = _("A match in the top row costs you. One in the bottom row you give away.")
        return Verdict(_("Take and give"), rule)

    def question(self) -> str:
        if self.view.turn is not None:
            return super().question()
        is_take_next = len(self.stage.board.cards) % 2 == 0
        return _("Next: a take card") if is_take_next else _("Next: a give card")

    def verdict(self) -> Verdict:
        flipped = self.row_flipped()
        if flipped and flipped.row == "take" and flipped.matches:
            return self._who_pays(flipped)
        if self.choice and self.seat is not None and (flipped or self.at_once or not self.news):
            return self._what_is_held(self.seat, self.choice.stake)
        if flipped is None:
            return super().verdict()
        card = capitalised(card_name(flipped.card))
        if not flipped.matches:
            return Verdict(card, _("Nobody has a match."))
        givers = some_of([self.names[seat] for seat in flipped.matches])
        return Verdict(
            f"{row_name('give')} · {card}", _("A match for {names}.", names=givers), "lit"
        )

    def row_flipped(self) -> RowFlipped | None:
        return next((event for event in self.events if isinstance(event, RowFlipped)), None)

    def row_names(self) -> tuple[str, str]:
        return row_name("take"), row_name("give")

    def flips_by_itself(self) -> bool:
        flipped = self.row_flipped()
        return flipped is not None and not flipped.matches

    def _who_pays(self, flipped: RowFlipped) -> Verdict:
        """Everyone who pays is named, however many they are."""
        return Verdict(
            f"{row_name('take')} · {capitalised(card_name(flipped.card))}",
            self.who_got_what(in_full=True),
            "lit",
            accounts_for=self.seats_on_the_one_phone(),
        )

    def _what_is_held(self, seat: int, owed: int) -> Verdict:
        cards = listed(map(short_name, self.stage.board.matches(self.view.players[seat].hand)))
        if self.is_you(seat):
            held = _("You hold {cards}", cards=cards)
        else:
            held = _("{name} holds {cards}", name=self.names[seat], cards=cards)
        return Verdict(
            held, _("{amount} to give away.", amount=self.sips.offered(owed, seat)), "lit"
        )
