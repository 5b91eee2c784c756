"""UCB: optimism in the face of uncertainty, for losses that are drawn by chance.

Source: Auer, Cesa-Bianchi and Fischer, “Finite-time analysis of the multiarmed bandit problem”, 2002 (UCB1).
"""

from dataclasses import dataclass
from math import log

import numpy as np

from playground.learning.basics import Vector
from playground.learning.experts.ftl import FollowTheLeader


@dataclass
class Tally:
    """How often each expert was followed, and what it lost in those rounds."""

    counts: Vector
    sums: Vector

    @property
    def means(self) -> Vector:
        """0 for one that was never followed."""
        return self.sums / np.maximum(self.counts, 1)

    def update(self, expert: int, loss: float) -> None:
        self.counts, self.sums = self.counts.copy(), self.sums.copy()
        self.counts[expert] += 1
        self.sums[expert] += loss


class Ucb(Tally):
    """Tries each expert once, in order, and then follows the one that it can hope most of.

    >>> learner = Ucb(np.zeros(2), np.zeros(2))
    >>> learner.update(0, 1.0)
    >>> learner.update(1, 0.0)
    >>> learner.hopes.round(2), learner.predict()
    (array([-0.48, -1.48]), array([0., 1.]))
    """

    @property
    def hopes(self) -> Vector:
        """mean loss − √(2 ln t/N) in the coming round t; −∞ for an expert that it has not tried."""
        bonus = np.sqrt(2 * log(self.counts.sum() + 1) / np.maximum(self.counts, 1))
        return np.where(self.counts > 0, self.means - bonus, -np.inf)

    def predict(self) -> Vector:
        return FollowTheLeader(self.hopes).predict()
