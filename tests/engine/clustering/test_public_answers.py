"""The known answers for public data sets, from the file to the result with default settings."""

import pytest

from engine.clustering.comparison import compare_methods
from engine.clustering.k_means import run_kmeans
from engine.clustering.settings import (
    ComparisonSettings,
    FeatureSettings,
    KMeansSettings,
    Linkage,
    Scale,
)
from engine.control import Control
from engine.tables.load import load_table
from engine.tables.settings import Source, TableSettings


@pytest.fixture
def opened(public_data):
    folder = public_data / "clusters"
    return lambda name: load_table(Source(str(folder / name)), TableSettings(), Control())


@pytest.mark.parametrize(
    ("name", "scale", "rows", "sse", "right"),
    [
        ("iris-excel-xlsx.xlsx", Scale.NONE, 150, 78.851441, 134),
        ("iris_fisher.csv", Scale.NONE, 150, 78.851441, 134),
        ("iris_student.xls", Scale.NONE, 150, 78.940841, 134),
        ("wine.csv", Scale.ZSCORE, 178, 1277.9285, 172),
        ("penguins.csv", Scale.ZSCORE, 342, 379.3925, 313),
    ],
)
def test_k_means_with_defaults(opened, name, scale, rows, sse, right):
    result = run_kmeans(opened(name), KMeansSettings(), Control())
    assert (result.features.scale, len(result.features.rows), result.k) == (scale, rows, 3)
    assert (result.clusters.sse, result.agreement.right) == (pytest.approx(sse), right)


def test_the_linkages_on_the_iris_workbook(opened):
    linkages = tuple(map(Linkage, ["single", "complete", "average", "ward", "centroid"]))
    settings = ComparisonSettings(linkages=linkages)
    methods = compare_methods(opened("iris-excel-xlsx.xlsx"), settings, Control()).methods[1:]
    assert [method.result.agreement.right for method in methods] == [102, 126, 136, 134, 136]
    assert methods[3].result.merges[-1, 2] == pytest.approx(32.447607)


def test_the_football_teams_fall_into_the_published_tiers_for_every_seed(opened):
    table = opened("football.csv")
    for seed in range(20):
        result = run_kmeans(table, KMeansSettings(seed=seed), Control())
        tiers = [
            set(result.features.row_names((result.clusters.labels == c).nonzero()[0]))
            for c in range(3)
        ]
        assert {"日本", "韩国", "澳大利亚"} in tiers and {"印尼", "泰国"} in tiers
        assert result.clusters.sse == pytest.approx(0.607842, abs=1e-6)


def test_the_mall_customers(opened):
    table = opened("Mall_Customers.csv")
    default = run_kmeans(table, KMeansSettings(), Control())
    assert "CustomerID" not in default.features.names and default.agreement is None
    money = FeatureSettings(columns=("Annual Income (k$)", "Spending Score (1-100)"))
    result = run_kmeans(table, KMeansSettings(features=money, k=5), Control())
    assert result.clusters.sse == pytest.approx(44448.455)
    sentences = {str(result.profiles.sentence(cluster)) for cluster in range(5)}
    assert "high Annual Income (k$), low Spending Score (1-100)" in sentences


@pytest.mark.parametrize(
    ("name", "k", "best_known"),
    [
        ("s1", 15, 8.91765e12),
        ("s2", 15, 1.327919e13),
        ("s3", 15, 1.68896e13),
        ("a3", 50, 2.893742e10),
        ("birch1", 100, 9.277286e13),
    ],
)
def test_the_benchmark_sets_reach_their_best_known_sums_of_squares(opened, name, k, best_known):
    result = run_kmeans(opened(f"{name}.csv"), KMeansSettings(k=k), Control())
    assert result.clusters.sse == pytest.approx(best_known, rel=1e-3)
