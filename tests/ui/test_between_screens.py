"""Nothing that the table chose or earned is lost on the way from one screen to another."""

from html import unescape

import pytest

from ride_the_bus import ui
from ride_the_bus.rooms.codes import read_code
from ride_the_bus.rooms.people import notices, seat_requests
from ride_the_bus.rooms.play import turns
from ride_the_bus.ui.memory.cookie import Memory, read_memory, write_memory
from ride_the_bus.ui.request import Request, Site
from tests.games import played
from tests.rooms.parties import dealt, lobby, play_until, silent, with_game
from tests.rooms.test_evening import NAMES, PARTY
from tests.ui.browsing import Browser, Document, party
from tests.ui.scenes import HOST, moved_on, table, written

DRAFT = {"game": "family", "family": "people", "count": "5"}
ESCAPE = "red:2H higher:KC inside:8D spades:5S"


def phone_at(room):
    phone = Browser({room.id: room}, HOST)
    phone.memory = write_memory(Memory(phone_room=room.id, resume=room.id))
    return phone.get(f"/play/{room.id}")


def ways_out(phone):
    """Every link, and every button that only leads to another page."""
    links = [
        (link, None)
        for link in phone.document.links
        if link[:1] == "/" and not link.endswith(("record", ".css"))
    ]
    buttons = [each for each in phone.document.submissions if each[1].get("then")]
    return [way for way in links + buttons if way[0] and "do" not in (way[1] or {})]


def every_page_from(phone):
    """Take every way out of every page that can be reached, with the browser's Back between."""
    waiting, seen = [phone.url], {phone.url}
    while waiting:
        here = waiting.pop()
        for path, fields in ways_out(phone.get(here)):
            phone.get(path) if fields is None else phone.post(path, fields)
            yield phone
            # The other tabs of another game's help differ only in their words, and the adviser
            # leads only to more of itself.
            if phone.url not in seen and not phone.url.startswith(("/help/", "/advice")):
                seen.add(phone.url)
                waiting.append(phone.url)


def test_the_draft_outlasts_every_way_out_of_every_page():
    phone = Browser().get("/").choose(**DRAFT).press(then="/setup")
    phone.choose(name1="Bo", first="1").press(then="/rules").press(choose="aces=high").get("/")
    draft, visited = read_memory(phone.memory), set()
    for each in every_page_from(phone):
        assert (each.page.status, read_memory(each.memory)) == (200, draft), each.url
        assert "sip" not in each.document.text
        visited.add(each.url.partition("?")[0])
    assert {"/", "/setup", "/rules", "/saved", "/settings", "/help", "/help/faq"} <= visited
    game = phone.get("/").press(do="deal").room.game
    assert (game.rules[:2], len(game.players), game.players[0].name) == (
        ("family", "high"),
        5,
        "Bo",
    )


@pytest.mark.parametrize("log", ["red:9H", PARTY])
def test_every_page_leads_back_to_the_game_and_changes_nothing(log):
    room = moved_on(written(log, players=NAMES)).room
    game = f"/play/{room.id}"
    for phone in every_page_from(phone_at(room)):
        assert phone.rooms == {room.id: room}
        ways = [(fields or {}).get("then", path) for path, fields in ways_out(phone)]
        pages = {way.partition("?")[0] for way in ways}
        assert phone.url == game or {game, "/", "/setup", "/rules", "/games"} & pages, phone.url


def test_a_turn_calls_its_player_back_from_every_page():
    host, _bo = party("Bo")
    game = host.press(do="deal").url
    for phone in every_page_from(host):
        if phone.url != game and not phone.url.endswith("/table") and "/join" not in phone.url:
            assert "Your turn" in phone.document.text, phone.url
            assert "data-live" in phone.page.body


@pytest.mark.parametrize("page", ["/help?back=/", "/settings"])
def test_the_first_screens_choices_outlast_a_side_page(page):
    phone = Browser().get("/").choose(**DRAFT).press(then=page)
    game = phone.get("/").press(do="deal").room.game
    assert (game.rules.game, len(game.players)) == ("family", 5)


def test_a_shared_mix_outlasts_a_look_at_another_game():
    phone = Browser().get("/setup?game=classic&aces=low").follow("/help").follow("game=party")
    phone.get(phone.document.links[0])
    assert phone.press(do="deal").room.rules[:2] == ("classic", "low")


