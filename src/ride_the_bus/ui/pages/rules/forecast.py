"""What to tell a room about its rules before the deal: length, sips, warnings and refusals."""

from random import Random

from ....analysis.game_estimate import estimate_game
from ....analysis.solver import solve
from ....engine.errors import RideTheBusError
from ....rooms.model import Room
from ....rooms.play import dealing
from ...words.language import _, ngettext
from ...words.numbers import amount, percent

_A_LOT_OF_SIPS = 15


def forecast(room: Room) -> str:
    rules, players = room.next_rules, _players(room)
    estimate = estimate_game(rules, players)
    minutes = max(1, round(estimate.minutes))
    sentences = [
        ngettext(
            "About {length} for {n} player.",
            "About {length} for {n} players.",
            players,
            length=ngettext("{n} minute", "{n} minutes", minutes),
        )
    ]
    if rules.kind.scores == "penalties":
        sips = amount(max(1, round(estimate.sips)), rules)
        each = _("Around {amount} each.", amount=sips)
        sentences.append(each if players > 1 else _("Around {amount}.", amount=sips))
    if rules.kind.course == "bus" and rules.bus != "none" and rules.bus_limit:
        sentences.append(_("{chance} of riders escape.", chance=percent(solve(rules).escape)))
    return " ".join(sentences)


def warnings(room: Room) -> list[str]:
    rules, found = room.next_rules, []
    if rules.unit == "sips" and room.settings.sip_cap is None:
        if estimate_game(rules, _players(room)).sips >= _A_LOT_OF_SIPS:
            found.append(_("That is a lot of sips. Lower the stakes, or count in points."))
        elif rules.bus != "none" and rules.bus_limit is None:
            found.append(
                _("With no limit, the sips can really add up. Set a limit, or count in points.")
            )
    if rules.hands == "hidden" and room.has_shared_phone:
        found.append(
            _("Hidden hands need a phone for each person, or you would see each other's cards.")
        )
    elif rules.kind.course == "bus" and _players(room) == 1:
        found.append(_("On your own, you go straight to the bus."))
    return found


def refusal(room: Room) -> RideTheBusError | None:
    """Why Deal would be refused. It is found by trying, so that the two can never disagree."""
    dealer = room.host or next(iter(room.screens), "")
    try:
        dealing.deal(room, dealer, room.moment, Random(0))
    except RideTheBusError as fault:
        return fault
    return None


def _players(room: Room) -> int:
    """How many players to estimate for: at least two in a shared room, or if the game needs two."""
    fewest = 2 if room.shared or room.next_rules.needs_rival else 1
    return max(fewest, len(room.line_up))
