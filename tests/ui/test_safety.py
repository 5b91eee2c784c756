"""Nothing is lost: autosave, a killed process, a full disk and an unexpected exception."""

import errno
import json
import os
import subprocess
import sys
import time

import pytest

from playground.files.game_file import game_data, load_game
from playground.ui import autosave
from playground.ui.crashes import CrashGuard

DUEL = "experts", {"experts": 2}, "ftl"


@pytest.fixture
def autosaving(new_player, tmp_path, monkeypatch):
    monkeypatch.setattr(autosave, "DELAY_MS", 1)

    def open_window():
        player = new_player()
        player.autosave = autosave.Autosave(player.window, tmp_path)
        return player

    return open_window


def test_games_come_back_with_their_files_and_the_tab_on_show(autosaving, tmp_path):
    player = autosaving().start("shatter")
    player.press("Space")
    player.wait_for(lambda: player.match.cursor)
    player.start(*DUEL).press("1", "Ctrl+S")
    player.name_file(tmp_path / "mine.json")
    player.wait_for((tmp_path / "mine.json").exists)
    player.press("2")
    games = {name: game_data(tab.controller.match) for name, tab in player.window.tabs.items()}
    player.window.close()

    later = autosaving()
    assert later.autosave.last_game == "experts"
    assert {name: game_data(later.start(name).match) for name in games} == games
    assert later.window.windowTitle().startswith("• mine.json")


def test_two_windows_keep_their_own_games(autosaving):
    players = [autosaving(), autosaving()]
    for player, key in zip(players, "12", strict=True):
        player.start(*DUEL)
        player.window.activateWindow()
        player.press(key)
        player.wait_for((player.autosave.folder / "experts.json").exists)
        player.autosave.save()
    saved = [load_game(player.autosave.folder / "experts.json").main_line()[0].losses for player in players]
    assert saved == [(1, 0), (0, 1)]


def test_a_killed_window_gives_up_its_game(autosaving, tmp_path):
    program = """
import sys
from pathlib import Path
from PySide6.QtCore import QSettings
from playground.ui.autosave import Autosave
from playground.ui.launch import application, build_window
app = application()
window = build_window(QSettings(sys.argv[1] + "/other.ini", QSettings.Format.IniFormat))
Autosave(window, Path(sys.argv[1]))
window.show_game("experts")
window.controller.play(window.match.setup.kind.parse_move({"losses": [1, 0, 0, 0, 0.5]}))
app.exec()
"""
    path = tmp_path / "autosave" / "window-1" / "experts.json"
    with subprocess.Popen([sys.executable, "-c", program, tmp_path]) as child:
        while child.poll() is None and not path.exists():
            time.sleep(0.05)
        child.kill()
    assert autosaving().start("experts").match.main_line()[0].losses == (1, 0, 0, 0, 0.5)


def test_an_autosave_that_cannot_be_read_is_kept_and_told(autosaving):
    player = autosaving()
    (player.autosave.folder / "experts.json").write_text(json.dumps({"version": 9}))
    player.start("experts")
    assert "version 9 is newer" in player.dialog.text()
    assert len(list(player.autosave.folder.glob("experts-*.json"))) == 1


def test_a_full_disk_is_told_once(autosaving, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full_disk)
    player = autosaving().start(*DUEL)
    player.wait_for(lambda: player.dialog)
    assert "no space" in player.dialog.text()
    player.press("Return", "1")
    player.autosave.save()
    assert (player.dialog, player.match.cursor) == (None, 1)


def test_an_unexpected_exception_is_logged_and_the_game_goes_on(player, tmp_path, monkeypatch):
    player.start(*DUEL).press("1")
    guard = CrashGuard(player.window, tmp_path)
    monkeypatch.setattr(sys, "excepthook", guard.handle)
    monkeypatch.setattr(player.match, "undo", lambda: 1 / 0)
    player.press("Ctrl+Z")
    assert "ZeroDivisionError" in player.dialog.text()
    assert "in undo" in guard.log_path.read_text(encoding="utf-8")
    player.press("Return", "2")
    assert player.match.cursor == 2
