import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs

from engine.analysis import changed
from engine.clustering.k_means import run_kmeans
from engine.clustering.playback import kmeans_steps
from engine.clustering.settings import FeatureSettings, KMeansSettings, Scale, Start
from engine.control import Cancelled, Control
from engine.messages import UserError


def run(table, scale=Scale.AUTO, **chosen):
    return run_kmeans(
        table, KMeansSettings(features=FeatureSettings(scale=scale), **chosen), Control()
    )


def said(result):
    return " ".join(map(str, result.notes))


def test_iris_gives_the_published_answer_with_species_as_the_label_only(iris):
    result = run(iris)
    assert result.features.names == ("x1", "x2", "x3", "x4")
    assert result.clusters.sse == pytest.approx(78.851441)
    assert result.clusters.sizes.tolist() == [50, 62, 38]
    assert result.agreement.right == 134
    scores = (result.agreement.ari, result.agreement.nmi, result.silhouette.mean)
    assert scores == pytest.approx((0.730238, 0.758176, 0.552819), abs=1e-6)


def test_equal_partitions_get_equal_numbers_whatever_the_seed(iris):
    first, *others = (run(iris, seed=seed) for seed in [0, *range(20)])
    assert (np.diff(first.profiles.centres[:, 0]) > 0).all()
    for other in others:
        assert np.array_equal(other.clusters.labels, first.clusters.labels)
        assert np.array_equal(other.clusters.centres, first.clusters.centres)


@settings(max_examples=25)
@given(seed=st.integers(0, 10**6), k=st.integers(2, 6), limit=st.sampled_from([1, 2, 300]))
def test_the_same_start_gives_the_labels_of_scikit_learn(table_of, seed, k, limit):
    points, _ = make_blobs(120, 3, cluster_std=3, random_state=seed)
    rows = tuple(range(1, k + 1))
    result = run(
        table_of(points), Scale.NONE, start=Start.ROWS, start_rows=rows, max_iterations=limit
    )
    oracle = KMeans(k, init=points[:k], n_init=1, tol=0, max_iter=limit).fit(points)
    assert metrics.adjusted_rand_score(oracle.labels_, result.clusters.labels) == 1
    assert result.clusters.sse == pytest.approx(oracle.inertia_)
    np.testing.assert_allclose(
        result.clusters.distances, oracle.transform(points).min(1), atol=1e-6
    )


def test_an_emptied_cluster_takes_the_farthest_point(table_of):
    result = run(table_of(x=[1, 2, 3]), start=Start.CENTRES, start_centres=((4,), (0,), (1,)))
    assert result.clusters.labels.tolist() == [0, 1, 2]
    assert result.profiles.centres.ravel().tolist() == [1, 2, 3]
    assert result.clusters.sse == 0


@pytest.mark.parametrize("start", [Start.BEST, Start.RANDOM])
@pytest.mark.parametrize(
    ("values", "k", "sizes"),
    [([1, 2, 4], 3, [1, 1, 1]), ([1, 2, 4], 1, [3]), ([7], 1, [1]), ([7], None, [1])],
)
def test_the_smallest_cases_work(table_of, cells, start, values, k, sizes):
    result = run(table_of(x=values), k=k, start=start)
    assert result.clusters.sizes.tolist() == sizes
    assert all(cells(table) for table in result.tables())


def test_k_starts_at_the_number_of_classes_or_else_at_three(table_of, blobs):
    assert (run(table_of(*blobs)).k, run(table_of(blobs[0])).k) == (4, 3)


def test_k_above_the_distinct_rows_is_refused_with_their_number(table_of):
    table = table_of(x=[0.0, -0.0, 1.0] * 2000 + [2.0])
    with pytest.raises(UserError, match="only 3 distinct rows") as refusal:
        run(table, k=4)
    assert run(table, **refusal.value.offers[0].changes).clusters.sizes.tolist() == [4000, 2000, 1]


def test_random_starts_are_distinct_rows_and_follow_the_seed(table_of, iris):
    start = run(table_of(x=[0] * 500 + [1, 2]), start=Start.RANDOM).trail[0]
    assert sorted(start.ravel()) == [0, 1, 2]
    one, same, other = (run(iris, start=Start.RANDOM, seed=seed).trail[0] for seed in (1, 1, 2))
    assert np.array_equal(one, same) and not np.array_equal(one, other)


