import pytest

from ride_the_bus import BadInput, IllegalMove, simulate_games, solve
from ride_the_bus.engine.rules import PRESETS
from tests.manual import blocks


def likeliest(view):
    return max(view["moves"], key=lambda move: move.get("wins", 0))


def watching(seen, strategy=likeliest):
    def watcher(view):
        seen.append(view)
        return strategy(view)

    return watcher


@pytest.mark.parametrize("preset", PRESETS)
def test_a_seed_repeats_a_contest_and_every_game_has_a_winner(preset):
    contest, again = (simulate_games(6, [likeliest, "hard"], game=preset, seed=1) for _ in range(2))
    assert contest == again
    assert [player.name for player in contest.players] == ["likeliest", "hard"]
    assert sum(player.wins.hits for player in contest.players) >= 6
    riders = sum(player.rides.hits for player in contest.players)
    assert riders == 6 * (PRESETS[preset].kind.course == "bus" and preset != "irish-poker")


def test_a_contest_with_no_seed_names_the_one_that_repeats_it():
    contest = simulate_games(3, ["easy", "easy"])
    assert contest == simulate_games(3, ["easy", "easy"], seed=contest.seed)


def test_the_interval_holds_the_exact_figure():
    [player] = simulate_games(300, ["normal"], game="hop-off", seed=1).players
    low, high = player.score.interval
    assert low < 5 * solve("hop-off").per_trip < high < low + 2


def test_a_strategy_sees_its_own_hand_and_nothing_of_choices_made_at_the_same_time():
    seen = []
    simulate_games(5, ["easy", likeliest, watching(seen)], game="bluff", seed=1)
    hidden = [view for view in seen if view["stage"] in ("calls", "pyramid")]
    assert any(view["claims"] for view in hidden)
    for view in hidden:
        *others, own = (player["hand"] for player in view["players"])
        assert view["turn"] == 2
        assert None not in own
        assert not any(card for hand in others for card in hand)
        if view["stage"] == "calls":
            assert [len(hand) for hand in others] == [len(own)] * 2
        if {"move": "keep"} in view["moves"]:
            assert view["claims"] == []


def test_each_claim_is_answered_once():
    def claims_against_the_last(view):
        return {"move": "give", "to": 2} if {"move": "keep"} in view["moves"] else likeliest(view)

    seen = []
    simulate_games(1, [claims_against_the_last] * 2 + [watching(seen)], game="bluff", seed=1)
    answering = [view["claims"] for view in seen if {"move": "doubt"} in view["moves"]]
    assert [[each["seat"] for each in claims if each["to"] == 2] for claims in answering[:2]] == [
        [0, 1],
        [1],
    ]


@pytest.mark.parametrize(
    "move",
    ["hearts", "dance", None, {"move": "red", "card": "9H"}, {"move": "leave", "seat": 0}],
    ids=str,
)
def test_an_illegal_move_names_the_game_the_seat_and_the_move(move):
    openings = []

    def wayward(view):
        openings.extend([view] if view["stage"] == "calls" and not view["set"] else [])
        return move if len(openings) == 3 else likeliest(view)

    with pytest.raises(IllegalMove) as caught:
        simulate_games(5, ["easy", wayward], seed=7)
    assert str(caught.value).startswith(f"In game 2 of seed 7, seat 1 (wayward) played {move!r}: ")


def test_a_strategys_own_error_stays_its_own_and_says_where():
    with pytest.raises(KeyError) as caught:
        simulate_games(1, [lambda view: view["mood"]], seed=7)
    assert caught.value.__notes__[0].startswith("In game 0 of seed 7, seat 0")


def test_a_hopeless_ride_ends():
    def unlikeliest(view):
        return min(view["moves"], key=lambda move: move.get("wins", 99))

    rules = {"tie": "same", "edge": "same", "bus_limit": None}
    assert simulate_games(1, [unlikeliest], rules=rules, seed=1).players[0].score.mean == 500


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ((0, ["easy"]), "from 1 to"),
        ((1.5, ["easy"]), "whole number"),
        ((1, "easy"), "must be a list"),
        ((1, []), "1 to 16 seats"),
        ((1, ["Ada"]), "cannot be 'Ada'"),
        ((1, [None]), "a function or one of easy"),
    ],
)
def test_bad_input_names_its_cause(arguments, complaint):
    with pytest.raises(BadInput, match=complaint):
        simulate_games(*arguments)


def test_the_manuals_bot_prints_what_the_manual_says_and_plays_every_game(capsys):
    [program], [printed] = blocks("python-api.md", "python"), blocks("python-api.md", "text")
    exec(program, names := {"__name__": "__main__"})
    assert capsys.readouterr().out == printed
    for preset in PRESETS:
        assert simulate_games(3, [names["careful"], "easy"], game=preset, seed=1).games == 3


def test_a_co_driver_has_ridden_too():
    contest = simulate_games(3, ["easy", "easy"], rules={"co_driver": True}, seed=1)
    assert [player.rides.hits for player in contest.players] == [3, 3]
