from playground.ui.panels.score import ScoreView
from tests.ui.boards.test_svm_tasks import opened


def test_the_screen_says_what_the_goal_allows_and_shows_what_it_measures(player):
    opened(player, "who-holds-the-line", "widen")
    assert player.sentence.startswith("Only dragging counts")
    assert player.screen.findChild(ScoreView).accessibleName().startswith("Margin: 0.")
