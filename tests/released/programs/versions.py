"""Since 0.3.0: Irish Poker, dealt hands, a co-driver, the gauntlet, and what a call is worth."""

import json

from ride_the_bus import Game, odds, solve

PLAYERS = ["Ada", *({"name": cpu, "cpu": cpu} for cpu in ("easy", "hard"))]
AMERICAN = {"opening": "deal", "bus": "gauntlet", "co_driver": True, "who_rides": "hand-total"}

for game in (
    Game(PLAYERS, game="irish-poker", seed=1),
    Game(PLAYERS, game="classic", rules=AMERICAN, seed=2),
    Game(PLAYERS, rules={"opening": "three", "penalties": "double", "bus": "high-cards"}, seed=3),
):
    while not game.over:
        game.play(game.best_move())
    print(json.dumps([game.state, game.record]))

casino = {"tie": "higher", "edge": "inside", "jackpot": 20}
print(json.dumps(odds("9H", "4C", game="hop-off", rules=casino)))
print(json.dumps(str(solve("classic", AMERICAN).expected_bus_cost)))
