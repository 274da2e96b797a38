"""Every screen of the game, each set up by a seeded game or a written log."""

from dataclasses import replace
from functools import cache
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from ride_the_bus.analysis.computers import next_move
from ride_the_bus.analysis.feats import Feats
from ride_the_bus.engine.game import daily_ride, new_game
from ride_the_bus.engine.moves import DOUBT
from ride_the_bus.engine.play import apply
from ride_the_bus.engine.players import Player
from ride_the_bus.engine.rules import make_rules
from ride_the_bus.engine.view import view
from ride_the_bus.rooms.evening import tour
from ride_the_bus.rooms.model import Evening, Phone, Room, Tally, Totals, TrackRecord, Variant
from ride_the_bus.rooms.people import hosting, notices, roster, seat_requests, sips
from ride_the_bus.rooms.play import back_seat, clock, dealing, seals, turns
from ride_the_bus.ui.memory.bests import ride_id
from ride_the_bus.ui.memory.cookie import (
    Daily,
    DailyRide,
    KnownPlayer,
    Memory,
    Streak,
    write_memory,
)
from ride_the_bus.ui.request import Request, Site
from tests.games import played
from tests.rooms.parties import (
    CRASH,
    ESCAPE,
    called,
    do,
    first_seat_rides,
    invited,
    silent,
    with_game,
)

HOST, GUEST, TELEVISION = "host-device", "guest-device", "television"
SITE = Site(guest_url="http://bus.example:8000")
CHRISTMAS = 1_798_200_000  # 2026-12-25, at noon UTC.

EIGHT = ("Ada", "Bo", "Cleo", "Dev", "Eli", "Fatima", "Gus", "Hana")
LONG = (
    "Maximiliane Wolkenstein",
    "Maximilian Oberhausen",
    "Sam",
    "sam",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
    "<b>小明</b> 🎉",
    "محمد عبد الله",
    "Bartholomew the Third",
)
SIXTEEN = (*EIGHT, *LONG)
TWO_HANDS = "red:2H higher:KC inside:8D spades:5S red:3H higher:QC inside:9D spades:6S"

# A scene for each hint.
HINTED = {
    "strip": "height",
    "edge": "range",
    "give": "give",
    "match": "pyramid-give",
    "bluff": "bluff-claim",
    "doubt": "bluff-answer",
    "bank": "hop-off-suit",
    "bus": "bus",
    "back-seat": "back-seat",
    "sealed": "together-sealed",
}


class Shot(NamedTuple):
    path: str
    room: Room | None = None
    device: str = HOST
    memory: Memory = Memory()
    fields: dict | None = None

    def visit(self, language="en"):
        path = self.path.replace("*", self.room.id) if self.room else self.path
        memory = write_memory(self.memory)
        return Request(path, SITE, self.fields or {}, self.device, memory, language, now=CHRISTMAS)


def rules_pages():
    changes = {"opening": "deal", "who_rides": "hand-total", "co_driver": True, "bus": "gauntlet"}
    ours = Variant(make_rules("classic", changes | {"unit": "sips", "row_values": "double"}))
    changed = Memory().choosing(ours)
    saved = replace(changed, saved_games=tuple(ours._replace(name=name) for name in LONG[4:]))
    knock_on = {"part": "table", "also": "opening,hands"}
    return {
        "rules-page": Shot("/rules", memory=changed),
        "rules-link": Shot("/rules", memory=Memory(linked_variant=ours._replace(name=LONG[0]))),
        "rules-family": Shot("/rules", memory=Memory(game="family")),
        "rules-bus": Shot("/rules", memory=changed, fields={"part": "bus"}),
        "rules-knock-on": Shot("/rules", fields=knock_on),
        "saved-games": Shot("/saved", memory=saved, fields={"back": "/rules", "delete": LONG[4]}),
    }


def table(game):
    return dealing.open_on_one_phone(game, HOST, Random(1))


def written(log, **setup):
    return Shot("/play/*", table(played(log, **setup)))


