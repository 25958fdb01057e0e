import pytest
from openpyxl import load_workbook
from PySide6.QtCore import QMimeData, QPointF, QSettings, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QMessageBox,
    QPushButton,
    QTabBar,
)

from engine.analysis import Job
from engine.messages import msg
from gui import preferences, theme
from gui.main_window import MainWindow
from gui.notices import Notice
from gui.samples import FOOTBALL, IRIS, SAMPLES
from gui.tab_area import NAMES
from gui.views.picture import pictures_in

Answer = QMessageBox.StandardButton


@pytest.fixture
def points(tmp_path):
    path = tmp_path / "点 & points.csv"
    path.write_text("width,height\n1.5,1.1\n1.2,1.4\n8.1,8.5\n8.3,9.1\n", encoding="utf-8")
    return path


@pytest.fixture
def iris(window, idle):
    window.files.open_sample(IRIS)
    idle()
    return window


def press(window, text):
    [button] = [b for b in window.findChildren(QPushButton) if b.text() == text and b.isVisible()]
    button.click()


def test_three_clicks_lead_from_the_empty_window_to_the_exported_comparison(
    qtbot, window, idle, monkeypatch, tmp_path
):
    target = tmp_path / "homework.xlsx"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (IRIS.analysis.source.path, ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(target), ""))
    press(window, "Open a spreadsheet…")
    idle()
    bar = window.tabs.tabBar()
    qtbot.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(4).center())
    idle()
    press(window, "Export all…")
    qtbot.waitUntil(target.exists, timeout=60_000)
    rows = [row for sheet in load_workbook(target) for row in sheet.values]
    assert any(row[0] == "K-Means" and pytest.approx(134 / 150) in row for row in rows)
    assert any(row[0] == "Average linkage" and pytest.approx(136 / 150) in row for row in rows)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.icon)
def test_one_click_on_a_sample_shows_its_result(window, idle, sample):
    window.welcome.cards[sample.icon].click()
    idle()
    assert window.tabs.current_name() == sample.job
    assert window.show_tab(sample.job).pages.isVisible()
    assert not window.workspace.modified
    assert preferences.recent_files() == []


def test_a_dropped_file_opens_and_becomes_the_first_recent_one(window, idle, points):
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(points)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, *buttons))
    idle()
    assert window.workspace.table.row_count == 4
    window.files.open_sample(IRIS)
    idle()
    window.menus.list_recent_files()
    window.menus.recent.actions()[0].trigger()
    idle()
    assert window.workspace.table.path == points


def test_pasted_cells_open_and_count_as_unsaved(window, idle):
    QApplication.clipboard().setText("name\tsize\nfig\t1\nplum\t2\n")
    press(window, "Paste cells")
    idle()
    assert window.workspace.table.column("size").numbers().tolist() == [1, 2]
    assert window.isWindowModified()


def test_a_bad_file_is_named_and_what_was_open_stays_open(iris, open_file, tmp_path):
    table, result = iris.workspace.table, iris.workspace.result(Job.KMEANS)
    assert open_file(tmp_path / "gone.xlsx") is table
    assert "gone.xlsx" in iris.notices.text()
    assert iris.workspace.result(Job.KMEANS) is result


def test_opening_another_file_during_a_run_shows_no_result_of_the_old_one(
    iris, frozen_runs, open_file, idle, points
):
    iris.run_current()
    frozen_runs.wait_until_reached()
    open_file(points)
    frozen_runs.open()
    assert iris.workspace.runner.shut_down()
    idle()
    assert iris.workspace.results == {}
    assert iris.tabs.current_name() == "data"


def test_closing_during_a_run_does_not_wait_for_it(iris, frozen_runs, qtbot, idle):
    iris.run_current()
    frozen_runs.wait_until_reached()
    assert iris.close()
    with qtbot.assertNotEmitted(iris.workspace.result_changed):
        frozen_runs.open()
        assert iris.workspace.runner.shut_down()
        idle()


