"""The support vector machine with an offset, kept at its optimum while its points are edited.

Source: Cortes and Vapnik, “Support-vector networks”, 1995.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

import numpy as np

from playground.learning.basics import EPSILON, Label, Vector, exact_sign, sign
from playground.learning.geometry.kernels import (
    Kernel,
    Linear,
    Point,
    Points,
    Polynomial,
    Rbf,
    as_points,
    weighted_sum,
)
from playground.learning.svm.fit import Fit
from playground.learning.svm.free_set import FreeSet
from playground.learning.svm.overlap import median, overlap_of
from playground.learning.svm.solver import Solver, Weights

Status: TypeAlias = Literal["optimal", "empty", "one-class", "not-separable", "not-converged"]


@dataclass(eq=False)
class Svm:
    """Minimises ‖w‖²/2 + CΣξ subject to y·g(x) ≥ 1 − ξ and ξ ≥ 0. The hard margin is C = ∞.

    Each edit patches the last optimum and solves on from there, which takes a few steps of O(n·|F|).
    `fit` is None without an optimum. Where nothing separates the points, `overlap` proves it: weights on
    the + points and on the − points, each adding up to 1, that give the same mean in feature space.

    >>> svm = Svm(Linear(), C=np.inf)
    >>> svm.add([(2, 0), (0, 0), (5, 1)], [1, -1, 1])
    >>> svm.fit.w, svm.fit.bias, svm.fit.alpha
    (array([1., 0.]), -1.0, array([0.5, 0.5, 0. ]))
    >>> svm.predict((0.5, 3))
    -1
    >>> svm.update((1, 0), -1), svm.update((0.5, 0), 1), svm.status
    (None, None, 'not-separable')
    """

    kernel: Kernel
    C: float
    points: Points = field(default_factory=lambda: np.empty(0))
    y: Vector = field(default_factory=lambda: np.empty(0))
    fit: Fit | None = None
    overlap: Vector | None = None
    _dragging: tuple[int, FreeSet] | None = None

    @property
    def status(self) -> Status:
        if self.fit:
            return "optimal"
        if not len(self.y):
            return "empty"
        if _one_class(self.y):
            return "one-class"
        return "not-converged" if self.overlap is None else "not-separable"

    def predict(self, x: Point) -> Label:
        if self.fit:
            return exact_sign(self.fit.scores(as_points([x]))[0])
        return sign(self.y[0]) if self.status == "one-class" else 1

    def update(self, x: Point, y: Label) -> None:
        self.add([x], [y])

    def add(self, xs: Sequence[Point], ys: Sequence[Label]) -> None:
        new, start = as_points(xs), None
        if fit := self.fit:
            sums = np.concatenate([fit.sums, fit.sums_at(new)])
            start = Weights(np.concatenate([fit.beta, np.zeros(len(new))]), sums, fit.drift)
        points = np.concatenate([self.points, new]) if len(self.y) else new
        self._refit(self.kernel, self.C, points, np.concatenate([self.y, ys]), start)

    def move(self, index: int, x: Point, *, dragging: bool = False) -> None:
        """While `dragging`, the solver's own work is kept for the next step, which uses it up."""
        points, start, free = self.points.copy(), None, None
        points[index] = x
        if fit := self.fit:
            with np.errstate(over="ignore", invalid="ignore"):
                places = np.concatenate([self.points[index : index + 1], points[index : index + 1]])
                before, after = self.kernel.against(points)(places)
                sums = fit.sums + fit.beta[index] * (after - before)
                sums[index] = after @ fit.beta
                drift = EPSILON * abs(fit.beta[index]) * np.abs(before).max()
            if dragging and self._dragging and self._dragging[0] == index:
                free = self._dragging[1]
                free.moved(index, after)
            start = Weights(fit.beta, sums, fit.drift + drift, free)
        free = self._refit(self.kernel, self.C, points, self.y, start)
        self._dragging = (index, free) if dragging and free else None

    def relabel(self, index: int) -> None:
        y = self.y.copy()
        y[index] = -y[index]
        self._refit(self.kernel, self.C, self.points, y, self._without_weight([index]))

    def erase(self, indices: Sequence[int]) -> None:
        kept = np.delete(np.arange(len(self.y)), indices)
        if (start := self._without_weight(indices)) and start.sums is not None:
            start = Weights(start.beta[kept], start.sums[kept], start.drift)
        self._refit(self.kernel, self.C, self.points[kept], self.y[kept], start)

    def tune(self, kernel: Kernel, C: float) -> None:
        """Change the kernel, the penalty or both."""
        start = None
        if (fit := self.fit) and type(kernel) is type(self.kernel):
            # Weights at the old cap mostly belong at the new one, and scaling them all keeps Σβ = 0.
            largest = float(fit.alpha.max())
            top = C if largest > C or (largest == self.C and np.isfinite(C)) else largest
            start = Weights(fit.beta / largest * top)
        self._refit(kernel, C, self.points, self.y, start)

    def _without_weight(self, indices: Sequence[int]) -> Weights | None:
        if not (fit := self.fit):
            return None
        gone, beta = list(indices), fit.beta.copy()
        beta[gone] = 0
        lost = weighted_sum(self.kernel, self.points[gone], fit.beta[gone], self.points)
        rounding = EPSILON * fit.alpha[gone].sum() * self.kernel.diagonal(self.points).max()
        return Weights(beta, fit.sums - lost, fit.drift + rounding)

    def _refit(
        self, kernel: Kernel, C: float, points: Points, y: Vector, start: Weights | None
    ) -> FreeSet | None:
        fit = overlap = free = None
        if len(y) and not _one_class(y):
            fit, free = _optimum(kernel, C, points, y, start)
            if fit is None and np.isinf(C):
                overlap = overlap_of(kernel, points, y)
        self.kernel, self.C, self.points, self.y, self.fit, self.overlap = kernel, C, points, y, fit, overlap
        self._dragging = None
        return free


