"""The Lessons menu: lessons, lectures and homework, and the guide that stands beside them."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from playground.files.game_file import save_game
from playground.games.play.match import Match
from playground.teaching.lecture import Lecture, parse_lecture
from playground.teaching.lessons import lessons
from playground.ui.app.file_dialogs import GAME_FILES, ask_to_save, remember
from playground.ui.app.header import Header
from playground.ui.app.menus import Menus
from playground.ui.app.window import Opened, Window
from playground.ui.drawing.canvas import menu_text
from playground.ui.features.keeping import show_from_file
from playground.ui.session.works import Document, Draft, Sitting
from playground.ui.teaching.beside import Beside
from playground.ui.teaching.course import Course
from playground.ui.teaching.note import edit_note
from playground.ui.widgets.pop_ups import menu_under, pop_up

if TYPE_CHECKING:
    from playground.ui.teaching.editor import LectureEditor
    from playground.ui.teaching.marks import MarksDialog

_INVITATIONS = 3


def install(window: Window, menus: Menus) -> None:
    teaching, menu = Teaching(window), menus["Lessons"]
    listed = menu.addMenu("Sixteen lessons")
    listed.aboutToShow.connect(partial(teaching.list_lessons, listed))
    onward = menus.add(menu, "Next stop", partial(teaching.go, 1), ["Ctrl+PgDown"])
    back = menus.add(menu, "Previous stop", partial(teaching.go, -1), ["Ctrl+PgUp"])
    leave = menus.add(menu, "Leave the task or lecture", teaching.leave)
    hand_in = menus.add(menu, "Hand in…", teaching.hand_in)
    menu.addSeparator()
    menus.add(menu, "Note on this round…", partial(edit_note, window), ["N"])
    menus.add(menu, "Add this position to the lecture…", lambda: teaching.editor.add_position(), ["Ctrl+K"])
    menus.add(menu, "Edit the lecture…", lambda: _raise(teaching.editor))
    menu.addSeparator()
    menus.add(menu, "Set this position as a task…", teaching.set_task)
    menus.add(menu, "Mark hand-ins…", lambda: _raise(teaching.marks))

    def enable() -> None:
        in_course, has_goal = teaching.course.lecture is not None, window.match.goal is not None
        for action, on in (
            (onward, in_course),
            (back, in_course),
            (leave, in_course or has_goal),
            (hand_in, has_goal),
        ):
            action.setEnabled(on)

    window.shown_changed.connect(enable)
    window.readers["lecture"] = teaching.open_lecture
    window.showers[Sitting] = teaching.course.begin
    window.showers[Draft] = teaching.edit_draft
    window.on_header(teaching.wire)


def _raise(dialog: QWidget) -> None:
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()


class Teaching(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self.course = Course(window)
        self.beside = Beside(window, self.course)
        self.beside.went.connect(self.go)
        self.beside.left.connect(self.leave)
        self.beside.handed_in.connect(self.hand_in)
        invited = str(window.settings.value("invited", 0))
        times = int(invited) if invited.isdecimal() else _INVITATIONS
        self._inviting = times < _INVITATIONS
        window.settings.setValue("invited", times + self._inviting)

    @cached_property
    def editor(self) -> "LectureEditor":
        from playground.ui.teaching.editor import LectureEditor

        return LectureEditor(self._window, self.course)

    @cached_property
    def marks(self) -> "MarksDialog":
        from playground.ui.teaching.marks import MarksDialog

        return MarksDialog(self._window)

    def wire(self, header: Header) -> None:
        header.lessons.on_click(self._press_lessons)
        self._dress_button()

    def _dress_button(self) -> None:
        button = self._window.header.lessons
        button.look = "primary" if self._inviting else "quiet"
        button.set_caption("Start lesson 1" if self._inviting else "Lessons")

    def _press_lessons(self) -> None:
        if self._inviting:
            self._begin(lessons()[0])
        else:
            menu = menu_under(self._window.header.lessons)
            self.list_lessons(menu)
            pop_up(menu, self._window.header.lessons)

    def list_lessons(self, menu: QMenu) -> None:
        menu.clear()
        progress = self.course.progress
        for lesson in lessons():
            menu.addAction(
                f"{menu_text(lesson.title)}\t{progress.tally(lesson)}", partial(self._begin, lesson)
            )

    def _begin(self, lesson: Lecture) -> None:
        """At its first stop that has no star yet."""
        self._inviting, progress = False, self.course.progress
        self._window.settings.setValue("invited", _INVITATIONS)
        self._dress_button()
        index = next((stop for stop in range(len(lesson.stops)) if not progress.at_stop(lesson, stop)), 0)
        self._window.try_to(
            "Opening the lesson",
            "The lesson was not opened",
            lambda: self.course.begin(self.course.sitting_of(lesson), index),
        )

    def open_lecture(self, path: Path, opened: Opened) -> None:
        lecture = parse_lecture(opened.data)
        # Stars are remembered by title, and two files without one must not share theirs.
        titled = lecture.model_copy(update={"title": lecture.title or path.stem})
        show_from_file(self._window, Sitting(titled, origin=opened.origin), path.name)
        remember(self._window, path)

    def edit_draft(self, draft: Draft) -> None:
        self.editor.take_up(draft)
        _raise(self.editor)

    def go(self, step: int) -> None:
        self._window.try_to("Opening the stop", "The stop was not opened", partial(self.course.go, step))

    def leave(self) -> None:
        """The same moves go on as a free game, and the task's file is left as it was."""
        self.course.end()
        controller = self._window.controller
        goal = controller.match.goal
        if goal or controller.document.sitting:
            with controller.attempt("Leaving"):
                free = controller.match.against(controller.match.setup)
                free.set_task(None)
                free.title = "" if goal else free.title
                controller.open(Document(free, stock=True))
        if goal:
            controller.refuse("this is now a free game; Alt+← goes back to the task")
        self._window.shown_changed.emit()

    def hand_in(self) -> None:
        from playground.ui.teaching.hand_in import HandInDialog

        self._window.tab.playback.stop()
        self._window.try_to(
            "Checking the goal", "It cannot be handed in", lambda: HandInDialog(self._window).open()
        )

    def set_task(self) -> None:
        from playground.ui.teaching.task_dialog import TaskDialog

        self._window.tab.playback.stop()
        TaskDialog(self._window, self._offer_task).open()

    def _offer_task(self, task: Match) -> None:
        """It is opened first: the teacher sees what students will, and a cancelled save loses nothing."""
        window = self._window

        def save(path: Path) -> None:
            save_game(task, path)
            remember(window, path)

        window.show_document(Document(task))
        ask_to_save(
            window,
            "Save the task",
            "task.json",
            GAME_FILES,
            lambda path: window.try_to(f"Saving {path.name}", "The task was not saved", partial(save, path)),
        )
