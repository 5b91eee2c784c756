from math import log

import numpy as np
import pytest
from PySide6.QtCore import QPointF

from playground.games.experts.spread import SEEDS
from playground.learning.experts.hedge import potential

LN2 = {"name": "hedge", "eta": log(2)}


def played(player):
    return [move.losses for move in player.match.main_line()]


def along(rect, share):
    return QPointF(rect.left() + share * rect.width(), rect.center().y())


def test_digits_switch_enter_commits_and_the_losses_stay_set(player):
    player.start("experts").press("1", "4")
    assert "0.40" in player.board.footer.headline
    assert not played(player)
    player.press("Return", "4", "5", "Return")
    assert played(player) == [(1, 0, 0, 1, 0), (1, 0, 0, 0, 1)]
    assert "Hedge drew" in player.sentence


def test_with_two_experts_one_key_or_click_plays(player):
    player.start("experts", {"experts": 2}, LN2).press("1")
    player.click(player.board, player.board.table.hit_button(0).center())
    assert player.board.p == pytest.approx([1 / 5, 4 / 5])


def test_the_mouse_alone_sets_whole_and_fractional_losses(player):
    board = player.start("experts", {"experts": 3}, "ftl").board
    player.click(board, along(board.table.loss_switch(0), 0.8))
    switch = board.table.loss_switch(2)
    player.drag(board, along(switch, 0.9), along(switch, 0.5), along(switch, 0.25))
    player.click(board.footer.commit)
    assert played(player) == [(1, 0, 0.25)]


def test_arrows_set_fractions_and_stop_at_the_ends(player):
    player.start("experts", {"experts": 2}, "ftl").press("Left", "Down", "Right", "Right", "Right", "Return")
    assert played(player) == [(0, 0.3)]


def test_a_typed_loss_out_of_range_is_refused_and_can_break_the_promise(player):
    player.start("experts", {"experts": 3}, LN2).press("X")
    player.fill(**{"0": "lots"})
    assert "A: a loss is a number" in player.dialog.complaint.text()
    player.fill(**{"0": "1/4", "1": "3"})
    player.press("Return")
    assert "loss of B is 3" in player.sentence
    assert not played(player)
    player.press("Shift+Return")
    assert (played(player), player.game.broken_at) == ([(0.25, 3, 0)], 1)


def test_the_draw_shows_before_the_commit_only_when_peeking(player):
    assert player.start("experts").board.peeked is None
    player.choose("experts", "Peek")
    drawn = player.board.peeked
    player.press(str(drawn + 1), "Return")
    assert player.game.last_round.drawn == drawn
    assert player.game.score == 1


def test_a_crowd_is_hit_by_range_rule_or_typed_places(player):
    board = player.start("experts", {"experts": 1000, "horizon": 50}, "hedge").board
    player.drag(board, along(board.curve, 0), along(board.curve, 0.3))
    player.press("Return")
    hit = int(sum(played(player)[0]))
    assert played(player)[0] == (1,) * hit + (0,) * (1000 - hit)
    assert hit == pytest.approx(300, abs=3)
    assert board.experts == list(range(hit, hit + len(board.experts)))

    player.press("M")
    player.pick("Hit all but the leader")
    assert np.flatnonzero(board.losses == 0).tolist() == [hit]

    player.press("X")
    player.fill(first=2, last=1001)
    assert "1 to 1,000" in player.dialog.complaint.text()
    player.fill(first=2, last=3, loss=0.5)
    assert np.flatnonzero(board.losses == 0.5).tolist() == [hit + 1, hit + 2]


def test_the_sentence_reaches_every_learner_without_a_refusal(player):
    player.start("experts").choose("learner", "Minimax")
    assert (player.game.title, player.game.rules.experts) == ("Minimax", 2)
    player.choose("horizon", "No horizon")
    assert (player.game.title, player.game.horizon) == ("Doubling", None)
    player.choose("learner", "Hedge, η tuned")
    player.choose("experts", "Name them")
    player.fill(names="x<3, <b>, sun")
    player.press("1", "Return")
    player.choose("learner", "FTL")
    assert player.sentence.count("FTL followed x<3") == 1


def test_the_panels_plot_the_weights_and_the_potential(player):
    losses = np.random.default_rng(0).random((6, 3))
    player.start("experts", {"experts": 3}, LN2, [{"losses": row} for row in losses.tolist()])
    bands = player.show_panel("Weights").bands
    assert bands[2].getData()[1][-1] == pytest.approx(player.board.p[2])
    panel = player.show_panel("The potential")
    floor, phi, ceiling = (curve.getData()[1] for curve in (panel.floor, panel.potential, panel.ceiling))
    assert phi[1:] == pytest.approx([potential(log(2), totals) for totals in losses.cumsum(axis=0)])
    assert (floor < phi).all()
    assert (phi <= ceiling + 1e-12).all()


def test_many_seeds_counts_the_games_that_end_above_the_bound(player):
    panel = player.start("experts", {"experts": 2, "horizon": 6}, "minimax").show_panel("Many seeds")
    player.click(panel.rule_button)
    player.pick("Hit the leader")
    player.wait_for(lambda: panel.spread.done)
    above = sum(game[-1] > player.game.bound for game in panel.spread.games)
    assert 0 < above < SEEDS
    assert panel.verdict.toPlainText().startswith(f"{above} of {SEEDS}")


@pytest.mark.parametrize(("experts", "eta"), [(1, None), (2, 1e-100), (11, 1e15)])
def test_every_panel_draws_at_extreme_settings(player, experts, eta):
    moves = [{"losses": [loss] + [0] * (experts - 1), "break": True} for loss in (1, 1e15, -1e15, -1e15)]
    player.start("experts", {"experts": experts, "horizon": 4}, {"name": "hedge", "eta": eta}, moves)
    for kind in player.screen.panel_cards[0].offered:
        panel = player.show_panel(kind.title)
        for key in ("Home", "End"):
            player.press(key)
            assert np.isfinite(panel.plot.viewRange()).all()
