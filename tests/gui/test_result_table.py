import numpy as np
import polars as pl
import pytest
from PySide6.QtCore import QPoint, Qt

from engine.messages import msg
from engine.results import ResultColumn, ResultTable
from gui.views.result_table import ResultTableView

MILLION = 1_000_000


@pytest.fixture
def view(qtbot, workspace):
    made = ResultTableView(workspace.runner)
    qtbot.addWidget(made)
    made.show()
    return made


def table_of(rows, **columns):
    return ResultTable(msg("Test"), [ResultColumn(*each) for each in columns.items()], rows)


def column_text(view, column):
    return [view.model.text(row, column) for row in range(view.model.rowCount())]


def click_title(qtbot, view):
    title = view.view.horizontalHeader().viewport()
    qtbot.mouseClick(title, Qt.MouseButton.LeftButton, pos=QPoint(15, 8))


def test_a_million_rows_make_only_the_cells_in_sight(view, idle):
    asked = []

    def cells(rows):
        asked.append(len(rows))
        return pl.Series(rows)

    view.show_table(table_of(MILLION, n=cells))
    view.view.selectAll()
    view.view.scrollToBottom()
    view.grab()
    assert len(view.selected_rows()) == MILLION
    assert view.model.text(MILLION - 1, 0) == "999,999"
    assert sum(asked) < 500


def test_clicks_on_a_title_sort_down_then_up_then_not_at_all(qtbot, view, idle):
    view.show_table(table_of(4, n=np.array([2.0, np.nan, 10.0, 1.0])))
    seen = []
    for _ in range(3):
        click_title(qtbot, view)
        idle()
        seen.append([text[:2] for text in column_text(view, 0)])
    assert seen == [["10", "2.", "1.", ""], ["1.", "2.", "10", ""], ["2.", "", "10", "1."]]
    assert len(view.selected_rows()) == 0


def test_a_selection_names_the_same_rows_however_they_are_sorted(qtbot, view, idle):
    view.show_table(table_of(3, name=pl.Series(["b", "c", "a"])))
    view.sort_by(0, descending=False)
    idle()
    with qtbot.waitSignal(view.selected) as selection:
        view.view.selectRow(0)
    assert selection.args[0].tolist() == [2]
    with qtbot.assertNotEmitted(view.selected):
        view.sort_by(0, descending=True)
        idle()
    assert view.selected_rows().tolist() == [2]
    assert view.shown_table().columns[0].take(np.arange(3)).to_list() == ["c", "b", "a"]


def test_a_scattered_selection_is_kept_whole(view):
    view.show_table(table_of(MILLION, n=np.arange(MILLION)))
    view.select_rows(np.arange(0, MILLION, 2))
    assert np.array_equal(view.selected_rows(), np.arange(0, MILLION, 2))


def test_numbers_align_right_and_markup_stays_text(view):
    text = "<b>a rather long name</b>"
    view.show_table(table_of(1, name=pl.Series([text]), n=np.array([1])))
    name, number = view.model.index(0, 0), view.model.index(0, 1)
    assert name.data() == text
    assert "&lt;b&gt;" in name.data(Qt.ItemDataRole.ToolTipRole)
    assert view.model.data(number, Qt.ItemDataRole.TextAlignmentRole) & Qt.AlignmentFlag.AlignRight
