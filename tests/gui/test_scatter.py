"""The scatter plot and the members beside it, used with the mouse in the real window."""

from itertools import combinations

import numpy as np
import polars as pl
import pyqtgraph as pg
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from gui import theme
from gui.samples import SAMPLE_FOLDER

LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


@pytest.fixture
def show(window, open_file, idle, tmp_path, monkeypatch):
    """Cluster a sample, or the columns given, and return the page with the plot."""
    monkeypatch.setitem(pg.CONFIG_OPTIONS, "mouseRateLimit", 0)

    def run(data, **changes):
        path = SAMPLE_FOLDER / data if isinstance(data, str) else tmp_path / "data.csv"
        if not isinstance(data, str):
            pl.DataFrame(data).write_csv(path)
        open_file(path)
        window.workspace.change("kmeans", changes)
        window.workspace.run("kmeans")
        page = window.show_tab("kmeans").clusters.members
        idle()
        window.grab()
        assert not window.workspace.errors
        return page

    return run


def pixel(plot, x, y):
    plot.view.grab()
    return plot.view.mapFromScene(plot.pointer.mapViewToScene(QPointF(x, y)))


def drag(plot, pixels, key=NO_KEY):
    viewport = plot.view.viewport()
    QTest.mousePress(viewport, LEFT, key, pixels[0])
    for place in pixels[1:]:
        QTest.mouseMove(viewport, place)
    QTest.mouseRelease(viewport, LEFT, key, pixels[-1])


def lasso(plot, left, right, bottom, top):
    plot.controls.lasso.setChecked(True)
    corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
    drag(plot, [pixel(plot, *corner) for corner in corners])


def legend(plot):
    return [entry.text for _, entry, _ in plot.legend.placed]


def blobs(rows):
    noise = np.random.default_rng(0).normal(size=(3, rows))
    side = np.arange(rows) % 2
    return {"x": noise[0] + 20 * side, "y": noise[1] + 20 * side, "z": noise[2]}


def test_a_lasso_selects_table_rows_although_rows_are_left_out_and_sorted(show, idle):
    page = show({"x": [1.5, None, 1.1, 9.5, 9.1, 5.5], "y": [1.5, 2, 2.5, 9.5, 8.5, 5.5]}, k=2)
    page.table.sort_by(2, descending=True)
    idle()
    lasso(page.plot, 7, 9.7, 7, 9.7)
    idle()
    assert sorted(page.table.selected_rows()) == [3, 4]
    assert page.table.caption.text() == "2 of 6 selected"


def test_rows_selected_in_the_table_light_up_in_the_plot(show):
    page = show({"x": [1.5, None, 1.1, 9.5], "y": [1.5, 2, 2.5, 9.5]}, k=2)
    page.table.view.selectRow(2)
    assert (page.plot.lit.cloud.x.tolist(), page.plot.lit.cloud.y.tolist()) == ([1.1], [2.5])
    page.table.view.selectRow(1)
    assert not page.plot.lit.cloud


def test_a_click_selects_a_point_ctrl_adds_and_one_on_nothing_clears(show):
    page = show({"x": [1.5, 1.1, 9.5], "y": [1.5, 2.5, 9.5]}, k=2)
    QTest.mouseClick(page.plot.view.viewport(), LEFT, pos=pixel(page.plot, 1.1, 2.5))
    assert page.table.selected_rows().tolist() == [1]
    control = Qt.KeyboardModifier.ControlModifier
    QTest.mouseClick(page.plot.view.viewport(), LEFT, control, pixel(page.plot, 9.5, 9.5))
    assert page.table.selected_rows().tolist() == [1, 2]
    QTest.mouseClick(page.plot.view.viewport(), LEFT, pos=pixel(page.plot, 5, 5))
    assert page.table.selected_rows().tolist() == []


def test_hovering_shows_the_row_with_markup_as_text(show):
    page = show({"name": ["<b>x</b>", "b", "c"], "<i>x": [1.5, 5.1, 9.5], "y": [1.5, 2.5, 9.5]})
    for place in ((5, 5), (1.5, 1.5)):
        QTest.mouseMove(page.plot.view.viewport(), pixel(page.plot, *place))
    shown = QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()
    assert shown.splitlines() == [
        "<b>x</b> (row 2 in the file)",
        "Cluster 1",
        "<i>x: 1.5",
        "y: 1.5",
    ]
    assert page.plot.plot.getAxis("bottom").label.toPlainText().strip() == "<i>x"


def test_iris_marks_its_16_misassigned_rows_and_only_they_change_colour_by_label(show):
    plot = show("iris.xlsx").plot

    def colours():
        return plot.points._colours[plot.points.cloud.shades]

    assert len(plot.marks["wrong"].cloud) == 16
    by_cluster = colours()
    plot.controls.switches["label"].trigger()
    assert legend(plot)[:3] == ["setosa", "versicolor", "virginica"]
    assert np.array_equal(colours() != by_cluster, plot.scene.result.agreement.wrong)


