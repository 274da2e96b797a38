"""Taking sides, in words."""

from ...engine.odds import Odds
from ...engine.route import stop_numbers
from ...engine.rules import Rules
from ...rooms.model import Room
from ...rooms.play import sides
from .labels import evening_labels
from .language import _, ngettext
from .numbers import some_of


def tickets(count: int) -> str:
    return ngettext("{n} ticket", "{n} tickets", count)


def what_escaping_takes(rules: Rules) -> str:
    """What the rider has to do for Yes to be the right side."""
    count = sides.deciding_crash(rules)
    if rules.bus == "gauntlet":
        return _("To the end, with fewer than {count} crashes", count=count)
    stops = stop_numbers(rules)[-1]
    if rules.bus in ("pictures", "high-cards"):
        return _("{stops} safe cards in a row, within {count} trips", stops=stops, count=count)
    return _("{stops} right in a row, within {count} trips", stops=stops, count=count)


def how_often(rules: Rules) -> str:
    """The chance of an escape in words. It is only 0 or 100 in 100 if that is exactly so."""
    times = Odds(*sides.chance_of("yes", rules).as_integer_ratio()).percent
    return ngettext("That happens {n} time in 100.", "That happens {n} times in 100.", times)


def who_won_what(room: Room) -> list[str]:
    """A sentence for each number of tickets that was won on the ride, the largest first."""
    won, labels, lines = sides.winnings(room), evening_labels(room), []
    for count in sorted(set(won.values()), reverse=True):
        names = [labels[each] for each in dict.fromkeys(room.seats) if won.get(each) == count]
        line = _("{amount} each for {names}.") if len(names) > 1 else _("{amount} for {names}.")
        lines.append(line.format(amount=tickets(count), names=some_of(names)))
    return lines


def how_sides_work(rules: Rules) -> list[str]:
    """The points of the chapter on taking sides in How to play."""
    yes, no = (tickets(sides.tickets_for(side, rules)) for side in ("yes", "no"))
    points = [
        _(
            "In a room of {count} or more phones, everyone else says whether the rider will "
            "escape. The sides are shown once the last is in.",
            count=sides.PHONES_NEEDED,
        ),
        f"{what_escaping_takes(rules)}. {how_often(rules)}",
        _(
            "Tickets decide who wins the evening. A right Yes wins {yes}, and a right No {no}. "
            "An escape wins {escape} for everyone aboard.",
            yes=yes,
            no=no,
            escape=tickets(sides.ESCAPE_TICKETS),
        ),
    ]
    if rules.bus in ("questions", "higher-lower"):
        points.append(
            _("On the ride, tap a call to advise: your face appears on the rider’s button.")
        )
    return points
