"""One game laid out: the setup, the board, the cards beside it, and the narration."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from playground.games.core.narrator import Promise
from playground.games.play.analysis import Analysis
from playground.games.play.match import Match
from playground.ui.drawing.canvas import Canvas
from playground.ui.drawing.scene import Scene
from playground.ui.drawing.theme import Theme
from playground.ui.panels.note import NotePanel
from playground.ui.panels.proof import ProofPanel
from playground.ui.panels.race import ScoreByRound
from playground.ui.panels.score import ScorePanel
from playground.ui.panels.whole_proof import WholeProof
from playground.ui.screen.narration import Narration, telling
from playground.ui.screen.setup_row import PromiseChip, SetupSentence, menu_under, pop_up
from playground.ui.widgets.basic import Button, Card, Painted, scroll_area
from playground.ui.widgets.choices import Apply
from playground.ui.widgets.view import Board, Panel, View, game_view

_TALL = 930

ViewT = TypeVar("ViewT", bound=View)


def _outdated(view: View, kind: type[View], scene: Scene) -> bool:
    return type(view) is not kind or view.scene.setup is not scene.setup


class _Note(Painted):
    text = ""

    def paint(self, canvas: Canvas) -> None:
        if self.theme.width(self.text) <= self.width():
            canvas.text(QRectF(self.rect()), self.text, self.theme.secondary, align="right")


class PanelCard(Card):
    """Shows one of the game's panels; its title opens the list of the others."""

    chosen = Signal()

    def __init__(self, screen: "Screen", preferred: int) -> None:
        super().__init__(screen.theme)
        self._screen, self._preferred = screen, preferred
        self.offered: Sequence[type[Panel]] = ()
        self.wanted = ""
        self.panel: Panel | None = None
        self.heading = Button(self.theme, "", "title", chevron=True)
        self.heading.clicked.connect(self._open_menu)
        self._note = _Note(self.theme)
        top = QHBoxLayout()
        top.addWidget(self.heading)
        top.addWidget(self._note, 1)
        self.body.addLayout(top)

    def display(self, scene: Scene, offered: Sequence[type[Panel]]) -> None:
        self.offered = offered
        default = offered[min(self._preferred, len(offered) - 1)]
        kind = next((kind for kind in offered if kind.title == self.wanted), default)
        if self.panel is None or _outdated(self.panel, kind, scene):
            self.panel = self._screen.swap(self, self.panel, kind(self.theme, scene))
            self.panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self.heading.set_caption(kind.title)
        self.panel.display(scene)
        if self._note.text != self.panel.note:
            self._note.text = self.panel.note
            self._note.update()

    def choose(self, title: str) -> None:
        self.wanted = title
        self.chosen.emit()

    def choose_next(self) -> None:
        titles = [kind.title for kind in self.offered]
        if not self.isHidden():
            self.choose(titles[(titles.index(self.heading.caption) + 1) % len(titles)])

    def _open_menu(self) -> None:
        menu = menu_under(self)
        for kind in self.offered:
            menu.addAction(kind.title, partial(self.choose, kind.title))
        pop_up(menu, self.heading)


