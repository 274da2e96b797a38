"""A room on real servers, with a phone for each seat."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tests.server.clients import Phone, game_path


class Table:
    """It has been dealt. The seats alternate between the servers."""

    def __init__(self, *servers, seats=3, **rules):
        self.phones = [Phone(servers[seat % len(servers)]) for seat in range(seats)]
        self.host = self.phones[0]
        self.path, self.code = self.host.open_room()
        for seat, phone in enumerate(self.phones[1:], 1):
            phone.join(self.code, f"Guest {seat}")
        self.host.submit(self.path, do="deal", number=0, version=-1, **rules).raise_for_status()

    def press(self, phone, version, number=1, **form):
        answer = self.phones[phone].submit(self.path, number=number, version=version, **form)
        return answer.raise_for_status().text

    def seal(self, seat, move, version=0):
        return self.press(seat, version, move=move, seat=seat, part=0)

    def play_until(self, reached, number=1):
        """The host nudges everyone, and then has best play choose for them."""
        for _ in range(300):
            if reached(state := self.state(number=number)):
                return state
            is_nobodys_turn = state["turn"] is None
            taps = [{"move": "flip"}] if is_nobodys_turn else [{"do": "nudge"}, {"do": "choose"}]
            for tap in taps:
                self.press(0, state["version"], number, **tap)
        raise AssertionError("The game never got there.")

    def screen(self, seat):
        return self.phones[seat].get(self.path, headers={"x-screen": "1"}).text

    def state(self, seat=0, number=1):
        phone = self.phones[seat]
        token = {"authorization": f"Bearer {phone.cookie('device')}"}
        return phone.get(f"{game_path(self.path)}.{number}", headers=token).json()

    def log(self):
        return self.host.get(f"{game_path(self.path)}/record").json()["log"]

    def calls(self):
        return [entry["move"] for entry in self.log()]


def chosen(screen):
    return re.findall(r'value="(\w+)"[^>]* aria-pressed="true"', screen)


def at_once(*taps):
    """Each from a thread of its own, and all let go together."""
    together = Barrier(len(taps))

    def released(tap):
        together.wait(30)
        return tap()

    with ThreadPoolExecutor(len(taps)) as pool:
        return list(pool.map(released, taps))
