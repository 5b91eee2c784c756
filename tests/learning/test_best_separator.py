import numpy as np
import pytest

from playground.learning.linear.best_separator import DeferredSeparator, RefittedSeparator


def test_a_long_games_separator_is_the_one_that_refitting_gives():
    rng = np.random.default_rng(0)
    points = rng.uniform(-0.7, 0.7, (20_000, 2))
    points = points[points @ (0.6, 0.8) > 0.01]
    deferred, refitted = DeferredSeparator.of_nothing(), RefittedSeparator.of_nothing(2)
    for z in points:
        deferred, refitted = deferred.with_point(z), refitted.with_point(z)
    assert len(points) > 8_000
    assert deferred.w == pytest.approx(refitted.w)
