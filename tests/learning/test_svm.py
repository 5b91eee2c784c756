import copy
from contextlib import suppress

import numpy as np
import pytest
from scipy.optimize import linprog
from sklearn.svm import SVC

from playground.learning.geometry.kernels import Linear, Polynomial, Rbf, Spectrum, gram
from playground.learning.progress import Cancelled, watched_by
from playground.learning.svm.machine import Svm

KERNELS = [Linear(), Polynomial(2), Rbf(0.7)]


def fitted(kernel, C, points, labels):
    svm = Svm(kernel, C)
    svm.add(list(points), labels)
    return svm


def blobs(count, seed=0):
    rng = np.random.default_rng(seed)
    y = np.resize([1, -1], count)
    return rng.normal(size=(count, 2)) + 0.6 * y[:, None], y


def assert_optimal(svm, within=1e-8):
    """From α and b alone, so that nothing that the solver has patched is trusted."""
    fit, y = svm.fit, svm.y
    alpha = fit.alpha
    margins = y * (gram(svm.kernel, svm.points) @ (y * alpha) + fit.bias)
    assert alpha.max() <= svm.C
    assert abs(alpha @ y) <= within
    assert (1 - margins[alpha < svm.C]).max(initial=0) <= within
    assert (margins[alpha > 0] - 1).max() <= within
    assert np.abs(fit.margins - margins).max() <= within
    assert fit.primal == pytest.approx(fit.dual, rel=1e-7)


def edit_at_random(svm, rng, place):
    index = rng.integers(len(svm.y))
    match rng.integers(6) if len(svm.y) > 2 else 0:
        case 0:
            svm.update(place(), rng.choice([1, -1]))
        case 1:
            svm.relabel(index)
        case 2:
            svm.erase([index])
        case 3:
            svm.tune(rng.choice([*KERNELS, Rbf(0.3)]), rng.choice([0.01, 1, 100]))
        case _:
            svm.move(index, place())


@pytest.mark.parametrize("C", [0.1, 10])
@pytest.mark.parametrize("kernel", KERNELS)
def test_it_agrees_with_scikit_learn(kernel, C):
    x, y = blobs(80)
    svm, matrix = fitted(kernel, C, x, y), gram(kernel, x)
    oracle = SVC(kernel="precomputed", C=C, tol=1e-8).fit(matrix, y)
    assert_optimal(svm)
    np.testing.assert_allclose(svm.fit.scores(x), oracle.decision_function(matrix), atol=1e-3)