def test_pressing_run_200_times_gives_one_result_the_last(iris, idle):
    tab, arrived = iris.show_tab(Job.KMEANS), []
    iris.workspace.result_changed.connect(arrived.append)
    for seed in range(200):
        iris.workspace.change(Job.KMEANS, {"seed": seed})
        tab.run_button.click()
    idle()
    assert arrived == [Job.KMEANS]
    assert tab.result.settings.seed == 199


def test_cancel_frees_the_window_at_once_and_keeps_the_last_result(iris, frozen_runs):
    result = iris.workspace.result(Job.KMEANS)
    iris.run_current()
    frozen_runs.wait_until_reached()
    assert iris.status.progress.isVisible()
    press(iris, "Cancel")
    assert not iris.status.progress.isVisible()
    assert iris.workspace.result(Job.KMEANS) is result


def test_a_changed_setting_marks_the_result_until_it_is_run(iris, idle):
    tab = iris.show_tab(Job.KMEANS)
    iris.workspace.change(Job.KMEANS, {"k": 4})
    assert "Out of date" in tab.notices.text()
    tab.run()
    idle()
    assert "Out of date" not in tab.notices.text()


def test_a_page_gets_a_result_only_when_it_is_seen(iris, idle):
    tab, shown = iris.show_tab(Job.KMEANS), []
    page = QPushButton()
    tab.add_page("Extra", page, shown.append)
    tab.run()
    idle()
    assert shown == []
    tab.pages.setCurrentWidget(page)
    assert shown == [tab.result]


def test_unsaved_work_is_kept_when_the_question_is_cancelled(iris, idle, monkeypatch):
    monkeypatch.setattr(QMessageBox, "question", lambda *_: Answer.Cancel)
    iris.workspace.change(Job.KMEANS, {"k": 4})
    iris.files.open_sample(FOOTBALL)
    idle()
    assert iris.workspace.table.name == "iris.xlsx"
    assert not iris.close()


def test_closing_asks_before_it_stops_an_export(window, gate, monkeypatch):
    monkeypatch.setattr(QMessageBox, "question", lambda *_: Answer.Cancel)
    window.workspace.runner.start(("export", "book.xlsx"), gate.hold, lambda _: None)
    assert not window.close()
    assert not window.workspace.runner.idle
    gate.open()


def test_a_new_theme_or_language_keeps_the_tab_and_every_result(iris, idle):
    for name in NAMES:
        iris.show_tab(name)
        idle()
    results = dict(iris.workspace.results)
    for key, value in (("theme", "dark"), ("language", "zh_CN"), ("language", "en")):
        iris.set_preference(key, value)
        idle()
    assert theme.colours().dark
    assert iris.tabs.current_name() == Job.COMPARISON
    assert iris.workspace.results == results
    iris.files.open_sample(FOOTBALL)  # Nothing of the old tabs may still be listening.
    idle()


def test_a_new_theme_recolours_a_plot_and_keeps_its_zoom(iris):
    plot = pictures_in(iris.show_tab(Job.KMEANS).pages.currentWidget())[0]
    plot.plot.setXRange(5, 6, padding=0)
    iris.set_preference("theme", "dark")
    plot.image()  # An export is light, and must not leave the plot so.
    assert plot.canvas.grab().toImage().pixelColor(2, 2).name() == theme.DARK.surface
    assert plot.isVisible()
    assert plot.plot.viewRange()[0] == [5, 6]


def test_a_source_deleted_during_a_run_still_gives_its_result(
    window, workspace, points, open_file, frozen_runs, idle
):
    open_file(points)
    workspace.run(Job.KMEANS)
    frozen_runs.wait_until_reached()
    points.unlink()
    frozen_runs.open()
    workspace.change("reading", {"has_header": False})
    idle()
    assert workspace.result(Job.KMEANS).clusters.sizes.sum() == 4
    assert points.name in str(workspace.errors["reading"].message)