def until(reached, game="party", players=EIGHT, **rules):
    """The first position that fits, over seeded games of middling play."""
    for seed in range(500):
        rng = Random(seed)
        now = new_game(make_rules(game, rules), [Player(name) for name in players])
        while not now.is_over:
            now = apply(now, next_move(now, rng.choice(["easy", "normal"]), rng), rng.choice)
            if reached(now):
                return Shot("/play/*", table(now))
    raise AssertionError("No game got there.")


def moved_on(shot):
    return shot._replace(room=turns.move_on(shot.room))


def in_a_room(shot, device=HOST, page=""):
    """The same game, with seat 0 on the host's phone, seat 1 on the guest's, and so on."""
    room = dealing.invite_phones(shot.room, HOST, Random(2))
    for person in room.people[1:]:
        if not person.is_computer:
            phone = Phone(GUEST if person.id == 1 else person.name)
            room = room.with_person(replace(person, control=phone))
    return Shot(f"/play/*{page}", room, device)


def sealed(shot, *devices):
    room = shot.room
    for device in devices:
        seat = next(seat for seat in seals.unsealed(room) if room.plays_seat(device, seat))
        move = seals.next_choice(room, seat).moves[-1]
        room = seals.seal(room, device, room.moment, seat, 0, move, Random(1))
    return shot._replace(room=room)


def nudged(shot):
    room = clock.nudge(shot.room, HOST, shot.room.moment)
    return shot._replace(room=do(room, clock.set_clock, HOST, 20, now=2**40))


def backed(shot):
    """The first three seats called the last card from the back seat."""
    playing = replace(shot.room.playing, last_guesses={0: "inside", 1: "outside", 2: "outside"})
    return shot._replace(room=replace(shot.room, phase=playing))


def before_the_ride(players, game="party", **rules):
    """Everyone is asked for a side, on the host's third ride of the evening."""
    room = dealing.set_at_once(lobby(players), HOST, False)
    room = dealing.set_rules(room, HOST, make_rules(game, rules))
    room = dealing.deal(room, HOST, room.moment, Random(1))
    room = first_seat_rides(room)
    room = invited(room, 2) if room.rules.co_driver else room
    totals = {0: Totals(track_record=TrackRecord(rides=2))}
    return Shot("/play/*", turns.move_on(replace(room, evening=Evening(2, totals))))


def with_sides(shot, count=None):
    """The first few who are asked, or all of them, take a side. Every third one says yes."""
    room = shot.room
    for seat in seals.unsealed(room)[:count]:
        device, side = room.person_at(seat).device, "yes" if seat % 3 == 1 else "no"
        room = seals.seal_side(room, device, room.moment, seat, side, Random(1))
    return shot._replace(room=room)


def advised(shot, ride, then=""):
    """After the verdicts of `ride`, everyone who waits gives advice. Those of `then` follow."""
    room = called(shot.room, ride)
    for at, device in enumerate(each for each in room.phones if back_seat.passenger(room, each)):
        calls = room.game.ask.calls
        room = back_seat.guess(room, device, room.moment, calls[at % 7 % len(calls)])
    return shot._replace(room=called(room, then))


def with_a_doubter(shot):
    """The fifth player has ridden twice, and the second said no both times."""
    evening, record = shot.room.evening, TrackRecord(rides=2, always_against=(1,))
    totals = {**evening.totals, 4: replace(evening.totals[4], track_record=record)}
    return shot._replace(room=replace(shot.room, evening=replace(evening, totals=totals)))


def capped(shot, cap):
    """The first seat plays for points, and the table has a cap."""
    room = shot.room.with_person(replace(shot.room.people[0], sip_limit=0))
    return shot._replace(room=sips.set_cap(room, HOST, cap))


def lobby(names):
    room = dealing.open_lobby(make_rules(), [Player(names[0])], HOST, Random(3))
    for seat, name in enumerate(names[1:]):
        room = roster.add_player(room, name if seat else GUEST, Player(name))
    return room


def on_television(names, game="party", device=TELEVISION):
    room = dealing.open_on_television(make_rules(game), TELEVISION, Random(3))
    for name in names:
        room = roster.add_player(room, name, Player(name))
    return Shot("/play/*/table", room, device)


