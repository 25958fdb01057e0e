import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton

from engine.tables.settings import Condition
from engine.tables.table import Kind, Role
from gui.tabs.data_columns import DISTINCT, KIND, MISSING, RANGE, ROLE

SALES = (
    "Spring sales\ninvoice;item;qty;price\n536365;Tea;6;2,5\nC536379;tea;-1;2,5\n"
    "536380;NONE;many;0\n536381;<b>jam</b>;12;1,25\n536382;Tea;1;2,5\n"
)


@pytest.fixture
def tab(window, open_file, idle, tmp_path):
    (path := tmp_path / "sales.csv").write_text(SALES)
    open_file(path)
    shown = window.show_tab("data")
    idle()
    return shown


def cells(tab, column):
    return [tab.rows.model.text(row, column) for row in range(tab.rows.model.rowCount())]


def pick_from_menu(owner, title):
    menu = next(menu for menu in owner.findChildren(QMenu) if menu.isVisible())
    next(action for action in menu.actions() if action.text().startswith(title)).trigger()
    menu.close()


def test_the_guesses_and_the_users_own_cells_are_shown(tab):
    assert tab.headline.text().split("  ·  ") == ["sales.csv", "5 rows", "4 columns", "A2:D7"]
    assert tab.form.separator.currentText() == "Auto (Semicolon)"
    assert tab.form.decimal_mark.isVisible()
    assert not tab.form.sheet.isVisible()
    assert "“many” in row 5" in tab.notices.text()
    assert "1 in “item”" in tab.form.merged.text()
    assert cells(tab, 0) == ["3", "4", "5", "6", "7"]
    assert cells(tab, 2)[3] == "<b>jam</b>"
    assert cells(tab, 3) == ["6", "-1", "many", "12", "1"]
    summary = [tab.columns.lines.text(2, heading) for heading in (MISSING, DISTINCT, RANGE)]
    assert summary == ["1", "4", "-1 to 12"]


def test_a_click_changes_a_columns_kind_or_role(tab, workspace, qtbot, idle):
    for line, heading, title in ((2, KIND, "Text"), (1, ROLE, "Label")):
        place = tab.columns.visualRect(tab.columns.lines.index(line, heading)).center()
        qtbot.mouseClick(tab.columns.viewport(), Qt.MouseButton.LeftButton, pos=place)
        pick_from_menu(tab.columns, title)
        idle()
    assert workspace.table.column("qty").kind is Kind.TEXT
    assert workspace.table.column("item").role is Role.LABEL
    assert tab.columns.lines.text(1, ROLE).startswith("Label")


def test_filters_are_typed_or_taken_from_a_cell_and_removed(tab, qtbot, idle):
    filters = tab.form.filters
    filters.condition.pick(Condition.DOES_NOT_START_WITH)
    qtbot.keyClicks(filters.value, "C\r")
    idle()
    place = tab.rows.view.visualRect(tab.rows.model.index(1, 2)).center()
    tab.rows.view.customContextMenuRequested.emit(place)
    pick_from_menu(tab, "Drop the rows where item is “NONE”")
    idle()
    assert cells(tab, 1) == ["536365", "536381", "536382"]
    assert "3 of 5 rows" in tab.headline.text()
    next(one for one in filters.findChildren(QPushButton) if one.isVisible()).click()
    idle()
    assert cells(tab, 0) == ["3", "4", "6", "7"]


def test_a_typed_filter_does_not_follow_to_the_next_file(tab, open_file, qtbot, tmp_path):
    qtbot.keyClicks(tab.form.filters.value, "C")
    (path := tmp_path / "other.csv").write_text("x,y\n1,2\n")
    open_file(path)
    assert tab.form.filters.value.text() == ""


def test_a_deleted_source_is_reported_and_its_table_stays(tab, workspace, idle):
    workspace.table.path.unlink()
    tab.columns.choose("roles", "qty", Role.IGNORED)
    idle()
    assert "was not found" in tab.notices.text()
    assert len(cells(tab, 0)) == 5


def test_a_choice_that_cannot_work_is_refused_and_the_table_stays(tab, workspace, qtbot, idle):
    qtbot.keyClicks(tab.form.filters.value, "no such invoice\r")
    idle()
    assert "No rows are left" in tab.notices.text()
    assert (workspace.analysis.reading.filters, len(cells(tab, 0))) == ((), 5)


def test_rows_that_were_left_out_can_be_put_back(tab, idle):
    next(one for one in tab.notices.findChildren(QPushButton) if "back" in one.text()).click()
    idle()
    assert cells(tab, 1)[0] == "Spring sales"
    assert tab.form.keep_all_rows.isChecked()


def test_another_sheet_drops_the_choices_that_named_the_old_columns(tab, open_file, idle, tmp_path):
    workbook = openpyxl.Workbook()
    for sheet, name in ((workbook.active, "x"), (workbook.create_sheet("Other"), "y")):
        for row in ([name], [1.5], [2.5]):
            sheet.append(row)
    workbook.save(path := tmp_path / "two.xlsx")
    open_file(path)
    tab.columns.choose("roles", "x", Role.IGNORED)
    idle()
    tab.form.sheet.pick("Other")
    idle()
    assert [column.name for column in tab.columns.lines.columns] == ["y"]
    assert not tab.form.encoding.isVisible()
