import re

import pytest

from ride_the_bus import ui
from ride_the_bus.ui.game.hints import HINTS
from tests.ui.scenes import HINTED, scenes


def hint_on(scene):
    shot = scenes()[scene]
    return re.findall(r'id="hint-([\w-]+)" class="hint"', ui.show(shot.visit(), shot.room).body)


def test_each_hint_is_named_where_it_is_needed():
    assert {hint: hint_on(HINTED[hint]) for hint in HINTS} == {hint: [hint] for hint in HINTS}


@pytest.mark.parametrize("scene", ["pass", "suit", "menu", "bluff-answered", "table-host"])
def test_a_screen_with_nothing_new_to_choose_names_none(scene):
    assert hint_on(scene) == []
