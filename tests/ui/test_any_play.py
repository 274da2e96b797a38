"""Whatever is pressed or sent, under any rules, the screens answer and never fail."""

import json
import re
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from ride_the_bus import ui
from ride_the_bus.engine.moves import MOVE_NAMES
from ride_the_bus.rooms import codec
from ride_the_bus.rooms.model import Variant
from ride_the_bus.ui.forms.playing import _ACTIONS
from ride_the_bus.ui.links import with_variant
from ride_the_bus.ui.request import Accepted, Request
from ride_the_bus.ui.words.language import language_names
from tests.games import any_rules
from tests.ui.browsing import Browser
from tests.ui.scenes import CHRISTMAS, scenes

DRINK = re.compile(r"\b(sips?|drink\w*|alcohol\w*|beer|penalt\w+)\b", re.IGNORECASE)


def reloaded(room):
    data = json.loads(json.dumps(codec.changes(None, room)))
    return codec.read_room(data[0], 0, room.game and codec.read_game(data[1], data[3]))


@settings(max_examples=15)
@given(any_rules(), st.booleans(), st.sampled_from(list(language_names())), st.integers())
def test_any_button_on_any_screen_leads_to_a_screen(rules, in_a_room, language, seed):
    rng, rooms = Random(seed), {}
    host = Browser(rooms, "host", language, seed).get(with_variant("/setup", Variant(rules)))
    phones = [host.press(do="own-phones" if in_a_room else "deal")]
    main = host.url
    if in_a_room:
        join = f"/join/{host.room.code}"
        phones += [Browser(rooms, name, seed=seed).post(join, {"name": name}) for name in "BC"]
    for _ in range(120):
        phone = rng.choice(phones)
        side = rng.choice(
            ["/players", "/history", "/menu", "/table", "/confirm?do=evening&number=1", *[""] * 30]
        )
        if options := phone.get(main + side).document.submissions:
            phone.post(*rng.choice(options))
            assert phone.page.status == 200 or 'role="alert"' in phone.page.body
    room = host.get(main).room
    assert codec.write_room(reloaded(room)) == codec.write_room(room)
    assert not room.game or reloaded(room).game.table == room.game.table


def test_family_never_mentions_drink():
    phone = Browser().get("/family")
    seen = [phone.page.body, phone.press(then="/setup").page.body, phone.press(do="deal").page.body]
    main = phone.url
    while "Play again" not in phone.document.text:
        seen.append(phone.post(*phone.document.submissions[0]).page.body)
    seen += [phone.get(link).page.body for link in phone.get(f"{main}/menu").document.links]
    assert len(seen) > 50
    # Anyone can choose points for the evening here too, and that form's fields are named for sips.
    shown_or_spoken = re.sub(r' (class|for|id|name|value)="[^"]*"', "", " ".join(seen))
    assert DRINK.findall(shown_or_spoken) == []


NAMES = "do move give number version person answer name cpu claimant game count family first"
NAMES += " remove name0 cpu0 name1 choose part language back code then sure"
VALUES = "deal add rename remove on skip room lobby update cover claim red stop give join family"
VALUES += " party 0 1 -1 9 99999999999999999999 ² yes hard /setup /help evening noted rules"
VALUES += " /rules save save-changes delete reset own-rules aces=low bus=none hands=hidden saved:x"
PATHS = [
    "/",
    "/setup",
    "/rules",
    "/saved",
    "/advice/rules",
    "/settings",
    "/help",
    "/join",
    "*",
    "*/players",
    "*/person",
    "*/options",
    "*/setup",
    "*/confirm",
    "*/x",
    "/play/",
]


@settings(max_examples=300)
@given(
    st.sampled_from(PATHS),
    st.dictionaries(
        st.sampled_from(NAMES.split()), st.sampled_from(VALUES.split()) | st.text(max_size=30)
    ),
    st.sampled_from(["deal", "room"]),
)
def test_any_form_is_accepted_or_refused_with_a_reason(path, fields, start):
    phone = Browser().post("/", {"game": "party", "do": start})
    before = dict(phone.rooms)
    now = {"number": str(phone.room.moment.number), "version": str(phone.room.moment.version)}
    phone.post(path.replace("*", phone.url), now | fields)
    if phone.page.status != 200:
        assert 'role="alert"' in phone.page.body
        assert phone.rooms == before or path == "/setup", "Only the set-up keeps part of a form."


def test_a_form_that_is_nearly_right_is_accepted_or_refused_in_any_scene():
    """Seals, claims, the clock and the host's controls, from anyone and at any time."""
    rng = Random(1)
    odd = {
        "do": list(_ACTIONS),
        "move": MOVE_NAMES,
        "guess": MOVE_NAMES,
        "seconds": ["0", "10", "-10", "7"],
        **dict.fromkeys(("seat", "part", "give", "unseal", "person"), ("-1", "0", "1", "2", "99")),
        **dict.fromkeys(("split", "sure"), ("1",)),
    }
    rooms = {id(shot.room): shot.room for shot in scenes().values() if shot.room and shot.room.game}
    for room in rooms.values():
        for _ in range(25):
            now = {"number": str(room.moment.number), "version": str(room.moment.version)}
            fields = {"seat": "0", "part": "0", "person": "1"} | now
            for name in [rng.choice(["do", "do", "move", "give"]), *rng.sample(list(odd), 2)]:
                fields[name] = rng.choice(odd[name])
            device = rng.choice([room.host, *(person.device or "" for person in room.people[:3])])
            at = CHRISTMAS + rng.choice([0, 60])
            visit = Request(f"/play/{room.id}", fields=fields, device=device, now=at)
            answer = ui.submit(visit, room, rng)
            if not isinstance(answer, Accepted):
                assert 'role="alert"' in answer.body, fields
            elif answer.room:
                room = answer.room
                shown = ui.show(Request(visit.path, device=device, now=at), room)
                assert isinstance(shown, Accepted) or shown.status == 200, fields
        assert codec.write_room(reloaded(room)) == codec.write_room(room)
        assert not room.game or reloaded(room).game.table == room.game.table