def hosted(shot, page="/table"):
    """The same game in a room that a television has opened, as that television shows it."""
    room = shot.room if shot.room.code else in_a_room(shot).room
    return Shot(
        f"/play/*{page}",
        replace(room, access=replace(room.shared, screens=(TELEVISION,))),
        TELEVISION,
    )


@cache
def an_evening(players, *games):
    """At the results of the last of these games, with everyone on a phone of their own."""
    room, rng = lobby(players), Random(len(players))
    for preset in games:
        room = dealing.to_lobby(room, HOST, room.moment)
        room = dealing.deal(
            dealing.set_rules(room, HOST, make_rules(preset)), HOST, room.moment, Random(1)
        )
        room = played_out(room, rng)
    return Shot("/play/*", room)


def played_out(room, rng):
    game = room.game
    while not game.is_over:
        game = apply(game, next_move(game, rng.choice(["easy", "normal"]), rng), rng.choice)
    return turns.move_on(with_game(room, game))


def on_the_map(players, length, *visits):
    """Between two stops of a tour, with everyone on a phone of their own."""
    room, rng = lobby(players), Random(len(players))
    room = tour.start(room, HOST, room.moment, length, rng)
    for visit in visits:
        if visit == "skipped":
            room = tour.skip(room, HOST, room.moment, room.tour.number)
            continue
        room = played_out(room if room.game else dealing.deal(room, HOST, room.moment, rng), rng)
        room = dealing.to_lobby(room, HOST, room.moment)
    return Shot("/play/*", room)


def ended(shot):
    return shot._replace(room=dealing.end_evening(shot.room, HOST, shot.room.moment))


def with_every_award(shot):
    feats = [Feats(**{name: 12}) for name in Feats._fields[:-1]] + [Feats(surest_miss=94)]
    totals = dict(shot.room.evening.totals)
    first, *others = (person.id for person in shot.room.people)
    totals[first] = replace(totals[first], guesses=Tally(11, 9), feats=Feats())
    for person_id, own in zip_longest(others[::-1], feats, fillvalue=Feats()):
        totals[person_id] = replace(totals[person_id], feats=own)
    evening = replace(shot.room.evening, totals=totals)
    return shot._replace(room=replace(shot.room, evening=evening))


def on_the_table(shot):
    return shot._replace(path="/play/*/table", device="")


def asks(question, stage, after=0):
    def reached(game):
        ask, called = game.ask, game.last.called
        is_there = ask and ask.question == question and game.stage.name == stage
        return is_there and game.version > after and called and called.seat == game.turn

    return reached


def is_giving(game):
    return (
        game.stage.name == "pyramid" and game.turn is not None and len(view(game).board.cards) > 6
    )


def ridden_on(day):
    game = daily_ride(day, "Ada")
    while not game.is_over:
        game = apply(game, next_move(game, "normal", Random(game.version)), min)
    return turns.move_on(table(game))


def is_answering(game):
    return DOUBT in game.moves and game.opening is None


def is_doubted_by_many(game):
    return game.last.move == DOUBT and game.turn is None and len(view(game).board.cards) > 1


def at_the_top_card(players=EIGHT):
    return until(lambda game: not game.hides_hands, "bluff", players)


def at_the_showdown(players=EIGHT):
    shot = at_the_top_card(players)
    return shot._replace(room=turns.open_showdown(shot.room))


def is_shared_win(game):
    return game.is_over and len(game.stage.outcome.winners) > 2


def device_of(shot, seat):
    return in_a_room(shot).room.person_at(seat).device


def far_along(game):
    return game.stage.name == "bus" and len(game.ask.held) > 3 and game.stage.crashes


def racing(players):
    return until(asks("range", "race", 35), "family", players)


def on_the_movers_phone(shot):
    return in_a_room(shot, device_of(shot, shot.room.game.turn))


