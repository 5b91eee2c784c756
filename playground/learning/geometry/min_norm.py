"""The shortest θ that obeys linear constraints, by Goldfarb and Idnani's dual active-set method."""

from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from playground.learning.basics import TIE, Matrix, Vector
from playground.learning.geometry.growing_matrix import GrowingMatrix
from playground.learning.progress import heartbeat

ROUNDING = 1e-13
PARALLEL = 1e-11
OUT_OF_REACH = 1e100
LARGE_FRAME = 4096


@dataclass(frozen=True)
class _Frame:
    """An orthonormal basis Q of the active normals N, and the S with SᵀQ Nᵀ = I. Updates cost O(kd)."""

    q: GrowingMatrix
    s: GrowingMatrix  # padded with zeros to the dimension, so that a new normal only appends

    @staticmethod
    def of(normals: Matrix) -> "_Frame":
        count, dimension = normals.shape
        q, r = np.linalg.qr(normals.T)
        s = np.zeros((count, dimension))
        s[:, :count] = np.linalg.inv(r).T
        return _Frame(GrowingMatrix.of(q.T), GrowingMatrix.of(s))

    def split(self, normal: Vector) -> tuple[Vector, Vector]:
        """The r and z with normal = Nᵀr + z, and z perpendicular to every active normal."""
        q = self.q.array
        along = q @ normal
        if not along.any():
            return along, normal
        z = normal - along @ q
        again = q @ z  # Gram–Schmidt loses orthogonality unless it is done twice
        return (along + again) @ self.s.array[:, : len(q)], z - again @ q

    def added(self, r: Vector, z: Vector) -> "_Frame":
        length = np.sqrt(z @ z)
        row = np.zeros(len(z))
        row[: len(r)], row[len(r)] = -r, 1
        return _Frame(self.q.appended(z / length), self.s.appended(row / length))

    def dropped(self, position: int) -> "_Frame":
        """Reflect the direction that only this normal needs onto the last row, and leave that row out."""
        q, s = self.q.array, self.s.array
        mirror = s[:, position] / np.linalg.norm(s[:, position])
        mirror[-1] += np.copysign(1, mirror[-1])
        mirror *= np.sqrt(2 / (mirror @ mirror))
        q, s = (rows[:-1] - np.outer(mirror[:-1], mirror @ rows) for rows in (q, s))
        s[:, position:-1] = s[:, position + 1 :]
        s[:, -1] = 0
        return _Frame(GrowingMatrix.of(q), GrowingMatrix.of(s))

    def shortest_on(self, offsets: Vector) -> Vector:
        """The shortest θ with Nθ = offsets."""
        return (self.s.array[:, : len(offsets)] @ offsets) @ self.q.array


class _WarmStart:
    """Holds a frame. Only the newest large ones are kept: a thousand of them would fill the memory."""

    _large: "deque[_WarmStart]" = deque()  # noqa: RUF012

    def __init__(self, frame: _Frame) -> None:
        self.frame: _Frame | None = None
        self.hold(frame)

    def hold(self, frame: _Frame) -> _Frame:
        self.frame = frame
        if frame.q.array.size > LARGE_FRAME:
            self._large.append(self)
            if len(self._large) > 8:
                self._large.popleft().frame = None
        return frame


