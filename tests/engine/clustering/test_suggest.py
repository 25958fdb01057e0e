import numpy as np
import pytest
from sklearn.datasets import make_blobs

from engine.clustering import suggest
from engine.clustering.settings import KMeansSettings
from engine.clustering.suggest import suggest_k
from engine.control import Control


def suggestion_for(table, largest=None, **chosen):
    return suggest_k(table, KMeansSettings(**chosen), Control(), largest)


def on_a_circle(groups, rows=400):
    angles = 1 + np.arange(groups) * 2 * np.pi / groups
    centres = 20 * np.column_stack([np.cos(angles), np.sin(angles)])
    return make_blobs(rows, centers=centres, random_state=0)[0]


def test_on_iris_the_two_curves_disagree_and_three_is_recommended(iris):
    found = suggestion_for(iris)
    assert found.ks.tolist() == list(range(1, 11))
    assert (found.elbow, found.best_silhouette, found.recommended) == (3, 2, 3)
    assert (found.sums_of_squares[2], found.silhouettes[2]) == pytest.approx((78.851441, 0.552819))


@pytest.mark.parametrize(("groups", "largest"), [(2, None), (5, None), (8, None), (13, 20)])
def test_both_curves_find_clear_groups(table_of, groups, largest):
    found = suggestion_for(table_of(on_a_circle(groups)), largest)
    assert found.elbow == found.best_silhouette == found.recommended == groups


def test_two_close_groups_among_far_ones_are_told_apart(table_of):
    centres = [(0, 0), (6, 0), (40, 0), (0, 40), (40, 40)]
    found = suggestion_for(table_of(make_blobs(400, centers=centres, random_state=0)[0]))
    assert (found.best_silhouette, found.recommended) == (4, 5)


def test_the_range_grows_while_the_silhouette_is_rising(table_of):
    grid = [(20 * (group % 4), 20 * (group // 4)) for group in range(16)]
    points = make_blobs(400, centers=grid, random_state=0)[0]
    assert suggestion_for(table_of(points)).recommended == 16


def test_the_end_of_the_range_is_not_recommended_for_ratings(table_of):
    ratings = np.random.default_rng(0).choice(5, (500, 3), p=[0.02, 0.03, 0.05, 0.1, 0.8])
    found = suggestion_for(table_of(ratings), largest=10)
    assert found.is_still_rising and found.recommended == found.elbow < 10


@pytest.mark.parametrize("values", [[1], [1, 1, 5], [1, 1, 5, 5, 9, 9]])
def test_the_range_stops_at_the_distinct_rows(table_of, values):
    found = suggestion_for(table_of(x=values))
    assert found.ks[-1] == found.recommended == len(set(values))


def test_large_data_is_sampled_and_says_so(table_of, monkeypatch):
    table = table_of(on_a_circle(4, rows=1500))
    exact = suggestion_for(table)
    monkeypatch.setattr(suggest, "MOST_ROWS", 500)
    sampled = suggestion_for(table)
    assert not exact.notes and "sample" in str(sampled.notes[0])
    assert sampled.recommended == 4 and sampled.sse[3] == pytest.approx(exact.sse[3], rel=0.15)
