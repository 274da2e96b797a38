"""Whatever is sent, the answer is never a server error."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from ride_the_bus.engine.moves import MOVE_NAMES
from tests.server.clients import Bot, Phone

TEXT = st.text(st.characters(exclude_categories=()), max_size=30)
KEYS = ["game", "rules", "players", "move", "version", "to", "seat", "name", "cpu"]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT | st.sampled_from(MOVE_NAMES),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=8,
)
FIELDS = st.dictionaries(
    st.sampled_from(["game", "count", "move", "give", "member", "name", "cpu", "answer", "code"]),
    st.text(max_size=30) | st.sampled_from(["party", "red", "yes", "0", "1", "-1", "99"]),
)
ACTIONS = st.sampled_from(["deal", "room", "setup", "add", "rename", "remove", "host", "claim"])
PAGES = st.sampled_from(["/", "/setup", "/settings", "/join", "{room}", "{room}/players"])


@settings(max_examples=60)
@given(body=st.dictionaries(st.sampled_from(KEYS), JSON))
def test_any_json(server, body):
    bot = Bot(server)
    assert bot.post("/api/v1/games", content=json.dumps(body)).status_code < 500
    moved = bot.post(f"{bot.path}/moves", content=json.dumps({"version": 0} | body))
    assert moved.status_code < 500
    assert len(bot.log()) == moved.is_success


@settings(max_examples=60)
@given(page=PAGES, do=ACTIONS, fields=FIELDS)
def test_any_form_or_query(server, page, do, fields):
    phone = Phone(server)
    path = page.format(room=phone.deal())
    assert phone.get(path, params=fields).status_code < 500
    assert phone.submit(path, do=do, number=1, version=0, **fields).status_code < 500
