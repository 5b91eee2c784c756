SETUPS = [
    ({"alpha": 0.01}, {"name": "narrow"}),
    ({"alpha": 1e-6}, {"name": "narrow"}),
    ({"alpha": 0.02}, {"name": "min-norm"}),
    ({"alpha": 0.05, "dimension": 2}, {"name": "min-norm"}),
    ({"alpha": 0.25, "dimension": 6}, {"name": "min-norm"}),
]


def wild_move(game, rng):
    return {"x": (0.6 * rng.normal(size=game.dimension)).tolist(), "witness": rng.uniform(-1, 1)}
