"""Rosenblatt's Perceptron, through the origin.

Source: Rosenblatt, “The perceptron”, 1958; the bound is from Novikoff, “On convergence proofs on
perceptrons”, 1962.
"""

from dataclasses import dataclass

from playground.learning.basics import ZERO_SCORE, Label, Vector, exact_sign, length_of, settled_dot


@dataclass
class Perceptron:
    """A linear classifier that adds each point it gets wrong to its weights.

    It makes at most (R/γ)² mistakes on points of norm at most R that have margin γ. A round costs O(d).

    >>> import numpy as np
    >>> learner = Perceptron(np.zeros(2))
    >>> learner.update(np.array([-1.0, 0.0]), -1)
    >>> learner.theta
    array([1., 0.])
    """

    theta: Vector
    zero_is_mistake: bool = False
    longest: float = 0.0

    @property
    def zero_band(self) -> float:
        """A score within this times ‖x‖ of zero is zero."""
        return ZERO_SCORE * self.longest

    def score(self, x: Vector) -> float:
        return settled_dot(self.theta, x, length_of(x) * self.longest)

    def predict(self, x: Vector) -> Label:
        return exact_sign(self.score(x))

    def errs(self, x: Vector, y: Label) -> bool:
        return y * self.score(x) <= 0 if self.zero_is_mistake else self.predict(x) != y

    def update(self, x: Vector, y: Label) -> None:
        if self.errs(x, y):
            self.theta = self.theta + y * x
        self.longest = max(self.longest, length_of(x))
