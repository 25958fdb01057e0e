import itertools

import numpy as np
import pytest
from sklearn.datasets import make_circles

from engine import control as control_module
from engine.analysis import changed
from engine.clustering import assessment, comparison, memory
from engine.clustering.comparison import compare_methods
from engine.clustering.settings import ComparisonSettings, Linkage
from engine.control import Control


def compare(table, **chosen):
    return compare_methods(table, ComparisonSettings(**chosen), Control())


def titles(result):
    return [str(method.title).removesuffix(" linkage") for method in result.methods]


def test_by_default_k_means_meets_four_linkages(iris, cells):
    result = compare(iris)
    table = cells(result.tables()[0])
    assert titles(result) == ["K-Means", "Ward", "Average", "Complete", "Single"]
    assert table["Right of 150"] == [134, 134, 136, 126, 102]
    assert table["Sum of squares"][0] == pytest.approx(78.851441)
    assert min(table["Runtime"]) > 0
    members = cells(result.members_table())
    assert members["Ward linkage"] == result.methods[1].result.row_labels().to_list()


def test_the_details_of_all_methods_share_three_tables(iris, cells):
    _, confusion, classes, misassigned, _ = compare(iris, linkages=(Linkage.SINGLE,)).tables()
    assert cells(confusion)["Method"] == ["K-Means"] * 3 + ["Single linkage"] * 3
    assert cells(confusion)["Assigned to versicolor"] == [0, 48, 14, 0, 50, 48]
    assert cells(classes)["Rows right"] == [50, 48, 36, 50, 50, 2]
    assert misassigned.row_count == 16 + 48
    shuffled = cells(misassigned.select(np.array([20, 0, 63, 1])))
    assert shuffled["Method"] == ["Single linkage", "K-Means"] * 2
    assert shuffled["class"] == ["virginica", "versicolor"] * 2


@pytest.mark.parametrize("k", [2, 5])
def test_the_confusion_matrix_loses_no_row_when_k_is_not_the_number_of_classes(iris, cells, k):
    _, _, *counts = cells(compare(iris, k=k).tables()[1]).values()
    assert set(np.sum(counts, axis=0)) == {50}


def test_a_cluster_that_matches_no_class_is_named_in_the_misassigned_rows(iris, cells):
    assigned = cells(compare(iris, k=4, linkages=()).tables()[3])["Assigned to"]
    assert None not in assigned and any(name.startswith("Cluster ") for name in assigned)


def test_single_linkage_separates_two_rings_where_k_means_cannot(table_of):
    rings = table_of(*make_circles(300, noise=0.03, factor=0.4, random_state=0))
    k_means, single = compare(rings, linkages=(Linkage.SINGLE,)).methods
    assert k_means.accuracies[0] < 0.7 and single.accuracies[0] == 1


@pytest.mark.parametrize("repeats", [1, 2])
def test_without_a_label_the_shape_and_runtime_are_compared(table_of, blobs, cells, repeats):
    result = compare(table_of(blobs[0]), repeats=repeats)
    assert list(cells(result.tables()[0]))[2:] == ["Silhouette", "Sum of squares"]
    assert len(result.tables()) == 2 and "no accuracy" in str(result.notes[0])


def test_repeats_show_what_random_starts_cost(iris, cells):
    result = compare(iris, repeats=20, linkages=(Linkage.AVERAGE,))
    table = cells(result.comparison_table())
    assert titles(result) == ["K-Means", "K-Means, random start", "Average"]
    assert table["Best accuracy"] == pytest.approx([134 / 150, 134 / 150, 136 / 150])
    best, random, average = table["Worst accuracy"]
    assert (best, average) == pytest.approx((134 / 150, 136 / 150))
    assert random < 0.7 < table["Mean accuracy"][1] < best
    assert table["Median runtime"] == [np.median(method.runtimes) for method in result.methods]
    assert {len(method.runtimes) for method in result.methods} == {20}


def test_a_linkage_that_does_not_fit_is_said_and_the_rest_run(iris, monkeypatch):
    monkeypatch.setattr(memory, "spare_bytes", lambda: 10_000)
    result = compare(iris)
    assert titles(result) == ["K-Means", "Ward", "Single"]
    assert str(result.notes[0]).startswith("Left out: Average linkage of 150 rows needs")


def test_slow_linkages_wait_to_be_asked_for(iris, monkeypatch):
    monkeypatch.setattr(comparison, "AFFORDABLE_ROWS_WITH_MATRIX", 100)
    result = compare(iris)
    assert titles(result) == ["K-Means", "Ward", "Single"]
    assert str(result.notes[0]).endswith("Average linkage, Complete linkage.")
    asked = changed(result.settings, result.offers[0].changes)
    assert len(compare_methods(iris, asked, Control()).methods) == 5


def test_runtimes_hold_no_loading_or_scoring(iris, monkeypatch):
    """On a made-up clock, loading and scoring take an hour each, and all else a tick."""
    ticks, hours = itertools.count(), []
    monkeypatch.setattr(control_module, "perf_counter", lambda: next(ticks) + 3600 * len(hours))

    def slowly(function):
        return lambda *arguments: (hours.append(1), function(*arguments))[1]

    monkeypatch.setattr("engine.kernel_cache._loaded", set())
    monkeypatch.setattr("engine.kernel_cache._load", slowly(lambda warm_up, _: warm_up()))
    monkeypatch.setattr("engine.clustering.scores.import_module", slowly(__import__))
    monkeypatch.setattr(assessment, "silhouette_of", slowly(assessment.silhouette_of))
    result = compare(iris, repeats=2)
    assert min(result.seconds["load"], result.seconds["score"]) > 3600
    assert max(method.runtimes.max() for method in result.methods) < 100
