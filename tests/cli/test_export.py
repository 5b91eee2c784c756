import csv
import re

import pytest
from PIL import Image

from playground.files.assets import ASSETS
from playground.games.registry import TITLES
from tests.support import file_data

GAME = file_data(
    "experts", {"experts": 2}, "ftl", [{"losses": [1, 0]}, {"losses": [0, 1]}, {"losses": [0.5, 1]}]
)


@pytest.mark.parametrize("size", [(1280, 800), (640, 360), (2561, 1441)])
def test_a_picture_has_the_size_asked_for(run, size):
    assert run("export", "game.json", "-o", "out.PNG", "--size", "{}x{}".format(*size), game=GAME).status == 0
    with Image.open("out.PNG") as image:
        assert image.size == size


def test_rounds_and_presenting_change_the_picture(run, tmp_path):
    ways = {"a.png": [], "b.png": [], "c.png": ["--round", 1], "d.png": ["--present"], "e.png": ["--dark"]}
    for name, words in ways.items():
        run("export", "game.json", "-o", name, *words, game=GAME)
    pictures = [(tmp_path / name).read_bytes() for name in ways]
    assert pictures[0] == pictures[1]
    assert len(set(pictures)) == 4


def test_slides_have_a_vector_page_a_round(run, tmp_path):
    run("export", "game.json", "-o", "out.pdf", game=GAME)
    content = (tmp_path / "out.pdf").read_bytes()
    assert len(re.findall(rb"/Type /Page\b", content)) == 3
    assert b"/FontFile" in content
    assert b"/Subtype /Image" not in content


def test_an_animation_has_the_start_and_every_round(run):
    run("export", "game.json", "-o", "out.gif", "--size", "640x400", game=GAME)
    with Image.open("out.gif") as image:
        assert image.n_frames == 4


def test_a_table_has_a_header_and_a_row_a_round(run, tmp_path):
    run("export", "game.json", "-o", "out.csv", game=GAME)
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))
    assert [(row["round"], row["losses_1"], row["score"]) for row in rows] == [
        ("1", "1.0", "1.0"),
        ("2", "0.0", "1.0"),
        ("3", "0.5", "1.0"),
    ]


@pytest.mark.parametrize("game", TITLES)
def test_every_game_exports(run, game, tmp_path):
    example = min((ASSETS / "examples").glob(f"{game}-*.json"))
    for name in ("out.pdf", "out.csv"):
        assert run("export", example, "-o", name, "--round", 1, "--present").status == 0
    assert (tmp_path / "out.pdf").stat().st_size > 5000
    assert len((tmp_path / "out.csv").read_bytes().splitlines()) == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["-o", "out.svg"], ".png, .pdf, .gif and .csv"),
        (["-o", "out.png", "--size", "99999x99999"], "7680x4320"),
        (["-o", "out.png", "--round", "9"], "no round 9"),
        (["-o", "nowhere/out.png"], "cannot be written"),
    ],
)
def test_a_refused_export_writes_nothing(run, tmp_path, words, cause):
    outcome = run("export", "game.json", *words, game=GAME)
    assert outcome.status == 2
    assert cause in outcome.err
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]
