"""From a move, or a step of a scrub, to its painted frame."""

from functools import partial

import numpy as np
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from playground.files.game_file import parse_game
from playground.games.adversary import random_moves
from playground.games.registry import TITLES
from playground.ui.controller import Document
from tests.benchmarks.bare_window import bare_window
from tests.benchmarks.harness import Row, median_seconds
from tests.benchmarks.long_games import LONG_GAMES
from tests.benchmarks.windows import real_window

BESIDE = "a bare pyqtgraph window repainting 200 points"


def bare_frame():
    plot, scatter = bare_window()
    QTest.qWaitForWindowExposed(plot)
    points = np.random.default_rng(1).normal(size=(60, 200, 2))
    plot.disableAutoRange()
    seconds = median_seconds(lambda repeat: painted(scatter.setData, pos=points[repeat]), len(points))
    plot.close()
    return seconds


def painted(action, *arguments, **keywords):
    action(*arguments, **keywords)
    # A plot's scene asks for its repaint from the first round of events.
    QApplication.processEvents()
    QApplication.processEvents()


def settle(window):
    QTest.qWait(20)
    while window.engine.thinking:
        QTest.qWait(10)


def move_frame(window, game):
    window.show_game(game)
    times, first = [], window.match.cursor
    for _ in range(20):
        if window.match.cursor >= first + 3:
            window.controller.seek(first)
        settle(window)
        [move] = random_moves(window.match.setup.kind, window.match.position)
        times.append(median_seconds(lambda _, move=move: painted(window.tab.screen_.moved.emit, move), 1))
    return float(np.median(times))


def scrub_frame(window, data):
    window.show_document(Document(parse_game(data)))
    settle(window)
    rounds = np.linspace(99_999, 1, 60).astype(int).tolist()
    seek = partial(painted, window.tab.screen_.narration.timeline.sought.emit)
    return median_seconds(lambda repeat: seek(rounds[repeat]), len(rounds))


def measure():
    with real_window() as window:
        for game, title in TITLES.items():
            yield _row(f"Move to painted frame, {title}", partial(move_frame, window, game))
        for name, data in LONG_GAMES.items():
            yield _row(f"Scrub step, 100,000 rounds of {name}", partial(scrub_frame, window, data(100_000)))


def _row(work, frame):
    bare = bare_frame()
    return Row(work, BESIDE, frame(), bare, within=6)
