import doctest
import re

import numpy as np
import pytest

from playground import Match, Refusal
from playground.files.assets import ASSETS
from tests.learning.test_svm import blobs
from tests.support import file_data

X, Y = blobs(24)
POINTS = [{"x": x, "y": y} for x, y in zip(X.tolist(), Y.tolist(), strict=True)]


def lab(*moves):
    return file_data("svm", {}, "svm", moves)


def test_python_gives_the_commands_report(run):
    words = "validate", "game.json", "--json", "--folds", 3, "--vary"
    report = run(*words, "C=10, 1/2,null", game=lab({"add": POINTS})).report
    match = Match.load("game.json")
    assert match.validate(np.int64(3), {"C": (10, 0.5, None)}) == report
    assert [(fit["C"], fit["unsolved"]) for fit in report["fits"]] == [(10, 0), (0.5, 0), (None, 4)]
    assert match.validate()["fits"][0]["support_vectors"] == match.summary()["support_vectors"]


def test_folds_follow_the_final_points_and_settings(run):
    edited = lab({"add": POINTS}, {"erase": [2, 9]}, {"set": {"kernel": "rbf", "sigma": 0.3}})
    kept = [point for number, point in enumerate(POINTS, 1) if number not in (2, 9)]
    direct = file_data("svm", {}, {"name": "svm", "kernel": "rbf", "sigma": 0.3}, [{"add": kept}])
    one, other = (run("validate", "game.json", "--json", game=game).report for game in (edited, direct))
    assert one == other
    assert list(one["fits"][0]) == ["training_errors", "held_out_errors", "support_vectors", "unsolved"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--folds 1", "from 2 to the 24 points"),
        ("--folds 25", "from 2 to the 24 points"),
        ("--folds some", "all, or a whole number"),
        ("--vary C", "KEY=V,V"),
        ("--vary C=1,,2", "KEY=V,V"),
        ("--vary C=1,-1", "more than 0"),
        ("--vary gamma=1", "sigma"),
        ("--vary kernel=spectrum", "coordinates"),
        ("--vary C=1 --vary sigma=1", "only once"),
    ],
)
def test_bad_options_are_refused_before_any_output(run, options, cause):
    status, out, err = run("validate", "game.json", *options.split(), game=lab({"add": POINTS}))
    assert (status, out) == (2, "")
    assert "game.json" in err and cause in err


def test_a_setting_that_the_kernel_ignores_is_pointed_out(run):
    assert "not use sigma" in run("validate", "game.json", "--vary", "sigma=1", game=lab({"add": POINTS})).out
    assert "not use" not in run("validate", "game.json", "--vary", "C=1").out


def test_python_refuses_too():
    match = Match("svm", learner="svm")
    with pytest.raises(Refusal, match="2 points or more"):
        match.validate()
    match.play(add=POINTS)
    for vary in ({"C": 1}, {"C": []}, {"C": [1], "sigma": [1]}, "C"):
        with pytest.raises(Refusal, match="vary takes"):
            match.validate(vary=vary)
    with pytest.raises(Refusal, match="svm"):
        Match("experts", {"experts": 2}, learner="ftl").validate()


def test_the_manual_shows_what_happens(run, monkeypatch):
    page = ASSETS / "manual" / "validation.md"
    monkeypatch.chdir(ASSETS / "examples")
    command, shown = re.findall(r"\$ playground (.*?)\n(.*?)```", page.read_text(encoding="utf-8"), re.S)[0]
    assert run(*command.split()).out == shown
    outcome = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert outcome.attempted and not outcome.failed
