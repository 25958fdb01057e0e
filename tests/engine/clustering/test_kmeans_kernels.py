import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris, make_blobs

from engine.clustering.kmeans.lloyd import iterate, nearest_centres
from engine.clustering.kmeans.search import best_fit
from engine.control import Cancelled, Control

BEST_KNOWN = {
    "s1": (15, 8.91765e12),
    "s2": (15, 1.327919e13),
    "s3": (15, 1.68896e13),
    "a3": (50, 2.893742e10),
    "birch1": (100, 9.277286e13),
}


@pytest.mark.parametrize("seed", range(25))
def test_the_same_start_gives_the_labels_of_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    rows, width, k = rng.integers(40, 3000), rng.integers(1, 20), rng.integers(1, 14)
    points, _ = make_blobs(rows, width, centers=5, cluster_std=3, random_state=seed)
    start = points[rng.choice(rows, k, replace=False)]
    expected = KMeans(k, init=start, n_init=1, tol=0).fit(points)
    fit = iterate(points, start, Control())
    assert fit.converged
    assert np.array_equal(fit.labels, expected.labels_)
    assert np.allclose(fit.centres, expected.cluster_centers_)
    assert fit.sse == pytest.approx(expected.inertia_, rel=1e-10)


def test_an_emptied_cluster_takes_the_farthest_point():
    points = np.array([[1.0], [2.0], [3.0]])
    fit = iterate(points, np.array([[4.0], [0.0], [1.0]]), Control())
    assert fit.sse == 0
    assert np.array_equal(fit.centres[fit.labels], points)


def test_the_iteration_limit_is_reported_and_labels_still_fit_the_centres():
    points = np.random.default_rng(0).random((500, 2))
    fit = iterate(points, points[:6], Control(), max_iterations=2)
    assert (fit.converged, fit.iterations, len(fit.trail)) == (False, 2, 3)
    assert np.array_equal(nearest_centres(points, fit.centres)[0], fit.labels)


def test_a_huge_value_passing_through_a_cluster_leaves_no_trace_in_its_mean():
    points = np.array([[0.1], [0.2], [5.1], [5.2], [9.1], [9.2], [1e30]])
    fit = iterate(points, points[[0, 1, 4]], Control())
    means = [points[fit.labels == cluster].mean() for cluster in range(3)]
    assert fit.centres.ravel() == pytest.approx(means)


def test_category_columns_take_the_mode():
    points = np.array([[0, 2, 0], [1, 2, 0], [2, 0, 2], [20, 0, 2], [22, 0, 2.0]])
    fit = iterate(points, points[[2, 3]], Control(), category_spans=[(1, 3)])
    assert np.allclose(fit.centres, [[1, 2, 0], [21, 0, 2]])
    assert fit.sse == pytest.approx(2 + 8 + 2)


@pytest.mark.parametrize("factor", [1e-200, 1e-12, 1e150, 1e200])
def test_the_unit_does_not_matter(factor):
    points, _ = make_blobs(300, 3, centers=4, random_state=1)
    expected = best_fit(points, 4, 0, Control()).labels
    labels = best_fit(points * factor, 4, 0, Control()).labels
    assert len(set(zip(labels, expected, strict=True))) == 4


def test_results_do_not_depend_on_the_number_of_threads(monkeypatch):
    points = np.random.default_rng(0).random((60_000, 8))
    fits = []
    for threads in ("1", "5"):
        monkeypatch.setenv("SHEETMINE_THREADS", threads)
        fits.append(iterate(points, points[:30], Control(), max_iterations=20))
    assert np.array_equal(fits[0].centres, fits[1].centres)
    assert np.array_equal(fits[0].labels, fits[1].labels)


@pytest.mark.parametrize("k", [1, 2, 5, 6])
def test_any_k_up_to_the_distinct_rows_works_and_the_input_is_untouched(k):
    points = np.repeat(np.arange(6.0) / 10, 3)[:, None]
    before = points.copy()
    assert len(set(best_fit(points, k, 0, Control()).labels)) == k
    assert np.array_equal(points, before)


def test_every_seed_finds_the_optimum_of_iris():
    points = np.ascontiguousarray(load_iris().data)
    found = [best_fit(points, 3, seed, Control()).sse for seed in range(50)]
    assert found == pytest.approx([78.851441] * 50, abs=1e-6)


@pytest.mark.parametrize("name", BEST_KNOWN)
def test_the_search_reaches_the_best_known_sum_of_squares(public_data, name):
    k, best = BEST_KNOWN[name]
    path = public_data / "clusters" / f"{name}.csv"
    points = np.loadtxt(path, delimiter=",", skiprows=1, usecols=(0, 1))
    reached = [best_fit(points, k, seed, Control()).sse < best * 1.001 for seed in range(20)]
    assert sum(reached) >= 19


def test_a_cancelled_fit_stops():
    control = Control()
    control.cancel()
    with pytest.raises(Cancelled):
        best_fit(np.arange(20.0).reshape(10, 2), 2, 0, control)
