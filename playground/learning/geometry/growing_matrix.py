"""A matrix that grows by rows, and whose copies cost nothing."""

from dataclasses import dataclass

import numpy as np

from playground.learning.basics import Matrix, Vector


@dataclass
class _Buffer:
    cells: Matrix
    used: int


@dataclass(frozen=True, eq=False)
class GrowingMatrix:
    """An append-only matrix. `appended` gives a longer one and leaves this one as it was.

    All versions share a buffer, so appending costs O(width), and so does appending the same row again to
    an older version, as a replay does. Only branching off with a different row copies the matrix.

    >>> one = GrowingMatrix.empty(2).appended(np.array([1.0, 2.0]))
    >>> left, right = one.appended(np.zeros(2)), one.appended(np.ones(2))
    >>> len(one), left.array.tolist(), right.array.tolist()
    (1, [[1.0, 2.0], [0.0, 0.0]], [[1.0, 2.0], [1.0, 1.0]])
    """

    _buffer: _Buffer
    _count: int

    @staticmethod
    def empty(width: int) -> "GrowingMatrix":
        return GrowingMatrix.of(np.empty((0, width)))

    @staticmethod
    def of(matrix: Matrix) -> "GrowingMatrix":
        return GrowingMatrix(_Buffer(_with_room(matrix), len(matrix)), len(matrix))

    def __len__(self) -> int:
        return self._count

    @property
    def array(self) -> Matrix:
        """A read-only view, in O(1)."""
        view = self._buffer.cells[: self._count]
        view.flags.writeable = False
        return view

    def appended(self, row: Vector) -> "GrowingMatrix":
        buffer, count = self._buffer, self._count
        if count < buffer.used:
            if np.array_equal(buffer.cells[count], row):
                return GrowingMatrix(buffer, count + 1)
            buffer = _Buffer(_with_room(self.array), count)
        elif count == len(buffer.cells):
            buffer.cells = _with_room(buffer.cells)
        buffer.cells[count] = row
        buffer.used = count + 1
        return GrowingMatrix(buffer, count + 1)


def _with_room(matrix: Matrix) -> Matrix:
    count, width = matrix.shape
    cells = np.empty((count + count // 2 + 4, width))
    cells[:count] = matrix
    return cells
