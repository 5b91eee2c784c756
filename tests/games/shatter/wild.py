ODD_SETUPS = []


def wild_move(game, rng):
    return {"x": (0.6 * rng.normal(size=game.dimension)).tolist(), "witness": rng.uniform(-1, 1)}