def test_help_in_a_game_returns_to_that_tables_rules():
    phone = phone_at(written("", aces="low").room).follow("/menu").follow("/help")
    assert "Aces are high" in phone.follow("game=bussen").document.text
    assert "Aces are low" in phone.follow("game=party").document.text


@pytest.mark.parametrize("has_played", [False, True])
@pytest.mark.parametrize("change", ["cpu0=hard", "cpu1=", "face0=fox", "sips0=5", "first=2"])
def test_deal_may_be_tapped_before_a_change_in_the_setup_is_answered(change, has_played):
    def deal_after(*earlier_buttons):
        phone = Browser().get("/setup").choose(cpu1="easy").press(do="update")
        if has_played:
            phone.press(do="deal").get("/setup")
        path, fields = phone.document.submissions[0]
        name, value = change.split("=")
        for button in (*earlier_buttons, "deal"):
            phone.post(path, fields | {name: value, "do": button})
        assert phone.page.status == 200
        return phone.room.line_up

    assert deal_after("update") == deal_after()


def test_how_to_play_deals_the_game_that_it_describes():
    phone = Browser().get("/help?back=/").follow("game=bussen").press(do="deal")
    assert phone.room.game.rules.game == "bussen"


@pytest.mark.parametrize(("language", "game"), [("nl", "Bussen"), ("de-AT", "Busfahrer")])
def test_a_regional_game_is_on_its_languages_first_screen(language, game):
    tile = f'value="{game.lower()}"'
    assert tile in Browser(languages=language).get("/").page.body
    assert tile not in Browser().get("/").page.body


def test_only_computers_or_a_long_name_block_neither_back_nor_the_next_deal():
    bots = {f"cpu{seat}": "easy" for seat in range(3)}
    phone = Browser().get("/setup").choose(name1="x" * 40, **bots).press(then="/")
    players = phone.press(do="deal").room.game.players
    assert [player[:2] for player in players] == [
        ("Robo", "easy"),
        ("x" * 24, "easy"),
        ("Player 3", None),
    ]


@pytest.mark.parametrize("page", ["/", "/setup"])
def test_a_deal_that_would_bury_a_game_asks_first(page):
    phone = Browser().get("/setup").press(do="deal")
    room = phone.room
    assert "Start a new game?" in phone.get(page).press(do="deal").document.text
    assert phone.rooms == {room.id: room}
    assert phone.press(sure="yes").room.number == 2


def test_results_can_be_resumed_and_lead_to_another_game_of_the_same_evening():
    phone = phone_at(moved_on(written(PARTY, players=NAMES)).room).get("/").follow("/play/")
    assert "The evening, after 1 game" in phone.page.body
    assert "House rules" in phone.follow("/more").press(do="rules").document.text
    room = phone.choose(game="family").press(do="deal").room
    assert (room.game.rules.game, room.evening.totals[0].tickets) == ("family", 2)


def test_a_solo_best_is_kept_though_the_winning_answer_was_lost():
    phone = phone_at(table(played(ESCAPE, players=["Ada"])))
    assert [best.crashes for best in read_memory(phone.memory).bests.values()] == [0]


@pytest.mark.parametrize(
    ("page", "button", "question"),
    [
        ("", {"move": "stop"}, "Stop the bus?"),
        ("/menu", {"do": "lobby"}, "End this game?"),
        ("/players", {"do": "remove"}, "Remove Ada?"),
    ],
)
def test_what_cannot_be_taken_back_asks_first(page, button, question):
    room = written("", players=["Ada"], bus_limit=None).room
    phone = phone_at(room)
    origin = phone.url + page
    assert question in phone.get(origin).press(**button).document.text
    assert phone.room == room
    assert phone.document.links[-1] == origin
    assert not phone.press(sure="yes").rooms[room.id].in_play


def test_a_question_lapses_with_its_game():
    phone = phone_at(written("").room).follow("/menu").press(do="lobby")
    question = phone.url
    phone.press(sure="yes").press(do="deal")
    assert "End this game?" not in phone.get(question).document.text


def test_someone_who_comes_back_in_mid_game_is_not_their_own_namesake():
    host, bo, _cy = party("Bo", "Cy")
    host.follow("/options").press(do="in-turns").get(bo.url)
    join = f"/join/{host.press(do='deal').room.code}"
    bo.get(f"{host.url}/players").press(do="remove").press(sure="yes").post(join, {"name": "Bo"})
    assert "(2)" not in host.get(f"{host.url}/history").document.text
    assert "Bo joins the table" in host.document.text


