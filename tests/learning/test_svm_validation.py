import numpy as np
import pytest
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.svm import SVC

from playground.learning.geometry.kernels import Linear, Rbf
from playground.learning.svm.machine import Svm
from playground.learning.svm.validation import cross_validate, validations
from tests.learning.test_svm import KERNELS, blobs, fitted


def plainly(kernel, C, x, y, folds):
    def errors(svm, some):
        return sum(svm.predict(point) != label for point, label in zip(x[some], y[some], strict=True))

    whole, held = fitted(kernel, C, x, y), [np.arange(len(y)) % folds == fold for fold in range(folds)]
    fits = [fitted(kernel, C, x[~some], y[~some]) for some in held]
    unsolved = sum(svm.status != "optimal" for svm in (whole, *fits))
    return errors(whole, slice(None)), sum(map(errors, fits, held)), unsolved


@pytest.mark.parametrize("seed", range(40))
def test_it_counts_what_plain_refits_count(seed):
    """On a grid, with ties, ranges of b, lone labels and hard margins that fail."""
    rng = np.random.default_rng(seed)
    count, kernel, C = int(rng.integers(2, 11)), KERNELS[seed % 3], rng.choice([0.03, 1, 30, np.inf])
    x, y = rng.integers(-2, 3, (count, 2)).astype(float), rng.choice([1, -1], count)
    for folds in {2, count}:
        found = cross_validate(fitted(kernel, C, x, y), folds)
        expected = plainly(kernel, C, x, y, folds)
        assert (found.training_errors, found.held_out_errors, found.unsolved) == expected


@pytest.mark.parametrize(("count", "folds"), [(40, 40), (450, 3)])
def test_it_agrees_with_scikit_learn(count, folds):
    (x, y), penalties = blobs(count), [0.5, 0.6, 50.0]
    svm = fitted(Linear(), 1.0, x, y)
    for C, found in zip(penalties, validations(svm, folds, [(Rbf(1), C) for C in penalties]), strict=True):
        oracle = SVC(C=C, gamma=0.5, tol=1e-7).fit(x, y)
        held_out = cross_val_predict(oracle, x, y, cv=PredefinedSplit(np.arange(count) % folds))
        assert found == ((oracle.predict(x) != y).sum(), (held_out != y).sum(), len(oracle.support_), 0)
    assert (svm.kernel, svm.C, len(svm.y)) == (Linear(), 1.0, count)


def test_only_points_on_or_inside_the_margin_are_refitted_and_only_when_asked_for(monkeypatch):
    svm, erased, erase = fitted(Rbf(1), 3.0, *blobs(60)), [], Svm.erase
    monkeypatch.setattr(Svm, "erase", lambda self, some: (erased.extend(some), erase(self, some)))
    next(validations(svm, 60, [(Rbf(1), 3.0), (Rbf(1), 100.0)]))
    assert erased == np.flatnonzero(np.isin(svm.fit.cases, (1, 2))).tolist()
