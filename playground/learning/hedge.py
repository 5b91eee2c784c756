"""Hedge, also called exponential weights."""

from dataclasses import dataclass
from math import log, sqrt

import numpy as np

from playground.learning.basics import Vector


@dataclass
class Hedge:
    """Follows expert i with probability proportional to exp(−η L(i)), where L(i) is its total loss.

    With losses in [0, 1] its expected regret after t rounds is at most ln K/η + η t.

    >>> learner = Hedge(eta=log(2), totals=np.zeros(2))
    >>> learner.update(np.array([1.0, 0.0]))
    >>> learner.update(np.array([1.0, 0.0]))
    >>> learner.predict()
    array([0.2, 0.8])
    """

    eta: float
    totals: Vector

    def predict(self) -> Vector:
        # Measured from the leader, the largest weight is 1: the sum can neither overflow nor vanish.
        weights: Vector = np.exp(self.eta * (self.totals.min() - self.totals))
        return weights / float(weights.sum())

    def update(self, losses: Vector) -> None:
        self.totals = self.totals + losses


def tuned_rate(experts: int, horizon: int) -> float:
    """η = √(ln K/n), which makes the bound 2√(n ln K) at the horizon. It is 0 for a lone expert."""
    return sqrt(log(experts) / horizon)


def regret_bound(experts: int, eta: float, t: int) -> float:
    """ln K/η + η t, and 0 for a lone expert, whom Hedge simply follows.

    >>> round(regret_bound(2, tuned_rate(2, 20), 20), 3)
    7.447
    """
    return log(experts) / eta + eta * t if experts > 1 else 0.0
