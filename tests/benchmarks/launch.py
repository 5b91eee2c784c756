"""From the command to the first painted frame, in new processes."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.harness import Row, alternating

# The narration is painted last, after the board and the panels.
OURS = """
import os, sys
from playground.cli import main
from playground.ui.timeline import Timeline
Timeline.paintEvent = lambda *_: os._exit(0)
sys.exit(main([]) or 1)
"""


def measure():
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"XDG_DATA_HOME": folder, "XDG_CONFIG_HOME": folder}

        def python(*words):
            return lambda _: subprocess.run([sys.executable, *words], env=environment, check=True)

        ours, bare = alternating(
            python("-c", OURS), python("-P", Path(__file__).with_name("bare_window.py")), 9
        )
    yield Row("Launch to the first painted board", "a bare pyqtgraph window", ours, bare, within=1.75)
