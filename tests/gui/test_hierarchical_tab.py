from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QPushButton

from engine.clustering import memory
from engine.clustering.settings import Linkage, Metric
from gui.theme import cluster_colour
from resources import FOLDER

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def open_tab(window, open_file, idle):
    def open_and_run(path):
        open_file(path)
        tab = window.show_tab("hierarchical")
        idle()
        return tab

    return open_and_run


@pytest.fixture
def iris(open_tab):
    return open_tab(FOLDER / "samples" / "iris.xlsx")


@pytest.fixture
def line(open_tab, tmp_path):
    """Single linkage joins these at heights 1, 2, 7 and 10."""
    path = tmp_path / "line.csv"
    path.write_text("Name,x\n<b>a</b>,0.5\nb,1.5\nc,8.5\nd,10.5\ne,20.5\n", encoding="utf-8")
    return open_tab(path)


def at(tab, slot, height):
    frame = tab.dendrogram.canvas.frame()
    return QPoint(round(float(frame.xs_of(np.array(slot)))), round(frame.y_of(height)))


def test_iris_opens_cut_in_three_with_every_leaf_in_view_in_its_clusters_colour(iris):
    frame = iris.dendrogram.canvas.frame()
    image = iris.dendrogram.image(scale=1)

    assert "134 of 150" in iris.headline_label.text()
    assert frame.span == (-0.5, 149.5)
    for slot in (10, 60, 140):
        colour = cluster_colour(iris.result.clusters.labels[frame.shown.tree.leaf[slot]])
        assert image.pixelColor(at(iris, slot, 0) + QPoint(0, 4)).rgb() == colour.rgb()


def test_dragging_the_cut_changes_k_without_linking_again(iris, qtbot, idle, workspace):
    canvas, merges = iris.dendrogram.canvas, iris.result.merges

    qtbot.mousePress(canvas, LEFT, pos=at(iris, 70, iris.result.cut_height))
    qtbot.mouseMove(canvas, at(iris, 70, 20))
    idle()
    assert iris.result.k == 2
    qtbot.mouseMove(canvas, at(iris, 70, 5.6))
    qtbot.mouseRelease(canvas, LEFT, pos=at(iris, 70, 5.6))
    idle()

    assert iris.result.k == iris.tree_form.k.number() == canvas.frame().cut.k == 4
    assert "4 clusters" in iris.headline_label.text()
    assert iris.result.merges is merges
    assert not workspace.is_stale("hierarchical")


def test_the_last_of_height_and_k_decides(iris, idle):
    form, merges = iris.tree_form, iris.result.merges
    form.k.setValue(7)
    form.cut_height.setValue(20)
    idle()
    assert (iris.result.k, form.k.number()) == (2, None)

    form.k.setValue(5)
    idle()

    assert (iris.result.k, form.cut_height.number()) == (5, None)
    assert iris.result.merges is merges


def test_ward_drops_a_distance_that_it_cannot_use(iris, idle, workspace):
    form = iris.tree_form
    form.linkage.pick(Linkage.AVERAGE)
    idle()
    assert "136 of 150" in iris.headline_label.text()
    form.distance.pick(Metric.MANHATTAN)
    idle()
    assert iris.result.metric is Metric.MANHATTAN

    form.linkage.pick(Linkage.WARD)
    idle()

    assert iris.result.metric is Metric.EUCLIDEAN
    assert not workspace.errors
    assert not form.distance.isVisible()


def test_names_appear_once_there_is_room(iris):
    canvas = iris.dendrogram.canvas
    assert not canvas.frame().names

    canvas.zoom(5, QPointF(at(iris, 100, 0)))

    frame = canvas.frame()
    assert len(frame.names) == 30
    assert frame.names[100] == str(frame.shown.tree.leaf[100] + 1)


def test_names_stay_text_in_the_picture(line):
    texts = [text.strip() for text in ElementTree.fromstring(line.dendrogram.svg()).itertext()]

    assert {"<b>a</b>", "b", "e"} <= set(texts)


def test_a_selection_is_shared_by_dendrogram_merges_and_members(line, qtbot, idle):
    line.tree_form.linkage.pick(Linkage.SINGLE)
    line.tree_form.k.setValue(2)
    idle()
    canvas, members = line.dendrogram.canvas, line.clusters.members
    tree = canvas.shown.tree

    qtbot.mouseClick(canvas, LEFT, pos=at(line, tree.sides[1].mean(), 2))
    line.pages.setCurrentWidget(members)
    idle()
    assert members.table.selected_rows().tolist() == [2, 3]

    members.table.view.selectRow(4)
    assert tree.leaf[canvas.shown.selected_slots].tolist() == [4]

    line.pages.setCurrentWidget(line.merges)
    line.merges.view.selectRow(0)
    idle()
    assert members.table.selected_rows().tolist() == [0, 1]
    assert sorted(tree.leaf[canvas.shown.selected_slots]) == [0, 1]


def test_a_matrix_that_will_not_fit_offers_a_sample_that_does(iris, idle, monkeypatch):
    monkeypatch.setattr(memory, "MAX_MATRIX_BYTES", 60_000)
    iris.tree_form.linkage.pick(Linkage.COMPLETE)
    idle()
    offers = {each.text(): each for each in iris.notices.findChildren(QPushButton)}
    assert "Use Ward linkage" in offers

    next(offers[text] for text in offers if "sample" in text).click()
    idle()

    assert iris.dendrogram.canvas.shown.tree.leaf_count == iris.result.settings.sample < 150
    assert iris.result.clusters.sizes.sum() == 150


@pytest.mark.parametrize("scale", [0, 1e-12, 1e150])
def test_heights_of_any_size_are_drawn(open_tab, workspace, idle, tmp_path, scale):
    path = tmp_path / "sizes.csv"
    path.write_text("x\n" + "\n".join(repr(scale * x) for x in (1.5, 2.5, 7.5, 9.5)))
    tab = open_tab(path)
    workspace.change("hierarchical", {"k": 1, "features.columns": ("x",)})
    tab.run()
    idle()

    frame = tab.dendrogram.canvas.frame()
    assert frame.plot.top() < frame.y_of(tab.result.merges[-1, 2]) <= frame.plot.bottom()
    band = tab.dendrogram.image(1).pixelColor(at(tab, 0, 0) + QPoint(0, 4))
    assert band.rgb() == cluster_colour(0).rgb()
