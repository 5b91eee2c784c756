"""The lab's proof and words in units from 1e-9 to 1e9."""

import numpy as np
import pytest

from playground.games.svm.narrator import SvmNarrator
from tests.learning.test_units import POWERS
from tests.support import match_of


def lab(points, labels, **settings):
    added = [{"x": list(map(float, x)), "y": int(y)} for x, y in zip(points, labels, strict=True)]
    return match_of("svm", {}, {"name": "svm", **settings}, [{"add": added}]).position


@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf"])
@pytest.mark.parametrize("power", [*POWERS, -2, 2, 3])
def test_no_line_is_false(kernel, power):
    rng = np.random.default_rng(power + 9)
    for C in (1e-6, 1, 1e3, 1e6, None) * 3:
        count = rng.integers(2, 20)
        y = rng.choice([1, -1], count)
        x = (rng.normal(size=(count, 2)) + y[:, None]) * 10.0**power
        assert [line for line in lab(x, y, kernel=kernel, C=C).game.proof().lines if not line.holds] == []


def test_large_units_keep_their_tiny_optimum_and_their_margin():
    game = lab([(1e9, 0), (-1e9, 0)], [1, -1], C=None).game
    assert SvmNarrator().promise(game).text.endswith("5e−19")
    assert game.learner.fit.margin == pytest.approx(1e9)


def test_an_unproved_failure_is_put_down_to_the_margin():
    position = lab([(0, 0), (1, 1 + 1e-13), (2, 2)], [1, -1, 1], C=None)
    assert "margin is too small to compute" in SvmNarrator().sentence(position)
