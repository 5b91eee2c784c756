"""The Standard Optimal Algorithm: Halving with the Littlestone dimension in place of a count."""

from dataclasses import dataclass

from playground.learning.basics import Label
from playground.learning.budget import Budget
from playground.learning.classes.littlestone import SUBSPACE_BUDGET, littlestone
from playground.learning.labels.version_space import VersionSpaceLearner


class SOA(VersionSpaceLearner):
    """It says + iff Ldim(V₊) ≥ Ldim(V₋). Each mistake lowers Ldim(V), so it makes at most Ldim.

    >>> from playground.learning.classes.textbook import Singletons
    >>> learner = SOA(Singletons(100))
    >>> learner.dimensions(7), learner.predict(7)
    ((0, 1), -1)
    """

    def predict(self, x: int) -> Label:
        plus, minus = self.sides(x)
        search, budget = littlestone(self.hypotheses), Budget(SUBSPACE_BUDGET)
        # Only the smaller side's dimension is needed exactly.
        if plus.bit_count() < minus.bit_count():
            return -1 if search.at_least(minus, search.dimension(plus) + 1, budget) else 1
        return 1 if search.at_least(plus, search.dimension(minus), budget) else -1

    def dimensions(self, x: int) -> tuple[int, int]:
        """Ldim(V₊) and Ldim(V₋)."""
        plus, minus = map(littlestone(self.hypotheses).dimension, self.sides(x))
        return plus, minus


@dataclass
class SingletonSOA:
    """SOA on all the singletons of the positive integers: K is infinite, yet Ldim is 1.

    >>> learner = SingletonSOA()
    >>> learner.predict(10**9)
    -1
    >>> learner.update(10**9, 1)
    >>> learner.predict(10**9), learner.predict(7)
    (1, -1)
    """

    target: int | None = None

    def predict(self, x: int) -> Label:
        return 1 if x == self.target else -1

    def update(self, x: int, y: Label) -> None:
        if y == 1:
            self.target = x