def test_a_latecomer_sees_that_they_are_in_the_next_game():
    host, _bo = party("Bo")
    room = host.press(do="deal").room
    host.rooms[room.id] = turns.move_on(with_game(room, played(f"{ESCAPE} leave:1")))
    late = Browser(host.rooms, "Cy").post(f"/join/{room.code}", {"name": "Cy"})
    assert "Dealt into the next game: Cy." in late.document.text


@pytest.mark.parametrize(
    ("log", "said"),
    [
        ("leave:0", "Ada left in the middle of the ride"),
        ("stop", "Ada stopped the bus The ride was cut short."),
    ],
)
def test_results_are_true_of_a_ride_that_ended_before_any_card(log, said):
    room = written(log, players=["Ada"], bus_limit=None).room
    assert said in phone_at(room).document.text


def test_the_table_is_told_who_has_dropped_and_who_stands_in():
    host, bo, cy = party("Bo", "Cy")
    host.rooms[host.room.id] = silent(host.room, "host")
    for page in (cy.url, f"{cy.url}/table"):
        assert "Player 1 is offline. Bo stands in as host." in cy.get(page).document.text
    assert "You are now the host." in bo.get(bo.url).document.text
    assert "You are now the host." not in bo.press(do="noted").document.text


@pytest.mark.parametrize("page", ["/help", "/settings", "/move", "/saved"])
def test_putting_a_notice_away_stays_on_the_page(page):
    host, bo = party("Bo")
    room = host.room
    host.rooms[room.id] = notices.notify(room, "host", room.phones[1])
    here = f"{page}?back=/play/{room.id}"
    assert bo.get(here).press(do="noted").url == here


def test_putting_a_notice_away_keeps_the_advisers_cards():
    host, bo = party("Bo")
    room = host.room
    host.rooms[room.id] = notices.notify(room, "host", room.phones[1])
    bo.get(f"/advice?game=hop-off&cards=9H,4C&back=/play/{room.id}").press(do="noted")
    assert "A 4 is lower than a 9." in bo.document.text


def test_many_dropped_phones_are_counted_and_not_named():
    host, *_guests = party("Bo", "Cy", "Di", "Ed")
    host.rooms[host.room.id] = silent(host.room, "Bo", "Cy", "Di", "Ed")
    assert "4 phones are offline." in host.get(host.url).document.text


def test_a_locked_rooms_code_shows_no_name_of_someone_who_has_dropped():
    host, _bo = party("Bo")
    room = host.follow("/options").press(do="lock").room
    host.rooms[room.id] = silent(room, "Bo")
    assert "Bo" not in Browser(host.rooms, "stranger").get(f"/join/{room.code}").document.text


def test_the_owner_in_a_new_browser_is_no_stand_in_and_their_old_phone_is_asked():
    host, bo, cy = party("Bo", "Cy")
    host.rooms[host.room.id] = silent(host.room, "host")
    again = Browser(host.rooms, "new").post(f"/join/{host.room.code}", {"name": "Player 1"})
    assert "Waiting for the host" in again.press(person="0").document.text
    assert "stands in" not in bo.get(bo.url).press(do="answer", answer="yes").document.text
    assert "given the seat of Player 1 to another phone" in cy.get(cy.url).document.text
    assert "Make host" not in again.get(f"{cy.url}/players").document.text
    assert "Was that you?" in host.get(host.url).document.text
    host.press(do="settle", answer="yes")
    assert "Make host" in again.get(f"{cy.url}/players").document.text


@pytest.mark.parametrize("do", ["cover", "autopilot"])
def test_someone_who_returns_is_told_who_has_their_seat_and_takes_it_back(do):
    host, bo = party("Bo")
    host.press(do="deal").get(f"{host.url}/players").press(do=do, person="1")
    assert "is playing for Bo." in bo.get(bo.url).document.text
    assert "is playing for" not in bo.press(do="hand-back").document.text


def test_a_host_who_walks_away_from_the_results_is_asked_first_and_a_guest_is_not():
    host, bo = party("Bo")
    host.rooms[host.room.id] = play_until(host.press(do="deal").room)
    assert "left waiting" in host.get("/").press(do="deal").document.text
    bo.rng.seed(2)
    assert "left waiting" not in bo.get("/").press(do="deal").document.text


@pytest.mark.parametrize("pasted", ["/join/{}", "http://192.168.1.5:8000/play/{}/menu?back=/"])
def test_the_code_field_takes_an_invitation_or_an_address(pasted):
    (host,) = party()
    guest = Browser(host.rooms, "Bo").get(f"/join?code={pasted.format(host.room.id)}")
    assert len(guest.choose(name="Bo").press().room.present) == 2