@pytest.mark.parametrize("scale", Scale)
@pytest.mark.parametrize("constant", [0.1, 1e200])
def test_a_constant_column_has_no_effect_and_is_noted(table_of, iris_points, scale, constant):
    result = run(table_of(iris_points, same=np.full(150, constant)), scale)
    assert np.array_equal(result.clusters.labels, run(table_of(iris_points), scale).clusters.labels)
    assert result.profiles.centres[:, 4].tolist() == [constant] * 3
    assert np.isfinite(result.profiles.contrasts).all()
    assert "has no effect: same" in said(result)


@pytest.mark.parametrize("scale", Scale)
@pytest.mark.parametrize("factor", [1e4, 1e-12, 1e150, 1e-200, 1e200])
def test_magnitude_changes_no_cluster(table_of, blobs, scale, factor):
    plain, result = run(table_of(blobs[0]), scale), run(table_of(blobs[0] * factor), scale)
    assert np.array_equal(result.clusters.labels, plain.clusters.labels)
    assert result.silhouette.mean == pytest.approx(plain.silhouette.mean)
    np.testing.assert_allclose(result.profiles.centres, plain.profiles.centres * factor)
    stretch = factor if result.features.scale == Scale.NONE else 1
    np.testing.assert_allclose(result.clusters.distances, plain.clusters.distances * stretch)


def test_typed_centres_are_in_the_original_units(iris, iris_points):
    typed = tuple(map(tuple, iris_points[[0, 50, 100]].tolist()))
    by_typing = run(iris, Scale.ZSCORE, start=Start.CENTRES, start_centres=typed)
    by_rows = run(iris, Scale.ZSCORE, start=Start.ROWS, start_rows=(1, 51, 101))
    np.testing.assert_allclose(by_typing.trail, by_rows.trail)


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [
        ({"start": Start.ROWS}, "Give the rows"),
        ({"start": Start.ROWS, "start_rows": (1, 5)}, "no row 5"),
        ({"start": Start.ROWS, "start_rows": (0, 1)}, "no row 0"),
        ({"start": Start.ROWS, "start_rows": (1, 2)}, "Row 2 has a missing value"),
        ({"start": Start.ROWS, "start_rows": (1, 3), "k": 3}, "k is 3, but 2"),
        ({"start": Start.CENTRES}, "Give the centres"),
        ({"start": Start.CENTRES, "start_centres": ((1.0,),)}, "each of: x, colour"),
        ({"start": Start.CENTRES, "start_centres": (("one", "red"),)}, "a number for “x”"),
        ({"start": Start.CENTRES, "start_centres": ((1.0, "teal"),)}, "“teal” is not a value"),
    ],
)
def test_a_bad_start_is_named_and_its_offer_works(table_of, chosen, cause):
    table = table_of(x=[1.0, None, 3.0, 4.0], colour=["red", "red", "blue", "red"])
    with pytest.raises(UserError, match=cause) as refusal:
        run(table, **chosen)
    mended = changed(KMeansSettings(**chosen), refusal.value.offers[0].changes)
    assert run_kmeans(table, mended, Control()).converged


def test_reaching_the_iteration_limit_is_said(iris):
    result = run(iris, start=Start.ROWS, start_rows=(1, 2, 3), max_iterations=2)
    assert not result.converged and "limit of 2 iterations" in said(result)
    assert "limit" not in said(run(iris, start=Start.ROWS, start_rows=(1, 2, 3)))


def test_categories_make_k_prototypes_with_modes_for_centres(table_of, cells):
    table = table_of(
        x=[0.0, 0.0, 3.0, 3.0, 10.0, 10.0, 13.0, 13.0],
        colour=["red", "red", "red", "blue", "blue", "blue", "blue", "blue"],
    )
    result = run(table, k=2)
    centres = cells(result.centres_table())
    assert str(result.title) == "K-Prototypes"
    assert (centres["x"], centres["colour"]) == ([1.5, 11.5], ["red", "blue"])
    gamma = table.columns[0].numbers().var() / 2
    assert result.clusters.sse == pytest.approx(8 * 1.5**2 + gamma)


