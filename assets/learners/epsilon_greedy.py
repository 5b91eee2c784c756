import numpy as np


class EpsilonGreedy:
    """Follows the least mean loss that it has seen, but keeps a little chance for everyone."""

    def __init__(self, experts, epsilon=0.1):
        self.lost, self.tries = np.zeros(experts), np.zeros(experts)
        self.epsilon = epsilon

    def predict(self):
        p = np.full(len(self.lost), self.epsilon / len(self.lost))
        p[(self.lost / np.maximum(self.tries, 1)).argmin()] += 1 - self.epsilon
        return p

    def update(self, expert, loss):
        self.lost[expert] += loss
        self.tries[expert] += 1
