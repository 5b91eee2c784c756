"""A learner for the plane game."""

import numpy as np


class PassiveAggressive:
    """Makes the smallest change to θ that gives the last point a score of 1."""

    def __init__(self, dimension):
        self.theta = np.zeros(dimension)

    def predict(self, x):
        return 1 if self.theta @ x >= 0 else -1

    def update(self, x, y):
        loss = max(0, 1 - y * (self.theta @ x))
        if x.any():
            self.theta = self.theta + loss / (x @ x) * y * x
