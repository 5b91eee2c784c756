"""The Littlestone dimension and the flip-set pool, beside their definitions."""

from functools import cache
from math import exp

import numpy as np

from playground.learning.classes.hypotheses import TableClass
from playground.learning.classes.littlestone import Littlestone
from playground.learning.classes.textbook import Intervals, Thresholds
from playground.learning.labels.flip_sets import FlipSets, all_flip_sets
from playground.learning.labels.soa import SOA
from tests.benchmarks.harness import Row, alternating


def plain_dimension(rows):
    @cache
    def dimension(space):
        splits = ([frozenset(h for h in space if h[x] == y) for y in "+-"] for x in range(len(rows[0])))
        return max((1 + min(map(dimension, sides)) for sides in splits if all(sides)), default=0)

    return dimension(frozenset(rows))


def dimension_row():
    rows = ["".join("+" if cell else "-" for cell in row) for row in Intervals(16).table]
    found = set()
    seconds = alternating(
        lambda _: found.add(Littlestone(TableClass(rows)).of_class),
        lambda _: found.add(plain_dimension(rows)),
        7,
    )
    assert found == {6}
    return Row(
        "Littlestone dimension, intervals on 16 as a table", "the memoised recursion", *seconds, faster=500
    )


def plain_pool(hypotheses, d, eta, examples):
    """A state an expert. SOA's answers are cached, so that only the number of states is timed."""
    answer = cache(lambda space, x: SOA(hypotheses, space).predict(x))
    experts = [[flips, hypotheses.everyone, 0] for flips in all_flip_sets(d, len(examples))]
    for t, (x, y) in enumerate(examples, start=1):
        plus = total = 0.0
        for expert in experts:
            flips, space, loss = expert
            said = answer(space, x) * (-1 if t in flips else 1) if space else -1
            weight = exp(-eta * loss)
            plus, total = plus + weight * (said == 1), total + weight
            expert[1:] = hypotheses.restrict(space, x, said), loss + (said != y)
        yield plus / total


def merged_pool(hypotheses, d, eta, examples):
    learner = FlipSets(hypotheses, d, len(examples), eta)
    for x, y in examples:
        yield learner.predict(x).p_plus
        learner.update(x, y)


def pool_row():
    rng, odds = np.random.default_rng(0), []
    examples = list(zip(rng.integers(1, 64, 20).tolist(), rng.choice([1, -1], 20).tolist(), strict=True))
    works = (
        lambda _, pool=pool: odds.append(list(pool(Thresholds(63), 6, 0.7, examples)))
        for pool in (merged_pool, plain_pool)
    )
    seconds = tuple(alternating(*works, 5))
    assert np.allclose(odds[0], odds[1])
    return Row("Flip-set pool, thresholds on 63, 20 rounds", "one state an expert", *seconds, faster=200)


def measure():
    return dimension_row(), pool_row()
