"""`replay --summary` at 100,000 rounds beside 10,000, as whole commands."""

import json
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from tests.benchmarks.harness import Row, alternating
from tests.support import file_data

MOST_MEGABYTES = 400

# The child reads its own high-water mark, since a rusage would start from this process's.
REPLAY = """
import re, sys
from playground.cli import main
assert main(["replay", sys.argv[1], "--json", "--summary"]) == 0
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1] if sys.platform == "linux" else 0)
"""


def hedge_game(rounds):
    losses = np.random.default_rng(0).random((rounds, 10)).round(3).tolist()
    return file_data(
        "experts", {"experts": 10, "horizon": rounds}, "hedge", [{"losses": row} for row in losses]
    )


def perceptron_game(rounds):
    points = np.random.default_rng(0).uniform(-1, 1, (2 * rounds, 2)).round(4)
    scores = points @ [0.6, 0.8]
    legal = (np.abs(scores) > 0.051) & (np.hypot(*points.T) < 1)
    moves = [
        {"x": x, "y": y}
        for x, y in zip(points[legal].tolist(), np.sign(scores[legal]).astype(int).tolist(), strict=True)
    ]
    return file_data("plane", {"gamma": 0.05}, "perceptron", moves[:rounds])


LONG_GAMES = {"Hedge with 10 experts": hedge_game, "the Perceptron": perceptron_game}


def replay(path, peaks, _):
    done = subprocess.run([sys.executable, "-c", REPLAY, path], capture_output=True, check=True)
    peaks.append(int(done.stdout.splitlines()[-1]) * 1024 / 1e6)


def measure():
    for name, game in LONG_GAMES.items():
        with tempfile.TemporaryDirectory() as folder:
            works, peaks = [], []
            for rounds in (100_000, 10_000):
                path = Path(folder, f"{rounds}.json")
                path.write_text(json.dumps(game(rounds)))
                works.append(partial(replay, path, peaks))
            long, short = alternating(*works, 3)
        note = f"{max(peaks):.0f} MB at most" if max(peaks) else ""
        work = f"`replay --summary`, 100,000 rounds of {name}"
        yield Row(
            work, "10,000 rounds", long, short, within=11, note=note, also_met=max(peaks) < MOST_MEGABYTES
        )
