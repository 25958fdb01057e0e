import gc
import weakref

import pytest

from engine.analysis import CLUSTERING_JOBS, Job, changed
from engine.clustering.settings import Scale
from engine.tables.settings import Condition, RowFilter
from gui.samples import FOOTBALL, IRIS

NO_SETOSA = {"filters": (RowFilter("Species", Condition.IS_NOT, "setosa"),)}


@pytest.fixture
def iris(workspace, idle):
    workspace.open(IRIS.analysis, run=[Job.KMEANS])
    idle()
    return workspace


def test_a_result_is_out_of_date_only_while_its_settings_differ(iris):
    assert not iris.is_stale(Job.KMEANS)
    iris.change(Job.KMEANS, {"k": 4})
    assert iris.is_stale(Job.KMEANS)
    assert iris.modified
    iris.change(Job.KMEANS, {"k": None})
    assert not iris.is_stale(Job.KMEANS)
    assert not iris.modified


def test_a_filter_keeps_the_result_but_marks_it(iris, idle):
    iris.change("reading", NO_SETOSA)
    idle()
    assert iris.table.row_count == 100
    assert iris.is_stale(Job.KMEANS)


def test_a_run_asked_for_while_rows_are_being_filtered_uses_the_filtered_rows(iris, idle):
    iris.change("reading", NO_SETOSA)
    iris.run(Job.KMEANS)
    idle()
    assert iris.result(Job.KMEANS).table.row_count == 100


def test_the_clustering_jobs_share_their_features_and_nothing_else(iris):
    iris.change(Job.HIERARCHICAL, {"features.scale": Scale.MINMAX, "k": 5})
    assert iris.analysis.kmeans.features.scale is Scale.MINMAX
    assert iris.analysis.comparison.features.scale is Scale.MINMAX
    assert iris.analysis.kmeans.k is None


def test_a_refused_setting_changes_nothing(iris):
    before = iris.analysis
    assert not iris.change(Job.KMEANS, {"k": 0})
    assert iris.analysis == before
    assert "1 or more" in str(iris.errors[Job.KMEANS])


def test_new_column_names_reset_only_the_settings_that_named_the_old(iris, idle):
    features = {"features.columns": ("Petal length",), "features.scale": Scale.MINMAX}
    iris.change(Job.KMEANS, {"k": 4, "seed": 7, "names": ("a", "b", "c", "d"), **features})
    iris.change(Job.PATTERNS, {"min_support": 0.2, "baskets.item_columns": ("Species",)})
    iris.change("reading", {"has_header": False})
    idle()
    kept = {f"{job}.features.scale": Scale.MINMAX for job in CLUSTERING_JOBS}
    kept |= {"kmeans.k": 4, "kmeans.seed": 7, "patterns.min_support": 0.2}
    assert iris.analysis == changed(IRIS.analysis, {"reading.has_header": False, **kept})


def test_a_failed_reading_puts_its_settings_back(iris, idle):
    table = iris.table
    iris.change("reading", {"sheet": "Nowhere"})
    idle()
    assert iris.table is table
    assert iris.analysis.reading.sheet is None
    assert "Nowhere" in str(iris.errors["reading"])


def test_a_cancelled_reading_puts_its_settings_back(iris):
    iris.change("reading", NO_SETOSA)
    iris.runner.cancel_all(quiet=False)
    assert iris.analysis.reading.filters == ()


def test_another_file_starts_afresh_but_keeps_the_history(iris, idle):
    iris.change(Job.KMEANS, {"features.columns": ("Petal width",)})
    iris.open(FOOTBALL.analysis)
    idle()
    assert iris.results == {}
    assert iris.analysis.kmeans.features.columns is None
    assert [(run.job, run.table_name) for run in iris.history] == [(Job.KMEANS, "iris.xlsx")]


def test_a_revision_is_no_new_run_unless_other_settings_changed_too(iris, idle):
    def rename(names):
        iris.revise(Job.KMEANS, {"names": names}, lambda result, *_: result.renamed(names))
        idle()

    rename(("a", "b", "c"))
    assert (iris.result(Job.KMEANS).name(0), len(iris.history)) == ("a", 1)
    iris.change(Job.KMEANS, {"seed": 1})
    rename(("x", "y", "z"))
    assert (iris.result(Job.KMEANS).settings.seed, len(iris.history)) == (1, 2)


def test_a_replaced_result_is_freed(iris, idle):
    first = weakref.ref(iris.result(Job.KMEANS))
    iris.run(Job.KMEANS)
    idle()
    gc.collect()
    assert first() is None
