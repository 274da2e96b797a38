"""Since 0.2.0: Bluff, Hop Off, the daily ride, everyone at once, views and a contest."""

import json
from datetime import date

from ride_the_bus import Game, simulate_games, solve

PLAYERS = ["Ada", *({"name": cpu, "cpu": cpu} for cpu in ("easy", "normal", "hard"))]

for game in (
    Game(PLAYERS, game="bluff", seed=1),
    Game(PLAYERS, game="hop-off", rules={"order": "together", "tie": "higher"}, seed=2),
    Game(PLAYERS, rules={"order": "together", "give": True}, seed=3),
):
    for _ in range(3):
        game.play(game.best_move())
    print(json.dumps([game.view(0), game.view(None)]))
    while not game.over:
        game.play(game.best_move())
    print(json.dumps([game.state, game.record]))

game = Game.daily(date(2026, 12, 25), name="Ada")
while not game.over:
    game.play(game.best_move())
print(json.dumps([game.record, str(solve("hop-off").per_trip)]))

contest = simulate_games(10, [lambda view: view["moves"][0], "hard"], game="bluff", seed=4)
print(json.dumps([[each.wins, each.rides, each.score.mean] for each in contest.players]))
