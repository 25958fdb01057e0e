"""Whatever the small table and the settings, there is a whole result or a message for the user."""

from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.clustering.assign import assign_rows
from engine.clustering.comparison import compare_methods
from engine.clustering.hierarchical import run_hierarchical
from engine.clustering.k_means import run_kmeans
from engine.clustering.playback import kmeans_steps
from engine.clustering.settings import (
    ComparisonSettings,
    FeatureSettings,
    HierarchicalSettings,
    KMeansSettings,
    Linkage,
    Metric,
    Missing,
    Scale,
    Start,
)
from engine.clustering.suggest import suggest_k
from engine.control import Control
from engine.messages import UserError

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

numbers = st.sampled_from([0.0, 1.0, 2.0, 0.1, -7.5, 40.0, 1e-12, 1e150, np.nan])
words = st.sampled_from(["a", "A ", "b", "c", None])
rows = st.lists(st.tuples(numbers, numbers, words, words), max_size=40)
features = st.builds(
    FeatureSettings,
    columns=st.sampled_from([None, ("x",), ("x", "y"), ("word",), ("word", "y")]),
    scale=st.sampled_from(Scale),
    missing=st.sampled_from(Missing),
)
shared = {"features": features, "k": st.none() | st.integers(1, 5), "seed": st.integers(0, 9)}
k_means = st.builds(
    KMeansSettings,
    start=st.sampled_from(Start),
    start_rows=st.sampled_from([(1, 1), (1, 2, 3)]),
    start_centres=st.sampled_from([((0.0,), (0.0,)), ((1e150, 1.0), (5.0, -1e150))]),
    max_iterations=st.sampled_from([1, 300]),
    trim_outliers=st.booleans(),
    outlier_fence=st.sampled_from([0.0, 3.0]),
    **shared,
)
linkages = st.builds(
    HierarchicalSettings,
    linkage=st.sampled_from(Linkage),
    metric=st.none() | st.sampled_from(Metric),
    height=st.sampled_from([None, None, 0.0, 1.5]),
    sample=st.sampled_from([None, 4]),
    **shared,
)


@pytest.fixture
def table_from(table_of):
    def make(rows):
        x, y, word, label = zip((3.0, 4.0, "a", "a"), *rows, strict=True)
        return table_of(label=list(label), x=np.array(x), y=np.array(y), word=list(word))

    return make


def check_whole(result, cells):
    assert all(str(value) for _, value in result.facts())
    assert all(str(note) for note in result.notes)
    tables = [cells(table) for table in result.tables()]
    assert tables and all(tables)


def check_clusters(result, cells):
    check_whole(result.renamed(["first"]), cells)
    labels = result.row_labels().drop_nulls()
    assert len(labels) == result.clusters.sizes.sum() and labels.is_between(1, result.k).all()
    assert np.isfinite(result.clusters.distances).all()
    assert np.isfinite(result.profiles.contrasts).all()


@given(rows=rows, others=rows, settings=k_means)
def test_k_means(table_from, cells, rows, others, settings):
    with suppress(UserError):
        result = run_kmeans(table_from(rows), settings, Control())
        check_clusters(result, cells)
        assert not result.converged or result.clusters.sizes.all()
        assert len(kmeans_steps(result, Control()).sse) == result.iterations + 1
        assigned = assign_rows(result, table_from(others), Control())
        assert set(assigned.labels) <= set(range(result.k))
        check_whole(assigned, cells)


@given(rows=rows, settings=linkages)
def test_hierarchical(table_from, cells, rows, settings):
    with suppress(UserError):
        result = run_hierarchical(table_from(rows), settings, Control())
        check_clusters(result, cells)
        assert result.clusters.sizes.all()


@given(rows=rows, settings=st.builds(ComparisonSettings, repeats=st.integers(1, 2), **shared))
def test_comparison(table_from, cells, rows, settings):
    with suppress(UserError):
        check_whole(compare_methods(table_from(rows), settings, Control()), cells)


@given(rows=rows, settings=k_means)
def test_suggestion(table_from, cells, rows, settings):
    with suppress(UserError):
        suggestion = suggest_k(table_from(rows), settings, Control(), largest=4)
        check_whole(suggestion, cells)
        assert suggestion.recommended in suggestion.ks
