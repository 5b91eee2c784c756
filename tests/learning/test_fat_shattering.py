from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from playground.learning.geometry.min_norm import Polyhedron
from playground.learning.shatter.ball_slice import Slice
from playground.learning.shatter.fat_shattering import norm_bound, sfat_at_least, sfat_at_most, volume_bound
from playground.learning.shatter.version_ball import VersionBall


def test_bounds_read_alpha_as_a_decimal():
    assert [norm_bound(alpha) for alpha in (0.4, 0.2, 0.1, 2, 2.5)] == [25, 100, 400, 1, 0]
    assert [volume_bound(2, d) for d in (1, 7, 1000)] == [1, 7, 1000]


@pytest.mark.parametrize("alpha", ["2.5", "2", "1", "0.5", "0.3", "0.1"])
@pytest.mark.parametrize("dimension", [1, 2, 4])
def test_the_lower_bound_is_the_best_way_to_bisect_the_axes(alpha, dimension):
    room = 4 / Fraction(alpha) ** 2
    ways = [ms for ms in product(range(6), repeat=dimension) if sum((2**m - 1) ** 2 for m in ms) <= room]
    assert max(map(sum, ways)) == sfat_at_least(float(alpha), dimension)
    assert sfat_at_least(float(alpha), dimension) <= sfat_at_most(float(alpha), dimension)


def shortest_in_ball(cuts, dimension):
    polyhedron = Polyhedron.whole(dimension)
    for a, b in cuts:
        polyhedron = polyhedron.cut(a, b)
    theta = polyhedron.shortest
    return None if theta is None or theta @ theta > 1 else theta


def test_free_axes_give_what_one_polyhedron_would():
    rng = np.random.default_rng(0)
    for _ in range(100):
        space, cuts = VersionBall.whole(4), []
        while not space.is_empty:
            a = np.zeros(4)
            a[rng.choice(4, size=rng.choice([1, 1, 1, 2]), replace=False)] = 1
            cuts.append((a * rng.normal(size=4), rng.normal(0, 0.2)))
            space, expected = space.cut(*cuts[-1]), shortest_in_ball(cuts, 4)
            from_holding = shortest_in_ball([cuts[number - 1] for number in space.holding], 4)
            assert space.is_empty == (expected is None) == (from_holding is None)
            if expected is not None:
                assert space.shortest == pytest.approx(expected, abs=1e-9)
                assert from_holding == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("dimension", [2, 3])
def test_a_slice_measures_what_a_fine_grid_does(dimension):
    rng = np.random.default_rng(1)
    grid = np.array(list(product(np.linspace(-1, 1, 301), repeat=2)))
    directions = np.array([[np.cos(angle), np.sin(angle)] for angle in np.linspace(0, np.pi, 60)])
    for _ in range(12):
        plane = np.linalg.qr(rng.normal(size=(dimension, 2)))[0].T
        space, inside, centre = VersionBall.whole(dimension), grid[(grid**2).sum(1) <= 1], rng.random(2) / 2
        for a in [np.eye(dimension)[0], *rng.normal(size=(rng.integers(5), dimension))]:
            b = a @ (centre @ plane) - 0.2 * np.linalg.norm(a)
            space, inside = space.cut(a, b), inside[inside @ (plane @ a) >= b]
        region, scores = Slice.of(space, plane), inside @ directions.T
        assert region.reach(directions) == pytest.approx(scores.max(axis=0), abs=0.03)
        assert region.diameter == pytest.approx(np.ptp(scores, axis=0).max(), abs=0.03)
        on_chord = inside[np.abs(inside[:, 0] - centre[0]) < 0.004]
        least = region.least_squared_norm(directions[:1], centre[:1])
        assert least == pytest.approx((on_chord**2).sum(axis=1).min(), abs=0.02)
