from ride_the_bus.rooms.codec import read_room, write_room
from ride_the_bus.rooms.people import notices
from tests.rooms.parties import lobby


def test_a_room_reads_back_as_it_was_written():
    room = notices.notify_everyone(lobby("Bo"), "rewound")
    assert read_room(write_room(room), 0, None) == room


def test_fields_that_a_stored_room_lacks_have_their_defaults_and_retired_ones_are_dropped():
    room = lobby("Bo")
    data = write_room(room)
    del data["notices"], data["locked"], data["seals"]
    data["members"][1]["retired"] = 1
    assert read_room(data, 0, None) == room


def test_the_first_releases_total_and_tally_of_hunches_carry_over():
    data = write_room(lobby(game="family")) | {"run": 2}
    data["members"][0] |= {
        "gone": False,
        "earlier": 7,
        "hunch": True,
        "hunches": 5,
        "good_hunches": 3,
    }
    room = read_room(data, 0, None)
    (ada,) = room.people
    assert (room.earlier_games, ada.points, ada.back_calls, ada.back_wins) == (2, 7, 5, 3)
