"""Hedge, shown one loss a round and none the wiser. It is the mistake that Exp3 mends."""

from dataclasses import dataclass

from playground.learning.basics import Vector
from playground.learning.experts.hedge import Hedge


@dataclass
class NaiveHedge:
    """Adds the one loss that it saw. So an expert looks good merely for being seldom drawn.

    >>> import numpy as np
    >>> learner = NaiveHedge(eta=np.log(2), seen=np.zeros(2))
    >>> learner.update(0, 1.0)
    >>> learner.predict().round(2)
    array([0.33, 0.67])
    """

    eta: float
    seen: Vector

    def predict(self) -> Vector:
        return Hedge(self.eta, self.seen).predict()

    def update(self, expert: int, loss: float) -> None:
        self.seen = self.seen.copy()
        self.seen[expert] += loss
