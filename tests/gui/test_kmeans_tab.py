"""The K-Means tab, in the real window."""

import numpy as np
import pytest
from PySide6.QtCore import QItemSelectionModel, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QPushButton, QToolButton

from engine.clustering.settings import Start
from gui.fields import Checklist, Choice, NumberBox
from gui.samples import SAMPLE_FOLDER
from gui.views.cluster_names import NamesDialog
from gui.views.picture import pictures_in


@pytest.fixture
def tab(window, open_file, idle):
    """On Iris, with every section of the form unfolded."""
    open_file(SAMPLE_FOLDER / "iris.xlsx")
    shown = window.show_tab("kmeans")
    for heading in shown.form.findChildren(QToolButton, "section"):
        heading.click()
    idle()
    return shown


@pytest.fixture
def turn_to(tab, idle):
    def turn(page):
        tab.pages.setCurrentWidget(page)
        idle()
        return page

    return turn


def click_at(picture, x, y):
    picture.view.grab()
    place = picture.view.mapFromScene(picture.plot.vb.mapViewToScene(QPointF(x, y)))
    QTest.mouseClick(picture.view.viewport(), Qt.MouseButton.LeftButton, pos=place)


def cells(view, title):
    column = next(each for each in view.model.table.columns if str(each.title) == title)
    return column.take(np.arange(view.model.rowCount())).to_list()


def test_iris_runs_unasked_and_shows_its_scores(tab):
    assert "89.3% (134 of 150)" in tab.headline_label.text()
    assert "78.851441" in tab.headline_label.text()
    assert tab.form.findChild(NumberBox).text() == "Auto (3)"
    assert tab.clusters.members.plot.isVisible() and tab.clusters.members.table.isVisible()


def test_a_k_that_nothing_chose_says_so(window, open_file, idle, tmp_path):
    path = tmp_path / "unlabelled.csv"
    path.write_text("x,y\n" + "".join(f"{n % 7}.5,{n % 5}.5\n" for n in range(30)))
    open_file(path)
    tab = window.show_tab("kmeans")
    idle()
    assert "k = 3 is only a first try" in tab.notices.text()
    tab.form.change({"k": 3}, rerun=True)
    idle()
    assert "first try" not in tab.notices.text()


def test_both_methods_are_plotted_on_the_same_axes(tab, window, idle):
    first, other = tab.clusters.members.plot, window.show_tab("hierarchical")
    other.pages.setCurrentWidget(other.clusters.members)
    idle()
    second = other.clusters.members.plot
    assert second.scene.directions == first.scene.directions
    second.controls.choices[0].pick(0)
    window.show_tab("kmeans")
    idle()
    assert first.scene.directions[0] == second.scene.directions[0] == 0


def test_descriptions_wrap_to_keep_the_centres_in_sight(tab, window, turn_to):
    turn_to(tab.clusters.profiles)
    window.resize(2400, 720)
    window.grab()
    view = tab.clusters.profiles.table.view
    needed = view.horizontalHeader().length()
    assert not view.wordWrap()
    window.resize(window.width() - view.width() + needed - 40, 720)
    window.grab()
    assert view.wordWrap() and view.horizontalHeader().length() <= view.viewport().width()


def test_a_ticked_column_that_becomes_the_label_is_no_longer_a_feature(tab):
    checklist = tab.form.findChild(Checklist)
    first, second, *_ = checklist.names()
    checklist.tick([first, second])
    tab.form.findChild(Choice).pick(first)
    assert tab.form.value("features.columns") == (second,)


def test_suggest_k_shows_both_picks_and_a_click_takes_any_k(tab, idle):
    tab.form.findChild(QPushButton).click()
    idle()
    page = tab.suggestions
    assert page.isVisible()
    assert (page.elbow.heading.text()[-5:], page.silhouette.heading.text()[-5:]) == (
        "k = 3",
        "k = 2",
    )
    click_at(page.silhouette, 6.2, 0.5)
    idle()
    assert tab.result.k == tab.form.findChild(NumberBox).value() == page.elbow.present.value() == 6


def test_suggestions_go_when_the_columns_change(tab, idle):
    tab.form.findChild(QPushButton).click()
    idle()
    tab.form.change({"features.columns": tab.result.features.names[:2]})
    assert not tab.suggestions.elbow.has_content


def test_typed_rows_are_the_start_and_set_k(tab, idle):
    tab.start.choice.pick(Start.ROWS)
    QTest.keyClicks(tab.start.rows, "1, 51 101,120")
    tab.run_button.click()
    idle()
    assert tab.result.k == 4
    starts = tab.result.features.points[[0, 50, 100, 119]]
    assert sorted(tab.result.trail[0].tolist()) == sorted(starts.tolist())


def test_rows_selected_in_the_table_can_be_the_start(tab, idle):
    tab.start.choice.pick(Start.ROWS)
    table, flag = tab.clusters.members.table, QItemSelectionModel.SelectionFlag
    for row in (4, 60):
        table.view.selectionModel().select(table.model.index(row, 0), flag.Select | flag.Rows)
    tab.start.take_button.click()
    idle()
    assert (tab.start.rows.text(), tab.result.settings.start_rows) == ("5, 61", (5, 61))