def other_tables_versions():
    """Dealt hands, the two rows, a co-driver and the gauntlet, on a phone and on a television."""

    def costs_several(stage):
        return lambda game: game.stage.name == stage and len(game.last.score_changes) > 1

    def has_crashed(times):
        return lambda game: game.stage.name == "bus" and game.stage.crashes == times

    def is_dealt(game):
        return game.stage.name != "deal"

    six, endless = EIGHT[:6], {"bus_limit": None, "bus_length": 10}
    robot = {"name": LONG[0], "cpu": "easy"}
    giving = until(lambda game: game.stage.name == "rows" and game.turn, "irish-poker", six)
    inviting = until(lambda game: game.stage.name == "bus", players=six, co_driver=True)
    shots = {
        "dealt": until(is_dealt, "classic", EIGHT[:4], opening="deal"),
        "rows-take": until(costs_several("rows"), "irish-poker", six),
        "invitation": moved_on(inviting),
        "co-driver": until(costs_several("bus"), players=six, co_driver=True),
        "gauntlet": until(has_crashed(1), players=six, bus="gauntlet"),
        "gauntlet-long": until(has_crashed(9), players=six, bus="gauntlet", **endless),
    }
    return {
        **shots,
        **{f"table-{name}": on_the_table(in_a_room(shot)) for name, shot in shots.items()},
        "dealt-bluff": in_a_room(until(is_dealt, "bluff", EIGHT[:4], opening="deal")),
        "rows-give": on_the_movers_phone(giving),
        "goal-with-gives": written("", game="busfahrer", players=EIGHT[:4]),
        "computer-rides": moved_on(
            written(
                "red:2H higher:9C inside:5D spades:3S red:4C lower:KC inside:2D clubs:7H",
                players=("Ada", robot),
            )
        ),
    }


