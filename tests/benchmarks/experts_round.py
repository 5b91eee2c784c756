"""A whole round of a match against Hedge, beside River's exponentially weighted average."""

import numpy as np
from river import base, ensemble

from playground.games.experts import KIND
from tests.benchmarks.harness import Row, alternating
from tests.support import match_of

EXPERTS, ROUNDS, REPEATS = 100, 200, 25


class Column(base.Regressor):
    """An expert that costs River as little as one can: it reads its forecast from the input."""

    def __init__(self, column):
        self.column = column

    def learn_one(self, x, y):
        pass

    def predict_one(self, x):
        return x[self.column]


def measure():
    errors = np.random.default_rng(0).random((REPEATS, ROUNDS, EXPERTS))
    match = match_of("experts", {"experts": EXPERTS}, {"name": "hedge", "eta": 0.05})
    moves = [[KIND.parse_move({"losses": row}) for row in batch] for batch in (errors**2).tolist()]
    river = ensemble.EWARegressor([Column(i) for i in range(EXPERTS)], learning_rate=0.05)
    inputs = [[dict(enumerate(row)) for row in batch] for batch in errors.tolist()]

    def ours(repeat):
        for move in moves[repeat]:
            match.play(move)

    def theirs(repeat):
        for x in inputs[repeat]:
            river.predict_one(x)
            river.learn_one(x, 0.0)

    seconds = [batch / ROUNDS for batch in alternating(ours, theirs, REPEATS)]
    assert np.allclose(match.position.game.learner.predict(), river.weights)
    yield Row(
        "Hedge with 100 experts, a whole round of the match", "River's EWARegressor", *seconds, faster=4
    )
