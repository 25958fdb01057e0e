import numpy as np
import pytest
from openpyxl import load_workbook
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from sklearn.datasets import load_iris

from engine.clustering.settings import NO_LABEL
from gui.exporting import actions
from gui.theme import colours
from gui.views.picture import pictures_in


@pytest.fixture
def iris_file(tmp_path):
    flowers = load_iris()
    lines = ["sepal length,sepal width,petal length,petal width,species"]
    for sizes, name in zip(flowers.data, flowers.target_names[flowers.target], strict=True):
        lines.append(",".join([*map(str, sizes), name]))
    (path := tmp_path / "iris.csv").write_text("\n".join(lines), encoding="utf-8")
    return path


@pytest.fixture
def report(window, open_file, idle, iris_file):
    open_file(iris_file)
    tab = window.show_tab("comparison")
    idle()
    return tab


def column(view, title):
    table = view.shown_table()
    found = next(each for each in table.columns if str(each.title) == title)
    return found.take(np.arange(table.row_count)).to_list()


def test_opening_the_tab_compares_the_methods(report):
    assert column(report.overview.table, "Right of 150") == [134, 134, 136, 126, 102]
    assert min(column(report.overview.table, "Runtime")) > 0
    assert "Accuracy is highest for Average linkage (90.67%)" in report.headline_label.text()
    assert not report.overview.table.view.verticalScrollBar().isVisible()


def test_the_bars_and_the_plots_are_drawn_for_an_export(report, idle):
    report.show_all_pages()
    idle()
    assert set(pictures_in(report)) == {report.overview.bars, report.plots}
    image = report.overview.bars.image(1)
    pixels = np.frombuffer(image.constBits(), np.uint32)
    assert (pixels == QColor(colours().accent).rgba()).sum() > 1000
    assert len(report.plots.points.cloud) == 5 * 150


def test_ticked_linkages_and_repeats_change_the_comparison(report, qtbot, idle):
    for name in ("ward", "complete", "single", "centroid"):
        report.linkage_boxes[name].click()
    report.form.change({"repeats": 3})
    qtbot.mouseClick(report.run_button, Qt.MouseButton.LeftButton)
    idle()
    methods = ["K-Means", "K-Means, random start", "Average linkage", "Centroid linkage"]
    assert column(report.overview.table, "Method") == methods
    assert column(report.overview.table, "Worst accuracy")[2] == pytest.approx(136 / 150)


def test_each_method_shows_where_it_is_wrong(report):
    page = report.method_page
    report.pages.setCurrentWidget(page)
    confusion, classes, misassigned = page.views
    assert column(confusion, "Cluster 2") == [0, 48, 14]
    page.method.pick(2)
    assert column(classes, "Rows right") == [50, 50, 36]
    assert column(misassigned, "species") == ["virginica"] * 14


def test_without_a_label_there_is_still_a_comparison(report, idle):
    report.pages.setCurrentWidget(report.method_page)
    report.form.change({"features.label": NO_LABEL, "k": 2}, rerun=True)
    idle()
    assert not report.method_page.views[0].isVisible()
    report.pages.setCurrentWidget(report.overview)
    assert column(report.overview.table, "Silhouette")[0] == pytest.approx(0.681046)


def test_the_history_keeps_runs_with_their_settings(report, workspace, idle):
    report.pages.setCurrentWidget(report.history)
    for k in (2, 5):
        workspace.change("kmeans", {"k": k})
        workspace.run("kmeans")
        idle()
    history = report.history
    assert column(history.list, "Analysis") == ["K-Means", "K-Means", "Comparison"]
    history.list.view.selectAll()
    row = column(history.details, "Setting or figure").index("Clusters")
    assert [history.details.model.text(row, at) for at in (1, 2, 3)] == ["5", "2", "3"]


def test_fp_growth_runs_are_listed_where_nothing_can_be_clustered(
    window, workspace, open_file, idle, tmp_path
):
    (path := tmp_path / "baskets.csv").write_text("tea,milk\ntea,milk,jam\njam\ntea,milk\n")
    open_file(path)
    workspace.run("patterns")
    idle()
    report = window.show_tab("comparison")
    idle()
    assert report.history.isVisible() and not workspace.errors
    assert column(report.history.list, "Mining itemsets")[0] > 0


def test_the_buttons_export_the_comparison(report, qtbot, idle, monkeypatch, tmp_path):
    targets = [tmp_path / name for name in ("out.xlsx", "out.html", "out.pdf")]
    buttons = [report.workbook_button, report.report_button, report.report_button]
    for button, target in zip(buttons, targets, strict=True):
        monkeypatch.setattr(actions, "ask_where", lambda *_, target=target: target)
        button.click()
        qtbot.waitUntil(target.exists, timeout=60_000)
        idle()
    rows = list(load_workbook(targets[0])["Comparison"].values)
    assert rows[1][:3] == ("K-Means", pytest.approx(134 / 150), 134)
    assert "Assigned to setosa" in targets[1].read_text(encoding="utf-8")
    assert targets[2].read_bytes().startswith(b"%PDF")
