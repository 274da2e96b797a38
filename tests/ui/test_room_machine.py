"""A room's rules hold in any order of events. Every step goes through the real pages and forms."""

import json
from contextlib import contextmanager
from html import unescape

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from ride_the_bus.rooms.codec import read_room, write_room
from ride_the_bus.rooms.evening import standings
from ride_the_bus.rooms.play import seals, sides, turns
from tests.rooms.parties import heard, play_until, silent
from tests.ui.browsing import Browser

DEVICES = ("first", "second", "third", "fourth", "fifth")
NAMES = ("Adaline", "Bodhi", "Cyrus", "Delphine")
devices, names, picks = st.sampled_from(DEVICES), st.sampled_from(NAMES), st.integers(0, 7)


class RoomMachine(RuleBasedStateMachine):
    @initialize(
        has_television=st.booleans(), game=st.sampled_from(["party", "bluff"]), tours=st.booleans()
    )
    def open_room(self, has_television, game, tours):
        self.rooms, self.now, self.removed = {}, 1000, set()
        self.browsers = {each: Browser(self.rooms, each) for each in (*DEVICES, "screen")}
        opener = self.browsers["screen" if has_television else "first"]
        opener.post("/", {"do": "television" if has_television else "room", "game": game})
        [self.id] = self.rooms
        opener.post(self.path, {"do": "clock", "seconds": "10"})
        for device, name in zip(DEVICES[:3], NAMES, strict=False):
            self.browsers[device].post(f"/join/{self.room.code}", {"name": name})
        if tours:
            self.start_a_tour("host", 3)

    @property
    def room(self):
        return self.rooms[self.id]

    @property
    def path(self):
        return f"/play/{self.id}"

    def pick(self, number):
        return self.room.present[number % len(self.room.present)] if self.room.present else None

    @contextmanager
    def acting(self, device, do=None):
        """As on the server, a device is heard before its request is read."""
        before = self.room
        self.rooms[self.id] = heard(before, device, self.now)
        assert [p.device for p in self.room.people] == [p.device for p in before.people]
        before, browser = self.room, self.browsers[device]
        browser.now = self.now
        yield browser
        self.check_change(before, self.room, device)
        self.check_evening(before, self.room, device, do)

    def submit(self, device, **fields):
        with self.acting(device, fields["do"]) as browser:
            form = self.room.moment._asdict() | {"sure": "yes"} | fields
            browser.post(self.path, {name: str(value) for name, value in form.items()})

    def check_change(self, before, after, device):
        holders = {person.id: person.device for person in before.present}
        moved = [p for p in after.present if holders.get(p.id, p.device) != p.device]
        assert len(moved) <= 1, "A request moves one seat."
        for person in moved:
            had_it = [
                each.earlier_device for each in before.shared.handovers if each.person == person.id
            ]
            is_taken_back = device == person.device and device in had_it
            is_silent = holders[person.id] in before.away
            assert is_taken_back or (
                before.is_host(device) if is_silent else device == holders[person.id]
            )
        if before.owner and (not after.owner or after.owner.id != before.owner.id):
            assert device in (before.owner.device, "screen"), "Only they give the room away."
            assert device == "screen" or not any(
                each.is_in_doubt and each.person == before.owner.id
                for each in before.shared.handovers
            )

    def check_evening(self, before, after, device, do):
        if after.tour != before.tour:
            assert before.is_host(device)
            assert do in ("tour", "lobby", "deal", "skip-stop", "end-tour"), "Nothing else ends it."
        if do == "tour" and after.number > before.number:
            assert (after.evening.games, after.evening.totals, after.tour.number) == (0, {}, 1)
            return
        if before.tour and after.tour:
            assert after.tour.visits[: len(before.tour.visits)] == before.tour.visits
            assert after.tour.number <= before.tour.number + 1
        elif before.tour and after.evening.games and do != "deal":
            assert after.shows_podium
        earlier, later = (standings.so_far(room).totals for room in (before, after))
        for person_id, totals in earlier.items():
            assert person_id in {person.id for person in after.people}
            assert later[person_id].tickets >= totals.tickets
        if before.playing and after.playing and before.number == after.number:
            self.check_sides(before, after, device)

    def check_sides(self, before, after, device):
        if before.playing.sides is not None:
            assert after.playing.sides == before.playing.sides, "Once shown, they stay."
        elif before.step.is_taking_sides:
            was = {before.seats[seal.seat]: seal.side for seal in before.step.seals}
            now = {after.seats[seal.seat]: seal.side for seal in after.step.seals}
            for person_id, side in (after.playing.sides or now).items():
                is_own = after.person(person_id).device == device
                assert side in (was.get(person_id), None) or is_own, "Nobody takes it for them."
            played = {entry.move.name for entry in after.game.log(before.game.version)}
            assert played <= {"leave"}, "The bus waits."

    @rule(device=devices, name=names)
    def join(self, device, name):
        with self.acting(device) as browser:
            browser.post(f"/join/{self.room.code}", {"name": name, "do": "another"})

    @rule(device=devices, name=names)
    def share_a_phone(self, device, name):
        self.submit(device, do="add", name=name)

    @rule(gone=st.sets(devices, min_size=1))
    def go_silent(self, gone):
        self.rooms[self.id] = silent(self.room, *gone, now=self.now)

    @rule(device=devices)
    def come_back(self, device):
        with self.acting(device) as browser:
            browser.get(self.path)

    @rule(device=devices, number=picks, approver=st.none() | devices | st.just("host"))
    def ask_for_a_seat(self, device, number, approver):
        if people := self.room.people:
            with self.acting(device) as browser:
                browser.post(f"/join/{self.id}", {"person": str(people[number % len(people)].id)})
        if approver:
            self.answer(approver, "yes")

    @rule(
        device=devices | st.sampled_from(["host", "screen"]), answer=st.sampled_from(["yes", "no"])
    )
    def answer(self, device, answer):
        """Whatever question is on the screen: a request, or "Was that you?"."""
        with self.acting(self.whom(device)) as browser:
            offered = [form for _path, form in browser.get(self.path).document.submissions]
            questions = [form for form in offered if form.get("do") in ("answer", "settle")]
            assert len(questions) <= 2, "Requests never stack up."
            if questions:
                browser.press(do=questions[0]["do"], answer=answer)

    def whom(self, device):
        return (self.room.host or "screen") if device == "host" else device

    @rule(
        device=devices | st.sampled_from(["host", "screen"]),
        do=st.sampled_from(["remove", "host", "cover", "autopilot", "hand-back", "rename"]),
        number=picks,
        name=names,
    )
    def do_to_someone(self, device, do, number, name):
        if person := self.pick(number):
            device = self.whom(device)
            self.submit(device, do=do, person=person.id, name=name)
            if do == "remove" and person.device != device and not self.room.is_in(person.device):
                self.removed.add(person.device)

    @rule(device=devices)
    def leave(self, device):
        for person in self.room.people_on(device):
            self.submit(device, do="remove", person=person.id)

    @rule(answer=st.sampled_from(["yes", "no"]))
    def lock(self, answer):
        self.submit(self.whom("host"), do="lock", answer=answer)

    @rule(plays_it_out=st.booleans())
    def deal(self, plays_it_out):
        self.submit(self.whom("host"), do="deal")
        if plays_it_out:
            self.play_it_out()

    def play_it_out(self):
        if self.room.in_play and not any(p.cpu for p in self.room.present):
            self.rooms[self.id] = play_until(self.room)

    @rule(device=devices | st.sampled_from(["host", "screen"]), stops=st.sampled_from([3, 5, 7]))
    def start_a_tour(self, device, stops):
        self.submit(self.whom(device), do="tour", stops=stops)

    @precondition(lambda self: self.room.tour)
    @rule(
        plays_it_out=st.booleans(),
        device=devices | st.sampled_from(["host", "screen"]),
        do=st.sampled_from(["ride-on", "skip-stop", "end-tour"]),
    )
    def go_to_the_map_and_on(self, plays_it_out, device, do):
        if plays_it_out:
            self.play_it_out()
        self.submit(self.whom("host"), do="lobby")
        if tour := self.room.tour:
            for _double_tap in range(2):
                self.submit(self.whom(device), do=do, stop=tour.number)
            assert not self.room.tour or self.room.tour.number <= tour.number + 1

    @rule(taps=st.lists(st.tuples(st.sampled_from(DEVICES[:3]), picks), min_size=1, max_size=3))
    def play_up_to_the_bus_and_take_sides(self, taps):
        if not self.room.in_play:
            self.submit(self.whom("host"), do="deal")
        if self.room.in_play and not any(person.cpu for person in self.room.present):
            room = play_until(self.room, lambda room: room.game.stage.name in ("bus", "over"))
            self.rooms[self.id] = turns.move_on(room)
        for device, number in taps:
            self.choose(device, number)

    @rule(device=devices, number=picks)
    def choose(self, device, number):
        with self.acting(device) as browser:
            offered = browser.get(self.path).document.submissions
            moves = [each for each in offered if each[1].keys() & {"move", "side", "guess"}]
            if moves:
                browser.post(*moves[number % len(moves)])

    @rule()
    def choose_for_them(self):
        self.come_back(host := self.whom("host"))
        before = self.room
        thinking = {
            s for s in turns.awaited(before) if before.person_at(s).device not in before.away
        }
        self.submit(host, do="choose")
        assert thinking <= set(turns.awaited(self.room)), "Nobody is played for without cause."

    @rule()
    def let_the_clock_run(self):
        before, self.now = self.room, self.now + 11
        self.submit("screen", do="time")
        if set(before.phones) <= set(before.away):
            assert (self.room.moment, self.room.step.seals) == (before.moment, before.step.seals)

    @rule()
    def restart(self):
        room = self.room
        self.rooms[self.id] = read_room(json.loads(json.dumps(write_room(room))), 0, room.game)
        assert self.room == room

    @invariant()
    def the_owner_is_there_and_the_host_is_heard(self):
        room = self.room
        heard_phones = [phone for phone in room.phones if phone not in room.away]
        assert (room.owner in room.present) == bool(room.phones)
        assert room.host in heard_phones or not heard_phones
        assert not room.owner or room.owner.device in (room.host, *room.away)
        assert len(room.present) <= 16
        assert len({person.id for person in room.people}) == len(room.people)

    @invariant()
    def a_tour_plays_its_own_stops(self):
        room, tour = self.room, self.room.tour
        if tour:
            assert tour.visits.count("played") == room.evening.games
            assert room.rules.game == tour.stop.game
            assert not room.shows_podium
            assert room.game or not (room.rules.hands == "hidden" and room.has_shared_phone)

    @invariant()
    def sides_are_secret_until_the_last_is_in_and_never_hold_up_the_room(self):
        room = self.room
        if room.step.is_taking_sides:
            assert room.playing.sides is None
            assert turns.awaited(room) or turns.needs_nobody(room)
            assert room.game.turn not in seals.choosers(room)
            table = Browser(self.rooms, room.host or "screen").get(f"{self.path}/table")
            assert 'class="camp-' not in table.page.body
        else:
            assert not any(seal.side for seal in room.step.seals)
        assert set(sides.winnings(room)) <= set(room.seats)

    @invariant()
    def out_is_out(self):
        room = self.room
        self.removed &= {p.device for p in room.people if p.is_barred} - set(room.phones)
        outside = [d for d in DEVICES if not room.is_in(d) and (room.locked or d in self.removed)]
        for device in outside[:1]:
            # A phone that has lost a seat is asked about it by name, and a browser knows its own.
            own = [
                room.person(h.person).name
                for h in room.shared.handovers
                if h.earlier_device == device
            ]
            stranger = Browser(self.rooms, device)
            for page in ("", "/table", "/players", "/history", "/record"):
                body = unescape(stranger.get(self.path + page).page.body)
                assert not [
                    word for word in (*NAMES, room.code) if word in body and word not in own
                ]


TestRoom = RoomMachine.TestCase
TestRoom.settings = settings(max_examples=40, stateful_step_count=30)
