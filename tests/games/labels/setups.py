from playground.games.labels import KIND

TABLE = {
    "name": "table",
    "rows": ["+--+", "-+-+", "++--", "----", "+--+"],
    "input_names": ["x<3", "<b>", "=1+1", "名前"],
}
SETUPS = [
    ({"class": {"name": "thresholds", "size": 15}}, {"name": "halving"}),
    ({"class": {"name": "intervals", "size": 7}}, {"name": "first-consistent"}),
    ({"class": {"name": "conjunctions", "size": 4}, "horizon": 20}, {"name": "soa"}),
    ({"class": TABLE}, {"name": "soa"}),
    ({"class": {"name": "singletons", "size": 1}}, {"name": "halving"}),
    ({"class": {"name": "parities", "size": 3}, "agnostic": True}, {"name": "ftl"}),
    ({"class": {"name": "all-functions", "size": 3}, "agnostic": True}, {"name": "halving"}),
    ({"class": {"name": "sparse", "size": 5, "k": 2}, "agnostic": True, "horizon": 30}, {"name": "hedge"}),
    ({"class": TABLE, "agnostic": True, "horizon": 25}, {"name": "flip-sets"}),
    ({"class": TABLE, "agnostic": True, "horizon": 25}, {"name": "flip-sets", "eta": 1e15}),
    ({"class": {"name": "all-singletons"}}, {"name": "soa"}),
    ({"class": {"name": "real-thresholds"}}, {"name": "midpoint"}),
]


def wild_move(game, rng):
    move = KIND.random_move(game, rng)
    return {"x": move.x, "y": int(rng.choice([1, -1])) if game.rules.spec.finite else move.y}
