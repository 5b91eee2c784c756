import math

import pytest

from tests.ui.player import RIGHT


def click(player, x, **how):
    player.click(player.board, player.board.figure.view.pixel(x), **how)


def test_a_click_plays_the_mistake_and_a_right_click_the_other_label(player):
    player.start("plane")
    player.hover(player.board, player.board.figure.view.pixel((0.6, 0)))
    assert player.board.figure.ghost.lines[:2] == ("It predicts + here", "Label −: a mistake")
    click(player, (0.6, 0))
    click(player, (0.2, 0.8), button=RIGHT)
    assert [
        (move.y, played.mistake)
        for move, played in zip(player.match.history.moves, player.match.history.rounds, strict=True)
    ] == [(-1, True), (-1, False)]


def test_clicks_near_the_corners_snap_onto_the_zigzag(player):
    player.start("plane")
    side = math.sqrt(1 - 0.25**2)
    click(player, (-0.25, -0.52))
    for turn in range(7):
        click(player, (-0.25 + 0.012, side * (-1) ** turn + 0.012))
    assert player.game.broken_at is None
    assert player.game.score >= 7
    assert math.hypot(*player.match.history.moves[-1].x) == pytest.approx(1)


def test_a_point_inside_the_margin_is_explained_and_can_be_played_anyway(player):
    player.start("plane")
    click(player, (0.05, 0.05))
    assert (player.match.cursor, "too near the origin" in player.sentence) == (0, True)
    player.press("Shift+Return")
    assert player.game.broken_at == 1


def test_the_keyboard_alone_places_and_types_points(player):
    player.start("plane")
    player.press("Up", "Up", "Return", "X")
    player.fill(x="-0,6; -0,8", y="+")
    assert [move.to_data() for move in player.match.history.moves] == [
        {"x": [0.5, 0.1], "y": -1},
        {"x": [-0.6, -0.8], "y": 1},
    ]


def test_zooming_out_for_ever_stops_at_the_largest_number(player):
    player.start("plane", {"gamma": None}, "perceptron", [{"x": [1e15, 0], "y": 1}])
    player.press("Z", "Z")
    click(player, (-1.3e15, 0))
    assert player.match.history.moves[-1].x[0] == -1e15


def test_basis_vectors_meet_the_bound(player):
    board = player.start("plane", {"dimension": 20}, "perceptron").board
    player.click(board, board.figure.grid.wells[0].center())
    player.press(*["Return"] * 16)
    assert (player.game.score, player.game.bound, player.match.cursor) == (16, 16, 16)
    assert player.sentence.startswith("Not allowed")


def test_the_nets_panel_follows_the_survivors(player):
    panel = player.start("plane", {"gamma": 0.5}, "net-halving").screen.panel_cards[0].view
    assert len(panel.figure.chart.lit) == 37
    click(player, (0.8, 0))
    assert len(panel.figure.chart.lit) == len(player.game.learner.survivors) <= 37 / 2


def test_points_are_centred_and_cycled_from_the_sentence(player):
    moves = [{"x": [x, 5], "y": y} for x, y in ((3, -1), (8, 1), (2, -1), (9, 1))]
    player.start("plane", {"gamma": None}, "perceptron", moves)
    player.choose("points", "Centre")
    player.choose("points", "Cycle")
    assert player.match.position.of_rounds(lambda played: played.mistake).tolist() == [True, *[False] * 7]
    player.start("plane", {}, "perceptron")
    player.choose("points", "Shuffle")
    assert "no points yet" in player.sentence
