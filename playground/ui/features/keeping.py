"""What the user sees of the library: its list, unsaved work on a file, and an autosave that fails."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFileDialog

from playground.games.core.wording import count
from playground.ui.app.menus import Menus
from playground.ui.app.window import Window
from playground.ui.session.works import Work
from playground.ui.widgets.messages import Answers, ask, tell, trying


def install(window: Window, menus: Menus) -> None:
    window.autosave.failed.connect(
        lambda why: tell(window, "Your game could not be saved automatically", f"{why}\n\nUse File › Save.")
    )
    window.close_refused.connect(partial(_ask_before_quitting, window))


def show_library(window: Window) -> None:
    from playground.ui.app.library_dialog import LibraryDialog

    window.tab.playback.stop()
    LibraryDialog(window).open()


def show_from_file(window: Window, work: Work, name: str) -> None:
    """Show it as the file has it, and offer whatever was played on that file and not saved."""
    earlier = window.autosave.latest_from(work.origin.place) if work.origin.place else None
    if earlier and earlier.card.unsaved:
        work.stock = True
    elif earlier and earlier.card.digest == work.origin.digest:
        work.version = earlier.version
    window.showers[type(work)](work)
    if earlier and earlier.card.unsaved:
        from playground.ui.app.game_list import when

        has_changed = earlier.card.digest not in ("", work.origin.digest)
        text = (
            f"{earlier.card.state}; {when(earlier.time)}.{' The file has changed since.' * has_changed}\n\n"
            "Whichever you choose, that work stays in File › Your games."
        )
        answers = {"Continue my work": partial(window.open_entry, earlier), "Use the file as it is": None}
        ask(window, f"You have work on {name} that is not in the file", text, answers)


def _ask_before_quitting(window: Window) -> None:
    def give_up() -> None:
        window.autosave.give_up()
        window.close()

    lost = count(len(window.autosave.at_risk), "game")
    answers: Answers = {
        "Save in another folder…": partial(_ask_for_folder, window),
        "Quit without saving": give_up,
        "Cancel": None,
    }
    ask(window, f"Quitting now would lose your latest work on {lost}", window.autosave.fault, answers)


def _ask_for_folder(window: Window) -> None:
    def rescue(folder: str) -> None:
        with trying(window.body, "Saving", "Your work was not saved"):
            window.autosave.rescue(Path(folder))
        if not window.autosave.at_risk:
            window.close()

    dialog = QFileDialog(window, "Save your work in", str(Path.home()))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda folder: QTimer.singleShot(0, window, partial(rescue, folder)))
    dialog.open()
