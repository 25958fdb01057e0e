"""The controls that go through a tree's build, one basket at a time."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSlider, QSpinBox, QWidget

from engine.messages import tr
from gui.widgets import button, plain_label


class Stepper(QWidget):
    """The slider's value is how many baskets are in the tree."""

    def __init__(self) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self._number = QSpinBox()
        self._number.setKeyboardTracking(False)
        self._total = plain_label(look="muted", wrap=False)
        self.back = button(tr("Back"), self._number.stepDown, tr("Take the last basket out"))
        self.forward = button(tr("Next"), self._number.stepUp, tr("Put the next basket in"))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self.back, self.forward, self.slider, self._number, self._total):
            layout.addWidget(widget, int(widget is self.slider))
        for widget in (self.slider, self._number):
            widget.setAccessibleName(tr("Baskets in the tree"))
        self.back.setAutoRepeat(True)
        self.forward.setAutoRepeat(True)
        self.slider.valueChanged.connect(self._number.setValue)
        self._number.valueChanged.connect(self.slider.setValue)

    def restart(self, total: int) -> None:
        self._total.setText(tr("of {total}", total=total))
        self.slider.setMaximum(total)
        self._number.setMaximum(total)
        self.slider.setValue(1)
