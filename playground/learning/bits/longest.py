"""The longest run of mistakes that can be forced from a learner that changes only on a mistake.

Against a deterministic learner the adversary loses nothing by fixing the target first. Bits of one weight on
one side of the target are then alike, so a state only counts them.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from playground.learning.basics import Label
from playground.learning.bits.ors import Bits, Shown
from playground.learning.budget import Budget, BudgetSpent
from playground.learning.progress import heartbeat

SEARCH_BUDGET = 40_000
_TARGETS_TRIED_GREEDILY = 4
_DEEPEST = 200

Groups: TypeAlias = tuple[tuple[int, int], ...]
"""Each weight, heaviest first, with the number of bits that have it."""
Counts: TypeAlias = tuple[int, ...]
"""How many bits of each group are on."""


class State(NamedTuple):
    target: Groups
    others: Groups
    bias: int = 0


class Mistake(NamedTuple):
    target: Counts
    others: Counts
    y: Label


class Forced(NamedTuple):
    """The plan forces `low` mistakes, and no play forces more than `high`."""

    low: int
    high: int
    plan: Sequence[Shown]


Policy: TypeAlias = Callable[[State], Mistake | None]


class Rule(ABC):
    """A learner on whole weights, as the search sees it."""

    bias_step = 0

    @abstractmethod
    def changed(self, weight: int, y: Label) -> int: ...

    @abstractmethod
    def ceiling(self, state: State) -> int:
        """No more mistakes than this can follow."""

    @abstractmethod
    def mistakes(self, state: State) -> Iterator[Mistake | None]:
        """Every one that can come next, lazily, with None for work that found none."""

    @abstractmethod
    def policies(self) -> Sequence[Policy]:
        """Greedy ways to play."""

    def after(self, state: State, mistake: Mistake) -> State:
        return State(
            self._moved(state.target, mistake.target, mistake.y),
            self._moved(state.others, mistake.others, mistake.y),
            state.bias + self.bias_step * mistake.y,
        )

    def _moved(self, groups: Groups, counts: Counts, y: Label) -> Groups:
        if not any(counts):
            return groups
        moved: dict[int, int] = {}
        for (weight, size), on in zip(groups, counts, strict=True):
            if on < size:
                moved[weight] = moved.get(weight, 0) + size - on
            if on:
                new = self.changed(weight, y)
                moved[new] = moved.get(new, 0) + on
        return tuple(sorted(moved.items(), reverse=True))


def total(groups: Groups, counts: Counts | None = None) -> int:
    if counts is None:
        return sum(weight * size for weight, size in groups)
    return sum(weight * on for (weight, _), on in zip(groups, counts, strict=True))


def one_of(groups: Groups, place: int) -> Counts:
    return tuple(int(index == place % len(groups)) for index in range(len(groups)))


def longest(
    rule: Rule, weights: Sequence[int], bias: int, targets: Iterable[Bits], rounds: int, positions: int
) -> Forced:
    """Greedy play first; then, while the budget lasts, a proof that a target allows one more, or does not."""
    everything = Counter(weights)
    starts = {}
    for kind, target in {tuple(sorted(weights[bit] for bit in one)): one for one in targets}.items():
        heartbeat()
        inside = Counter(kind)
        starts[State(_grouped(inside), _grouped(everything - inside), bias)] = target
    ceilings = {state: min(rule.ceiling(state), rounds) for state in starts}
    order = sorted(starts, key=lambda state: -ceilings[state])
    best, line = order[0], list[Mistake]()
    for state in order[:_TARGETS_TRIED_GREEDILY]:
        for policy in rule.policies() if ceilings[state] > len(line) else ():
            if len(found := _greedy(rule, state, policy, rounds)) > len(line):
                best, line = state, found
    search = _Search(rule, Budget(positions))
    with suppress(BudgetSpent):
        for state in order if len(line) < _DEEPEST else ():
            while ceilings[state] > len(line):
                if (longer := search.line(state, len(line) + 1)) is None:
                    ceilings[state] = len(line)
                else:
                    best, line = state, longer
    return Forced(len(line), max(ceilings.values()), list(_spelt_out(rule, weights, starts[best], line)))


def _grouped(sizes: Counter[int]) -> Groups:
    return tuple(sorted(sizes.items(), reverse=True))


def _greedy(rule: Rule, state: State, policy: Policy, rounds: int) -> list[Mistake]:
    line: list[Mistake] = []
    while len(line) < rounds and (mistake := policy(state)):
        heartbeat()
        line.append(mistake)
        state = rule.after(state, mistake)
    return line


class _Search:
    def __init__(self, rule: Rule, budget: Budget) -> None:
        self.rule, self.budget = rule, budget
        self.ceilings: dict[State, int] = {}

    def line(self, state: State, length: int) -> list[Mistake] | None:
        if not length:
            return []
        if state not in self.ceilings:
            self.ceilings[state] = self.rule.ceiling(state)
        if self.ceilings[state] < length:
            return None
        for mistake in self.rule.mistakes(state):
            self.budget.spend(1 + len(state.others) // 6)
            if mistake and (rest := self.line(self.rule.after(state, mistake), length - 1)) is not None:
                return [mistake, *rest]
        self.ceilings[state] = length - 1
        return None


def _spelt_out(rule: Rule, start: Sequence[int], target: Bits, line: list[Mistake]) -> Iterator[Shown]:
    weights, others = list(start), [bit for bit in range(len(start)) if bit not in target]
    for mistake in line:
        heartbeat()
        on = []
        for bits, counts in (target, mistake.target), (others, mistake.others):
            groups: dict[int, list[int]] = {}
            for bit in bits:
                groups.setdefault(weights[bit], []).append(bit)
            for weight, count in zip(sorted(groups, reverse=True), counts, strict=True):
                on += groups[weight][:count]
        for bit in on:
            weights[bit] = rule.changed(weights[bit], mistake.y)
        yield Shown(tuple(sorted(on)), mistake.y)