@cache
def scenes():
    inside = written(f"{TWO_HANDS} red:6H lower:QS", players=EIGHT)
    awaited = in_a_room(inside, "Cleo")
    pyramid = until(is_giving, "classic")
    crowd = until(asks("suit", "calls", 20), players=SIXTEEN)
    results = moved_on(until(lambda game: game.is_over))
    next_game = Shot("/play/*", dealing.to_lobby(results.room, HOST, results.room.moment))
    stand_in = awaited._replace(room=silent(awaited.room, HOST))
    round_two = until(lambda game: game.version == 16, order="together")
    full_round = until(lambda game: game.version == 48, players=SIXTEEN, order="together")
    on_the_bus = until(lambda game: asks("suit", "bus")(game) and game.turn > 2)
    claiming = until(lambda game: len(view(game).board.cards) == 6, "bluff")
    answering = until(lambda game: is_answering(game) and len(game.stage.claims) > 2, "bluff")
    answered = until(lambda game: game.last.move == DOUBT and game.turn is None, "bluff")
    doubted_in_a_crowd = until(is_doubted_by_many, "bluff", SIXTEEN, order="together")
    showdown = at_the_showdown()
    hopping = until(
        lambda game: game.version > 10 and not game.opening and game.ask and game.ask.held,
        "hop-off",
        order="together",
    )
    three, six, everyone = (before_the_ride(them) for them in (LONG[:3], EIGHT[:6], SIXTEEN))
    pair_up_front = before_the_ride(LONG, co_driver=True, bus="gauntlet", bus_limit=None)
    todays = ridden_on("2026-12-25")
    regular = Memory(
        known_players=tuple(map(KnownPlayer, LONG)),
        resume=inside.room.id,
        daily=Daily(
            rides={"2026-12-24": DailyRide("x", 12), "2026-12-25": DailyRide(ride_id(todays), 24)},
            rooms={"2026-12-25": todays.id},
            streak=Streak("2026-12-25", 5),
            longest_streak=9,
        ),
    )
    casino = {"game": "hop-off", "tie": "higher", "edge": "inside", "jackpot": "20"}
    pair = an_evening(EIGHT[:2], "party", "classic", "family")
    four = an_evening(LONG[:4], "hop-off", "party")
    eight = an_evening(EIGHT, "hop-off", "bluff", "party")
    sixteen = an_evening(SIXTEEN, "party", "bluff", "classic", "hop-off")
    robo = ("Mia", {"name": "Robo", "cpu": "normal"})
    escape = written("red:4C red:2H higher:KC inside:8D spades:5S", players=["Ada"])
    named = Memory(count=4, known_players=tuple(map(KnownPlayer, LONG)), resume=inside.room.id)
    return {
        "home": Shot("/"),
        "home-resume": Shot("/", inside.room, memory=named),
        "home-family": Shot("/family"),
        "home-in-person": Shot(
            "/family", inside.room, memory=replace(named, against_computer=False)
        ),
        "setup": Shot("/setup", memory=named),
        **rules_pages(),
        "settings": Shot("/settings"),
        "missing": Shot("/nowhere"),
        "colour": written("", players=EIGHT[:3]),
        "height": written("red:9H", players=EIGHT[:3]),
        "range": inside,
        "hopeless": written("red:AH higher:AC", players=LONG),
        "suit": until(asks("suit", "calls", 8), players=LONG),
        "pass": written("black:9H higher:4C outside:KD hearts:2S", players=LONG),
        "to-the-bus": until(lambda game: game.stage.name == "bus", players=LONG),
        "tiebreak": written(f"{TWO_HANDS} flip:4H"),
        "tiebreak-lost": written(f"{TWO_HANDS} flip:4H flip:JS"),
        "tiebreak-many": until(
            lambda game: len(getattr(game.stage, "flips", ())) > 3, penalties="flat", players=LONG
        ),
        "bus": until(lambda game: asks("suit", "bus")(game) and game.stage.crashes == 2),
        "bus-long-names": until(asks("range", "bus"), players=LONG, bus_limit=8),
        "crash": written("red:2H higher:KC outside:8D", players=["Ada"]),
        "endless": until(lambda g: view(g).fresh_deck_due and g.ask.held == (), bus_limit=None),
        "endless-suit": until(asks("suit", "bus"), players=LONG, bus_limit=None),
        "escape": escape,
        "results": results,
        "results-solo": moved_on(escape),
        "race": written("red:9H", game="family", players=robo),
        "race-computer": written("red:9S black:4C", game="family", players=robo),
        "race-clean": written("black:4C higher:JH inside:8S diamonds:2D", game="family"),
        "race-last-round": until(lambda game: view(game).fresh_deck_due, "family", LONG),
        "race-results": moved_on(until(lambda game: game.is_over, "family", LONG)),
        "classic-calls": moved_on(until(lambda game: game.version == 27, "classic")),
        "pyramid-start": moved_on(
            until(lambda game: game.stage.name == "pyramid", "classic", LONG)
        ),
        "pyramid-give": pyramid,
        "pyramid-two": until(is_giving, "classic", EIGHT[:2], pyramid=4),
        "pyramid-end": until(lambda game: game.stage.name == "bus", "classic", LONG),
        "same": written("red:7H", game="bussen", order="players"),
        "redraw": written("red:7H higher:7C", tie="redraw"),
        "have": written("red:7H higher:9C outside:KH", fourth="have"),
        "give": written("red:7H", game="busfahrer", players=LONG),
        "bus-higher-lower": until(far_along, "bussen"),
        "bus-ten": until(far_along, "busfahrer", EIGHT[:2], bus_length=10),
        "bus-pictures": until(far_along, players=EIGHT[:3], bus="pictures", bus_length=7),
        "menu": inside._replace(path="/play/*/menu"),
        "rules": inside._replace(path="/play/*/rules"),
        "history": pyramid._replace(path="/play/*/history"),
        "players": inside._replace(path="/play/*/players"),
        "code": Shot("/join", fields={"code": "HELLO"}),
        "join": Shot("/join/BCHJKM", lobby(EIGHT[:3]), "newcomer"),
        "lobby": Shot("/play/*", lobby(EIGHT[:3])),
        "lobby-guest": Shot("/play/*", lobby(LONG), GUEST),
        "lobby-crowd": Shot("/play/*", lobby(SIXTEEN), GUEST),
        "lobby-faces": Shot("/play/*/person", lobby(LONG[:5]), GUEST, fields={"person": "1"}),
        "lobby-eight": Shot("/play/*", lobby(("Player 1", *EIGHT[1:]))),
        "lobby-alone": Shot(
            "/play/*", dealing.set_rules(lobby(EIGHT[:1]), HOST, make_rules("bluff"))
        ),
        "lobby-person": Shot("/play/*/person", lobby(LONG[:5]), fields={"person": "1"}),
        "lobby-add": Shot("/play/*/add", lobby(EIGHT[:3])),
        "lobby-games": Shot("/play/*/games", lobby(EIGHT)),
        "lobby-options": Shot("/play/*/options", lobby(EIGHT)),
        "games": Shot("/games"),
        "join-crowd": Shot("/join/BCHJKM", lobby(SIXTEEN[1:]), "newcomer"),
        "lobby-claim": Shot(
            "/play/*", seat_requests.ask(silent(lobby(EIGHT[:3]), GUEST), "newcomer", 1)
        ),
        "join-namesake": Shot("/join/*", lobby(EIGHT[:3]), "newcomer", fields={"name": EIGHT[1]}),
        "locked": Shot("/play/*", hosting.set_locked(lobby(EIGHT[:3]), HOST, True), "newcomer"),
        "lobby-rules": Shot("/play/*/setup", lobby(EIGHT[:3])),
        "room-waiting": in_a_room(inside),
        "room-players": awaited._replace(path="/play/*/players"),
        "room-help": awaited._replace(path="/help", fields={"back": f"/play/{awaited.room.id}"}),
        "room-crowd": in_a_room(crowd, crowd.room.people[crowd.room.game.turn].name),
        "room-crowd-pyramid": until(is_giving, "classic", SIXTEEN),
        "room-results": in_a_room(results, GUEST),
        "results-evening": eight,
        "results-crowd": sixteen._replace(device="Gus"),
        "results-two": pair,
        "results-sips": capped(four, 5),
        "tour-lengths": Shot("/tour"),
        "tour-lengths-alone": Shot("/play/*/tour", lobby(EIGHT[:1])),
        "tour-map": (touring := on_the_map(EIGHT[:6], 5, "played", "played", "played")),
        "tour-map-crowd": (
            last_stop := on_the_map(SIXTEEN, 7, "played", *["skipped"] * 5)._replace(device=GUEST)
        ),
        "tour-more": touring._replace(path="/play/*/more"),
        "home-on-tour": touring._replace(path="/"),
        "table-tour-lengths": on_television(EIGHT)._replace(path="/play/*/tour"),
        "table-tour-map": hosted(with_a_doubter(touring)),
        "table-tour-map-two": hosted(on_the_map(EIGHT[:2], 3, "played", "played")),
        "table-tour-map-crowd": hosted(last_stop),
        "podium": ended(eight),
        "podium-two": ended(pair),
        "podium-crowd": ended(sixteen)._replace(device=GUEST),
        "podium-one-phone": ended(moved_on(until(lambda game: game.is_over, players=LONG))),
        "table-results-two": on_the_table(pair),
        "table-results-four": on_the_table(capped(four, 5)),
        "table-results-shared": on_the_table(
            in_a_room(moved_on(until(is_shared_win, "hop-off", SIXTEEN[4:], trips=3)))
        ),
        "table-results-solo": on_the_table(in_a_room(moved_on(escape))),
        "table-podium": ended(eight)._replace(path="/play/*/table"),
        "table-podium-two": on_the_table(ended(pair)),
        "table-podium-crowd": on_the_table(with_every_award(ended(sixteen))),
        "confirm": inside._replace(
            path="/play/*/confirm",
            fields={"do": "remove", "person": "1", "number": "1", "back": "/play/x/players"},
        ),
        "next-game": next_game,
        "room-stand-in": stand_in._replace(room=notices.acknowledge(stand_in.room, GUEST)),
        "room-played-for": awaited._replace(
            room=do(awaited.room, hosting.hand_to_computer, HOST, 1, "normal"), device=GUEST
        ),
        "lobby-new-host": Shot("/play/*", do(lobby(EIGHT[:3]), hosting.give_room, HOST, 1), GUEST),
        "lobby-empty": Shot("/play/*", roster.remove_player(lobby(EIGHT[:1]), HOST, 0)),
        "together": in_a_room(round_two, GUEST),
        "together-sealed": sealed(in_a_room(round_two), HOST, GUEST, "Cleo", "Eli"),
        "together-crowd": sealed(in_a_room(full_round, GUEST), HOST, GUEST),
        "together-one-phone": round_two,
        "together-next-player": sealed(moved_on(round_two), HOST),
        "together-give": in_a_room(written("red:2H red:3C", order="together", give=True)),
        "together-nudged": nudged(in_a_room(round_two, GUEST)),
        "setup-sips": Shot(
            "/setup",
            memory=replace(named, sip_cap=5, known_players=(KnownPlayer("Sam", sip_limit=0),)),
        ),
        "past-the-cap": capped(written(f"{TWO_HANDS[:-9]}hearts:6S", players=LONG), 3),
        "together-past-the-cap": capped(until(lambda g: g.version == 24, order="together"), 3),
        "players-sips": capped(in_a_room(inside, HOST, "/players"), 10),
        "split": written("red:2H give:1 higher:9C give:2/1", players=EIGHT, give=True),
        "gift": in_a_room(written("red:2H give:1", players=EIGHT, give=True), GUEST),
        "back-seat": backed(in_a_room(on_the_bus, "Cleo")),
        "sides": with_sides(six, 3)._replace(device="Fatima"),
        "sides-sealed": with_sides(everyone, 9)._replace(device=GUEST),
        "sides-rider": with_sides(three, 1),
        "sides-co-driver": pair_up_front._replace(device=GUEST),
        "advice": advised(with_sides(six), CRASH + "+"),
        "advice-crowd": advised(with_sides(everyone), "+++"),
        "advice-judged": advised(with_sides(everyone), "+", "+")._replace(device="Gus"),
        "camps-paid": advised(with_sides(three), "+++", "+"),
        "results-sides": moved_on(advised(with_sides(six), "", ESCAPE)),
        "table-sides": on_the_table(with_sides(three, 1)),
        "table-sides-crowd": on_the_table(with_sides(everyone, 9)),
        "table-advice": on_the_table(advised(with_sides(three), "")),
        "table-advice-crowd": on_the_table(advised(advised(with_sides(everyone), "++", "+"), "")),
        "table-advice-at-once": advised(in_a_room(hopping, "", "/table"), ""),
        "table-camps-paid": on_the_table(advised(with_sides(six), "", ESCAPE)),
        "table-together": sealed(in_a_room(round_two, "", "/table"), HOST, GUEST, "Cleo"),
        "table-together-crowd": sealed(in_a_room(full_round, "", "/table"), HOST),
        "table-back-seat": backed(in_a_room(on_the_bus, "", "/table")),
        "bluff-calls": in_a_room(until(lambda game: game.version == 16, "bluff"), GUEST),
        "bluff-claim": in_a_room(claiming, GUEST),
        "bluff-answer": on_the_movers_phone(answering),
        "bluff-answered": in_a_room(answered),
        "bluff-crowd": in_a_room(
            until(lambda game: view(game).board.cards, "bluff", SIXTEEN), GUEST
        ),
        "bluff-answered-crowd": in_a_room(doubted_in_a_crowd),
        "table-bluff-crowd": in_a_room(doubted_in_a_crowd, "", "/table"),
        "bluff-showdown-crowd": in_a_room(at_the_showdown(SIXTEEN)),
        "bluff-top-card": in_a_room(at_the_top_card()),
        "table-together-three": in_a_room(
            written("", players=("Maximiliane", "Robo", "Robo"), order="together"), "", "/table"
        ),
        "bluff-showdown": in_a_room(showdown),
        "table-bluff-claims": in_a_room(answering, "", "/table"),
        "table-bluff-answers": in_a_room(answered, "", "/table"),
        "table-showdown": in_a_room(showdown, "", "/table"),
        "table-showdown-two": in_a_room(at_the_showdown(EIGHT[:2]), "", "/table"),
        "table-showdown-crowd": in_a_room(at_the_showdown(SIXTEEN), "", "/table"),
        "help-bluff": Shot("/help", fields={"game": "bluff"}),
        "hop-off-start": written("", game="hop-off", players=EIGHT[:3]),
        "hop-off": written("red:5H higher:JS", game="hop-off", players=LONG),
        "hop-off-suit": written("red:5H higher:JS inside:8C", game="hop-off", players=SIXTEEN),
        "hop-off-crowd": written("red:5H higher:JS", game="hop-off", players=SIXTEEN[::-1]),
        "hop-off-alone": written("red:8H bank", game="hop-off", players=["Ada"]),
        "hop-off-cards-up": until(
            lambda game: game.version == 8, "hop-off", LONG, order="together"
        ),
        "hop-off-off-the-bus": in_a_room(hopping),
        "daily-practice": Shot("/play/*", table(daily_ride("2026-09-30", "Ada"))),
        "hop-off-banked": written("red:8H bank", game="hop-off", players=EIGHT[:3]),
        "hop-off-together": sealed(
            in_a_room(hopping, device_of(hopping, hopping.room.game.turn)),
            device_of(hopping, hopping.room.game.turn),
        ),
        "hop-off-results": moved_on(until(lambda game: game.is_over, "hop-off", EIGHT[:3])),
        "table-hop-off": in_a_room(hopping, "", "/table"),
        "help-hop-off": Shot("/help/strategy", fields={"game": "hop-off"}),
        "day-ticket": Shot("/play/*", todays, memory=regular),
        "day-ticket-trip": Shot("/play/*", todays, memory=regular, fields={"trip": "6"}),
        "adviser": Shot("/advice"),
        "adviser-casino": Shot("/advice", fields=casino | {"cards": "9H,4C"}),
        "adviser-suit": Shot("/advice", fields=casino | {"cards": "9H,4C,AC"}),
        "adviser-rules": Shot("/advice/rules", fields=casino),
        "move": Shot("/move", memory=regular),
        "move-in": Shot("/move", fields={"data": write_memory(regular)}),
        "days": Shot("/daily", memory=regular),
        "home-bluff": Shot(
            "/", inside.room, memory=replace(regular, game="bluff", against_computer=False)
        ),
        "table-together-two": in_a_room(written("red:2H red:3C", order="together"), "", "/table"),
        "table-bus": in_a_room(until(far_along, "bussen"), "", "/table"),
        "table-tiebreak": in_a_room(written(f"{TWO_HANDS} flip:4H"), "", "/table"),
        "table-pyramid-crowd": in_a_room(until(is_giving, "classic", SIXTEEN), "", "/table"),
        "table-race": in_a_room(racing(EIGHT[:4]), "", "/table"),
        "table-race-crowd": in_a_room(racing(SIXTEEN), "", "/table"),
        "race-four": racing(EIGHT[:4]),
        "race-crowd": racing(SIXTEEN),
        "table-lobby": Shot("/play/*/table", lobby(EIGHT)),
        "table-lobby-empty": on_television(()),
        "table-lobby-two": on_television(EIGHT[:2], "family"),
        "table-lobby-eight": on_television(EIGHT),
        "table-lobby-crowd": on_television(SIXTEEN, "busfahrer"),
        "table-lobby-onlooker": on_television(LONG[:5], device=""),
        "table-next-game": hosted(next_game),
        "table-host": hosted(nudged(in_a_room(round_two))),
        "table-host-claim": hosted(
            stand_in._replace(room=seat_requests.ask(stand_in.room, "newcomer", 0))
        ),
        "table-host-players": on_television(EIGHT[:3])._replace(path="/play/*/players"),
        "table-host-menu": hosted(inside, "/menu"),
        "table-host-results": hosted(results),
        "table-calls": in_a_room(inside, "", "/table"),
        "table-crowd": in_a_room(crowd, "", "/table"),
        "table-pyramid": in_a_room(pyramid, "", "/table"),
        "table-results": eight._replace(path="/play/*/table"),
        "table-results-crowd": on_the_table(sixteen),
        "help": Shot("/help"),
        "help-family": Shot("/help", fields={"game": "family"}),
        "help-regional": Shot("/help", fields={"game": "busfahrer", "aces": "low"}),
        "help-examples": Shot("/help/examples", fields={"game": "family"}),
        "help-examples-same": Shot("/help/examples", fields={"game": "bussen"}),
        "help-strategy": Shot("/help/strategy"),
        "help-odds": Shot("/help/odds", fields={"game": "bussen", "bus_length": "10"}),
        "help-faq": Shot("/help/faq"),
        **other_tables_versions(),
    }
