import numpy as np
import pytest

from playground.learning.geometry.growing_matrix import GrowingMatrix


def test_every_version_keeps_its_rows_however_they_branch():
    rng = np.random.default_rng(0)
    versions = [(GrowingMatrix.empty(2), [])]
    for _ in range(500):
        rows, plain = versions[-1 if rng.random() < 0.8 else rng.integers(len(versions))]
        row = rng.integers(2, size=2).astype(float)
        versions.append((rows.appended(row), [*plain, row.tolist()]))
    for rows, plain in versions:
        assert (len(rows), rows.array.tolist()) == (len(plain), plain)


def test_a_replay_shares_the_buffer():
    start = GrowingMatrix.empty(1).appended(np.zeros(1))
    assert np.shares_memory(start.appended(np.ones(1)).array, start.appended(np.ones(1)).array)


def test_the_array_cannot_be_written():
    with pytest.raises(ValueError, match="read-only"):
        GrowingMatrix.of(np.zeros((1, 1))).array[0, 0] = 1
