"""The computer's labels: the best that it can find, and any legal one."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from fractions import Fraction
from math import lcm
from typing import Any

import numpy as np

from playground.games.core.answers import OwnLearner
from playground.games.core.spec import Outlook
from playground.games.labels.game import AgnosticGame, FiniteGame, LabelsGame
from playground.games.labels.infinite import RealThresholdsGame, SingletonsGame, is_writable
from playground.games.labels.rules import LabelMove
from playground.learning.basics import TIE, Label, opposite
from playground.learning.labels.version_space import VersionSpaceLearner, chance_of_plus
from playground.learning.search.force_label_regret import Play, exhaustive, rollouts
from playground.learning.search.force_mistakes import best_reply

_LOOK_AHEAD = 20
_MOST_QUESTIONS = 256
_LABELS: tuple[Label, Label] = (-1, 1)


def _moves(examples: Iterable[tuple[Any, Label]]) -> tuple[LabelMove, ...]:
    return tuple(LabelMove(x=x, y=y) for x, y in examples)


def analyse(game: LabelsGame, _draw: float) -> Outlook:
    if isinstance(game, SingletonsGame):
        return _surprise(game)
    if isinstance(game, RealThresholdsGame):
        return _bisect(game)
    assert isinstance(game, FiniteGame)
    if isinstance(game, AgnosticGame) and not isinstance(game.learner, OwnLearner):
        return _most_regret(game)
    if game.broken_at or not isinstance(game.learner, VersionSpaceLearner):
        return _one_step(game)
    low, high, plan = best_reply(game.learner, game.rounds_left if game.horizon else np.inf)
    method = "exact search" if low == high else "a search within its budget"
    return Outlook((game.score + low, game.score + high), _moves(plan), method)


def _most_regret(game: AgnosticGame) -> Outlook:
    start = Play(game.learner, game.errors, game.expected_mistakes)
    if game.horizon is None:
        return Outlook(None, _moves(rollouts(game.hypotheses, start, _LOOK_AHEAD).plan), "a heuristic")
    if best := exhaustive(game.hypotheses, start, game.rounds_left):
        gains = best.regret > game.score + TIE
        return Outlook((best.regret, best.regret), _moves(best.plan if gains else ()), "exact search")
    found, bound = rollouts(game.hypotheses, start, game.rounds_left), game.bound_at(game.horizon)
    high = min(game.score + game.rounds_left, np.inf if bound is None else bound)
    return Outlook((found.regret, max(high, found.regret)), _moves(found.plan), "a heuristic")


def _one_step(game: FiniteGame) -> Outlook:
    """The likeliest mistake that does the class least harm. It needs nothing of the learner but `predict`."""
    hypotheses, agnostic = game.hypotheses, isinstance(game, AgnosticGame)
    rivals = game.errors == game.best_loss if isinstance(game, AgnosticGame) else hypotheses.flags(game.space)
    best: tuple[float, int] = (0.0, hypotheses.size)
    plan = []
    for x in list(hypotheses.distinct_columns.values())[:_MOST_QUESTIONS]:
        p_plus = chance_of_plus(game.learner.predict(x))
        for y, chance in zip(_LABELS, (p_plus, 1 - p_plus), strict=True):
            spared = int(np.count_nonzero(rivals & ~hypotheses.wrong(x, y)))
            if (spared or agnostic or game.broken_at) and (chance, spared) > best:
                best, plan = (chance, spared), [(x, y)]
    return Outlook(None, _moves(plan), "one greedy step")


def _surprise(game: SingletonsGame) -> Outlook:
    if game.positive or not game.rounds_left:
        return Outlook((game.score, game.score), (), "the Littlestone dimension")
    x = next(x for x in range(1, game.t + 2) if not game.ruled_out_in(x))
    return Outlook((1, 1), _moves([(x, 1)]), "the Littlestone dimension")


def _bisect(game: RealThresholdsGame) -> Outlook:
    """The midpoint is always guessed +, so it is labelled −, for as long as the fractions can be written."""
    learner, plan = copy(game.learner), list[tuple[str, Label]]()
    while len(plan) < min(game.rounds_left, _LOOK_AHEAD) and is_writable(x := learner.middle):
        plan.append((str(x), opposite(learner.predict(x))))
        learner.update(x, plan[-1][1])
    outlook = Outlook(None, _moves(plan), "bisection")
    if game.horizon is None:
        return outlook
    # Each bisection at most doubles the denominator.
    denominator = lcm(game.lo.denominator, game.hi.denominator)
    reaches_horizon = is_writable(Fraction(1, denominator << game.rounds_left))
    low = game.rounds_left if reaches_horizon else len(plan)
    return replace(outlook, par=(game.score + low, game.score + game.rounds_left))


def random_move(game: LabelsGame, rng: np.random.Generator) -> LabelMove:
    y = _LABELS[rng.integers(2)]
    if isinstance(game, SingletonsGame):
        x = int(rng.integers(1, 31))
        is_target = x == game.positive.x if game.positive else rng.random() < 0.2 and not game.ruled_out_in(x)
        return LabelMove(x=x, y=1 if is_target else -1)
    if isinstance(game, RealThresholdsGame):
        at = Fraction(int(rng.integers(1025)), 1024)
        return LabelMove(x=str(at), y=-1 if at <= game.lo else 1 if at >= game.hi else y)
    assert isinstance(game, FiniteGame)
    x = int(rng.integers(game.hypotheses.inputs)) + 1
    is_free = game.rules.agnostic or game.broken_at or game.hypotheses.restrict(game.space, x, y)
    return LabelMove(x=x, y=y if is_free else opposite(y))
