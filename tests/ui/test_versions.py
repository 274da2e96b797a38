"""Other tables' versions on screen: dealt hands, two rows, a co-driver and the gauntlet."""

import re
from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest

from ride_the_bus.engine.rules import make_rules
from tests.manual import DOCS
from tests.ui.browsing import Browser

LINKS = re.findall(r"\| `(/setup\?.*)` \|", (DOCS / "house-rules.md").read_text("utf-8"))


def test_the_manual_lists_six_versions():
    assert len(LINKS) == 6


@pytest.mark.parametrize("link", LINKS)
def test_each_version_in_the_manual_is_dealt_by_its_link_and_plays_to_its_results(link):
    fields = dict(parse_qsl(urlsplit(link).query))
    phone, rng = Browser().get(link).press(do="deal"), Random(1)
    assert phone.room.rules == make_rules(fields.pop("game"), fields)
    while not phone.room.game.is_over:
        assert phone.page.status == 200
        phone.post(*rng.choice(phone.document.submissions))
    assert phone.page.status == 200
