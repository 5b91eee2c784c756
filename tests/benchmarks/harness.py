"""Ratios of two pieces of work timed in one run."""

import statistics
import time
from typing import NamedTuple


class Row(NamedTuple):
    """Give `faster` (beside / ours must reach it) or `within` (ours / beside must not pass it)."""

    work: str
    beside: str
    ours: float
    theirs: float
    faster: float | None = None
    within: float | None = None
    note: str = ""
    also_met: bool = True

    @property
    def ratio(self):
        return self.theirs / self.ours if self.faster else self.ours / self.theirs

    @property
    def met(self):
        return self.also_met and (self.ratio >= self.faster if self.faster else self.ratio <= self.within)


def median_seconds(work, repeats):
    """`work` is given the number of the repeat."""
    times = []
    for repeat in range(repeats):
        start = time.perf_counter()
        work(repeat)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def alternating(ours, theirs, repeats):
    """The medians of two works run turn about, so that a busy machine slows both alike."""
    times = [
        [median_seconds(lambda _, work=work, repeat=repeat: work(repeat), 1) for work in (ours, theirs)]
        for repeat in range(repeats)
    ]
    return map(statistics.median, zip(*times, strict=True))
