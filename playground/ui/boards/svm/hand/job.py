"""A computation that is done on the spot if it is quick, and otherwise on a thread beside the window's."""

import gc
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Generic, TypeVar

from playground.learning.progress import Cancelled, heartbeat, watched_by

ResultT = TypeVar("ResultT")

_WORKER = ThreadPoolExecutor(max_workers=1)


class Job(Generic[ResultT]):
    """`work` must touch nothing of Qt's, and call `heartbeat`, at which it can be stopped."""

    def __init__(self) -> None:
        self.future: Future[ResultT] = Future()
        self._cancelled = False

    def try_here(self, work: Callable[[], ResultT], seconds: float) -> bool:
        """False if it was given up after so much of the processor's time."""
        due = time.thread_time() + seconds

        def watch(_: float | None) -> None:
            if time.thread_time() > due:
                raise Cancelled

        with suppress(Cancelled), watched_by(watch):
            self.future.set_result(work())
        return self.future.done()

    def start_aside(self, work: Callable[[], ResultT]) -> None:
        self.future = _WORKER.submit(self._run, work)

    def wait(self) -> None:
        while not wait([self.future], timeout=0.01).done:
            heartbeat()

    def cancel(self) -> None:
        self._cancelled = True
        self.future.cancel()

    def _run(self, work: Callable[[], ResultT]) -> ResultT:
        def watch(_: float | None) -> None:
            if self._cancelled:
                raise Cancelled

        # A collection that began on this thread would destroy the window's discarded Qt objects from it.
        collecting = gc.isenabled()
        gc.disable()
        try:
            with watched_by(watch):
                return work()
        finally:
            if collecting:
                gc.enable()
