"""How a long computation stays polite: it counts its steps, and lets a caller watch or cancel it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

Watcher = Callable[[float | None], None]

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


class Cancelled(Exception):
    """Raised by a watcher, out of `heartbeat`, to abandon the computation."""


class BudgetSpent(Exception):
    """A search has visited all the positions that it was allowed."""


def heartbeat(fraction_done: float | None = None) -> None:
    """Call this every few milliseconds from a loop that can run long. It may raise `Cancelled`."""
    if watcher := _watcher.get():
        watcher(fraction_done)


@contextmanager
def watched_by(watcher: Watcher | None) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def also_watched_by(watcher: Watcher) -> Iterator[None]:
    """For one part of a longer job, whose own watcher hears nothing of this part's progress."""
    outer = _watcher.get()

    def both(fraction_done: float | None) -> None:
        watcher(fraction_done)
        if outer:
            outer(None)

    with watched_by(both):
        yield


@dataclass
class Budget:
    """Counted in positions, not seconds, so that a search ends alike on every machine.

    >>> budget = Budget(1)
    >>> budget.spend()
    >>> budget.spend()
    Traceback (most recent call last):
    playground.learning.effort.BudgetSpent
    """

    left: int

    def spend(self, positions: int = 1) -> None:
        self.left -= positions
        if self.left < 0:
            raise BudgetSpent
        heartbeat()
