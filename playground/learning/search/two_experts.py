"""The most regret that 0/1 losses can force when there are two experts.

Regret is the larger of the regrets against each expert, and that maximum commutes with the adversary's. So
fix a target expert. The regret against it is a sum over the rounds, and depends only on the target's lead x
and on q(x), the probability that the learner gives to the other one:

    hit the other:   gain q(x), and the lead rises by 1
    hit the target:  lose q(x), and the lead falls by 1
    hit neither:     nothing but the round changes

Leads are counted from the present one. A line of play is its steps: +1, −1 or 0 for each round.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from playground.learning.basics import ZERO_SCORE, Vector
from playground.learning.progress import heartbeat


class Duel(NamedTuple):
    gain: float
    steps: NDArray[np.int64]


def duel_by_table(q: Callable[[int, Vector], Vector], rounds: int) -> Duel:
    """Dynamic programming over (round, lead), for any q(rounds from now, leads). It costs rounds².

    >>> duel_by_table(lambda t, leads: 1 / (1 + 2**leads), 8).steps
    array([ 1, -1,  1, -1,  1,  1,  1,  1])
    """
    value = np.zeros(2 * rounds + 1)
    choices = []
    for t in reversed(range(rounds)):
        heartbeat()
        other = q(t, np.arange(-t, t + 1.0))
        up, down, stay = value[2:] + other, value[:-2] - other, value[1:-1]
        value = np.maximum(np.maximum(up, down), stay)
        # Among equally good steps, keep the race close: that is the line worth watching.
        can_rise, can_fall = up >= value - ZERO_SCORE, down >= value - ZERO_SCORE
        choices.append(np.where(can_fall & ((other < 0.5) | ~can_rise), -1, can_rise).astype(np.int8))
    steps, lead = [], 0
    for t, choice in enumerate(reversed(choices)):
        steps.append(int(choice[t + lead]))
        lead += steps[-1]
    return Duel(float(value[0]), np.array(steps, dtype=np.int64))


def duel_with_hedge(eta: float, log_odds: float, rounds: int) -> Duel:
    """The same optimum in linear time, when q(x) = 1/(1 + exp(log_odds + η x)) in every round.

    A walk on the leads is a direct path plus pairs of opposite steps, and the pair between x and x + 1 gains
    q(x) − q(x + 1), which is largest where q crosses 1/2. So the best walk hits whoever leads for a while,
    then only the other expert. All that is left to choose is the round at which it switches.

    >>> duel = duel_with_hedge(np.log(2), 0.0, 10)
    >>> round(duel.gain * 45, 9)
    74.0
    """
    logits = log_odds + eta * np.arange(-rounds, rounds + 1.0)
    q = np.exp(-np.logaddexp(0, logits))
    # Indices into q, in which the present lead is at `rounds`. Hitting the leader walks to the crossing,
    # the step between `low` and `low + 1`, and then goes back and forth over it.
    low = int((logits <= 0).sum()) - 1
    t = np.arange(rounds + 1)
    swing = low + (rounds + t - low) % 2
    walk = np.maximum(rounds - t, swing) if low < rounds else np.minimum(rounds + t, swing)
    steps = np.diff(walk)
    gained = np.concatenate(([0.0], (steps * q[walk[:-1]]).cumsum()))
    climb = np.concatenate((q[::-1].cumsum()[::-1], [0.0]))
    gains = gained + climb[walk] - climb[walk + rounds - t]
    switch = int(gains.argmax())
    steps[switch:] = 1
    return Duel(float(gains[switch]), steps)
