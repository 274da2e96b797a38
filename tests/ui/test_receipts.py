"""No score changes in silence, and every screen agrees on how much it changed.

The property test plays through the real forms. It works out what each player owes from the scores
and the limits alone, and then reads the words on every phone, the television and the history.
"""

import re
from collections import Counter
from html import unescape
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from ride_the_bus.engine.game import new_game
from ride_the_bus.engine.players import Player
from ride_the_bus.rooms.people import roster, sips
from ride_the_bus.rooms.play import clock, dealing
from ride_the_bus.ui.words.sips import Amount
from tests.games import any_rules, played
from tests.rooms.parties import deal, dealt, do, with_game
from tests.ui.browsing import Browser, again

NAMES = ("Ada", "Bo", "Cy")
ROBO = Player("Robo", "normal")
AMOUNT = r"\d+ sips? \+ \d+ points?|\d+ sips?|\d+ points?"
HANDS = "red:2H red:3H higher:KC higher:QC inside:8D inside:9D spades:5S spades:6S"


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>|[\u2068\u2069]", "", html)).split())


def verdict_on(screen):
    found = re.search(r'(?s)<div class="verdict.*?</div>', screen.page.body)
    return words(found[0]) if found else ""


def receipts_on(phone):
    found = re.search(r'(?s)<div class="receipts.*?</div>', phone.page.body)
    return words(found[0]) if found else ""


def history_of(phone):
    """Oldest first."""
    page = Browser(phone.rooms, phone.device).get(f"/play/{phone.room.id}/history").page.body
    return [words(line) for line in re.findall(r'<li class="\w+">.*?<p>(.*?)</p>', page)][::-1]


def counted(amounts):
    total = Counter()
    for count, unit in re.findall(r"(\d+) (sip|point)", " ".join(amounts)):
        total[unit] += int(count)
    return total


def worded(total):
    return str(Amount(total["sip"], total["point"]))


def seated(rules, seating):
    if seating == "one phone":
        people = NAMES[:1] if rules.hands == "hidden" else NAMES
        return dealing.open_on_one_phone(
            new_game(rules, [*map(Player, people), ROBO]), "Ada", Random(1)
        )
    room = dealing.open_lobby(rules, [Player("Ada")], "Ada", Random(1))
    room = dealing.set_at_once(room, "Ada", rules.order == "together")
    shares = seating == "a shared phone" and rules.hands == "open"
    room = roster.add_player(room, "Bo", Player("Bo"))
    room = roster.add_player(room, "Bo" if shares else "Cy", Player("Cy"))
    return do(deal(room), clock.set_clock, "Ada", 10)


def asked_of_each(before, after):
    """What each seat was asked for between two rooms, under the limits of the first."""
    asked = {}
    for seat, (old, new) in enumerate(zip(before.game.players, after.game.players, strict=True)):
        limit = sips.limit_of(before, before.person_at(seat)) if before.rules.unit == "sips" else 0
        limit = new.score if limit is None else limit
        sipped = max(0, min(new.score, limit) - old.score)
        if new.score > old.score:
            asked[seat] = +Counter(sip=sipped, point=new.score - old.score - sipped)
    return asked


def act(phones, rng):
    """Someone taps, a timer or the clock goes off, or a limit changes. Returns whoever tapped."""
    phone = rng.choice(phones)
    if rng.random() < 0.04:
        phone.post(phone.url, {"do": "sip-cap", "sips": rng.choice(["", "0", "3", "5", "10"])})
        return None
    buttons = [each for each in phone.document.submissions if each[1].get("do") != "pause"]
    timer = re.search(r'name="(\w+)" value="(\w+)" data-timer', phone.page.body)
    if timer and (timer[2] != "time" or rng.random() < 0.1):
        phone.now = phone.room.step.deadline or 0
        phone.post(*buttons[-1])
        return None
    # Stopping the bus only leads to a question, and OK has a test of its own.
    taps = [each for each in buttons if not {"time", "read", "stop"} & set(each[1].values())]
    if not taps:
        return None
    phone.post(*rng.choice(taps))
    return phone


def check_phone(phone, owed):
    room, receipts = phone.room, receipts_on(phone)
    for seat, total in owed.items():
        who = f"(?:You|{room.person_at(seat).name})"
        shown = counted(re.findall(rf"{who} (?:take|get)s? ({AMOUNT})", receipts))
        assert shown <= total, receipts
        if rest := total - shown:
            assert worded(rest) in verdict_on(phone), (seat, total, receipts)
    if not owed:
        assert not re.search(r"(take|get)s? \d", re.sub(r"played for.*", "", receipts))


# Shrinking a whole game takes minutes, and the seed that failed is as good a start.
@settings(max_examples=12, phases=["generate"])
@given(
    any_rules(),
    st.sampled_from(["one phone", "a shared phone", "a phone each"]),
    st.sampled_from([None, 3, 5]),
    st.integers(),
)
def test_every_phone_shows_what_its_players_owe_since_its_last_tap(rules, seating, cap, seed):
    room, rng = sips.set_cap(seated(rules, seating), "Ada", cap), Random(seed)
    rooms, url = {room.id: room}, f"/play/{room.id}"
    phones = [Browser(rooms, device, seed=seed).get(url) for device in room.phones]
    owed = {phone.device: {} for phone in phones}
    for _ in range(90):
        before, told = rooms[room.id], history_of(phones[0])
        if not before.in_play:
            break
        if tapper := act(phones, rng):
            owed[tapper.device] = {}
        asked = asked_of_each(before, rooms[room.id])
        for phone in map(again, phones):
            own = owed[phone.device]
            for seat in asked:
                if before.person_at(seat).device == phone.device:
                    own[seat] = own.get(seat, Counter()) + asked[seat]
            check_phone(phone, own)
        check_history(told, history_of(phones[0]), asked, rooms[room.id])
        if asked and room.code:
            television = verdict_on(Browser(rooms, "").get(f"{url}/table"))
            assert all(worded(total) in television for total in asked.values())


