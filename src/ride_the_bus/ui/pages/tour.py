"""A tour's own screens: choosing its length, and the map between two stops."""

from dataclasses import replace
from typing import Literal, NamedTuple

from markupsafe import Markup

from ...rooms.evening import remarks, standings, tour
from ...rooms.model import Person, Room, Totals, Tour
from ...rooms.model.tour import LENGTHS, StopOutcome
from ..links import main_path, room_path, way_back
from ..render.cache import cached
from ..request import Accepted, Page
from ..viewer import Frame, Viewer
from ..words.commentary import commentary
from ..words.labels import Label, evening_labels
from ..words.language import _, ngettext
from ..words.numbers import amount
from ..words.tour import StopWords, progress_of, stop_words
from .evening import own_person


class Length(NamedTuple):
    stops: list[str]
    takes: str


class Marker(NamedTuple):
    """A stop on the map."""

    title: str
    state: StopOutcome | Literal["next", "later"]


class Place(NamedTuple):
    place: int
    name: Label
    person: Person
    tickets: int


class Map(NamedTuple):
    title: str
    markers: list[Marker]
    next_stop: StopWords
    places: list[Place]
    commentary: str


def show_lengths(viewer: Viewer) -> Page:
    """For the players and the game that were chosen on the first screen."""
    room = viewer.room_to_set_up()
    return _lengths(viewer, room, "/", Frame(_("Tour"), room.settings.rules, moment="tour"))


def show_lengths_in_room(viewer: Viewer, room: Room) -> Page | Accepted:
    back = main_path(room, way_back(viewer.fields))
    if room.tour or room.in_play or not room.is_host(viewer.device):
        return viewer.accepted(back)
    return _lengths(viewer, room, back, Frame(_("Tour"), room.settings.rules, room, "tour"))


def _lengths(viewer: Viewer, room: Room, back: str, frame: Frame) -> Page:
    return viewer.page(
        "pages/tour_lengths.html",
        frame,
        room=room,
        back=back,
        page_of_room=frame.room and room_path(room, "tour"),
        lengths=[_length(room, length) for length in LENGTHS],
    )


def _length(room: Room, length: int) -> Length:
    chosen = room.settings.rules
    estimate, planned = tour.estimate(room, length), Tour(length, chosen)
    takes = [ngettext("About {n} minute", "About {n} minutes", round(estimate.minutes))]
    if chosen.unit == "sips" and estimate.sips:
        takes.append(_("{amount} each", amount=amount(round(estimate.sips), chosen)))
    return Length([words.title for words in _words_along(room, planned)], " · ".join(takes))


def draw(viewer: Viewer, room: Room, on_table: bool) -> tuple[Markup, Frame]:
    shown = map_of(room)
    main = viewer.part(
        "pages/tour_map.html",
        room=room,
        map=shown,
        on_table=on_table,
        is_host=room.is_host(viewer.device),
        own=None if on_table else own_person(room, viewer.device),
    )
    assert room.tour
    return main, Frame(shown.title, room.rules, room, f"map {room.number} {room.tour.number}")


@cached
def map_of(room: Room) -> Map:
    planned = room.tour
    assert planned
    words = _words_along(room, planned)
    markers = [Marker(each.title, "later") for each in words]
    for at, outcome in enumerate(planned.visits):
        markers[at] = markers[at]._replace(state=outcome)
    ahead = len(planned.visits)
    markers[ahead] = markers[ahead]._replace(state="next")
    remark = next(iter(remarks.between_games(room)), None)
    return Map(progress_of(planned), markers, words[ahead], _places(room), commentary(remark, room))


def _words_along(room: Room, planned: Tour) -> list[StopWords]:
    return [stop_words(stop, room.rules_at(planned, stop)) for stop in planned.stops]


def _places(room: Room) -> list[Place]:
    """Someone who has just joined is on the map too, with no tickets yet."""
    totals = {person.id: Totals() for person in room.line_up} | dict(room.evening.totals)
    names = evening_labels(room)
    return [
        Place(place, names[person.id], person, has.tickets)
        for place, person, has in standings.ranked(room, replace(room.evening, totals=totals))
    ]
