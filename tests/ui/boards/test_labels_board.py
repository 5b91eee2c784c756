from PySide6.QtCore import QPointF

THRESHOLDS = {"class": {"name": "thresholds", "size": 15}}


def column(board, x):
    return QPointF(board.columns.centre(x), board.stage.center().y())


def test_the_mouse_alone_forces_four_mistakes(player):
    board = player.start("labels").board
    for x in (8, 12, 14):
        player.click(board, column(board, x))
        assert board.buttons[-1].effect.startswith("mistake")
        player.click(board.buttons[-1])
    player.double_click(board, column(board, 15))
    assert (player.game.score, player.game.survivors) == (4, 1)


def test_the_keyboard_alone_does_too(player):
    player.start("labels")
    for steps in (8, 4, 2, 1):
        player.press(*["Right"] * steps, "Down")
    assert player.game.score == 4


def test_soa_shows_a_tree_as_deep_as_the_dimension(player):
    player.start("labels", {"class": {"name": "intervals", "size": 11}}, "soa")
    assert player.show_panel("A shattered tree").note == "depth 5"


def test_the_class_editor_plays_the_table_that_was_clicked(player):
    player.start("labels", {"class": {"name": "table", "rows": ["+-", "--"]}}, "halving")
    player.choose("class", "Your own table")
    editor = player.dialog
    player.click(editor.tools["Add row"])
    player.click(editor.grid, editor.grid.centre(2, 1))
    assert "3 different hypotheses" in editor.facts.text()
    player.click(editor.ok)
    assert player.match.setup.rules.chosen_class.rows == ("+-", "--", "-+")


def test_a_chosen_hypothesis_gets_its_flip_set(player):
    rules = {"class": {"name": "thresholds", "size": 3}, "agnostic": True, "horizon": 5}
    player.start("labels", rules, "flip-sets", [{"x": x, "y": -1} for x in (2, 2, 1, 3)])
    player.press("M", "M", "M", "M")
    assert player.screen.panel_cards[0].panel.facts[-1] == ("T for always −", "{1,4}")


def test_the_number_line_zooms_as_deep_as_the_game_goes(player):
    board = player.start("labels", {"class": {"name": "real-thresholds"}}, "midpoint").board
    for _ in range(8):
        player.double_click(board, board.place((player.game.lo + 2 * player.game.hi) / 3))
    assert player.game.score == 8
    assert board.span < 0.1


def test_the_largest_class_can_be_played(player):
    player.start("labels", {"class": {"name": "all-functions", "size": 16}}, "halving")
    player.press("Right", "Return")
    assert (player.game.score, player.game.survivors) == (1, 32_768)