def check_history(earlier, now, asked, room):
    """Old lines keep their amounts, and the new lines' amounts add up to the scores' change."""
    if room.game.version > 100:  # The oldest lines have moved to another page.
        return
    assert [re.findall(AMOUNT, line) for line in now[: len(earlier)]] == [
        re.findall(AMOUNT, line) for line in earlier
    ]
    offered_or_lost = rf"(?:give|worth) (?:{AMOUNT})|(?:{AMOUNT}) (?:lost|for each match)"
    new = re.sub(offered_or_lost, "", " ".join(now[len(earlier) :])).partition("Top score")[0]
    assert counted(re.findall(AMOUNT, new)) == sum(asked.values(), Counter()), new


def phones_at(log, *guests, game="bluff", **rules):
    names = ("Ada", *guests)
    room = with_game(dealt(*guests), played(log, game, names, **rules))
    rooms = {room.id: room}
    return [Browser(rooms, name).get(f"/play/{room.id}") for name in names]


def test_anothers_flip_does_not_wipe_a_penalty_and_ok_does():
    ada, bo = phones_at(f"{HANDS} flip:KD give:1 keep doubt", "Bo")
    ada.press(move="flip")
    assert receipts_on(again(bo)) == "You take 2 sips For wrongly doubting Ada."
    assert receipts_on(bo.press(do="read")) == ""


def test_the_top_cards_answers_have_a_screen_before_the_showdown():
    log = f"{HANDS} {'flip:{}C keep keep ' * 5}flip:AC give:1 keep doubt".format(2, 3, 4, 5, 6)
    ada, bo = phones_at(log, "Bo", pyramid=3)
    assert verdict_on(ada) == "Ada takes 6 sips Bo doubts Ada, and it was a bluff."
    assert not re.search("rides|Next up", bo.document.text)
    assert 'class="showdown' not in bo.page.body
    ada.post(*ada.document.submissions[-1])
    assert receipts_on(ada) == "You take 6 sips Caught bluffing by Bo."
    assert "are level, so a flip decides who rides." in again(bo).document.text


def test_a_penalty_that_is_still_unread_is_carried_over_to_the_results():
    log = "red:2H higher:KC inside:8D hearts:5S red:3H higher:QC inside:9D spades:6S"
    ada, bo = phones_at(f"{log} red:2C red:3C red:4C", "Bo", game="party", bus_limit=3)
    bo.post(*bo.document.submissions[-1])
    assert "This game" in again(ada).document.text
    assert "You take 1 sip You said red." in receipts_on(ada)
    assert receipts_on(ada.press(do="read")) == ""


def test_with_turns_a_phone_speaks_to_its_own_player_and_names_the_others():
    ada, bo = phones_at("red:2C", "Bo", game="party", order="players")
    assert verdict_on(ada).startswith("Wrong · take 1 sip You said red.")
    assert verdict_on(bo).startswith("Wrong · 1 sip Ada said red.")
    assert ["Your turn</h1>" in each.page.body for each in (ada, bo)] == [True, False]


def test_a_move_that_the_clock_made_is_not_told_as_the_players_own():
    room = do(dealt("Bo", order="together"), clock.set_clock, "Ada", 10)
    rooms = {room.id: room}
    ada, bo = (Browser(rooms, name).get(f"/play/{room.id}") for name in ("Ada", "Bo"))
    ada.press(move="red").now = 10
    ada.press(do="time")
    assert re.search("The clock chose (red|black) for you.", verdict_on(again(bo)))
    assert "You said" not in bo.document.text
    own, chosen = history_of(ada)
    assert own.startswith("Ada says red.")
    assert re.match("The clock chose (red|black) for Bo.", chosen)


def test_the_host_is_told_whom_they_would_choose_for_and_can_pause_the_clock():
    room = do(dealt("Bo", "Cy", order="together"), clock.set_clock, "Ada", 10)
    rooms = {room.id: room}
    ada, bo = (Browser(rooms, name).get(f"/play/{room.id}") for name in ("Ada", "Bo"))
    bo.press(move="red")
    ada.press(move="red").press(do="nudge")
    assert "Choose for Cy" in words(ada.page.body)
    assert 'value="pause"' not in again(bo).page.body
    assert ada.press(do="pause").room.step.deadline is None
    assert "The clock is paused" in again(bo).page.body
    assert ada.press(do="pause").room.step.deadline == 10


def test_someone_who_is_out_of_a_trip_follows_the_bus_and_guesses_from_the_back_seat():
    log = "red:2C red:9H red:4H"
    ada, bo, cy = phones_at(log, "Bo", "Cy", game="hop-off", order="together")
    assert verdict_on(ada).startswith("Wrong · trip over You said red. The 2 of clubs is black.")
    assert "Bo rides on" in words(ada.page.body)
    ada.press(guess="lower")
    bo.press(move="lower")
    cy.press(move="bank")
    outcome = "right" if again(bo).room.game.log(3)[0].called.right else "wrong"
    assert f"You said lower: {outcome}" in again(ada).document.text
