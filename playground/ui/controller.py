"""One tab's match, and everything that the player can do to it. It knows no widget."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from playground.games.adversary import random_moves
from playground.games.analysis import Analysis
from playground.games.errors import IllegalMove, Refusal
from playground.games.game import Game, Move
from playground.games.history import Position
from playground.games.kind import Outlook
from playground.games.match import Match
from playground.games.setup import Setup, new_seed
from playground.games.story import Step
from playground.learning.effort import Cancelled
from playground.ui.choices import Change
from playground.ui.engine import Engine
from playground.ui.patience import busy
from playground.ui.scene import Refused, Scene, Upcoming

_MATCHES_KEPT = 30


@dataclass
class Preferences:
    """Shared by all tabs."""

    grid: bool = False
    whole_proof: bool = False
    animate: bool = True
    presenting: bool = False
    adversary: str = "best"
    speed: float = 1.0


@dataclass
class Document:
    match: Match
    path: Path | None = None
    modified: bool = False
    analysis: Analysis = field(init=False)

    def __post_init__(self) -> None:
        self.analysis = Analysis(self.match)


class Controller(QObject):
    changed = Signal()
    """There is something new to show."""
    edited = Signal()
    """There is something new to save."""

    def __init__(
        self,
        document: Document,
        preferences: Preferences,
        engine: Engine,
        patiently: Callable[[str], AbstractContextManager[None]],
    ) -> None:
        super().__init__()
        self.document, self.preferences, self._engine, self._patiently = (
            document,
            preferences,
            engine,
            patiently,
        )
        self._earlier: list[Document] = []
        self._later: list[Document] = []
        self._forget_gesture()

    @property
    def match(self) -> Match:
        return self.document.match

    @property
    def outlook(self) -> Outlook | None:
        return self.document.analysis.at(self.match.cursor)

    @property
    def shows_par(self) -> bool:
        return self.hinting or not self.preferences.presenting

    @property
    def computer_is_done(self) -> bool:
        no_plan = self.preferences.adversary == "best" and self.outlook is not None and not self.outlook.plan
        return no_plan or not self.match.position.game.rounds_left

    def scene(self) -> Scene:
        match, outlook, move = self.match, self.outlook, self.match.next_move
        return Scene(
            match.setup,
            Position(self._draft, match.history) if self._draft else match.position,
            match.rivals,
            outlook=outlook if self.shows_par else None,
            refused=self.refused,
            hint=outlook.plan[0] if self.hinting and outlook and outlook.plan else None,
            upcoming=Upcoming(move, self.step) if move and self.step else None,
            guessing=self.preferences.presenting and move is not None and (self.step or 0) < Step.PREDICTION,
            selection=self._selection,
            draft=self._draft is not None,
            grid=self.preferences.grid,
            animate=self.preferences.animate,
        )

    def play(self, move: Move) -> None:
        # In front of a class, a move from the room must not replace the script.
        aside = self.preferences.presenting and self.match.node != self.match.main_end
        with self.attempt("Playing the move", edits=True, move=move):
            self.match.play(move, aside=aside)
            self._later.clear()

    def break_promise(self) -> None:
        if self.refused and self.refused.move and self.refused.breakable:
            self.play(self.refused.move.breaking())

    def undo(self) -> None:
        with self.attempt("Going back", edits=True):
            if self.match.cursor:
                self.match.undo()
            elif self._earlier:
                self._later.append(self.document)
                self.document = self._earlier.pop()

    def redo(self) -> None:
        with self.attempt("Going on", edits=True):
            if self._later and self.match.node == self.match.main_end:
                self._earlier.append(self.document)
                self.document = self._later.pop()
            else:
                self.match.redo()

    def seek(self, t: int) -> None:
        with self.attempt("Going to that round"):
            self.match.seek(t)

    def switch_to(self, node: int) -> None:
        with self.attempt("Playing that line"):
            self.match.switch_to(node)

    def make_main_line(self) -> None:
        with self.attempt("Keeping this line", edits=True):
            self.match.main_end = self.match.path[-1]

    def step_forward(self) -> bool:
        """A round; when presenting, part of one, or from a side line back to the script. False at the end."""
        match = self.match
        if self.preferences.presenting and (fork := match.fork_from_main()) is not None:
            self.switch_to(fork)
        elif match.next_move is None or (self.preferences.presenting and match.node == match.main_end):
            return False
        elif later := [step for step in self._steps() if step > (self.step or 0)]:
            self._show_step(min(later))
        else:
            self.seek(match.cursor + 1)
        return True

    def step_back(self) -> bool:
        if self.step:
            self._show_step(max((step for step in self._steps() if step < self.step), default=None))
        elif self.match.cursor:
            self.seek(self.match.cursor - 1)
            self._show_step(max(self._steps(), default=None))
        else:
            return False
        return True

    def apply(self, change: Change) -> None:
        """Raises a refusal rather than showing it, for the form that asked."""
        with self._patiently("Changing the setup"):
            match, kind = self.match, self.match.setup.kind
            if change.move is not None:
                match.play(kind.parse_move(change.move))
            else:
                setup = match.setup.changed(change.rules, change.learner)
                if change.moves is None and setup.rules.model_dump() == match.setup.rules.model_dump():
                    self.document = Document(match.against(setup), self.document.path)
                else:
                    fresh = Match(_reseeded(setup), [kind.parse_move(move) for move in change.moves or ()])
                    fresh.title = change.title
                    fresh.adopt_rivals(match)
                    self._push(Document(fresh))
        self._forget_gesture()
        self._note_edit()
        self.changed.emit()

    def restart(self) -> None:
        with self.attempt("Starting again", edits=True):
            fresh = self.match.restarted(_reseeded(self.match.setup))
            self._push(Document(fresh))

    def open(self, document: Document) -> None:
        self._push(document)
        self._forget_gesture()
        self.edited.emit()
        self.changed.emit()

    def draft(self, game: Game[Any, Any] | None) -> None:
        self._draft = game
        self.changed.emit()

    def select(self, selection: object) -> None:
        self._selection = selection
        self.changed.emit()

    def refuse(self, reason: str) -> None:
        self.refused = Refused(None, reason)
        self.changed.emit()

    def toggle_hint(self) -> None:
        self.hinting, self.refused = not self.hinting, None
        self.changed.emit()

    def computer_move(self) -> None:
        """Play as soon as the search has answered."""
        if self.preferences.adversary == "random":
            self._play_first(tuple(random_moves(self.match.setup.kind, self.match.position)))
        elif self.outlook:
            self._play_first(self.outlook.plan)
        else:
            self.waiting_to_move = True
            self.changed.emit()

    def search(self) -> None:
        """Have the engine look at whatever is most wanted. Call it only for the tab on show."""
        match, analysis = self.match, self.document.analysis
        if match.setup.kind.has_par:
            t = analysis.next_unknown()
        else:
            t = match.cursor if (self.hinting or self.waiting_to_move) and not self.outlook else None
        question = None if t is None else (analysis, match.path[t])
        if t is not None and (question != self._asked or not self._engine.thinking):
            self._asked = question
            self._engine.ask(
                match.setup, match.history.moves, t, partial(self._learn, analysis, match.path[t])
            )

    @contextmanager
    def attempt(self, doing: str, *, edits: bool = False, move: Move | None = None) -> Iterator[None]:
        """Change the match, or say why not."""
        try:
            with self._patiently(doing):
                yield
        except IllegalMove as illegal:
            self._turn_down(Refused(move, str(illegal), illegal.conflicts, illegal.breakable))
        except Refusal as refusal:
            self._turn_down(Refused(None, str(refusal)))
        except Cancelled:
            self._turn_down(Refused(None, "cancelled; nothing was changed"))
        else:
            self._forget_gesture()
            if edits:
                self._note_edit()
        self.changed.emit()

    def _turn_down(self, refused: Refused) -> None:
        self.refused, self._draft, self.waiting_to_move = refused, None, False

    def _play_first(self, moves: tuple[Move, ...]) -> None:
        self.waiting_to_move = False
        if moves and self.match.position.game.rounds_left:
            self.play(moves[0])
        else:
            self.refuse("the computer finds nothing more to force")

    def _learn(self, analysis: Analysis, node: int, outlook: Outlook) -> None:
        if busy():
            QTimer.singleShot(50, self, partial(self._learn, analysis, node, outlook))
            return
        analysis.learn(node, outlook)
        if self.waiting_to_move and self.outlook:
            self._play_first(self.outlook.plan)
        else:
            self.changed.emit()

    def _steps(self) -> dict[Step, str]:
        match = self.match
        if not (self.preferences.presenting and match.next_move):
            return {}
        return match.setup.kind.story.steps(match.position, match.next_move)

    def _show_step(self, step: Step | None) -> None:
        self._forget_gesture()
        self.step = step
        self.changed.emit()

    def _push(self, document: Document) -> None:
        self._earlier = [*self._earlier, self.document][-_MATCHES_KEPT:]
        self._later.clear()
        self.document = document

    def _note_edit(self) -> None:
        self.document.modified = True
        self.edited.emit()

    def _forget_gesture(self) -> None:
        self.refused: Refused | None = None
        self.step: Step | None = None
        self.hinting = self.waiting_to_move = False
        self._draft: Game[Any, Any] | None = None
        self._selection: object = None
        self._asked: object = None


def _reseeded(setup: Setup) -> Setup:
    return replace(setup, seed=new_seed())
