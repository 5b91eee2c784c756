SETUPS = [
    ({}, {"name": "perceptron"}),
    ({"gamma": 0.5, "radius": 3}, {"name": "perceptron", "zero_is_mistake": True}),
    ({"gamma": None}, {"name": "perceptron"}),
    ({"gamma": 0.3, "dimension": 12}, {"name": "perceptron"}),
    ({"gamma": 0.3, "dimension": 1}, {"name": "perceptron"}),
    ({"p": 1}, {"name": "perceptron"}),
    ({}, {"name": "max-margin"}),
    ({"gamma": 0.3, "dimension": 4}, {"name": "max-margin"}),
    ({"gamma": 0.3}, {"name": "net-halving"}),
    ({"gamma": 0.3, "p": 1}, {"name": "net-halving"}),
    ({"gamma": 0.3, "p": "inf"}, {"name": "net-halving"}),
    ({"gamma": 0.5, "dimension": 3}, {"name": "net-halving"}),
]


def wild_move(game, rng):
    x = rng.normal(size=game.rules.dimension) * game.rules.radius * rng.choice([0.1, 0.6, 2])
    return {"x": x.tolist(), "y": int(rng.choice([1, -1]))}
