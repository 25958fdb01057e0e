from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics
from sklearn.datasets import make_blobs

from engine.clustering.scores import adjusted_rand_index, agreement_of
from engine.clustering.silhouette import silhouette_of
from engine.control import Control


def numbered(values):
    return np.unique(values, return_inverse=True)[1].astype(np.int32)


@given(st.lists(st.tuples(st.integers(-1, 3), st.integers(0, 4)), max_size=60))
def test_agreement_is_that_of_scikit_learn_on_the_labelled_rows(rows):
    classes, labels = np.array([(0, 0), *rows], np.int32).T
    known = classes >= 0
    classes[known] = numbered(classes[known])
    found = agreement_of(classes, labels, 5)
    truth, guess = classes[known], labels[known]
    assert found.ari == pytest.approx(metrics.adjusted_rand_score(truth, guess))
    assert found.nmi == pytest.approx(metrics.normalized_mutual_info_score(truth, guess), abs=1e-9)
    expected = metrics.confusion_matrix(truth, guess, labels=range(5))
    assert np.array_equal(found.confusion, expected[: truth.max() + 1])
    best = max((np.array(match)[guess] == truth).sum() for match in permutations(range(5)))
    assert found.right == best == known.sum() - found.wrong.sum()
    assert not found.wrong[~known].any()


def test_two_clusters_cannot_both_count_for_one_class():
    classes, labels = np.int32([0, 0, 0, 0, 0, 1]), np.int32([0, 0, 0, 1, 1, 1])
    assert agreement_of(classes, labels, 2).right == 4


def test_the_rand_index_of_millions_of_rows_does_not_overflow():
    confusion = np.array([[3, 1], [1, 3]]) * 10**6
    assert adjusted_rand_index(confusion) == pytest.approx(0.25, abs=1e-6)


@given(st.integers(0, 10**6), st.integers(2, 8), st.integers(1, 5), st.booleans())
def test_silhouettes_are_those_of_scikit_learn(seed, k, width, with_duplicates):
    chance = np.random.default_rng(seed)
    points = chance.normal(size=(30, width))
    points = points.round() if with_duplicates else points
    labels = numbered(chance.integers(k, size=30))
    found = silhouette_of(points, labels, Control())
    expected = metrics.silhouette_samples(points, labels)
    np.testing.assert_allclose(found.values, expected[labels.argsort(kind="stable")], atol=1e-7)
    assert found.mean == pytest.approx(expected.mean(), abs=1e-7) and not found.sampled


@pytest.mark.parametrize("labels", [[0, 0, 0], [0, 1, 2]])
def test_one_cluster_or_one_row_a_cluster_has_no_silhouette(labels):
    assert silhouette_of(np.eye(3), np.int32(labels), Control()) is None


def test_a_sampled_silhouette_is_close_and_misses_no_small_cluster():
    points, labels = make_blobs([2000, 1000, 2], random_state=1)
    found = silhouette_of(points, labels.astype(np.int32), Control(), exact_rows=500)
    assert found.sampled and len(found.labels) < 600
    assert (found.labels == 2).sum() == 2
    assert found.mean == pytest.approx(metrics.silhouette_score(points, labels), abs=0.02)
