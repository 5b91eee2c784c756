"""The computer's play in the plane, and the par that it can vouch for."""

import math
from itertools import islice

import numpy as np

from playground.games.core import limits
from playground.games.core.spec import Outlook
from playground.games.plane.game import PlaneGame
from playground.games.plane.regions import chord, legal_corners, on_rim
from playground.games.plane.rollouts import best_rollout, forcing_moves, mistake_at
from playground.games.plane.rules import PlaneMove
from playground.games.plane.runs import Run, basis_run, cone_run, least_progress, zigzag_run
from playground.learning.basics import TIE, ZERO_SCORE, Vector, lg
from playground.learning.geometry.separators import Arc
from playground.learning.linear.best_separator import RefittedSeparator, unit
from playground.learning.linear.max_margin import MaxMargin
from playground.learning.linear.perceptron import Perceptron
from playground.learning.progress import heartbeat

_PLANNED_MOVES = 500
_PLANNED_NUMBERS = 50_000


def analyse(game: PlaneGame, u: float) -> Outlook:
    most = min(game.rounds_left, limits.NUMBERS.most // game.rules.dimension - game.t)
    if not game.promise_binds or (game.theta is None and game.survivors is None):
        return Outlook(None, tuple(forcing_moves(game)[:1]) if most else (), "a greedy search")
    ceiling, runs = _ceiling_and_runs(game, most)
    more, plan, method = 0, [], "a greedy search"
    for run in sorted(runs, key=lambda run: -run.length):
        if run.length > more:
            forced, moves = _tried(game, run)
            if forced > more:
                more, plan, method = forced, moves, run.method
    if ceiling > more and not (plan and isinstance(game.learner, Perceptron)):
        rollout = best_rollout(game, most)
        if len(rollout) > more:
            more, plan, method = len(rollout), rollout, "a greedy search"
    par = game.mistakes + more, game.mistakes + max(more, min(most, ceiling))
    return Outlook(par, tuple(plan), method if plan or ceiling else "exact geometry")


def _tried(game: PlaneGame, run: Run) -> tuple[int, list[PlaneMove]]:
    """Play the start of a run for real. If rounding spoils it, only the part that worked is claimed."""
    moves: list[PlaneMove] = []
    game = game.copy()
    for z in islice(run.points, min(_PLANNED_MOVES, _PLANNED_NUMBERS // game.rules.dimension)):
        heartbeat()
        move = mistake_at(game, z)
        if move is None or not game.allows(move):
            return len(moves), moves
        game.play(move, 0)
        moves.append(move)
    return run.length, moves


def _ceiling_and_runs(game: PlaneGame, most: int) -> tuple[int, list[Run]]:
    """The most mistakes that could still follow, and the constructions that suit this learner."""
    rules, fit, arc = game.rules, game.fit, game.separators
    if game.survivors is not None:
        return _net_ceiling(game, game.survivors), []
    if rules.dimension == 1:
        return int(not game.learner.theta.any()), []
    if rules.p != 2:
        # In the plane, one of θ* and x is at most √2 times longer in the 2-norm than in its own.
        ceiling = math.floor(2 / rules.relative_margin**2) - game.mistakes
        return (0 if isinstance(game.learner, Perceptron) and not forcing_moves(game) else ceiling), []
    if isinstance(game.learner, MaxMargin):
        return _max_margin_ceiling(game), [basis_run(game, most)]
    if isinstance(arc, Arc):
        u, v = game.learner.theta
        ceiling = _perceptron_ceiling(game, -arc.best_margin((-u, -v)))
        planar_par = math.floor(1 / (2 * rules.relative_margin**2)) + 1
        return min(ceiling, planar_par - game.mistakes), [zigzag_run(game, arc, most)]
    assert isinstance(fit, RefittedSeparator)
    progress, target = least_progress(game, fit)
    ceiling = _perceptron_ceiling(game, progress)
    return ceiling, [basis_run(game, most), cone_run(game, target, min(most, ceiling))]


def _perceptron_ceiling(game: PlaneGame, progress: float) -> int:
    """The squeeze from here: m more mistakes need progress + mγ ≤ √(‖θ‖² + mR²)."""
    rules = game.rules
    gamma, a = float(rules.relative_margin), progress / rules.radius
    length = float(np.linalg.norm(game.learner.theta)) / rules.radius
    across = math.sqrt(max(0, length**2 - a**2))
    if a * gamma > across * math.sqrt(1 - gamma**2) + TIE * length:
        return 0
    slope = 1 - 2 * a * gamma
    root = (slope + math.hypot(slope, 2 * gamma * across)) / (2 * gamma**2)
    return min(math.floor(root * (1 + 1e-7) + 1e-6), rules.margin_bound - game.mistakes)


def _max_margin_ceiling(game: PlaneGame) -> int:
    rules, w = game.rules, game.learner.theta
    gamma = float(rules.relative_margin)
    # Every later w points into the arc, and errs only if a survivor is arcsin γ away from it.
    if isinstance(game.separators, Arc) and game.separators.size < math.asin(gamma) - TIE:
        return 0
    return max(0, math.floor(gamma**-2 * (1 + 1e-8) - rules.radius**2 * float(w @ w)))


def _net_ceiling(game: PlaneGame, survivors: int) -> int:
    """Each mistake halves the survivors, and those that are right on every legal point stay for good."""
    safe = 1
    if game.separators and game.t:
        corners = np.array([z for _, z in legal_corners(game.rules, game.separators, count=4)])
        if len(corners):
            zero = ZERO_SCORE * game.rules.radius
            safe = max(1, int((corners @ game.learner.survivors.T > zero).all(axis=0).sum()))
    return max(0, lg(survivors // safe))


def random_move(game: PlaneGame, rng: np.random.Generator) -> PlaneMove:
    """A random point of the ball with a random legal label; after a few misses, one that must be legal."""
    rules, y = game.rules, int(rng.choice((1, -1)))
    for _ in range(4):
        x = on_rim(rules, rng.normal(size=rules.dimension)) * rng.random() ** (1 / rules.dimension)
        for move in (PlaneMove.at(x, y), PlaneMove.at(x, -y)):
            if game.allows(move):
                return move
    move = PlaneMove.at(y * _on_the_margin(game, rng), y)
    return move if game.allows(move) or not game.t else PlaneMove.at(y * game.points.array[-1], y)


def _on_the_margin(game: PlaneGame, rng: np.random.Generator) -> Vector:
    rules = game.rules
    direction = rng.normal(size=rules.dimension)
    if game.separators:
        ends = chord(rules, game.separators.best_for((direction[0], direction[1])))
        return ends[0] + rng.random() * (ends[1] - ends[0]) if ends else direction
    gamma, target = rules.gamma or 0, game.theta_star if game.t else unit(direction)
    across = rng.normal(size=rules.dimension)
    across = unit(across - (across @ target) * target)
    return gamma * target + math.sqrt(rules.radius**2 - gamma**2) * rng.random() * across
