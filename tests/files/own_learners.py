"""Learners as students write them."""

import re
import threading

import numpy as np

from playground import Coin
from playground.files.assets import ASSETS

MANUAL = (ASSETS / "manual" / "own-learner.md").read_text(encoding="utf-8")
[CLAIMING_HEDGE] = re.findall(r"```py\n(.*?)```", MANUAL, re.S)
BOASTING_HEDGE = CLAIMING_HEDGE.replace("np.log(len(self.totals)) / self.eta +", "")


class Hedge:
    def __init__(self, experts, horizon):
        self.eta, self.weights = np.sqrt(np.log(experts) / horizon), np.ones(experts)

    def predict(self):
        return self.weights / self.weights.sum()

    def update(self, losses):
        self.weights *= np.exp(-self.eta * losses)


class Halving:
    def __init__(self, rows):
        self.alive = list(rows)

    def predict(self, x):
        return 1 if 2 * sum(row[x - 1] == "+" for row in self.alive) >= len(self.alive) else -1

    def update(self, x, y):
        self.alive = [row for row in self.alive if (row[x - 1] == "+") == (y == 1)]


class LastConsistent(Halving):
    def predict(self, x):
        return 1 if self.alive[-1][x - 1] == "+" else -1


class CountingHalving(Halving):
    t = 0

    def update(self, x, y):
        super().update(x, y)
        self.t += 1


class LockedHalving(Halving):
    def __init__(self, rows):
        super().__init__(rows)
        self.lock = threading.Lock()


class SharedHalving(Halving):
    def __init__(self, rows):
        SharedHalving.alive = list(rows)

    def update(self, x, y):
        self.alive[:] = [row for row in self.alive if (row[x - 1] == "+") == (y == 1)]


class Fickle:
    """Says the last label again, so it errs on inputs that it has seen."""

    last = 1

    def predict(self, x):
        return self.last

    def update(self, x, y):
        self.last = y


class Gibbs(Halving):
    def predict(self, x):
        return Coin(sum(row[x - 1] == "+" for row in self.alive) / len(self.alive))


class LabelHedge:
    def __init__(self, rows, horizon):
        self.plus = np.array([[cell == "+" for cell in row] for row in rows])
        self.errors, self.eta = np.zeros(len(rows)), np.sqrt(np.log(len(rows)) / horizon)

    def predict(self, x):
        weights = np.exp(-self.eta * self.errors)
        return Coin(weights[self.plus[:, x - 1]].sum() / weights.sum())

    def update(self, x, y):
        self.errors += self.plus[:, x - 1] != (y == 1)


class Perceptron:
    def __init__(self, dimension):
        self.weights = np.zeros(dimension)

    def predict(self, x):
        return 1 if self.weights @ x >= 0 else -1

    def update(self, x, y):
        if self.predict(x) != y:
            self.weights += y * x
