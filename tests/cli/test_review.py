import json

import pytest

from playground.cli import main
from tests.support import file_data

HASTY = [{"x": 4, "y": 1}, {"x": 2, "y": -1}, {"x": 3, "y": -1}]


@pytest.fixture
def reviewed(tmp_path, capsys):
    def run(game, rules, learner, moves, *options):
        path = tmp_path / "game.json"
        path.write_text(json.dumps(file_data(game, rules, learner, moves)))
        assert main(["replay", str(path), "--review", *options]) == 0
        printed = capsys.readouterr().out
        return json.loads(printed)["rounds"] if options else printed

    return run


def test_a_round_has_its_cost_and_the_better_move(reviewed):
    game = "labels", {"class": {"name": "thresholds", "size": 15}}, "halving", HASTY
    rounds = reviewed(*game, "--json")
    assert [(one["cost"], one["better"]) for one in rounds] == [(1, {"x": 8, "y": -1}), (0, None), (0, None)]
    assert "3 of 4" in reviewed(*game)
    assert "Round 1 cost 1." in reviewed(*game)


def test_a_cost_is_null_where_par_is_not_exact(reviewed):
    (only,) = reviewed(
        "experts", {"experts": 5, "horizon": 30}, "hedge", [{"losses": [1, 1, 1, 1, 1]}], "--json"
    )
    assert (only["cost"], only["better"]) == (None, None)


def test_a_fraction_that_beats_par_has_a_negative_cost(reviewed):
    """A jumpy Hedge all but follows B after half a loss on A, and then loses 1 where A has lost only 1/2."""
    learner, rules = {"name": "hedge", "eta": 100}, {"experts": 2, "horizon": 2}
    (only,) = reviewed("experts", rules, learner, [{"losses": [0.5, 0]}], "--json")
    assert (only["cost"], only["better"]) == (pytest.approx(0.5 - (0.25 + 1 - 0.5)), None)
