"""Rosenblatt's Perceptron, through the origin."""

from dataclasses import dataclass

from playground.learning.basics import ZERO_SCORE, Label, Vector, sign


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

    def predict(self, x: Vector) -> Label:
        return sign(self.theta.dot(x))

    def errs(self, x: Vector, y: Label) -> bool:
        if self.zero_is_mistake:
            return bool(y * (self.theta @ x) <= ZERO_SCORE)
        return self.predict(x) != y

    def update(self, x: Vector, y: Label) -> None:
        if self.errs(x, y):
            self.theta = self.theta + y * x
