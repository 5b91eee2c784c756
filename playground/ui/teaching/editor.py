"""Putting a lecture's stops in order."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QListWidget, QVBoxLayout

from playground.files import document
from playground.files.disk import read_bytes
from playground.games.core.errors import within
from playground.games.core.schema import validate
from playground.games.core.wording import count, shortened
from playground.games.registry import TITLES
from playground.teaching.lecture import STOPS, Lecture, OpenLecture, Stop, parse_lecture, save_lecture
from playground.ui.app.autosave import DRAFT
from playground.ui.app.file_dialogs import ask_to_open, ask_to_save, remember
from playground.ui.app.window import Window
from playground.ui.session.works import Draft, Sitting
from playground.ui.teaching.course import Course
from playground.ui.widgets.choices import Field
from playground.ui.widgets.controls import plain_label, push_button
from playground.ui.widgets.forms import FormDialog
from playground.ui.widgets.progress_dialog import patiently

_LECTURE_FILES = "Lectures (*.json);;All files (*)"


class LectureEditor(QDialog):
    """It stays open beside the games, and every draft is kept in the library."""

    def __init__(self, window: Window, course: Course) -> None:
        super().__init__(window)
        self._window, self._course = window, course
        self._draft: Draft | None = None
        self._name = "lecture.json"
        self._undone: list[tuple[str, list[Stop], Draft | None]] = []
        self.stops: list[Stop] = []
        self.setWindowTitle("Lecture")
        self.resize(720, 480)
        self.title = QLineEdit()
        self.title.setPlaceholderText("The lecture's title")
        self.title.setAccessibleName("Title")
        self.title.textEdited.connect(lambda _: self._keep_draft())
        self.listing = QListWidget()
        self.listing.setAccessibleName("Stops")
        self.listing.setSpacing(2)
        self.listing.setWordWrap(True)
        self.listing.currentRowChanged.connect(self._enable)
        self.listing.itemDoubleClicked.connect(self._reword)
        self.status = plain_label()
        actions: dict[str, Callable[[], object]] = {
            "&Add this position…": self.add_position,
            "&Question…": self._reword,
            "Move &up": partial(self._move, -1),
            "Move &down": partial(self._move, 1),
            "&Remove": lambda: self._change(
                [stop for row, stop in enumerate(self.stops) if row != self._row]
            ),
            "Und&o": self._undo,
            "&New": lambda: self._change([], title="", afresh=True),
            "Op&en…": partial(ask_to_open, window, "Edit a lecture", _LECTURE_FILES, self._open),
            "&Save…": lambda: ask_to_save(window, "Save the lecture", self._name, _LECTURE_FILES, self._save),
            "&Play": self._play,
            "&Close": self.close,
        }
        self.buttons = {text.replace("&", ""): push_button(text, action) for text, action in actions.items()}
        self._lay_out()
        self._refresh(0)
        window.try_to("Opening your draft", "Your draft was not opened", self._resume)

    def _resume(self) -> None:
        if draft := self._window.autosave.last_draft():
            self.take_up(draft)
            self._undone.clear()
            self._enable()

    def take_up(self, draft: Draft) -> None:
        if draft is not self._draft:
            self._undone.append((self.title.text(), self.stops, self._draft))
            self._become(draft.lecture.title, list(draft.lecture.stops), draft, 0)

    def _lay_out(self) -> None:
        left, right, both = QVBoxLayout(), QVBoxLayout(), QHBoxLayout(self)
        for widget in (self.title, self.listing, self.status):
            left.addWidget(widget)
        for text, button in self.buttons.items():
            right.addWidget(button)
            if text == "Undo":
                right.addStretch(1)
        both.addLayout(left, 1)
        both.addLayout(right)

    @property
    def _row(self) -> int:
        return self.listing.currentRow()

    def _lecture(self) -> Lecture:
        return validate(Lecture, {"title": self.title.text().strip(), "stops": self.stops})

    def add_position(self) -> None:
        window, match = self._window, self._window.match

        def add(values: dict[str, Any]) -> None:
            STOPS.check(len(self.stops) + 1, "one more")
            with patiently(self, "Adding the stop"):
                stop = Stop.at(match, values["question"].strip(), values["start"] or 0)
            self._change([*self.stops, stop], len(self.stops))
            window.controller.refuse(
                f"stop {len(self.stops)} is added; to play or save the lecture, choose Lessons › Edit it"
            )

        fields = [Field("question", "Question", ""), Field("start", "Start after round", match.cursor, "0")]
        explanation = "PageDown plays the rest of this line from there. Type 0 to show the whole game."
        FormDialog(
            self if self.isVisible() else window, window.theme, "Add a stop", fields, add, explanation
        ).open()

    def _reword(self) -> None:
        row, stop = self._row, self.stops[self._row]

        def change(values: dict[str, Any]) -> None:
            changed = validate(Stop, {**stop.to_data(), **values})
            changed.check_start(len(stop.game.get("moves", ())))
            self._change([*self.stops[:row], changed, *self.stops[row + 1 :]], row)

        fields = [
            Field("question", "Question", stop.question),
            Field("start", "Start after round", stop.start, "0"),
        ]
        FormDialog(self, self._window.theme, f"Stop {row + 1}", fields, change).open()

    def _move(self, step: int) -> None:
        stops = list(self.stops)
        stops.insert(self._row + step, stops.pop(self._row))
        self._change(stops, self._row + step)

    def _change(
        self, stops: list[Stop], row: int | None = None, title: str | None = None, *, afresh: bool = False
    ) -> None:
        """`afresh` begins another draft, and leaves this one in the library."""
        self._undone.append((self.title.text(), self.stops, self._draft))
        self._become(
            self.title.text() if title is None else title,
            stops,
            None if afresh or not stops else self._draft,
            self._row if row is None else row,
        )

    def _undo(self) -> None:
        self._become(*self._undone.pop(), self._row)

    def _become(self, title: str, stops: list[Stop], draft: Draft | None, row: int) -> None:
        self.stops, self._draft = stops, draft
        self.title.setText(title)
        self._refresh(row)
        self._keep_draft()

    def _keep_draft(self) -> None:
        autosave = self._window.autosave
        if self.stops:
            self._draft = self._draft or Draft(self._lecture())
            self._draft.lecture, self._draft.stock = self._lecture(), False
            autosave.keep(self._draft)
        else:
            autosave.save()
            autosave.forget(DRAFT)

    def _refresh(self, row: int) -> None:
        self.listing.clear()
        for number, stop in enumerate(self.stops, start=1):
            rounds = count(len(stop.game.get("moves", ())) - (stop.start or 0), "round")
            self.listing.addItem(
                f"{number}. {shortened(stop.question, 70) or '(no question)'}\n"
                f"     {TITLES[stop.game['game']]}, {rounds} to play"
            )
        self.listing.setCurrentRow(max(0, min(row, len(self.stops) - 1)))
        self.status.setText(
            "" if self.stops else "Play any game to where a stop should begin, and add that position."
        )
        self._enable()

    def _enable(self) -> None:
        row, some = self._row, bool(self.stops)
        enabled = {
            "Move up": row > 0,
            "Move down": 0 <= row < len(self.stops) - 1,
            "Undo": bool(self._undone),
        }
        for text, on in (
            enabled | dict.fromkeys(("Question…", "Remove", "New", "Save…", "Play"), some)
        ).items():
            self.buttons[text].setEnabled(on)

    def _open(self, path: Path) -> None:
        def load() -> None:
            with within(path):
                lecture = OpenLecture.of(parse_lecture(document.decode(read_bytes(path)))).lecture
            self._name = path.name
            self._change(list(lecture.stops), 0, lecture.title, afresh=True)

        self._window.try_to(f"Opening {path.name}", "The lecture was not opened", load)

    def _save(self, path: Path) -> None:
        def save() -> None:
            save_lecture(self._lecture(), path)
            remember(self._window, path)
            self._name = path.name
            self.status.setText(f"Saved {path.name}. Opening it plays it.")

        self._window.try_to(f"Saving {path.name}", "The lecture was not saved", save)

    def _play(self) -> None:
        self.hide()
        self._window.try_to(
            "Opening the lecture",
            "The lecture was not opened",
            lambda: self._course.begin(Sitting(self._lecture(), stock=True)),
        )
