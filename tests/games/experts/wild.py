ODD_SETUPS = [({"experts": 2, "horizon": 25, "names": ["x<3", "名前"]}, {"name": "hedge", "eta": 800})]


def wild_move(game, rng):
    return {"losses": (rng.normal(size=game.rules.experts) * rng.choice([0.3, 3, 1e6])).tolist()}
