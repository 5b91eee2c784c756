"""The SVM in units from 1e-9 to 1e9, and its proofs that nothing separates."""

import tracemalloc
from fractions import Fraction

import numpy as np
import pytest
from scipy.optimize import linprog
from sklearn.svm import SVC

from playground.learning.geometry.certificates import balancing_weights
from playground.learning.geometry.kernels import Linear, Polynomial, Rbf, Spectrum, gram
from playground.learning.linear.net_halving import Net
from tests.learning.test_svm import blobs, fitted

POWERS = [-9, -7, -4, 0, 4, 9]


def typed(whole, power):
    return np.array([[float(f"{value}e{power}") for value in x] for x in whole])


def separable(z):
    return linprog(np.zeros(z.shape[1]), -z, -np.ones(len(z)), bounds=(None, None)).success


@pytest.mark.parametrize("power", [-9, -7, -4])
def test_small_units_misclassify_what_exact_arithmetic_does(power):
    x, y = blobs(100)
    x *= 10.0**power
    svm = fitted(Linear(), 1.0, x, y)
    exact = np.vectorize(Fraction)(x)
    sums = exact @ (y @ exact)
    scores = sums - (sums[y > 0].max() + sums[y < 0].min()) / 2
    assert (svm.fit.alpha == 1).all()
    assert svm.fit.misclassified == np.count_nonzero(y * scores <= 0) < 30
    assert [svm.predict(point) for point in x] == [1 if score >= 0 else -1 for score in scores]
    np.testing.assert_allclose(svm.fit.margins, (y * scores).astype(float), rtol=1e-8)


@pytest.mark.parametrize("power", [-9, -6, -3])
def test_small_units_find_w_when_one_label_is_rarer(power):
    x, y = blobs(60)
    y[:10], x = 1, x + y[:, None]
    oracle = SVC(kernel="linear", C=1e-3, tol=1e-10).fit(x, y)
    svm = fitted(Linear(), 1.0, x[:-1] * 10.0**power, y[:-1])
    svm.update(x[-1] * 10.0**power, y[-1])
    np.testing.assert_allclose(svm.fit.w / 10.0**power, oracle.coef_[0] / 1e-3, rtol=1e-4)


@pytest.mark.parametrize("power", POWERS)
@pytest.mark.parametrize("seed", range(6))
def test_the_same_problem_in_other_units_has_the_same_cases(seed, power):
    """On a grid, where points fall exactly on the boundary."""
    rng, unit = np.random.default_rng(seed), 10.0**power
    x, y = rng.integers(-2, 3, (14, 2)), np.resize([1, -1], 14)
    for plain, scaled in (
        ((Linear(), 1.0), (Linear(), unit**-2)),
        ((Linear(), 1e-3), (Linear(), 1e-3 * unit**-2)),
        ((Rbf(1), 1.0), (Rbf(unit), 1.0)),
    ):
        one, other = fitted(*plain, x, y), fitted(*scaled, typed(x, power), y)
        assert other.fit.cases.tolist() == one.fit.cases.tolist()
        assert [other.predict(point) for point in other.points] == [one.predict(point) for point in x]


@pytest.mark.parametrize("power", POWERS)
def test_not_separable_is_said_just_when_a_linear_program_says_so(power):
    rng, verdicts = np.random.default_rng(0), set()
    for _ in range(40):
        count = rng.integers(3, 9)
        x, y = rng.integers(-3, 4, (count, rng.integers(1, 4))), np.resize([1, -1], count)
        expected = "optimal" if separable(y[:, None] * np.c_[x, np.ones(count)]) else "not-separable"
        assert fitted(Linear(), np.inf, typed(x, power), y).status == expected
        verdicts.add(expected)
    assert len(verdicts) == 2


@pytest.mark.parametrize("power", POWERS)
@pytest.mark.parametrize("gap", [1e-6, 1e-9, 1e-12, 1e-15])
def test_a_hair_thin_gap_is_told_from_a_hair_thin_overlap(gap, power):
    def status(height):
        points = np.array([(-1, 1), (1, 1), (0, 2), (0, height), (0, 0)]) * 10.0**power
        return fitted(Linear(), np.inf, points, [1, 1, 1, -1, -1]).status

    assert status(1 - gap) in ("optimal", "not-converged")
    assert status(1 + gap) == "not-separable"


@pytest.mark.parametrize("count", [4, 8, 14, 20])
def test_alternating_points_need_a_degree_for_each_change_of_label(count):
    points, y = [(i + 1, 0) for i in range(count)], np.resize([-1, 1], count)
    assert fitted(Polynomial(count - 1), np.inf, points, y).status in ("optimal", "not-converged")
    assert fitted(Polynomial(count - 2), np.inf, points, y).status == "not-separable"


@pytest.mark.parametrize(
    ("kernel", "dimension"), [(Linear(), 80), (Linear(), 200), (Polynomial(3), 2), (Polynomial(2), 6)]
)
def test_plainly_mixed_labels_are_proved_so(kernel, dimension):
    rng = np.random.default_rng(0)
    svm = fitted(kernel, np.inf, rng.normal(size=(600, dimension)), np.resize([1, -1], 600))
    assert svm.status == "not-separable"
    np.testing.assert_allclose(gram(kernel, svm.points) @ (svm.overlap * svm.y), 0, atol=1e-8)


@pytest.mark.parametrize(
    "texts", [["ab", "bc", "cd", "da"], ["aab", "abb", "abc", "aac", "bc", "ac", "abcc"]]
)
def test_strings_whose_hulls_meet(texts):
    y = np.resize([1, -1], len(texts))
    svm, matrix = fitted(Spectrum(1), np.inf, texts, y), gram(Spectrum(1), np.array(texts, dtype=object))
    assert not separable(y[:, None] * np.c_[matrix.round(12), np.ones(len(y))])
    assert svm.overlap[y > 0].sum() == pytest.approx(1)
    np.testing.assert_allclose(matrix @ (svm.overlap * y), 0, atol=1e-12)


def test_balancing_weights_exist_just_when_nothing_separates():
    rng = np.random.default_rng(1)
    for _ in range(200):
        z = rng.integers(-2, 3, (rng.integers(1, 9), rng.integers(1, 5)))
        weights = balancing_weights(typed(z, rng.integers(-9, 10)))
        assert (weights is None) == separable(z)
        if weights is not None:
            assert weights.min() >= 0
            np.testing.assert_allclose([*(weights @ z), weights.sum() - 1], 0, atol=1e-12)


@pytest.mark.parametrize(("gamma", "dimension"), [("1e-6", 1000), ("1e-6", 2), ("0.1", 1000), ("1e-3", 30)])
def test_a_huge_net_is_sized_in_little_memory(gamma, dimension):
    tracemalloc.start()
    size = Net(Fraction(gamma), dimension, 2).size(most=10**6)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert size > 10**6
    assert peak < 50e6


@pytest.mark.parametrize("kernel", [Polynomial(2), Rbf(1)])
@pytest.mark.parametrize("power", range(-9, -3))
def test_a_kernel_that_blurs_small_units_gives_the_right_count_or_none(kernel, power):
    """This close to the origin both kernels are the linear one, up to a constant and a factor."""
    x, y = blobs(100)
    svm, linear = (fitted(k, 1.0, x * 10.0**power, y) for k in (kernel, Linear()))
    assert svm.fit.misclassified == linear.fit.misclassified if svm.fit else power < -5