@dataclass(frozen=True, eq=False)
class Polyhedron:
    """The θ that obey every cut ⟨a, θ⟩ ≥ b made so far, and the shortest of them (None if there is none).

    >>> corner = Polyhedron.whole(2).cut(np.array([1.0, 0.0]), 3).cut(np.array([0.0, 2.0]), 8)
    >>> corner.shortest, corner.active
    (array([3., 4.]), (0, 1))
    >>> corner.cut(np.array([-1.0, 0.0]), -2).shortest is None
    True
    """

    shortest: Vector | None
    _cuts: GrowingMatrix  # a unit normal, its offset, and that offset eased by the tolerance
    _tight: tuple[int, ...]
    _multipliers: Vector
    _start: _WarmStart

    @staticmethod
    def whole(dimension: int) -> "Polyhedron":
        start = _WarmStart(_Frame(GrowingMatrix.empty(dimension), GrowingMatrix.empty(dimension)))
        return Polyhedron(np.zeros(dimension), GrowingMatrix.empty(dimension + 2), (), np.zeros(0), start)

    def __len__(self) -> int:
        return len(self._cuts)

    @property
    def active(self) -> tuple[int, ...]:
        """The cuts with positive multipliers, counted from 0. If it is empty: cuts that conflict."""
        positive = self._multipliers > ROUNDING * self._multipliers.max(initial=0)
        return tuple(sorted(cut for cut, kept in zip(self._tight, positive, strict=True) if kept))

    @property
    def halfspaces(self) -> tuple[Matrix, Vector]:
        """Every cut, as unit normals and their offsets."""
        return self._cuts.array[:, :-2], self._cuts.array[:, -2]

    def detached(self) -> "Polyhedron":
        """A copy to try a cut on, so that the cut finally made can still share this one's rows."""
        return replace(self, _cuts=GrowingMatrix.of(self._cuts.array))

    def cut(self, a: Vector, b: float) -> "Polyhedron":
        """Add ⟨a, θ⟩ ≥ b. It costs O(d) if the shortest point obeys that already, within TIE."""
        row = _unit_cut(a, float(b))
        cuts, theta = self._cuts.appended(row), self.shortest
        if theta is None or row[:-2] @ theta >= row[-1]:
            return Polyhedron(theta, cuts, self._tight, self._multipliers, self._start)
        return replace(self, _cuts=cuts)._solved(theta)

    def _solved(self, theta: Vector) -> "Polyhedron":
        """Bring in the worst violated cut until there is none. ‖θ‖ rises at every step."""
        cuts = self._cuts.array
        normals, offsets, eased = cuts[:, :-2], cuts[:, -2], cuts[:, -1]
        tight, multipliers = list(self._tight), self._multipliers
        frame = self._start.frame or self._start.hold(_Frame.of(normals[tight]))
        new = len(cuts) - 1
        while True:
            pull = 0.0
            while True:
                heartbeat()
                r, z = frame.split(normals[new])
                independent = z @ z > PARALLEL**2
                to_meet = (offsets[new] - normals[new] @ theta) / (z @ z) if independent else np.inf
                to_drop = np.divide(multipliers, r, out=np.full(len(r), np.inf), where=r > PARALLEL)
                step = min(to_meet, to_drop.min(initial=np.inf))
                if step > OUT_OF_REACH:
                    return Polyhedron(None, self._cuts, (*tight, new), np.append(-r, 1), self._start)
                theta = theta + step * z if independent else theta
                multipliers, pull = np.maximum(multipliers - step * r, 0), pull + step
                if step == to_meet:
                    break
                leaving = int(to_drop.argmin())
                frame, multipliers = frame.dropped(leaving), np.delete(multipliers, leaving)
                del tight[leaving]
            frame, multipliers = frame.added(r, z), np.append(multipliers, pull)
            tight.append(new)

            scores, noise = normals @ theta, ROUNDING * np.sqrt(theta @ theta)
            if np.abs(scores[tight] - offsets[tight]).max() > noise:
                frame = _Frame.of(normals[tight])
                theta = theta + frame.shortest_on(offsets[tight] - scores[tight])
                scores = normals @ theta
            violations = eased - scores
            violations[tight] = 0
            new = int(violations.argmax())
            if violations[new] <= noise:
                return Polyhedron(theta, self._cuts, tuple(tight), multipliers, _WarmStart(frame))


def _unit_cut(a: Vector, b: float) -> Vector:
    row = np.zeros(len(a) + 2)
    scale = float(np.abs(a).max())
    if scale * OUT_OF_REACH <= abs(b) + TIE:
        row[-2:] = b > TIE
        return row
    direction = a / scale  # scaled first, or its square could underflow
    length = float(np.sqrt(direction @ direction))
    row[:-2], row[-2], row[-1] = direction / length, b / scale / length, (b - TIE) / scale / length
    return row
