"""Each award's name and the figure that earned it, and the line for whoever has no award."""

from typing import assert_never

from ...engine.odds import Odds
from ...rooms.evening.awards import Award
from ...rooms.evening.mentions import Mention
from .language import _, ngettext
from .numbers import percent


def citation(award: Award) -> tuple[str, str]:
    """The award's name, and a line about what earned it."""
    n = award.figure
    match award.kind:
        case "jackpot":
            return _("Golden ticket"), ngettext("Hit {n} jackpot", "Hit {n} jackpots", n)
        case "escape":
            feat = ngettext("{n} ride without a crash", "{n} rides without a crash", n)
            return _("Escape artist"), feat
        case "boldest":
            return _("Boldest"), _("Won a call at {odds}", odds=percent(Odds(n, 100)))
        case "liar":
            return _("Best liar"), ngettext("{n} bluff got through", "{n} bluffs got through", n)
        case "inspector":
            return _("Ticket inspector"), _("Caught {count} bluffs", count=n)
        case "season-ticket":
            return _("Season ticket"), _("Rode the bus {count} times", count=n)
        case "back-seat":
            calls = award.totals.guesses.made
            return _("Back-seat driver"), _("Right on {right} of {calls}", right=n, calls=calls)
        case "streak":
            return _("Express service"), _("{count} right calls in a row", count=n)
        case "generous":
            return _("Most generous"), _("Handed out {count} penalties", count=n)
        case "unluckiest":
            return _("Unluckiest"), _("Lost a call at {odds}", odds=percent(Odds(n, 100)))
        case unknown:
            assert_never(unknown)


def mention_line(mention: Mention) -> str:
    n = mention.figure
    match mention.kind:
        case "jackpots":
            return ngettext("Hit {n} jackpot", "Hit {n} jackpots", n)
        case "clean-escapes":
            return ngettext("{n} ride without a crash", "{n} rides without a crash", n)
        case "long-shot":
            return _("Won a call at {odds}", odds=percent(Odds(n, 100)))
        case "bluffs-believed":
            return ngettext("{n} bluff got through", "{n} bluffs got through", n)
        case "bluffs-caught":
            return ngettext("Saw through {n} bluff", "Saw through {n} bluffs", n)
        case "streak":
            return _("{count} right calls in a row", count=n)
        case "back-seat":
            return _("{count} good tips for others", count=n)
        case "points":
            return _("Banked {count} points", count=n)
        case "rides":
            return ngettext("Braved {n} ride", "Braved {n} rides", n)
        case "tickets":
            return ngettext("Earned {n} ticket", "Earned {n} tickets", n)
        case "company":
            return ngettext("Kept {n} player company", "Kept {n} players company", n)
        case unknown:
            assert_never(unknown)