@pytest.mark.parametrize(
    "text",
    [
        "5, 3, 1.5, 0.2\n6,3,5,2",
        "5\t3\t1.5\t0.2\r\n6\t3\t5\t2\r\n",
        "5 3  1.5 0.2\n\n6 3 5 2",
        "5，3，1.5，0.2\n6, 3, 5, 2",
    ],
)
def test_centres_can_be_typed_or_pasted(tab, idle, text):
    tab.start.choice.pick(Start.CENTRES)
    tab.start.centres.setPlainText(text)
    tab.run_button.click()
    idle()
    assert tab.result.trail[0].tolist() == [[5, 3, 1.5, 0.2], [6, 3, 5, 2]]


def test_a_mistyped_centre_is_named_and_kept_for_correcting(tab, idle):
    tab.start.choice.pick(Start.CENTRES)
    tab.start.centres.setPlainText("5, 3, oops, 0.2")
    tab.run_button.click()
    idle()
    assert "oops" in tab.notices.text()
    assert tab.start.centres.toPlainText() == "5, 3, oops, 0.2"


def test_centres_can_be_clicked_on_the_plot_even_after_changing_the_columns(tab, idle):
    tab.form.change({"features.columns": tab.result.features.names[:2], "k": 2})
    tab.start.choice.pick(Start.CENTRES)
    tab.start.place_button.click()
    idle()
    for place in ((5, 4), (7, 2.5)):
        click_at(tab.clusters.members.plot, *place)
    idle()
    assert tab.result.trail[0] == pytest.approx(np.array([[5, 4], [7, 2.5]]), abs=0.02)
    assert len(tab.start.centres.toPlainText().splitlines()) == 2
    assert not tab.start.place_button.isChecked()


def test_iterations_can_be_stepped_through_and_played(tab, turn_to, idle, qtbot):
    tab.form.change({"start": Start.ROWS, "start_rows": (1, 2, 3)}, rerun=True)
    page = turn_to(tab.iterations)
    assert "78.85" in page.caption.text()
    page.next_button.click()
    idle()
    assert page.caption.text().startswith("Start")
    assert not np.array_equal(page.plot.scene.flat.shades, tab.result.clusters.labels)
    page.next_button.click()
    idle()
    assert page.plot.scene.trail.shape == (2, 2, 3)
    page.slider.setValue(page.slider.maximum() - 1)
    page.play_button.click()
    qtbot.waitUntil(lambda: page.play_button.text() == "Play")
    idle()
    assert np.array_equal(page.plot.scene.flat.shades, tab.result.clusters.labels)


def test_names_reach_every_view_without_another_run(tab, turn_to, idle, workspace):
    turn_to(tab.clusters.profiles).name_button.click()
    dialog = tab.findChild(NamesDialog)
    QTest.keyClicks(dialog.editors[0], "<b>small</b>")
    dialog.accept()
    idle()
    assert cells(tab.clusters.profiles.table, "Cluster name")[0] == "<b>small</b>"
    members = turn_to(tab.clusters.members)
    assert cells(members.table, "Cluster name")[0] == "<b>small</b>"
    assert members.plot.legend.placed[0][1].text == "1 <b>small</b>"
    assert len(workspace.history) == 1 and not workspace.is_stale("kmeans")


def test_outliers_are_listed_marked_and_selectable(tab, turn_to):
    tab.form.change({"outlier_fence": 1.5}, rerun=True)
    turn_to(tab.clusters.outliers).view.selectRow(1)
    points, members = np.flatnonzero(tab.result.clusters.outliers), turn_to(tab.clusters.members)
    assert tab.clusters.outliers.model.rowCount() == len(points) > 1
    assert len(members.plot.marks["outliers"].cloud) == len(points)
    assert members.table.selected_rows().tolist() == [points[1]]


def test_another_file_gets_clusters_or_is_told_what_it_lacks(
    tab, turn_to, idle, tmp_path, monkeypatch
):
    path, names = tmp_path / "new.csv", tab.result.features.names
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    page = turn_to(tab.clusters.new_rows)
    path.write_text(",".join(names) + "\n7.5,3.1,6.5,2.2\n5.0,3.4,1.5,0.2\n")
    page.choose_button.click()
    idle()
    assert cells(page.table, "Cluster") == [3, 1]
    path.write_text("height,weight\n1.5,2.5\n")
    page.choose_button.click()
    idle()
    assert names[0] in page.notices.text()
    assert page.table.model.rowCount() == 0


def test_pages_never_seen_draw_themselves_for_an_export(tab, idle):
    tab.show_all_pages()
    idle()
    pictures = pictures_in(tab)
    assert {"Scatter plot", "Cluster profiles", "Silhouette"} <= {each.title for each in pictures}
    for picture in pictures:
        image = picture.image(1)
        pixels = np.frombuffer(image.constBits(), np.uint32)
        assert np.mean(pixels != pixels[0]) > 0.005, picture.title


def test_the_tab_comes_back_as_it_was_after_a_change_of_language(tab, window, idle):
    tab.clusters.members.plot.controls.choices[0].pick(1)
    idle()
    window.set_preference("language", "zh_CN")
    idle()
    rebuilt = window.show_tab("kmeans")
    idle()
    assert rebuilt is not tab
    assert rebuilt.clusters.members.plot.scene.directions[0] == 1
