"""The standings follow people from game to game."""

from random import Random

from ride_the_bus.engine.players import Player
from ride_the_bus.engine.rules import make_rules
from ride_the_bus.rooms.evening import standings
from ride_the_bus.rooms.model import Evening
from ride_the_bus.rooms.people import roster
from ride_the_bus.rooms.play import dealing
from ride_the_bus.ui.pages.podium import podium_of
from tests.games import played
from tests.rooms.parties import deal, dealt, do, play_until, totals, with_game

NAMES = ("Ada", "Bo", "Cy")
# Ada misses nothing, Bo the suit, and Cy the suit and the range. Cy escapes at once.
PARTY = (
    "red:2H higher:KC inside:8D spades:5S red:3H higher:QC inside:9D hearts:6S "
    "red:4H higher:JC outside:7D hearts:7S red:2D higher:KS inside:8H clubs:5C"
)
AFTER_PARTY = {"Ada": (2, 0, 0), "Bo": (1, 4, 0), "Cy": (0, 7, 0)}


def after_party():
    return with_game(dealt("Bo", "Cy"), played(PARTY, players=NAMES))


def in_lobby(room):
    return dealing.to_lobby(room, room.host, room.moment)


def test_a_game_gives_a_ticket_for_each_player_who_did_worse():
    assert totals(after_party()) == totals(in_lobby(after_party())) == AFTER_PARTY
    assert standings.so_far(after_party()).games == deal(after_party()).evening.games == 1


def test_another_game_keeps_the_standings_and_totals_its_points_apart():
    room = dealing.set_rules(in_lobby(after_party()), "Ada", make_rules("family"))
    assert totals(room) == AFTER_PARTY
    room = play_until(deal(room))
    scores = [player.score for player in room.game.players]
    for name, score in zip(NAMES, scores, strict=True):
        tickets, penalties, _ = AFTER_PARTY[name]
        assert totals(room)[name] == (tickets + sum(s < score for s in scores), penalties, score)


def test_a_game_that_is_ended_early_or_abandoned_counts_for_nothing():
    second = play_until(deal(after_party()), lambda room: room.game.players[0].score)
    abandoned = roster.remove_player(roster.remove_player(second, "Bo", 1), "Cy", 2)
    assert totals(in_lobby(second)) == AFTER_PARTY
    assert totals(abandoned) == AFTER_PARTY
    assert in_lobby(abandoned).evening.games == 1


def test_someone_who_left_the_game_wins_no_ticket_and_gives_none():
    log = PARTY.replace("red:2D", "leave:1 red:2D")
    room = with_game(dealt("Bo", "Cy"), played(log, players=NAMES))
    assert [total[0] for total in totals(room).values()] == [1, 0, 0]


def test_totals_follow_a_new_name_a_shuffle_and_leaving_and_coming_back():
    room = roster.remove_player(in_lobby(after_party()), "Bo", 1)
    room = dealing.shuffle_seats(roster.rename_player(room, "Cy", 2, "Cyd"), "Ada", Random(1))
    assert totals(room)["Cyd"] == AFTER_PARTY["Cy"]
    for phone in ("new phone", "Bo"):
        back = roster.come_back(room, phone, 1)
        assert (back.people_on(phone)[0].id, totals(back)["Bo"]) == (1, AFTER_PARTY["Bo"])


def test_nobody_with_a_standing_is_forgotten_however_many_pass_by():
    room = do(in_lobby(after_party()), roster.remove_player, "Bo", 1)
    for number in range(50):
        room = do(room, roster.add_player, f"phone {number}", Player("Guest"))
        room = do(room, roster.remove_player, f"phone {number}", room.present[-1].id)
    assert totals(do(room, roster.come_back, "Bo", 1)) == AFTER_PARTY


def test_the_leader_wins_the_evening_after_going_home():
    room = do(in_lobby(after_party()), roster.remove_player, "Ada", 0)
    room = do(room, dealing.end_evening, "Bo", room.moment)
    assert podium_of(room).title == "\u2068Ada\u2069 wins the evening"


def test_a_new_player_or_a_computer_starts_on_nothing_whatever_its_name():
    room = roster.remove_player(in_lobby(after_party()), "Bo", 1)
    for phone, player in (("Ada", Player("Bo", "easy")), ("x", Player("Bo")), ("x", Player("Cy"))):
        assert roster.add_player(room, phone, player).present[-1].id not in room.evening.totals


def test_a_solo_ride_is_no_part_of_an_evening():
    assert in_lobby(play_until(dealt())).evening == Evening()


def test_only_a_new_evening_clears_the_standings():
    assert dealing.new_evening(after_party(), "Ada", after_party().moment).evening == Evening()
