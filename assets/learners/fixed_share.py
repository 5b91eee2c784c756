"""A learner for the experts game."""

import numpy as np


class FixedShare:
    """Hedge that gives a little weight back to every expert, so that it can follow a change of leader."""

    def __init__(self, experts, eta=1.0, share=0.05):
        self.weights = np.full(experts, 1 / experts)
        self.eta, self.share = eta, share

    def predict(self):
        return self.weights

    def update(self, losses):
        weights = self.weights * np.exp(-self.eta * (losses - losses.min()))
        self.weights = (1 - self.share) * weights / weights.sum() + self.share / len(weights)
