"""Pairs of games that differ only in the hidden cards of Bo and Di."""

from functools import cache
from random import Random

from ride_the_bus.engine.cards import ALL_CARDS
from ride_the_bus.engine.game import new_game
from ride_the_bus.engine.moves import BELIEVE, Move
from ride_the_bus.engine.play import apply
from ride_the_bus.engine.players import Player
from ride_the_bus.engine.questions import judge
from ride_the_bus.engine.rules import make_rules
from ride_the_bus.engine.view import view

NAMES = ("Ada", "Bo", "Cy", "Di")
CHANGED = (1, 3)
RULES = {
    "at once": make_rules("bluff", {"pyramid": 3, "tie": "redraw", "edge": "redraw"}),
    "in turns": make_rules(
        "bluff", {"pyramid": 3, "order": "players", "give": True, "fourth": "have"}
    ),
    "dealt": make_rules("bluff", {"pyramid": 3, "opening": "deal", "hand_size": 3}),
}


@cache
def twins(rules, seed):
    """Both games at every version before the showdown. If the rules allow, Bo or Di redraws."""
    for attempt in range(500):
        rng = Random(f"{seed} {attempt}")
        log = _random_game(rules, rng, leaver=1 + seed % 3).log()
        redraws = any(e.called and e.called.redrawn and e.seat in CHANGED for e in log)
        if redraws == (rules.tie == "redraw") and (pairs := _dealt_twice(rules, log, rng)):
            assert view(pairs[-1][0]).board.cards
            return pairs
    raise AssertionError("No deal had a twin.")


def _start(rules):
    latecomers = rules.order == "players"
    return new_game(rules, [Player(name) for name in NAMES[: len(NAMES) - latecomers]])


def _random_game(rules, rng, leaver):
    """Di comes late if that is allowed, and one player leaves halfway up the pyramid."""
    game = _start(rules)
    while True:
        if len(game.players) < len(NAMES) and game.version > 3:
            move = Move("join", newcomer=Player(NAMES[-1]))
        elif len(view(game).board.cards) > 3 and leaver in game.table.seats and game.turn != leaver:
            move = Move("leave", leaver)
        elif game.stage.answers_to(game.table, game.turn) in CHANGED:
            move = BELIEVE  # A doubt would show the card.
        else:
            move = rng.choice(game.moves)
        after = apply(game, move, rng.choice)
        if not after.hides_hands:
            return game
        game = after


def _dealt_twice(rules, log, rng):
    """None if the cards that are left cannot give the same verdicts."""
    taken = {entry.card for entry in log if entry.seat not in CHANGED}
    first, second, pairs = _start(rules), _start(rules), []
    for entry in log:
        card = entry.card
        if (called := entry.called) and entry.seat in CHANGED:
            wanted = _verdict(called.ask, called.call, card)
            free = (each for each in ALL_CARDS if each not in taken and each != card)
            fitting = [each for each in free if _verdict(second.ask, called.call, each) == wanted]
            if not fitting:
                return None
            taken.add(card := rng.choice(fitting))
        elif entry.stage.name == "deal" and entry.seat in CHANGED:
            free = [each for each in ALL_CARDS if each not in taken and each != card]
            taken.add(card := rng.choice(free))
        first = apply(first, entry.move, lambda _, turned=entry.card: turned)
        second = apply(second, entry.move, lambda _, turned=card: turned)
        pairs.append((first, second))
    return pairs


def _verdict(ask, call, card):
    winners = judge(ask, card).winners
    return "redrawn" if winners is None else call in winners
