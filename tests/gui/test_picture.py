from xml.etree import ElementTree

import numpy as np
import pyqtgraph as pg
import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from gui.views.picture import pictures_in
from gui.views.picture_plot import PlotPicture


@pytest.fixture
def picture(qtbot):
    made = PlotPicture("Diagonal")
    qtbot.addWidget(made)
    made.plot.plot([0, 100], [0, 100], pen=pg.mkPen("#ff0000", width=4))
    made.set_axis_titles("<b>x</b>", "y")
    return made


@pytest.mark.parametrize("shown", [True, False])
def test_the_png_is_filled_by_the_plot_whether_or_not_it_was_ever_shown(picture, shown):
    picture.setVisible(shown)
    image = picture.image().convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    rows, columns = np.nonzero((pixels[..., 0] > 240) & (pixels[..., 1] < 20))
    assert np.ptp(rows) > 0.7 * image.height()
    assert np.ptp(columns) > 0.7 * image.width()


def test_the_svg_holds_shapes_and_the_users_text_as_typed(picture):
    drawing = ElementTree.fromstring(picture.svg())
    assert "<b>x</b>" in "".join(drawing.itertext())
    assert any(element.get("stroke") == "#ff0000" for element in drawing.iter())


def test_an_empty_picture_is_left_out_of_exports(picture):
    holder = QWidget()
    picture.setParent(holder)
    assert pictures_in(holder) == [picture]
    picture.set_empty("Nothing yet.")
    assert pictures_in(holder) == []
    picture.setParent(None)
