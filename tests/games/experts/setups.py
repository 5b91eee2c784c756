SETUPS = [
    ({"experts": 3}, {"name": "ftl"}),
    ({"experts": 1, "horizon": 12}, {"name": "hedge"}),
    ({"experts": 5, "horizon": 30}, {"name": "hedge"}),
    ({"experts": 40}, {"name": "hedge", "eta": 1e-12}),
    ({"experts": 2, "horizon": 25, "names": ["x<3", "名前"]}, {"name": "hedge", "eta": 800}),
    ({"experts": 3, "peek": True}, {"name": "hedge", "eta": 0.4}),
    ({"experts": 4}, {"name": "doubling"}),
    ({"experts": 2, "horizon": 20}, {"name": "minimax"}),
]


def wild_move(game, rng):
    return {"losses": (rng.normal(size=game.rules.experts) * rng.choice([0.3, 3, 1e6])).tolist()}
