import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist
from sklearn.datasets import make_blobs
from sklearn.metrics import adjusted_rand_score

from engine.analysis import changed
from engine.clustering import hierarchical, memory
from engine.clustering.hierarchical import recut, run_hierarchical
from engine.clustering.settings import HierarchicalSettings, Linkage, Metric
from engine.control import Control
from engine.messages import UserError


def run(table, **chosen):
    return run_hierarchical(table, HierarchicalSettings(**chosen), Control())


@pytest.mark.parametrize(
    ("linkage", "right"),
    [("single", 102), ("complete", 126), ("average", 136), ("ward", 134), ("centroid", 136)],
)
def test_iris_by_linkage(iris, linkage, right):
    assert run(iris, linkage=Linkage(linkage)).agreement.right == right


def test_the_merges_table_names_rows_and_earlier_steps(table_of, cells):
    merges = cells(run(table_of(x=[0, 1, 10]), linkage=Linkage.SINGLE).merges_table())
    assert [
        {*pair} for pair in zip(merges["First group"], merges["Second group"], strict=True)
    ] == [
        {"1", "2"},
        {"3", "group of step 1"},
    ]
    assert (merges["Height"], merges["Rows"], merges["Clusters left"]) == ([1, 9], [2, 3], [2, 1])


@pytest.mark.parametrize("linkage", Linkage)
def test_a_cut_at_a_height_is_that_of_scipy(table_of, blobs, linkage):
    merges = hierarchy.linkage(blobs[0], linkage.value)
    result = run(table_of(blobs[0]), linkage=linkage)
    for height in [0.0, *(merges[-40::6, 2] * 1.0001), 1e9]:
        cut = recut(result, replace(result.settings, height=height), Control())
        expected = hierarchy.fcluster(merges, height, "distance")
        assert adjusted_rand_score(expected, cut.clusters.labels) == 1


@pytest.mark.parametrize("linkage", [Linkage.CENTROID, Linkage.MEDIAN])
def test_a_cut_gives_exactly_k_where_heights_fall(table_of, linkage):
    result = run(table_of(np.random.default_rng(0).random((30, 5))), linkage=linkage)
    assert (np.diff(result.merges[:, 2]) < 0).any()
    for k in range(1, 31):
        cut = recut(result, replace(result.settings, k=k), Control())
        assert len(np.unique(cut.clusters.labels)) == cut.k == k


def test_a_recut_links_nothing_and_keeps_the_runtime(iris, monkeypatch):
    result, fresh = run(iris), run(iris, k=5)
    monkeypatch.setattr(hierarchical, "link", None)
    cut = recut(result, fresh.settings, Control())
    assert np.array_equal(cut.clusters.labels, fresh.clusters.labels)
    assert cut.seconds["cluster"] == result.seconds["cluster"]
    assert recut(cut, HierarchicalSettings(height=cut.cut_height), Control()).k == 5


def test_a_recut_with_another_linkage_links_afresh(iris):
    average = HierarchicalSettings(linkage=Linkage.AVERAGE)
    assert recut(run(iris), average, Control()).agreement.right == 136


@pytest.mark.parametrize("linkage", Linkage)
@pytest.mark.parametrize("factor", [1e4, 1e-12, 1e150])
def test_magnitude_changes_no_cluster(table_of, blobs, linkage, factor):
    plain, result = (run(table_of(blobs[0] * by), linkage=linkage) for by in (1, factor))
    assert np.array_equal(result.clusters.labels, plain.clusters.labels)
    np.testing.assert_allclose(result.merges[:, 2], plain.merges[:, 2] * factor)


@pytest.mark.parametrize(("values", "k"), [([7], None), ([1, 2], 2), ([1, 2, 4], 1)])
def test_the_smallest_cases_work(table_of, cells, values, k):
    result = run(table_of(x=values), k=k)
    assert result.k == (k or 1) and np.isfinite(result.cut_height)
    assert all(cells(table) for table in result.tables())


def test_k_above_the_distinct_rows_is_refused(table_of):
    with pytest.raises(UserError, match="only 2 distinct rows"):
        run(table_of(x=[1, 1, 2, 2]), k=3)


def test_categories_bring_gower_distance(table_of, blobs):
    points, colours = blobs[0][:60], blobs[1][:60]
    table = table_of(points, colour=[f"colour {code}" for code in colours])
    numbers = pdist(points / np.ptp(points, axis=0), "cityblock")
    gower = (numbers + pdist(colours[:, None], "hamming")) / 4
    result = run(table, linkage=Linkage.AVERAGE)
    np.testing.assert_allclose(result.merges[:, 2], hierarchy.linkage(gower, "average")[:, 2])
    assert changed(HierarchicalSettings(), run(table).offers[0].changes).metric == Metric.GOWER


def test_ward_refuses_other_distances_and_both_offers_work(iris):
    asked = HierarchicalSettings(metric=Metric.COSINE)
    with pytest.raises(UserError, match="Euclidean distance only") as refusal:
        run_hierarchical(iris, asked, Control())
    mended = [changed(asked, offer.changes) for offer in refusal.value.offers]
    metrics = [run_hierarchical(iris, settings, Control()).metric for settings in mended]
    assert metrics == [Metric.EUCLIDEAN, Metric.COSINE]


def test_a_matrix_past_the_limit_is_refused_before_linking(table_of):
    with pytest.raises(UserError, match=r"100,000 rows .* The limit is 8 GB"):
        run(table_of(x=np.arange(100_000.0)), linkage=Linkage.COMPLETE)


def test_without_free_memory_ward_or_a_sample_is_offered_and_works(table_of, monkeypatch):
    table = table_of(*make_blobs(2000, random_state=8))
    little = memory.psutil.virtual_memory()._replace(available=2_000_000)
    monkeypatch.setattr(memory.psutil, "virtual_memory", lambda: little)
    asked = HierarchicalSettings(linkage=Linkage.AVERAGE)
    with pytest.raises(UserError, match="not free") as refusal:
        run_hierarchical(table, asked, Control())
    ward, sampled = (
        run_hierarchical(table, changed(asked, offer.changes), Control())
        for offer in refusal.value.offers
    )
    assert min(ward.agreement.accuracy, sampled.agreement.accuracy) > 0.99
    assert len(sampled.leaves) < 2000 == sampled.clusters.sizes.sum()
    assert "sample" in str(sampled.notes[0])


UNDER_A_CAP = """
import resource, numpy, polars, psutil
from engine.clustering.hierarchical import run_hierarchical
from engine.clustering.settings import HierarchicalSettings, Linkage
from engine.control import Control
from engine.messages import UserError
from engine.tables.table import Column, Kind, Role, Table

def link(rows):
    column = Column("x", Kind.NUMBER, Role.FEATURE, polars.Series(numpy.arange(rows) ** 0.5))
    settings = HierarchicalSettings(linkage=Linkage.AVERAGE)
    run_hierarchical(Table((column,), numpy.arange(rows)), settings, Control())

link(10)
cap = psutil.Process().memory_info().vms + 300_000_000
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
try:
    link(15_000)
except UserError as refusal:
    print(refusal.message, len(refusal.offers))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces an address-space cap")
def test_an_address_space_cap_gives_a_refusal_not_a_memory_error():
    done = subprocess.run([sys.executable, "-c", UNDER_A_CAP], capture_output=True, text=True)
    assert done.stdout.endswith("That much memory is not free. 2\n"), done.stderr
