from playground.files.assets import ASSETS

SOURCE = (ASSETS / "learners" / "fixed_share.py").read_text(encoding="utf-8")


def load(player, path, entry="Play against it"):
    player.menu("Game", "My learner", entry)
    player.name_file(path)


def test_from_an_empty_file_to_a_lost_game(player, tmp_path):
    path = tmp_path / "mine.py"
    path.write_text("")
    player.start("experts", {"experts": 2}, "ftl").press("1")
    load(player, path)
    player.wait_for(lambda: hasattr(player.dialog, "text"))
    assert "needs a class" in player.dialog.text()

    path.write_text(SOURCE + "        assert losses[1] < 1, '<b>ouch'\n", encoding="utf-8")
    player.press("Return", "F6", "1")
    assert (player.match.setup.learner.title, player.match.cursor) == ("FixedShare", 2)
    player.press("2")
    assert "mine.py, line 19: AssertionError: <b>ouch" in player.sentence
    assert player.match.cursor == 2

    path.write_text(SOURCE, encoding="utf-8")
    player.press("F6", "Space")
    player.wait_for(lambda: player.match.cursor == 3)
    assert player.game.score > 0


def test_as_a_rival_it_is_replaced_on_reload(player):
    player.start("plane").press("Space")
    player.wait_for(lambda: player.match.cursor)
    load(player, ASSETS / "learners" / "passive_aggressive.py", "Add it as a rival")
    player.wait_for(lambda: player.match.rivals)
    player.press("F6")
    [rival] = player.match.rivals
    assert (rival.setup.learner.title, len(rival.history)) == ("PassiveAggressive", 1)
