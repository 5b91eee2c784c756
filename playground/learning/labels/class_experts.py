"""Agnostic learners that treat the K hypotheses as experts with 0/1 losses.

Source: Shalev-Shwartz and Ben-David, Understanding Machine Learning, 2014, section 21.2.
"""

from copy import copy
from dataclasses import dataclass, field

from playground.learning.basics import Coin, Label, Vector
from playground.learning.classes.hypotheses import HypothesisClass
from playground.learning.experts.ftl import FollowTheLeader
from playground.learning.experts.hedge import Hedge


@dataclass
class OverClass:
    hypotheses: HypothesisClass
    strategy: Hedge | FollowTheLeader
    weights: Vector = field(init=False)

    def __post_init__(self) -> None:
        self.weights = self.strategy.predict()

    def update(self, x: int, y: Label) -> None:
        self.strategy = copy(self.strategy)
        self.strategy.update(self.hypotheses.wrong(x, y).astype(float))
        self.weights = self.strategy.predict()


class LeaderOverClass(OverClass):
    """Say what the hypothesis with the fewest errors says. Being deterministic, it has no regret bound.

    >>> import numpy as np
    >>> from playground.learning.classes.hypotheses import TableClass
    >>> learner = LeaderOverClass(TableClass(["+", "-"]), FollowTheLeader(np.zeros(2)))
    >>> learner.update(1, -1)
    >>> learner.predict(1)
    -1
    """

    def predict(self, x: int) -> Label:
        return self.hypotheses.label(int(self.weights.argmax()), x)


class HedgeOverClass(OverClass):
    """Say + with the weight of the hypotheses that do. Hedge's regret bound carries over.

    >>> import numpy as np
    >>> from playground.learning.classes.hypotheses import TableClass
    >>> learner = HedgeOverClass(TableClass(["+", "-"]), Hedge(np.log(3), np.zeros(2)))
    >>> learner.update(1, 1)
    >>> round(learner.predict(1).p_plus, 9)
    0.75
    """

    strategy: Hedge

    @property
    def eta(self) -> float:
        return self.strategy.eta

    def predict(self, x: int) -> Coin:
        return Coin(min(1.0, float(self.weights @ self.hypotheses.says_plus(x))))
