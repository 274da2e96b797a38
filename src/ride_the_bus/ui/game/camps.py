"""The two camps shown during a ride: those who took the rider's side, and those against."""

from typing import NamedTuple

from ...engine.flow import Stage
from ...rooms.model import Person, Room, Side
from ...rooms.play import sides
from ..words.labels import evening_labels
from ..words.language import _
from ..words.numbers import listed
from ..words.sides import tickets
from .presenter import Presenter


class Camp(NamedTuple):
    side: Side
    title: str
    people: list[Person]
    names: str
    mood: str
    is_own: bool
    prize: str
    """What each of them has won, once the ride has proved them right."""


def own_side(room: Room, device: str) -> Side | None:
    """The side of the only person on this device, once the sides have been shown."""
    mine, taken = room.people_on(device), room.sides
    return taken.get(mine[0].id) if taken and len(mine) == 1 else None


def camps_of(shown: Presenter[Stage], own: Side | None) -> list[Camp]:
    """The two camps, or none if this is no ride or nobody took a side. `own` is the viewer's."""
    room, ride = shown.room, shown.view.ride
    taken = room.sides
    if not taken or ride is None or shown.stage.name != "bus":
        return []
    rider, labels, right = shown.names[ride.rider], evening_labels(room), sides.right_side(room)
    cheering, won = right or _helped_by_the_card(shown), sides.winnings(room)
    titles: dict[Side, str] = (
        {"yes": _("For you"), "no": _("Against you")}
        if shown.is_you(ride.rider)
        else {"yes": _("For {name}", name=rider), "no": _("Against {name}", name=rider)}
    )
    camps = []
    for side, title in titles.items():
        people = [room.person(person_id) for person_id in taken if taken[person_id] == side]
        camps.append(
            Camp(
                side,
                title,
                people,
                listed(labels[each.id] for each in people) if people else _("Nobody"),
                "" if cheering is None else "happy" if side == cheering else "sad",
                side == own,
                f"+{tickets(won[people[0].id])}" if people and side == right else "",
            )
        )
    return camps


def _helped_by_the_card(shown: Presenter[Stage]) -> Side | None:
    if shown.called is None or shown.called.redrawn:
        return None
    return "yes" if shown.called.right else "no"
