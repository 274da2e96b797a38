"""One phone's pages in any order, Back and refresh included: nobody's tickets are lost or swapped.

People are told apart here by their faces, which none of these steps changes, and not by their ids.
"""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from ride_the_bus.rooms.evening import standings
from tests.rooms.parties import play_until
from tests.ui.browsing import Browser

names, picks = st.sampled_from(["", "Sam", "sam", "Ana", "Player 2"]), st.integers(0, 7)


class PhoneMachine(RuleBasedStateMachine):
    @initialize()
    def open_the_app(self):
        self.phone, self.history, self.tickets = Browser(), ["/"], {}
        self.deal_from_the_first_screen("party", 4, "people")
        self.play_it_out()

    @property
    def table(self):
        return self.phone.rooms[self.table_id]

    def went(self, browser):
        """Any question is answered with yes."""
        if "/confirm" in browser.url:
            browser.press(sure="yes")
        self.history.append(browser.url)
        if browser.url.startswith("/play") and not browser.room.code:
            self.table_id = browser.room.id

    def set_up(self):
        """The set-up's fields, and the ids of its rows."""
        form = self.phone.get("/setup").document.submissions[0][1]
        return form, [name.removeprefix("name") for name in form if name.startswith("name")]

    @rule(
        game=st.sampled_from(["party", "hop-off", "family"]),
        count=st.integers(1, 5),
        family=st.sampled_from(["computer", "people"]),
    )
    def deal_from_the_first_screen(self, game, count, family):
        self.went(
            self.phone.get("/").choose(game=game, count=str(count), family=family).press(do="deal")
        )

    @precondition(lambda self: self.table.in_play)
    @rule()
    def play_it_out(self):
        room = self.phone.rooms[self.table_id] = play_until(self.table)
        ranks = room.view().ranks if room.view().outcome.ending != "abandoned" else {}
        worth = 2 if room.tour and len(room.tour.visits) == room.tour.length - 1 else 1
        for seat, rank in ranks.items():
            if not room.person_at(seat).cpu and len(room.seats) > 1:
                face, beaten = room.person_at(seat).face, sum(r > rank for r in ranks.values())
                self.tickets[face] = self.tickets.get(face, 0) + worth * beaten

    @rule(game=st.sampled_from(["party", "family"]), count=st.integers(2, 4), is_sure=st.booleans())
    def start_a_tour(self, game, count, is_sure):
        self.phone.get("/").choose(game=game, count=str(count)).press(then="/tour")
        self.history.append(self.phone.url)
        is_asked = "/confirm" in self.phone.press(stops="3").url
        assert is_asked or not self.tickets, "Standings are never cleared unasked."
        if is_sure or not is_asked:
            self.went(self.phone)
            self.tickets = {}
            assert self.table.tour.number == 1

    @precondition(lambda self: self.table.tour)
    @rule(skips=st.booleans())
    def go_on_with_the_tour(self, skips):
        if self.table.in_play:
            self.play_it_out()
        path = f"/play/{self.table_id}"
        if self.table.game:
            moment = {name: str(value) for name, value in self.table.moment._asdict().items()}
            self.went(self.phone.post(path, moment | {"do": "lobby"}))
        if self.table.tour and skips:
            self.went(self.phone.get(f"{path}/more").press(do="skip-stop"))
        elif self.table.tour:
            self.went(self.phone.get(path).press(do="ride-on"))

    @rule(row=picks, name=names, too_long=st.booleans())
    def correct_a_name(self, row, name, too_long):
        _form, rows = self.set_up()
        typed = {f"name{rows[row % len(rows)]}": name}
        fault = {f"name{rows[(row + 1) % len(rows)]}": "x" * 40} if too_long else {}
        self.went(self.phone.choose(**fault | typed).press(do="update"))
        form, _rows = self.set_up()
        assert name == "Player 2" or typed.items() <= form.items(), "What is typed is kept."

    @rule(first=picks)
    def choose_who_goes_first(self, first):
        _form, rows = self.set_up()
        chosen = [*rows, "shuffle"][first % (len(rows) + 1)]
        self.went(self.phone.choose(first=chosen).press(do="update"))

    @rule(row=picks)
    def remove_a_player(self, row):
        _form, rows = self.set_up()
        if len(rows) > 1:
            self.went(self.phone.press(remove=rows[row % len(rows)]))

    @precondition(lambda self: len(self.table.people) < 10)
    @rule()
    def add_a_player(self):
        before, rows = self.set_up()
        self.went(self.phone.press(do="add"))
        after, _rows = self.set_up()
        assert all(after[f"name{row}"] == before[f"name{row}"] for row in rows)

    @rule(aces=st.sampled_from(["high", "low"]), again=st.booleans())
    def deal_what_was_set_up(self, aces, again):
        """By the set-up's own Deal, or by Play again."""
        form, rows = self.set_up()
        self.phone.post("/rules", {"choose": f"aces={aces}"}).get("/setup")
        self.phone.press(**{"then": "/rules"} if again else {"do": "deal"})
        if again:
            moment = {name: str(value) for name, value in self.table.moment._asdict().items()}
            self.phone.post(f"/play/{self.table_id}", moment | {"do": "deal"})
        self.went(self.phone)
        if self.phone.page.status == 200:
            players = self.table.game.players
            assert again or not self.table.tour, "Another game ends a tour."
            assert self.table.tour or self.table.rules.aces == aces
            assert len(players) == len(rows)
            assert all(form[f"name{r}"] in ("", p.name) for r, p in zip(rows, players, strict=True))

    @rule(language=st.sampled_from(["en", "de", "fr"]))
    def change_the_language(self, language):
        self.went(self.phone.post("/settings", {"language": language}))

    @rule()
    def look_at_a_room(self):
        self.went(self.phone.get("/").press(do="room"))

    @rule(steps=st.integers(0, 3))
    def refresh_or_go_back(self, steps):
        self.phone.get(self.history[max(0, len(self.history) - 1 - steps)])
        assert self.phone.page.status == 200

    @invariant()
    def everyone_has_the_tickets_that_they_won(self):
        placed = standings.ranked(self.table, standings.so_far(self.table))
        humans = {who.face: has.tickets for _place, who, has in placed if not who.is_computer}
        assert humans == self.tickets


TestPhone = PhoneMachine.TestCase
TestPhone.settings = settings(max_examples=25, stateful_step_count=20)
