"""The lecture or lesson that is open, and the stop that it has reached. It knows no widget."""

from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QObject, Signal

from playground.games.match import Match
from playground.teaching.judging import Judge, Verdict
from playground.teaching.lecture import Lecture, OpenLecture, Stop
from playground.teaching.lessons import Progress, lessons
from playground.ui.controller import Document
from playground.ui.window import Window


class Course(QObject):
    """Each stop keeps its document, so that going back finds it as it was left."""

    changed = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self.lecture: Lecture | None = None
        self.index = 0
        self._documents: list[Document] = []
        self._judge: Judge | None = None
        window.document_opened.connect(self._note_opened)
        window.stepped_off.connect(self._step_off)

    @property
    def progress(self) -> Progress:
        """Read afresh, since another window may have added to it."""
        return Progress(str(self._window.settings.value("progress", "")))

    def begin(self, lecture: Lecture, index: int = 0) -> None:
        self._take(OpenLecture.of(lecture))
        self.go_to(index)

    def _take(self, opened: OpenLecture) -> None:
        self.lecture = opened.lecture
        self._documents = [Document(match, first_round=match.cursor) for match in opened.matches]

    def resume(self, match: Match) -> None:
        """Take up the lesson that a match brought back by the autosave is from."""
        if self.lecture is None and match.goal and match.title.startswith("Lesson "):
            for lesson in lessons():
                for index, stop in enumerate(lesson.stops):
                    if (stop.game.get("title"), stop.game.get("goal")) == (match.title, match.goal.to_data()):
                        self._take(OpenLecture.of(lesson))
                        self.index, self._documents[index] = index, self._window.controller.document

    def end(self) -> None:
        self.lecture, self._documents = None, []
        self.changed.emit()

    @property
    def stop(self) -> Stop | None:
        """The one that the game on show belongs to."""
        if self.lecture is None:
            return None
        shown = self._window.match
        for index in (self.index, *range(len(self._documents))):
            own = self._documents[index].match
            if own.goal is shown.goal and (
                own.goal or (index == self.index and own.setup.kind is shown.setup.kind)
            ):
                self.index = index
                return self.lecture.stops[index]
        return None

    @property
    def next_lesson(self) -> Lecture | None:
        shipped = lessons() if self.lecture and self.lecture.title.startswith("Lesson ") else []
        return next((after for one, after in pairwise(shipped) if one is self.lecture), None)

    def can_go(self, step: int) -> bool:
        in_range = 0 <= self.index + step < len(self._documents)
        return self.lecture is not None and (in_range or (step > 0 and self.next_lesson is not None))

    def go(self, step: int) -> None:
        if self.lecture and self.stop and self._window.match.goal:
            self._documents[self.index] = self._window.controller.document
        if 0 <= self.index + step < len(self._documents):
            self.go_to(self.index + step, from_its_end=step < 0)
        elif step > 0 and self.next_lesson:
            self.begin(self.next_lesson)
        elif self.lecture:
            self._window.controller.refuse(f"this is the {'last' if step > 0 else 'first'} stop")

    def go_to(self, index: int, *, from_its_end: bool = False) -> None:
        self.index, document = index, self._documents[index]
        match = document.match
        if match.goal is None:
            match.switch_to(match.main_end)
            if not from_its_end:
                match.seek(document.first_round)
        self._window.show_document(document)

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
        if self.stop:
            self.earn(0, verdict.stars)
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
        if self.lecture and not any(document is own for own in self._documents):
            self.end()

    def _step_off(self, forward: bool) -> None:
        if self.lecture and (
            self._window.preferences.presenting or (self.stop and not self._window.match.goal)
        ):
            self._window.try_to(
                "Opening the stop", "The stop was not opened", lambda: self.go(1 if forward else -1)
            )
