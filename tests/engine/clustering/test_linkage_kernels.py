from itertools import combinations

import numpy as np
import pytest
from scipy.cluster import hierarchy
from scipy.spatial.distance import cdist
from sklearn.datasets import make_blobs

from engine.clustering.linkage.link import link
from engine.clustering.linkage.tree import cut
from engine.control import Cancelled, Control

ANY_DISTANCE = ["single", "complete", "average", "weighted"]
METHODS = [*ANY_DISTANCE, "ward", "centroid", "median"]
PAIRS = [(method, "euclidean") for method in METHODS] + [
    (method, metric) for method in ANY_DISTANCE for metric in ("manhattan", "chebyshev", "cosine")
]


@pytest.mark.parametrize(("method", "metric"), PAIRS)
@pytest.mark.parametrize(("rows", "width"), [(2, 2), (17, 3), (300, 9), (900, 40), (4000, 2)])
def test_heights_and_merges_equal_scipys(method, metric, rows, width):
    points, _ = make_blobs(rows, width, centers=4, cluster_std=2, random_state=rows)
    expected = hierarchy.linkage(points, method, metric.replace("manhattan", "cityblock"))
    merges = link(points, method, metric, Control())
    assert np.allclose(merges[:, 2], expected[:, 2], rtol=1e-9, atol=1e-14)
    assert np.array_equal(merges[:, [0, 1, 3]], expected[:, [0, 1, 3]])


@pytest.mark.parametrize("method", METHODS)
def test_repeated_rows_weigh_as_in_scipy(method):
    rng = np.random.default_rng(0)
    points = rng.random((40, 2))[rng.integers(40, size=200)]
    heights = link(points, method, "euclidean", Control())[:, 2]
    assert np.allclose(heights, hierarchy.linkage(points, method)[:, 2], atol=1e-7)


@pytest.mark.parametrize("method", ["single", "complete", "average"])
def test_with_ties_every_merge_joins_a_closest_pair(method):
    points = np.random.default_rng(1).integers(5, size=(45, 2)) * 0.1
    between = {"single": np.min, "complete": np.max, "average": np.mean}[method]
    distances, clusters = cdist(points, points), {row: [row] for row in range(45)}
    for made, (a, b, height, _) in enumerate(link(points, method, "euclidean", Control()), 45):
        gaps = {
            (x, y): between(distances[np.ix_(clusters[x], clusters[y])])
            for x, y in combinations(clusters, 2)
        }
        assert gaps[a, b] == pytest.approx(height) == min(gaps.values())
        clusters[made] = clusters.pop(a) + clusters.pop(b)


@pytest.mark.parametrize("seed", range(5))
def test_with_ties_wards_many_merges_at_once_each_join_a_closest_pair(seed):
    centres = np.random.default_rng(seed).integers(7, size=(400, 3)) * 0.1
    merges = link(centres, "ward", "euclidean", Control())
    centres, sizes = np.vstack([centres, centres[1:]]), np.append(np.ones(400), merges[:, 3])
    alive = list(range(400))
    for made, (a, b, height, _) in enumerate(merges, 400):
        a, b, light = int(a), int(b), 1 / sizes[alive]
        gaps = cdist(centres[alive], centres[alive]) * np.sqrt(2 / np.add.outer(light, light))
        np.fill_diagonal(gaps, np.inf)
        assert height == pytest.approx(gaps[alive.index(a), alive.index(b)], abs=1e-9)
        assert height == pytest.approx(gaps.min(), abs=1e-9)
        centres[made] = np.average(centres[[a, b]], axis=0, weights=sizes[[a, b]])
        alive = [cluster for cluster in alive if cluster not in (a, b)] + [made]


@pytest.mark.parametrize("method", METHODS)
def test_a_long_chain_of_ever_closer_points_equals_scipy(method):
    points = np.sqrt(np.arange(400.0))[:, None]
    heights = link(points, method, "euclidean", Control())[:, 2]
    assert np.allclose(heights, hierarchy.linkage(points, method)[:, 2])


@pytest.mark.parametrize("method", METHODS)
def test_a_cut_gives_exactly_k_and_one_row_works(method):
    points = np.random.default_rng(2).random((30, 5))
    merges = link(points, method, "euclidean", Control())
    assert [sorted(set(cut(merges, k))) for k in range(1, 31)] == [
        list(range(k)) for k in range(1, 31)
    ]
    assert cut(link(points[:1], method, "euclidean", Control()), 1).tolist() == [0]


@pytest.mark.parametrize("method", METHODS)
def test_results_depend_on_neither_threads_nor_unit(method, monkeypatch):
    points = np.random.default_rng(3).random((5000, 3))
    monkeypatch.setenv("SHEETMINE_THREADS", "1")
    expected = link(points, method, "euclidean", Control())
    monkeypatch.setenv("SHEETMINE_THREADS", "4")
    merges = link(points * 2.0**600, method, "euclidean", Control())
    assert np.array_equal(merges, expected * [1, 1, 2.0**600, 1])


@pytest.mark.parametrize("method", ["single", "average", "ward"])
def test_a_cancelled_linkage_stops(method):
    control = Control()
    control.cancel()
    with pytest.raises(Cancelled):
        link(np.arange(20.0).reshape(10, 2), method, "euclidean", control)