def test_a_game_on_one_phone_cannot_be_joined_by_its_address():
    phone = Browser().get("/").press(do="deal")
    assert Browser(phone.rooms, "Eve").get(f"/join/{phone.room.id}").page.status == 404


def test_a_locked_room_lets_a_table_view_in_once_the_host_agrees():
    host, _bo = party("Bo")
    host.follow("/options").press(do="lock")
    screen = Browser(host.rooms, "screen").get(f"/table/{host.room.code}")
    assert (screen.page.status, "Bo" in screen.press(do="table-view").document.text) == (403, False)
    host.get(host.url).press(do="answer", answer="yes")
    assert "Bo" in screen.get(screen.url).document.text


@pytest.mark.parametrize("button", ["deal", "room"])
def test_a_new_game_asks_first_only_if_others_wait_in_the_lobby(button):
    (alone,), (host, _bo) = party(), party("Bo")
    assert "Start a new game?" not in alone.get("/").press(do=button).document.text
    assert "left waiting" in host.get("/").press(do=button).document.text


def test_a_removed_player_is_told_so_on_any_page():
    host, bo = party("Bo")
    host.follow("person=1").press(do="remove").press(sure="yes")
    for page in (bo.url, "/"):
        assert "The host has removed you" in bo.get(page).document.text


def test_a_lobby_that_everyone_has_left_says_so():
    (host,) = party()
    lobby = host.url
    host.follow("/person").press(do="remove").press(sure="yes")
    assert "Everyone has left this room." in host.get(lobby).document.text
    assert "Take a seat" in host.document.text


def test_a_site_with_no_rooms_promises_none():
    page = ui.show(Request("/help/faq", Site(has_rooms=False)), None)
    assert "room" not in Document(page.body).text


def test_a_damaged_game_is_mentioned_once_on_the_first_screen():
    visit = Request("/", memory=write_memory(Memory(resume="a" * 32)))
    page = ui.refuse(visit, None, "damaged")
    assert (page.status, read_memory(page.memory).resume) == (200, "")
    assert "is damaged" in page.body


@pytest.mark.parametrize(
    "pasted",
    [
        " kmr-twx ",
        "Room code KMRTWX",
        "Join us! https://bchjkm.example/games/join/KMRTWX?utm_source=chat",
        "コードはKMRTWXです",
    ],
)
def test_a_pasted_invitation_gives_its_code(pasted):
    assert read_code(pasted) == "KMRTWX"


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", "\ufe0f", "\u200b \u115f"])
def test_a_name_that_shows_nothing_is_a_blank(name):
    phone = Browser().get("/setup").choose(name0=name).press(do="deal")
    assert phone.room.game.players[0].name == "Player 1"


@pytest.mark.parametrize("page", ["", "/history", "/players", "/table"])
def test_a_translating_browser_is_told_to_leave_names_and_the_code_alone(page):
    host, _guest = party("Rose")
    host.press(do="deal")
    for _ in range(4):
        host.post(*next(each for each in host.document.submissions if "move" in each[1]))
    translated = Document(host.get(host.url + page).page.body).translated
    assert "Player 1" in unescape(host.page.body)
    assert not [text for text in translated if "Rose" in text or host.room.code in text]


def test_the_owner_is_asked_before_giving_the_room_away():
    host, _bo = party("Bo")
    assert "Give the room to Bo?" in host.follow("person=1").press(do="host").document.text
    assert (host.room.owner.id, host.press(sure="yes").room.owner.id) == (0, 1)


def test_leaving_a_room_brings_back_the_game_that_joining_set_aside():
    (host,) = party()
    phone = Browser(host.rooms, "Bo", seed=2).get("/").press(do="deal")
    own_game = phone.url
    phone.post(f"/join/{host.room.code}", {"name": "Bo"}).follow("/person")
    phone.press(do="remove").press(sure="yes")
    assert own_game in phone.document.links


@pytest.mark.parametrize("start", [lobby, dealt])
def test_a_phone_that_waits_for_its_own_seat_is_not_offered_another(start):
    def seen_by_new_phone(room):
        return Browser({room.id: room}, "new").get(f"/play/{room.id}").document.text

    room = start("Bo")
    assert "Take a seat" in seen_by_new_phone(room)
    assert "Take a seat" not in seen_by_new_phone(seat_requests.ask(room, "new", 1))
