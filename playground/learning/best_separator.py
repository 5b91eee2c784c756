"""The widest separator through the origin: the shortest w with ⟨w, z⟩ ≥ 1 for every point z = y·x.

Its margin is 1/‖w‖. Once nothing separates the points, w stays the last one that did.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from playground.learning.basics import TIE, ZERO_SCORE, Matrix, Vector
from playground.learning.min_norm import Polyhedron
from playground.learning.rows import Rows
from playground.learning.separators import Arc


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
        """Fit the point that is furthest inside the margin, until none is: a few passes over the points."""
        points, fit = self.points.array, RefittedSeparator.of_nothing(2)
        fitted: list[int] = []
        while len(points) and fit.separable:
            scores = points @ fit.w
            worst = int(scores.argmin())
            if scores[worst] >= 1 - TIE or worst in fitted:
                break
            fitted.append(worst)
            fit = fit.with_point(points[worst])
        return fit.w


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