def test_categories_alone_can_be_clustered(table_of):
    result = run(table_of(a=list("xxxyyy"), b=list("pppqqq"), c=list("mmnoon")), k=2)
    assert result.clusters.labels.tolist() == [0, 0, 0, 1, 1, 1]
    assert result.clusters.sse == pytest.approx(2)


def test_outliers_follow_the_stated_rule_at_any_fence(iris, cells):
    result = run(iris, outlier_fence=1.0)
    labels, distances = result.clusters.labels, result.clusters.distances
    lower, upper = np.array([np.quantile(distances[labels == c], [0.25, 0.75]) for c in range(3)]).T
    expected = np.flatnonzero(distances > (upper + (upper - lower))[labels])
    assert cells(result.outliers_table())["Row in the file"] == (expected + 2).tolist()
    assert len(expected) > run(iris).clusters.outliers.sum()


@pytest.mark.parametrize("wild", [[12], [100], [1e6, -300, 40]])
def test_trimming_wild_rows_gives_the_clusters_of_the_clean_data(table_of, iris_points, wild):
    table = table_of(np.vstack([iris_points, np.outer(wild, np.ones(4))]))
    untrimmed = run(table, Scale.NONE)
    assert untrimmed.clusters.outliers[150]
    result = run(table, Scale.NONE, **untrimmed.offers[0].changes)
    assert np.flatnonzero(result.clusters.outliers).tolist() == list(range(150, table.row_count))
    assert result.clusters.sse == pytest.approx(78.851441)
    assert result.row_labels().null_count() == 0 and "trimmed" in said(result)


@pytest.mark.parametrize("scale", Scale)
def test_a_trimmed_typing_error_has_no_say_in_scaling_scores_or_profiles(table_of, blobs, scale):
    clean = run(table_of(blobs[0]), scale, k=4)
    table = table_of(np.vstack([blobs[0], [0, 0, 5000]]))
    result = run(table, scale, k=4, trim_outliers=True)
    assert result.features.scale == clean.features.scale
    assert np.array_equal(result.clusters.labels[:-1], clean.clusters.labels)
    assert result.silhouette.mean == pytest.approx(clean.silhouette.mean)
    assert result.profiles.contrasts == pytest.approx(clean.profiles.contrasts)


def test_among_many_equal_rows_only_a_far_one_is_an_outlier(table_of):
    ratings = [5] * 80 + [4] * 19
    assert not run(table_of(x=ratings), k=1).clusters.outliers.any()
    assert np.flatnonzero(run(table_of(x=[*ratings, 30]), k=1).clusters.outliers).tolist() == [99]


@pytest.mark.parametrize("start", [Start.BEST, Start.RANDOM])
def test_playback_falls_to_the_result_in_its_numbering(iris, start):
    result = run(iris, start=start, seed=3)
    steps = kmeans_steps(result, Control())
    assert (np.diff(steps.sse) <= 1e-9).all() and steps.sse[0] > steps.sse[-1]
    assert steps.sse[-1] == pytest.approx(result.clusters.sse)
    assert np.array_equal(steps.labels(len(steps.sse) - 1, Control()), result.clusters.labels)


def test_large_data_gives_one_answer_at_any_number_of_threads(table_of, monkeypatch):
    table = table_of(make_blobs(70_000, 4, centers=5, cluster_std=3, random_state=0)[0])
    results = []
    for threads in ("1", "5"):
        monkeypatch.setenv("SHEETMINE_THREADS", threads)
        results.append(run(table, k=5))
    assert np.array_equal(results[0].clusters.distances, results[1].clusters.distances)
    assert results[0].silhouette.mean == results[1].silhouette.mean
    assert "silhouette is estimated from a sample" in said(results[0])


def test_a_cancelled_run_gives_no_result(iris):
    control = Control()
    control.cancel()
    with pytest.raises(Cancelled):
        run_kmeans(iris, KMeansSettings(), control)


@pytest.mark.parametrize(
    "bad", [{"k": 0}, {"seed": -1}, {"max_iterations": 0}, {"outlier_fence": float("nan")}]
)
def test_settings_check_themselves(bad):
    with pytest.raises(UserError, match="must be"):
        KMeansSettings(**bad)
