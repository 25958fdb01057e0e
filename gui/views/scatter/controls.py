"""The bar above a scatter plot, and the choices that it holds."""

from dataclasses import dataclass, field

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QLabel, QMenu, QToolButton, QWidget

from engine.clustering.projection import Direction
from engine.clustering.scene import Scene
from engine.messages import tr
from engine.raster.camera import Camera
from gui.fields import Choice
from gui.widgets import plain_tip

# Past these, names and marks would bury the points, and so wait to be asked for.
USUAL_MOST_NAMES = 60
USUAL_MOST_MARKS = 1000
WIDEST_BESIDE_TOOLS = 95  # pixels of a direction's name


@dataclass
class Look:
    """Kept in the workspace, so that it outlives a change of language."""

    camera: Camera = field(default_factory=Camera)
    switches: dict[str, bool] = field(default_factory=dict)  # those that the user has touched


class Controls(QWidget):
    directions_changed = Signal(object)  # two directions, or three
    switched = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.look = Look()
        self._offered: list[Direction] = []
        self.needs_own_line = False
        self.choices = [Choice(), Choice(), Choice()]
        self._letters = [QLabel(letter) for letter in "XYZ"]
        self.solid = _tool(tr("3D"), tr("Show three directions, and drag to turn the view"))
        self.lasso = _tool(tr("Lasso"), tr("Draw round rows to select them (or drag with Shift)"))
        self.switches: dict[str, QAction] = {}
        self.directions = QWidget()  # The plot places it: it may need a line of its own.
        layout, tools = QHBoxLayout(self.directions), QHBoxLayout(self)
        for each in (layout, tools):
            each.setContentsMargins(0, 0, 0, 0)
            each.setSpacing(4)
        for letter, choice in zip(self._letters, self.choices, strict=True):
            choice.setAccessibleName(tr("{letter} axis", letter=letter.text()))
            choice.setMinimumWidth(60)
            choice.picked.connect(self._redirect)
            layout.addWidget(letter)
            layout.addWidget(choice, 1)
        for tool in (self.solid, self.lasso, self._switch_menu()):
            tools.addWidget(tool)
        self.solid.clicked.connect(self._redirect)
        self._show_third(False)

    def is_on(self, switch: str) -> bool:
        return self.switches[switch].isEnabled() and self.switches[switch].isChecked()

    def show_scene(self, scene: Scene, with_marks: bool) -> None:
        self._offered = scene.projector.directions()
        options = {direction: _title(direction) for direction in self._offered}
        for choice, direction in zip(self.choices, scene.directions, strict=False):
            choice.show_options(options, direction)
            choice.setToolTip(plain_tip(choice.currentText()))
        widest = max(map(self.fontMetrics().horizontalAdvance, options.values()))
        self.needs_own_line = scene.is_solid or widest > WIDEST_BESIDE_TOOLS
        self.solid.setEnabled(len(options) > 2)
        self._show_third(scene.is_solid)
        result = scene.result
        wrong = int(result.agreement.wrong.sum()) if result.agreement and with_marks else 0
        outliers = int(result.clusters.outliers.sum()) if with_marks else 0
        for switch, (possible, usual) in {
            "label": (result.agreement is not None, False),
            "centres": (True, True),
            "names": (True, len(scene.flat) <= USUAL_MOST_NAMES),
            "wrong": (wrong > 0, 0 < wrong <= USUAL_MOST_MARKS),
            "outliers": (outliers > 0, 0 < outliers <= USUAL_MOST_MARKS),
        }.items():
            self.switches[switch].setEnabled(possible)
            self.switches[switch].setChecked(possible and self.look.switches.get(switch, usual))

    def _switch_menu(self) -> QToolButton:
        tool = _tool(tr("Show"), tr("Colours, names and marks"), checkable=False)
        menu = QMenu(tool)
        for switch, text in {
            "label": tr("Colour by label"),
            "centres": tr("Centres"),
            "names": tr("Row names"),
            "wrong": tr("Rows that disagree with their label"),
            "outliers": tr("Outliers"),
        }.items():
            self.switches[switch] = action = menu.addAction(text)
            action.setCheckable(True)
            action.setData(switch)
        menu.triggered.connect(self._switch)
        tool.setMenu(menu)
        tool.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        return tool

    def _switch(self, action: QAction) -> None:
        self.look.switches[action.data()] = action.isChecked()
        self.switched.emit()

    def _show_third(self, shown: bool) -> None:
        self.solid.setChecked(shown)
        self.choices[2].setVisible(shown)
        self._letters[2].setVisible(shown)

    def _redirect(self) -> None:
        directions = [choice.value() for choice in self.choices[:2]]
        if self.solid.isChecked() and self.choices[2].isHidden():
            # A new third direction is of the same sort as the first, if one is left.
            unused = [each for each in self._offered if each not in directions]
            directions.append(min(unused, key=lambda each: type(each) is not type(directions[0])))
        elif self.solid.isChecked():
            directions.append(self.choices[2].value())
        self.directions_changed.emit(directions)


def _tool(text: str, tip: str, checkable: bool = True) -> QToolButton:
    tool = QToolButton()
    tool.setText(text)
    tool.setToolTip(plain_tip(tip))
    tool.setCheckable(checkable)
    return tool


def _title(direction: Direction) -> str:
    if isinstance(direction, int):
        return tr("Component {n}", n=direction + 1)
    return tr("(none)") if direction is None else direction
