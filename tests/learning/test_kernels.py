from collections import Counter

import numpy as np
import pytest
from sklearn.metrics.pairwise import linear_kernel, polynomial_kernel, rbf_kernel

from playground.learning.geometry.kernels import (
    Linear,
    Polynomial,
    Rbf,
    Spectrum,
    as_points,
    gram,
    weighted_sum,
)


@pytest.mark.parametrize(
    ("kernel", "oracle"),
    [
        (Linear(), linear_kernel),
        (Polynomial(3), lambda x: polynomial_kernel(x, degree=3, gamma=1)),
        (Rbf(0.5), lambda x: rbf_kernel(x, gamma=2)),
    ],
)
def test_vector_kernels_agree_with_scikit_learn(kernel, oracle):
    rng = np.random.default_rng(0)
    points, weights = rng.normal(size=(500, 3)), rng.normal(size=500)
    expected = oracle(points)
    np.testing.assert_allclose(gram(kernel, points), expected, atol=1e-10)
    np.testing.assert_allclose(kernel.diagonal(points), expected.diagonal())
    np.testing.assert_allclose(weighted_sum(kernel, points, weights, points), weights @ expected, atol=1e-9)


def test_rbf_is_exact_far_from_the_origin():
    assert gram(Rbf(1), as_points([(1e12, 0), (1e12 + 1, 0)]))[0, 1] == pytest.approx(np.exp(-0.5))


@pytest.mark.parametrize("k", [1, 2, 4])
def test_spectrum_counts_shared_substrings(k):
    rng = np.random.default_rng(k)
    texts = ["", "名前名前", *("".join(rng.choice(list("abc"), size)) for size in range(1, 15))]
    tallies = [Counter(text[i : i + k] for i in range(len(text) - k + 1)) for text in texts]
    dots = np.array([[sum(a[part] * b[part] for part in a) for b in tallies] for a in tallies])
    lengths = np.sqrt(dots.diagonal().clip(1))
    expected = dots / np.outer(lengths, lengths)
    np.testing.assert_allclose(gram(Spectrum(k), as_points(texts)), expected)
    np.testing.assert_allclose(Spectrum(k).diagonal(as_points(texts)), expected.diagonal())
