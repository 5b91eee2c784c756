ODD_SETUPS = []


def wild_move(game, rng):
    x = rng.normal(size=game.rules.dimension) * game.rules.radius * rng.choice([0.1, 0.6, 2])
    return {"x": x.tolist(), "y": int(rng.choice([1, -1]))}
