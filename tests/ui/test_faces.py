"""Picking a face, and keeping it."""

from ride_the_bus.ui.memory.cookie import read_memory
from tests.ui.browsing import Browser, party


def worn(phone):
    return {person.name: person.face for person in phone.room.present}


def picking(phone, face):
    return phone.get(phone.url).follow("/person").press(face=face)


def joining(phone, seed):
    """The phone joins another room, whose host wears the first face."""
    host = Browser(phone.rooms, f"host {seed}", seed=seed).post("/", {"do": "room"})
    return phone.post(f"/join/{host.room.code}", {"name": "Bo"})


def test_a_picked_face_comes_along_to_the_next_room_as_guest_or_host():
    _host, bo = party("Bo")
    assert worn(picking(bo, "fox"))["Bo"] == "fox"
    assert bo.url == f"/play/{bo.room.id}/person?person=1"
    assert worn(joining(bo, 2))["Bo"] == "fox"
    bo.rng.seed(3)
    assert worn(bo.post("/", {"do": "room", "sure": "yes"})) == {"Bo": "fox"}


def test_a_face_that_came_unasked_is_kept_too():
    *_others, bo = party("Cy", "Di", "Bo")
    assert worn(joining(bo, 2))["Bo"] == "frog"


def test_a_face_that_is_taken_tonight_is_still_remembered():
    bo = Browser(device="Bo").post("/", {"do": "room"})
    assert worn(joining(bo, 2))["Bo"] == "bear"
    assert read_memory(bo.memory).face == "cat"


def test_the_slower_of_two_who_want_one_face_is_told_and_picks_again():
    host, bo = party("Bo")
    bo.follow("/person")
    picking(host, "fox")
    assert "Someone else has just taken that face." in bo.press(face="fox").document.text
    assert read_memory(bo.memory).face == "bear"
    assert worn(bo.press(face="owl"))["Bo"] == "owl"


def test_on_one_phone_a_face_from_the_setup_follows_its_player():
    phone = Browser().get("/setup")
    phone.choose(name0="Ada", name1="Bo", face1="lion", name2="Cy", face2="owl").press(remove="0")
    assert worn(phone.choose(name1="Bob").press(do="deal")) == {"Bob": "lion", "Cy": "owl"}
    phone.rooms.clear()
    assert worn(phone.get("/").press(do="deal")) == {"Bob": "lion", "Cy": "owl"}


def test_on_one_phone_a_face_picked_in_play_outlasts_a_new_name_and_the_room():
    phone = Browser().get("/").press(do="deal")
    phone.get(f"{phone.url}/players").follow("person=1").press(face="dog")
    phone.choose(name="Bo").press(do="rename", person="1")
    phone.rooms.clear()
    assert worn(phone.get("/").press(do="deal"))["Bo"] == "dog"


def test_an_unknown_face_in_the_setup_is_refused_by_name():
    phone = Browser().get("/setup").choose(name0="Ada", face0="yeti").press(do="deal")
    assert "There is no face called 'yeti'" in phone.document.text
    assert 'value="Ada"' in phone.page.body
