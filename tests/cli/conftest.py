import json
from typing import NamedTuple

import pytest

from playground.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def report(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs the command in an empty folder, after writing `game` to game.json."""
    monkeypatch.chdir(tmp_path)

    def run_command(*words, game=None):
        if game is not None:
            (tmp_path / "game.json").write_text(json.dumps(game))
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run_command