class Screen(Painted):
    moved = Signal(object)
    drafted = Signal(object)
    selected = Signal(object)
    refused = Signal(str)
    stale = Signal()
    """The layout has changed, and wants its scene again."""

    def __init__(self, theme: Theme, apply: Apply) -> None:
        super().__init__(theme)
        self._whole_proof = False
        self.board: Board | None = None
        self.score: ScorePanel | None = None
        self.proof: ProofPanel | None = None
        self.setup_sentence = SetupSentence(theme, apply)
        self.setup_sentence.refused.connect(self.refused)
        self.promise = PromiseChip(theme)
        self.board_card, self._score_card, self._proof_card = Card(theme), Card(theme), Card(theme)
        self.board_card.body.setContentsMargins(12, 10, 12, 12)
        self.panel_cards = [PanelCard(self, 0), PanelCard(self, 1)]
        for card in self.panel_cards:
            card.chosen.connect(self.stale)
        self.proof_scroll = scroll_area()
        self._whole_card = Card(theme, self.proof_scroll)
        self.narration = Narration(theme)
        self.note = NotePanel(theme)
        self._note_card = Card(theme, self.note)
        self._lay_out()

    def _lay_out(self) -> None:
        gap = 8 if self.theme.presenting else 10
        self.top = QWidget()
        top = QHBoxLayout(self.top)
        top.setContentsMargins(0, 0, 0, 0)
        top.addWidget(self.setup_sentence, 1)
        top.addWidget(self.promise)
        self.top.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.side = QWidget()
        side = QVBoxLayout(self.side)
        side.setContentsMargins(0, 0, 0, 0)
        side.setSpacing(gap)
        side.addWidget(self._score_card)
        for card in (*self.panel_cards, self._whole_card):
            side.addWidget(card, 1)
        side.addWidget(self._proof_card)
        middle = QHBoxLayout()
        middle.setSpacing(gap + 3)
        middle.addWidget(self.board_card, 1)
        middle.addWidget(self.side)
        self.column = QVBoxLayout(self)
        margin = 10 if self.theme.presenting else 18
        self.column.setContentsMargins(margin, gap, margin, gap)
        self.column.setSpacing(gap)
        self.column.addWidget(self.top)
        self.column.addWidget(self._note_card)
        self.column.addLayout(middle, 1)
        self.column.addWidget(self.narration)
        self.top.setVisible(not self.theme.presenting)

    def paint(self, canvas: Canvas) -> None:
        canvas.painter.fillRect(self.rect(), self.theme.page)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_promise(self.promise.promise)
        if self._arrange():
            self.stale.emit()

    def _arrange(self) -> bool:
        """Show the cards that there is room for. True if one has appeared."""
        whole, presenting = self._whole_proof, self.theme.presenting
        share = 0.42 if whole else 0.335 if presenting and self.width() < 1.5 * self.height() else 0.305
        self.side.setFixedWidth(round(min(self.width() * share, self.theme.px(640 if whole else 470))))
        wanted: dict[QWidget, bool] = {
            self.panel_cards[0]: not whole,
            self.panel_cards[1]: not whole and not presenting and self.height() >= _TALL,
            self._proof_card: not whole and not (presenting and self.width() < 1.5 * self.height()),
            self._whole_card: whole,
        }
        appeared = any(show and card.isHidden() for card, show in wanted.items())
        for card, show in wanted.items():
            card.setVisible(show)
        return appeared

    def display(
        self,
        scene: Scene,
        match: Match,
        analysis: Analysis | None = None,
        *,
        whole_proof: bool = False,
        hinting: bool = False,
    ) -> None:
        view = game_view(scene.setup)
        self._whole_proof = whole_proof
        self._arrange()
        board = view.board(scene)
        if self.board is None or _outdated(self.board, board, scene):
            self.board = self.swap(self.board_card, self.board, board(self.theme, scene))
            self.board.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self.setFocusProxy(self.board)
            if self.isVisible():
                self.board.setFocus()
        self.board.display(scene)
        self._display_side(scene, view.panels(scene))
        self.setup_sentence.locked = bool(match.goal and match.goal.locked)
        self.setup_sentence.display(view.sentence(scene))
        self._show_promise(scene.setup.kind.narrator.promise(scene.game))
        self.note.display(match.tree.notes.get(match.node, ""))
        self._note_card.setVisible(bool(self.note.text()))
        if not scene.draft:
            self.narration.display(telling(scene, match, analysis, hinting=hinting), match, analysis)

    def _show_promise(self, promise: Promise) -> None:
        self.promise.display(promise, self.width() - self.setup_sentence.full_width - 44)

    def _display_side(self, scene: Scene, panels: Sequence[type[Panel]]) -> None:
        if self.score is None or self.proof is None:
            self.score = self.swap(self._score_card, None, ScorePanel(self.theme, scene))
            self.proof = self.swap(self._proof_card, None, ProofPanel(self.theme, scene))
            self.whole_proof = WholeProof(self.theme, scene)
            self.proof_scroll.setWidget(self.whole_proof)
        if not any(issubclass(kind, ScoreByRound) for kind in panels):
            panels = [*panels, ScoreByRound]
        self.score.display(scene)
        (self.whole_proof if self._whole_proof else self.proof).display(scene)
        for card in self.panel_cards:
            if not card.isHidden():
                card.display(scene, panels)

    def figures(self) -> list[Card]:
        """The cards on show that are worth copying: the board first, then the largest beside it."""
        cards = self.board_card, *self.panel_cards, self._whole_card, self._proof_card, self._score_card
        return [card for card in cards if not card.isHidden()]

    def show_rivals(self) -> None:
        card = self.panel_cards[0]
        card.choose(next((kind.title for kind in card.offered if issubclass(kind, ScoreByRound)), ""))

    def swap(self, card: Card, old: View | None, new: ViewT) -> ViewT:
        if old is not None:
            card.body.removeWidget(old)
            old.hide()
            old.deleteLater()
        card.body.addWidget(new, 1)
        new.show()
        new.moved.connect(self.moved)
        new.drafted.connect(self.drafted)
        new.selected.connect(self.selected)
        new.refused.connect(self.refused)
        return new
