"""The lecture or lesson that is open, and the stop that it has reached. It knows no widget."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QObject, Signal

from playground.files.game_file import game_data
from playground.games.core.errors import Refusal
from playground.teaching.judging import Judge, Verdict
from playground.teaching.lecture import Lecture, Stop
from playground.teaching.lessons import lesson_origin, lessons
from playground.teaching.progress import Progress
from playground.ui.app.window import Window
from playground.ui.session.works import Document, Sitting


class Course(QObject):
    """Each stop keeps its document, so that going back finds it as it was left."""

    changed = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self.sitting: Sitting | None = None
        self._judge: Judge | None = None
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

    @property
    def progress(self) -> Progress:
        """Read afresh, since another window may have added to it."""
        return Progress(str(self._window.settings.value("progress", "")))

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
        if shown.sitting and (goal or not shown.sitting.has_ended):
            self.sitting = shown.sitting
            self._turn_to(self._documents.index(shown))
        elif goal:
            same_task = (index for index, own in enumerate(self._documents) if own.match.goal is goal)
            if (index := next(same_task, None)) is not None:
                self._seat(shown, index)
            elif self.sitting is None and shown.match.title.startswith("Lesson "):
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
        self.changed.emit()

    @property
    def stop(self) -> Stop | None:
        """The one that the game on show belongs to."""
        if self.sitting is None:
            return None
        own, shown = self._documents[self.index].match, self._window.match
        belongs = own.goal is shown.goal and (own.goal or own.setup.kind is shown.setup.kind)
        return self.sitting.lecture.stops[self.index] if belongs else None

    @property
    def next_lesson(self) -> Lecture | None:
        shipped = lessons() if self.lecture and self.lecture.title.startswith("Lesson ") else []
        return next((after for one, after in pairwise(shipped) if one is self.lecture), None)

    def can_go(self, step: int) -> bool:
        in_range = 0 <= self.index + step < len(self._documents)
        return self.lecture is not None and (in_range or (step > 0 and self.next_lesson is not None))

    def go(self, step: int) -> None:
        if 0 <= self.index + step < len(self._documents):
            self.go_to(self.index + step, from_its_end=step < 0)
        elif step > 0 and self.next_lesson:
            self.begin(self.sitting_of(self.next_lesson), 0)
        elif self.lecture:
            self._window.controller.refuse(f"this is the {'last' if step > 0 else 'first'} stop")

    def go_to(self, index: int, *, from_its_end: bool = False) -> None:
        self._turn_to(index)
        document = self._documents[index]
        match = document.match
        if match.goal is None:
            match.switch_to(match.main_end)
            if not from_its_end:
                match.seek(document.first_round)
        self._window.show_document(document)

    def _turn_to(self, index: int) -> None:
        if self.sitting and index != self.sitting.index:
            self.sitting.index = index
            self._window.autosave.keep(self.sitting)

    def verdict(self) -> Verdict | None:
        """On the game on show. Only the main line earns stars, which a lesson remembers."""
        match = self._window.match
        if match.goal is None:
            return None
        if self._judge is None or self._judge.match is not match:
            self._judge = Judge(match)
        verdict = self._judge.verdict()
        if match.fork_from_main() is not None:
            return replace(verdict, stars=0)
        return verdict

    def earn(self, part: int, stars: int) -> None:
        progress = self.progress
        if self.lecture and stars > progress.earned(self.lecture, self.index, part):
            progress.earn(self.lecture, self.index, part, stars)
            self._window.settings.setValue("progress", progress.saved())
            self._window.settings.sync()

    def show_solution(self) -> None:
        """As a side line, which earns no star, played back from the task's position."""
        stop, match, controller = self.stop, self._window.match, self._window.controller
        assert stop
        with controller.attempt("Playing the solution", edits=True):
            match.seek(match.given)
            for move in stop.solution_moves(match):
                match.play(move, aside=True)
            match.seek(match.given)
        self._window.tab.playback.toggle("replay")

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