def test_a_source_changed_during_a_run_is_announced_when_it_is_next_read(
    window, workspace, points, open_file, frozen_runs, idle
):
    open_file(points)
    workspace.run(Job.KMEANS)
    frozen_runs.wait_until_reached()
    points.write_text(points.read_text() + "4.2,4.4\n")
    frozen_runs.open()
    idle()
    assert workspace.result(Job.KMEANS).clusters.sizes.sum() == 4
    workspace.change("reading", {"merge_spellings": False})
    idle()
    assert (workspace.table.row_count, workspace.is_stale(Job.KMEANS)) == (5, True)
    assert "file has changed" in window.notices.text()


def test_every_tab_fits_a_small_screen(iris, idle):
    for name in NAMES:
        iris.show_tab(name)
        idle()
    assert iris.minimumSizeHint().width() <= 1280
    assert iris.minimumSizeHint().height() <= 690


def test_the_tab_key_goes_through_the_settings_to_run_and_then_the_results(iris):
    tab, stops = iris.show_tab(Job.KMEANS), []
    iris.tabs.tabBar().setFocus()
    while iris.focusNextChild() and iris.focusWidget() is not tab.pages.tabBar():
        stops.append(iris.focusWidget())
    assert stops[-1] is tab.run_button
    assert tab.form.isAncestorOf(stops[0])


def test_the_tab_key_reaches_a_new_notice_right_after_run(iris):
    tab = iris.show_tab(Job.KMEANS)
    iris.workspace.change(Job.KMEANS, {"k": 4})
    QApplication.processEvents()
    tab.run_button.setFocus()
    iris.focusNextChild()
    assert tab.notices.isAncestorOf(iris.focusWidget())


@pytest.mark.parametrize("name", NAMES)
def test_every_stop_of_the_tab_key_has_a_name_for_screen_readers(iris, idle, name):
    pages, unnamed = iris.show_tab(name).pages, []
    for index in range(pages.count()):
        pages.setCurrentIndex(index)
        idle()
        stops = []
        while iris.focusNextChild() and iris.focusWidget() not in stops:
            stops.append(iris.focusWidget())
        assert iris.open_button in stops
        for stop in stops:
            says_itself = isinstance(stop, QTabBar) or (
                isinstance(stop, QAbstractButton) and stop.text()
            )
            if not (says_itself or stop.accessibleName()):
                unnamed.append(stop)
    assert unnamed == []


def test_an_unexpected_error_can_be_copied_and_is_logged(iris, caplog):
    iris.show_crash(ZeroDivisionError("<b>oops</b>"))
    press(iris, "Copy details")
    assert "ZeroDivisionError: <b>oops</b>" in QApplication.clipboard().text()
    assert "oops" in caplog.text
    caplog.clear()


def test_many_notes_leave_the_screen_to_the_results(window):
    window.notices.show_notices(Notice(msg("Note {n}.", n=n)) for n in range(100))
    assert window.notices.sizeHint().height() < 100


def test_a_note_with_a_button_is_never_folded_away(window):
    notes = [Notice(f"Note {n}.") for n in range(5)]
    window.notices.show_notices([*notes, Notice("Odd dates.", actions=[("Mend", print)])])
    assert window.notices.findChild(QLabel).text() == "Note 0.\nNote 1.\nOdd dates."


def test_the_size_is_remembered(window, workspace, qtbot):
    window.resize(790, 610)
    window.close()
    again = MainWindow(workspace)
    qtbot.addWidget(again)
    again.show_as_last_time()
    assert (again.width(), again.height()) == (790, 610)


def test_a_preference_takes_effect_even_where_it_cannot_be_stored(window, points):
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(points))
    preferences.store.cache_clear()
    window.set_preference("theme", "dark")
    assert theme.colours().dark


def test_damaged_preferences_mean_the_defaults(workspace, qtbot, tmp_path):
    damaged = tmp_path / "damaged" / "sheetmine" / "window.ini"
    damaged.parent.mkdir(parents=True)
    damaged.write_bytes(b"[General]\ntheme=a,b\ngeometry=zz01\nlanguage=@Size(1 2)\n\xff\0[=\n")
    QSettings.setPath(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(damaged.parents[1])
    )
    preferences.store.cache_clear()
    window = MainWindow(workspace)
    qtbot.addWidget(window)
    window.show_as_last_time()
    assert window.welcome.open_button.isVisible()