@pytest.mark.parametrize("on_a_grid", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_every_edit_ends_at_the_optimum_that_a_cold_start_finds(seed, on_a_grid):
    rng = np.random.default_rng(seed)

    def place():
        return rng.integers(-2, 3, 2).astype(float) if on_a_grid else rng.normal(size=2)

    svm = fitted(KERNELS[seed % 3], 1.0, [place() for _ in range(20)], np.resize([1, -1], 20))
    for _ in range(20):
        edit_at_random(svm, rng, place)
        assert_optimal(svm)
    cold = fitted(svm.kernel, svm.C, svm.points, svm.y)
    np.testing.assert_allclose(svm.fit.margins, cold.fit.margins, atol=1e-6)


@pytest.mark.parametrize("seed", range(30))
def test_the_hard_margin_exists_just_when_a_linear_program_says_so(seed):
    rng = np.random.default_rng(seed)
    x, y = rng.integers(-3, 4, (6, 2)).astype(float), np.resize([1, -1], 6)
    svm = fitted(Linear(), np.inf, x, y)
    constraints = -y[:, None] * np.column_stack([x, np.ones(6)])
    if linprog(np.zeros(3), constraints, -np.ones(6), bounds=(None, None)).success:
        assert_optimal(svm)
    else:
        assert svm.status == "not-separable"
        assert np.count_nonzero(svm.overlap) <= 4
        assert svm.overlap[y > 0].sum() == pytest.approx(1)
        np.testing.assert_allclose((svm.overlap * y) @ x, 0, atol=1e-9)


@pytest.mark.parametrize("sigma", [0.01, 0.1])
def test_hundreds_of_free_vectors(sigma):
    svm = fitted(Rbf(sigma), 10.0, *blobs(350))
    svm.move(0, (0.1, 0.2))
    assert_optimal(svm)
    assert np.count_nonzero(svm.fit.cases == 1) > 200


def test_axes_of_very_different_scales_far_from_the_origin():
    x, y = blobs(200)
    plain, far = (fitted(Linear(), 100.0, x * [3, 400] + shift, y) for shift in (0, 1e6))
    assert_optimal(plain, within=1e-6)
    assert far.fit.dual == pytest.approx(plain.fit.dual)


def test_strings():
    svm = fitted(Spectrum(2), 5.0, ["abab", "abba", "cdcd", "dccd", "x"], [1, 1, -1, -1, 1])
    svm.move(1, "baba")
    assert_optimal(svm)
    assert (svm.predict("ababa"), svm.predict("dcdc")) == (1, -1)


def test_the_offset_is_the_midpoint_of_its_range():
    fit = fitted(Linear(), 0.05, [(5,), (3,)], [1, -1]).fit
    assert (fit.w[0], fit.bias) == pytest.approx((0.1, -0.4))


@pytest.mark.parametrize(
    ("kernel", "C", "points", "status"),
    [
        (Rbf(1), np.inf, [(0,), (0,), (1,)], "not-separable"),
        (Rbf(1), np.inf, [(0,), (1e-9,), (1,)], "not-converged"),
        (Linear(), np.inf, [(0, 0), (1e6, 1e-9), (2e6, 0)], "not-converged"),
        (Polynomial(50), 1.0, [(1e15,), (0,), (1,)], "not-converged"),
        (Spectrum(1), np.inf, ["ab", "ba", "c"], "not-separable"),
    ],
)
def test_failures_are_told_apart(kernel, C, points, status):
    svm = fitted(kernel, C, points, [1, -1, 1])
    assert (svm.status, svm.predict(points[1])) == (status, 1)


def test_a_copy_and_a_cancelled_edit_leave_the_original_whole():
    svm = fitted(Rbf(1), 10.0, *blobs(40))
    before = svm.fit.beta.copy()
    copy.copy(svm).relabel(svm.fit.support[0])

    def cancel(_):
        raise Cancelled

    with watched_by(cancel), pytest.raises(Cancelled):
        svm.move(svm.fit.support[0], (3, 3))
    assert_optimal(svm)
    assert (svm.fit.beta == before).all()


@pytest.mark.parametrize("kernel", [*KERNELS, Polynomial(5)])
def test_the_grid_and_the_influences_give_the_scores(kernel):
    fit = fitted(kernel, 1.0, *blobs(30)).fit
    xs, ys = np.linspace(-3, 2, 9), np.linspace(-1, 4, 7)
    plain = [[fit.scores(np.array([[x, y]]))[0] for x in xs] for y in ys]
    np.testing.assert_allclose(fit.scores_on_grid(xs, ys), plain, atol=1e-7)
    assert fit.influences(fit.points[3]).sum() + fit.bias == pytest.approx(fit.scores(fit.points[3:4])[0])


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("index", [0, 1, 2])
def test_every_step_of_a_drag_is_optimal_even_after_one_was_cancelled(kernel, index):
    def cancel(_):
        raise Cancelled

    svm = fitted(kernel, 100.0, *blobs(60, seed=index))
    for step, place in enumerate(np.linspace((2, 2), (-2, -1), 40)):
        if step % 7 == 6:
            with suppress(Cancelled), watched_by(cancel):
                copy.copy(svm).move(index, -place, dragging=True)
        svm.move(index, place, dragging=True)
        assert_optimal(svm)
