"""The drawing cache never changes what anyone is shown."""

from dataclasses import replace
from itertools import product

import pytest

from ride_the_bus import ui
from ride_the_bus.ui.render import cache
from ride_the_bus.ui.request import Site
from tests.rooms.parties import dealt
from tests.ui.scenes import scenes


def requests_for(shot):
    """The scene's page for two players and an onlooker, in two languages and on two sites."""
    devices = [*dict.fromkeys(person.device for person in shot.room.people)][:2]
    looks = ("en", Site()), ("de", Site()), ("en", Site(root="/bus/"))
    return [
        replace(shot.visit(language), device=device, site=site, fragment=True)
        for device, (language, site) in product([*devices, ""], looks)
    ]


def test_a_cached_screen_equals_a_freshly_drawn_one(monkeypatch):
    asked = [
        (request, shot.room)
        for shot in scenes().values()
        if shot.room
        for request in requests_for(shot)
    ]
    hits = cache._result_of.cache_info().hits
    cached = [ui.show(request, room) for request, room in asked]
    assert cache._result_of.cache_info().hits > hits

    monkeypatch.setattr(cache, "_result_of", cache._result_of.__wrapped__)
    for (request, room), screen in zip(asked, cached, strict=True):
        assert screen == ui.show(request, room), request


def test_a_drawing_is_shared_only_by_calls_with_the_same_room_and_arguments():
    draw, room = cache.cached(lambda room, seat: object()), dealt()
    assert draw(room, 0) is draw(room, 0)
    assert draw(room, 0) is not draw(room, 1)
    assert draw(room, 0) is not draw(replace(room), 0)


def test_an_argument_that_could_change_after_it_is_drawn_is_refused():
    with pytest.raises(TypeError, match="unhashable"):
        cache.cached(lambda room, seats: seats)(dealt(), [0])
