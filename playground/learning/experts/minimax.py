"""Cover's minimax learner for two experts.

Source: Cover, “Behavior of sequential predictors of binary sequences”, 1965.
"""

from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np

from playground.learning.basics import TIE, Vector


@dataclass
class Minimax:
    """Follows each expert with the probability that it would finish ahead if coins chose the later losses.

    With 0/1 losses no learner can promise less regret at the horizon. The lead is D = L(2) − L(1).

    >>> learner = Minimax(rounds_left=4)
    >>> learner.update(np.array([1.0, 0.0]))
    >>> learner.predict()
    array([0.25, 0.75])
    """

    rounds_left: int
    lead: float = 0.0

    def predict(self) -> Vector:
        return chance_ahead(np.array([self.lead, -self.lead]), max(self.rounds_left - 1, 0))

    def update(self, losses: Vector) -> None:
        self.lead += float(losses[1] - losses[0])
        self.rounds_left -= 1


def chance_ahead(leads: Vector, tosses: int) -> Vector:
    """P(D + S > 0) + P(D + S = 0)/2 for each lead D, where S is a sum of this many fair signs."""
    # The binomial weights, built outwards from the middle: far ones fade to 0, and none overflows.
    outwards = np.arange(tosses % 2, tosses, 2)
    half = np.concatenate(([1.0], np.cumprod((tosses - outwards) / (tosses + outwards + 2))))
    weights = np.concatenate((half[::-1], half[1 - tosses % 2 :]))
    below = np.concatenate(([0.0], weights.cumsum()))
    sums = np.arange(-tosses, tosses + 1.0, 2)
    # S and −S have the same law, so this is the mean of P(S < D) and P(S ≤ D).
    both: Vector = below[sums.searchsorted(leads - TIE)] + below[sums.searchsorted(leads + TIE)]
    return both / float(2 * below[-1])


@cache
def minimax_regret(horizon: int) -> float:
    """n·C(n−1, ⌊(n−1)/2⌋)/2ⁿ: half the mean distance of a random walk from its start.

    >>> minimax_regret(10)
    1.23046875
    """
    return horizon * comb(horizon - 1, (horizon - 1) // 2) / (1 << horizon)