def _one_class(y: Vector) -> bool:
    return abs(float(y.sum())) == len(y)


def _optimum(
    kernel: Kernel, C: float, points: Points, y: Vector, warm: Weights | None
) -> tuple[Fit | None, FreeSet | None]:
    """Solve from the warm start, and from β = 0 if that fails."""
    origin, placed = None, points
    if isinstance(kernel, Linear):
        origin = median(points)
        placed, warm = points - origin, warm and Weights(warm.beta)
    for start in filter(None, [warm, Weights(np.zeros(len(y)))]):
        with suppress(ArithmeticError), np.errstate(all="raise", under="ignore"):
            penalty = _resolvable(kernel, placed, C)
            shrink = 1.0 if penalty == C else C / penalty
            begin = start if penalty == C else Weights(start.beta / C * penalty)
            weights, offset = Solver(kernel, placed, y, penalty, begin).solve()
            assert weights.sums is not None
            beta, free = (weights.beta, weights.free) if penalty == C else (weights.beta / penalty * C, None)
            sums, drift, doubt = weights.sums * shrink, weights.drift * shrink, offset.doubt * shrink
            b = offset.label - offset.score * shrink
            fit = Fit(kernel, C, points, y, beta, sums, drift, b, origin, doubt)
            return (None, None) if _blurs(kernel, points) and not fit.margins.all() else (fit, free)
    return None, None


def _blurs(kernel: Kernel, points: Points) -> bool:
    """Whether k is so nearly 1 between these points that a zero score says only that its digits ran out."""
    if isinstance(kernel, Rbf):
        extent = float(np.ptp(points, axis=0).max()) / kernel.sigma
    elif isinstance(kernel, Polynomial):
        extent = float(np.abs(points).max())
    else:
        return False
    return extent < 1e-3 and bool((points != points[0]).any())


def _resolvable(kernel: Kernel, points: Points, C: float) -> float:
    """C, or a larger penalty with the same α/C, at which Kβ is not lost in rounding beside the labels.

    While no entry of Kβ can reach ±1, the rarer label's α are all C and the others just make w shortest.
    So up to there, α is proportional to C.
    """
    most = len(points) * float(kernel.diagonal(points).max())
    return max(C, 0.5 / most) if most > 1e-200 else C
