"""The lecture or lesson that is open, and the stop that it has reached. It knows no widget."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from playground.files.game_file import game_data
from playground.games.core.errors import Refusal
from playground.teaching.lecture import Lecture, Stop
from playground.teaching.lessons import lesson_origin, lessons
from playground.ui.app.window import Window
from playground.ui.session.script import Script
from playground.ui.session.stepping import turn_to_last_page
from playground.ui.session.works import Document, Sitting
from playground.ui.teaching.record import Record


class Course(QObject):
    """Each stop keeps its document, so that going back finds it as it was left."""

    finished = Signal()
    """A step was asked for past a lesson's last part."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self.sitting: Sitting | None = None
        self.record = Record(window.settings)
        window.document_opened.connect(self._note_opened)
        window.stepped_off.connect(self._step_off)

    @property
    def lecture(self) -> Lecture | None:
        return self.sitting.lecture if self.sitting else None

    @property
    def index(self) -> int:
        return self.sitting.index if self.sitting else 0

    @property
    def _documents(self) -> list[Document]:
        return self.sitting.documents if self.sitting else []

    def begin(self, sitting: Sitting, index: int | None = None) -> None:
        """By default, at the stop where it was left."""
        if self.sitting:
            self.sitting.has_ended = True
        self.sitting, sitting.has_ended = sitting, False
        self.go_to(sitting.index if index is None else index)

    def sitting_of(self, lesson: Lecture) -> Sitting:
        """With the moves that were played in it before."""
        origin, autosave = lesson_origin(lesson), self._window.autosave
        earlier = autosave.latest_from(origin.place)
        if earlier and earlier.card.digest == origin.digest:
            # One that is damaged stays in the library, which says what is wrong with it.
            with suppress(Refusal):
                if isinstance(kept := autosave.load(earlier), Sitting):
                    return kept
        return Sitting(lesson, origin=origin)

    def follow(self, shown: Document) -> None:
        """Take up the lecture that the game on show is a stop of, or another try at a stop of."""
        goal = shown.match.goal
        if shown.sitting and (shown.sitting.lecture.is_lesson or not shown.sitting.has_ended):
            self.sitting = shown.sitting
            self._turn_to(self._documents.index(shown))
        elif goal:
            same_task = (index for index, own in enumerate(self._documents) if own.match.goal is goal)
            if (index := next(same_task, None)) is not None:
                self._seat(shown, index)
            elif self.sitting is None and ": " in shown.match.title:
                self._find_lesson(shown, (shown.match.title, goal.to_data()))

    def _find_lesson(self, shown: Document, task: object) -> None:
        for lesson in lessons():
            for index, stop in enumerate(lesson.stops):
                if (stop.game.get("title"), stop.game.get("goal")) == task:
                    self.sitting = self.sitting_of(lesson)
                    self._seat(shown, index)

    def _seat(self, shown: Document, index: int) -> None:
        """The try that it replaces is kept as a game of its own."""
        sitting, autosave = self.sitting, self._window.autosave
        assert sitting
        old, sitting.documents[index], sitting.index = sitting.documents[index], shown, index
        old.sitting, shown.sitting = None, sitting
        sitting.modified, sitting.stock = True, False
        if not old.stock and game_data(old.match) != game_data(shown.match):
            autosave.keep(old)
        autosave.keep(sitting)
        autosave.note_in_tab(shown)

    def end(self) -> None:
        if self.sitting:
            self.sitting.has_ended = True
        self.sitting = None

    @property
    def stop(self) -> Stop | None:
        """The one that the game on show belongs to."""
        if self.sitting is None:
            return None
        stop = self.sitting.lecture.stops[self.index]
        own, shown = self._documents[self.index].match, self._window.match
        belongs = own.goal is shown.goal and (own.goal or own.setup.kind is shown.setup.kind)
        return stop if (belongs if stop.game else own is shown) else None

    @property
    def is_at_last_stop(self) -> bool:
        return self.index == len(self._documents) - 1

    def can_go(self, step: int) -> bool:
        return 0 <= self.index + step < len(self._documents)

    def go(self, step: int) -> None:
        if self.can_go(step):
            self.go_to(self.index + step, from_its_end=step < 0)
        elif step > 0 and self.lecture and self.lecture.is_lesson and not self._window.preferences.presenting:
            self.finished.emit()
        elif self.lecture:
            self._window.controller.refuse(f"this is the {'last' if step > 0 else 'first'} stop")

    def go_to(self, index: int, *, from_its_end: bool = False) -> None:
        self._turn_to(index)
        document = self._documents[index]
        match = document.match
        is_presented, document.revealed = self._window.preferences.presenting, {}
        if match.goal is None or is_presented:
            match.switch_to(match.main_end)
            if not from_its_end:
                match.seek(document.first_round)
        if is_presented and from_its_end and self.lecture:
            script = Script(document, self.lecture.stops[index])
            # A solution that was skipped is not shown by going back to it.
            if script.end is not None:
                script.reveal_all()
        self._window.show_document(document)
        if from_its_end:
            turn_to_last_page(self._window.controller)

    def _turn_to(self, index: int) -> None:
        if self.sitting and index != self.sitting.index:
            self.sitting.index = index
            self._window.autosave.keep(self.sitting)

    def _note_opened(self, document: Document) -> None:
        if self.sitting and document.sitting is not self.sitting:
            self.end()

    def _step_off(self, forward: bool) -> None:
        if self.lecture and (
            self._window.preferences.presenting or (self.stop and not self._window.match.goal)
        ):
            self._window.try_to(
                "Opening the stop", "The stop was not opened", lambda: self.go(1 if forward else -1)
            )