def test_a_click_in_the_legend_selects_that_cluster(show):
    page = show("iris.xlsx")
    box = page.plot.legend.placed[2][0]
    place = page.plot.view.mapFromScene(page.plot.legend.mapToScene(box.center()))
    QTest.mouseClick(page.plot.view.viewport(), LEFT, pos=place)
    assert len(page.table.selected_rows()) == 38


def test_the_legend_of_100_clusters_stays_small_and_counts_the_rest(show):
    plot = show(blobs(600), k=100).plot
    listed = sum(text.isdigit() for text in legend(plot))
    assert f"and {100 - listed} more" in legend(plot)
    assert plot.legend.height() < plot.view.height() / 4


def test_row_names_never_overlap(show):
    plot = show("football.xlsx").plot
    boxes = plot.annotations.name_boxes.values()
    assert len(boxes) >= 14
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


def test_three_directions_turn_with_the_mouse(show, idle):
    plot = show("iris.xlsx").plot
    plot.controls.choices[0].pick(0)
    plot.controls.choices[1].pick(1)
    plot.controls.solid.click()
    idle()
    assert plot.scene.directions == [0, 1, 2]
    before, middle = plot.points.cloud, pixel(plot, 0, 0)
    drag(plot, [middle, middle + QPoint(20, 0), middle + QPoint(60, 0)])
    assert np.abs(plot.points.cloud.x - before.x).max() > 0.2
    assert np.array_equal(plot.points.cloud.shades, before.shades)


def test_directions_zoom_and_selection_outlast_another_k(show, window, idle):
    page = show("iris.xlsx")
    page.plot.controls.choices[0].pick(1)
    idle()
    page.plot.pointer.setRange(xRange=(0, 1), yRange=(2, 3), padding=0)
    page.table.view.selectRow(7)
    window.show_tab("kmeans").form.change({"k": 5}, rerun=True)
    idle()
    assert (page.plot.scene.result.k, page.plot.scene.directions[0]) == (5, 1)
    assert page.plot.pointer.viewRange() == [[0, 1], [2, 3]]
    assert page.table.selected_rows().tolist() == page.plot.selection.tolist() == [7]


def test_a_large_cloud_is_drawn_in_place_after_a_pan_and_can_be_lassoed(show, idle):
    page = show(blobs(30_000), k=2)
    plot = page.plot
    for switch in ("centres", "outliers"):
        plot.controls.switches[switch].trigger()
    start, before = pixel(plot, 10, 10), pixel(plot, 0, 0)
    drag(plot, [start, start + QPoint(10, -10), start + QPoint(30, -30)])
    assert pixel(plot, 0, 0) == before + QPoint(30, -30)
    for scale, image in ((1, plot.view.grab().toImage()), (2, plot.image(2))):
        first, gap, second = (image.pixelColor(pixel(plot, at, at) * scale) for at in (0, 10, 20))
        hues = [theme.cluster_colour(cluster).hue() for cluster in (0, 1)]
        assert [first.hue(), second.hue()] == pytest.approx(hues, abs=3)
        assert gap.name() == theme.colours().surface
    plot.pointer.setRange(xRange=(-10, 30), yRange=(-10, 30))
    lasso(plot, -8, 10, -8, 10)
    idle()
    assert np.array_equal(page.table.selected_rows(), np.arange(0, 30_000, 2))


@pytest.mark.parametrize(
    ("data", "k"),
    [
        ({"x": [1.5]}, 1),
        ({"x": [1.5, 2.5, 9.5]}, 3),
        ({"x": [1.5, 1.5, 1.5], "y": [2.5, 2.5, 2.5], "z": [0.5, 0.5, 0.5]}, 1),
        ({"a": ["x", "y", "x", "y"], "b": ["p", "p", "q", "q"], "c": [0.5, 1.5, 2.5, 3.5]}, 2),
        ({name: values * 1e150 for name, values in blobs(20).items()}, 2),
    ],
)
def test_every_page_draws_odd_data(show, window, idle, data, k):
    plot = show(data, k=k, **{"features.columns": tuple(data), "features.label": ""}).plot
    tab = window.show_tab("kmeans")
    for index in [*range(tab.pages.count()), 0]:
        tab.pages.setCurrentIndex(index)
        idle()
        tab.grab()
    for _ in ("flat", "solid"):
        (left, right), (bottom, top) = plot.pointer.viewRange()
        x, y = plot.points.cloud.x, plot.points.cloud.y
        assert ((left < x) & (x < right) & (bottom < y) & (y < top)).all()
        assert b"<path" in plot.svg()
        plot.controls.solid.click()
        idle()
        tab.grab()
    assert not window.workspace.errors
