from itertools import combinations

import numpy as np
import pytest

from playground.learning.geometry.min_norm import Polyhedron


def cut_all(normals, offsets):
    polyhedron = Polyhedron.whole(np.shape(normals)[1])
    for a, b in zip(np.array(normals, dtype=float), offsets, strict=True):
        polyhedron = polyhedron.cut(a, b)
    return polyhedron


def shortest_by_trying_every_face(normals, offsets):
    count, dimension = normals.shape
    faces = (list(face) for size in range(1, dimension + 1) for face in combinations(range(count), size))
    points = [np.zeros(dimension), *(np.linalg.lstsq(normals[f], offsets[f])[0] for f in faces)]
    return min((p for p in points if (normals @ p >= offsets - 1e-9).all()), key=np.linalg.norm, default=None)


@pytest.mark.parametrize("degenerate", [False, True])
def test_it_agrees_with_trying_every_face(degenerate):
    rng = np.random.default_rng(1)
    empty = 0
    for _ in range(150):
        shape = (rng.integers(1, 8), rng.integers(1, 4))
        normals, offsets = rng.normal(size=shape), rng.normal(size=shape[0])
        if degenerate:
            normals, offsets = normals.round(), offsets.round()
        found, expected = cut_all(normals, offsets), shortest_by_trying_every_face(normals, offsets)
        active = list(found.active)
        if expected is None:
            empty += 1
            assert found.shortest is None
            assert shortest_by_trying_every_face(normals[active], offsets[active]) is None
        else:
            assert found.shortest == pytest.approx(expected, rel=1e-7, abs=1e-8)
            assert cut_all(normals[active], offsets[active]).shortest == pytest.approx(expected, abs=1e-7)
    assert 20 < empty < 130


@pytest.mark.parametrize(("dimension", "spread"), [(2, 1e-7), (5, 1e-4), (5, 1e-9), (80, 1)])
def test_the_optimality_conditions_hold_for_crowded_cuts(dimension, spread):
    rng = np.random.default_rng(2)
    normals = spread * rng.normal(size=(300, dimension))
    normals[:, 0] = 1
    normals[:, 1:] += 0.3
    polyhedron = cut_all(normals, np.ones(300))
    theta, support = polyhedron.shortest, normals[list(polyhedron.active)]
    multipliers = np.linalg.lstsq(support.T, theta)[0]
    assert (normals @ theta).min() >= 1 - 2e-9
    assert support @ theta == pytest.approx(1, abs=1e-9)
    assert multipliers.min() > 0
    assert multipliers @ support == pytest.approx(theta, abs=1e-9)


def test_an_old_polyhedron_can_be_cut_again_after_its_frame_was_let_go():
    normals = np.random.default_rng(3).normal(size=(90, 120))
    old = cut_all(normals[:70], np.ones(70))
    expected = cut_all(normals, np.ones(90)).shortest
    for a in normals[70:]:
        old = old.cut(a, 1)
    assert old.shortest == pytest.approx(expected, abs=1e-9)


def test_basis_vectors_are_all_active():
    polyhedron = cut_all(np.eye(300), np.full(300, 0.5))
    assert polyhedron.shortest.tolist() == [0.5] * 300
    assert polyhedron.active == tuple(range(300))


@pytest.mark.parametrize("scale", [1e-60, 1e-9, 1e15])
def test_the_scale_of_the_normals_does_not_matter(scale):
    polyhedron = cut_all(scale * np.array([[1, 1], [1, -1], [1, 1]]), [1, 1, 1])
    assert polyhedron.shortest * scale == pytest.approx([1, 0])


@pytest.mark.parametrize("size", [0, 5e-324])
def test_a_zero_normal_allows_everything_or_nothing(size):
    assert cut_all([[size, 0]], [0]).shortest.tolist() == [0, 0]
    assert cut_all([[1, 0], [size, 0], [0, 1]], [1, 1, 1]).shortest is None
