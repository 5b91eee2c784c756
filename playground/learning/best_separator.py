"""The widest separator through the origin: the shortest w with ⟨w, z⟩ ≥ 1 for every point z = y·x.

Its margin is 1/‖w‖. Once nothing separates the points, w stays the last one that did.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from playground.learning.basics import TIE, ZERO_SCORE, Matrix, Vector
from playground.learning.min_norm import Polyhedron
from playground.learning.rows import Rows
from playground.learning.separators import Arc, Point, dot


@dataclass(frozen=True, eq=False)
class RefittedSeparator:
    """Refitted at every point, from the last fit. A point beyond the margin costs O(d).

    >>> fit = RefittedSeparator.of_nothing(2).with_point(np.array([0.5, 0.0]))
    >>> fit.w, fit.with_point(np.array([-1.0, 0.0])).separable
    (array([2., 0.]), False)
    """

    w: Vector
    constraints: Polyhedron
    conflict: tuple[int, ...] | None = None

    @staticmethod
    def of_nothing(dimension: int) -> "RefittedSeparator":
        return RefittedSeparator(np.zeros(dimension), Polyhedron.whole(dimension))

    @property
    def separable(self) -> bool:
        return self.conflict is None

    @property
    def support(self) -> tuple[int, ...]:
        """The points that hold w in place, counted from 0."""
        return self.constraints.active

    def with_point(self, z: Vector) -> "RefittedSeparator":
        if not self.separable:
            return self
        constraints = self.constraints.cut(z, 1)
        if constraints.shortest is None:
            return RefittedSeparator(self.w, self.constraints, conflict=constraints.active)
        return RefittedSeparator(constraints.shortest, constraints)


@dataclass(frozen=True, eq=False)
class _PlanarFit:
    points: Rows

    @cached_property
    def w(self) -> Vector:
        """In the plane two points hold w. Swap in the point furthest inside the margin, until none is."""
        points, w = self.points.array, np.zeros(2)
        held: tuple[Point, ...] = ()
        while len(points):
            scores = points @ w
            if scores[worst := int(scores.argmin())] >= 1 - TIE:
                break
            u, v = points[worst].tolist()
            fits = [(_shortest_for((u, v), other), other) for other in held or ((u, v),)]
            longer, kept = max(fits, key=lambda fit: dot(fit[0], fit[0]))
            if not w @ w < dot(longer, longer) < np.inf:
                break
            w, held = np.array(longer), ((u, v), kept)
        return w


def _shortest_for(a: Point, b: Point) -> Point:
    """The shortest w with ⟨w, a⟩ ≥ 1 and ⟨w, b⟩ ≥ 1."""
    for one, other in ((a, b), (b, a)):
        if 0 < dot(one, one) <= dot(one, other):
            return one[0] / dot(one, one), one[1] / dot(one, one)
    cross = a[0] * b[1] - a[1] * b[0]
    return ((b[1] - a[1]) / cross, (a[0] - b[0]) / cross) if cross else (0.0, 0.0)


@dataclass(frozen=True, eq=False)
class DeferredSeparator:
    """For the plane: a point costs O(1) whatever it does to w, which is only fitted when it is asked for.

    >>> fit = DeferredSeparator.of_nothing().with_point(np.array([0.5, 0.0]))
    >>> fit.w, fit.with_point(np.array([-1.0, 0.0])).separable
    (array([2., 0.]), False)
    """

    _fit: _PlanarFit
    _directions: Arc | None

    @staticmethod
    def of_nothing() -> "DeferredSeparator":
        return DeferredSeparator(_PlanarFit(Rows.empty(2)), Arc(gamma=0))

    @property
    def w(self) -> Vector:
        return self._fit.w

    @property
    def separable(self) -> bool:
        return self._directions is not None

    def with_point(self, z: Vector) -> "DeferredSeparator":
        if self._directions is None:
            return self
        u, v = z.tolist()
        directions = self._directions.narrowed((u, v))
        if directions.half_width <= ZERO_SCORE or u == v == 0:
            return DeferredSeparator(self._fit, None)
        return DeferredSeparator(_PlanarFit(self._fit.points.appended(z)), directions)


def unit(vector: Vector) -> Vector:
    """The vector's direction, or zero."""
    length = float(np.linalg.norm(vector))
    return vector / length if length else vector


def margin_of(direction: Vector, points: Matrix) -> float:
    return float((points @ direction).min()) if len(points) else 0.0
