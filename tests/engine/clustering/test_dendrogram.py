import numpy as np
import pytest
from scipy.cluster import hierarchy

from engine.clustering.dendrogram import lay_out_dendrogram


def merges_of(rows, method):
    return hierarchy.linkage(np.random.default_rng(1).normal(size=(rows, 2)), method)


def as_set(lines):
    return {tuple(np.round(line, 9)) for line in lines}


def chain(rows):
    """Single linkage at its worst: every merge adds one leaf to the one before."""
    steps = np.arange(rows - 1.0)
    return np.column_stack([steps + 1, np.where(steps, rows + steps - 1, 0), steps + 1, steps + 2])


@pytest.mark.parametrize("method", ["single", "average", "ward", "centroid", "median"])
def test_the_lines_are_those_that_scipy_draws(method):
    merges = merges_of(60, method)
    drawn = hierarchy.dendrogram(merges, no_plot=True)
    expected = []
    for xs, ys in zip((np.array(drawn["icoord"]) - 5) / 10, drawn["dcoord"], strict=True):
        expected += [(xs[1], ys[1], xs[end], ys[end]) for end in (0, 2)]
        expected.append((xs[2], ys[2], xs[3], ys[3]))

    dendrogram = lay_out_dendrogram(merges)

    assert dendrogram.leaf.tolist() == drawn["leaves"]
    assert as_set(dendrogram.lines(0, 59, 0.1).ends) == as_set(expected)


def test_a_branch_takes_a_colour_only_if_it_lies_in_one_cluster():
    merges = merges_of(80, "ward")
    labels = hierarchy.fcluster(merges, 4, "maxclust") - 1
    dendrogram = lay_out_dendrogram(merges)

    for node, cluster in enumerate(dendrogram.clusters_of(np.arange(159), labels)):
        held = set(labels[dendrogram.leaves_under(np.array([node]))])
        assert cluster == (held.pop() if len(held) == 1 else -1)


def test_a_close_view_gets_every_line_in_it_and_few_others():
    dendrogram = lay_out_dendrogram(merges_of(3000, "ward"))
    everything = dendrogram.lines(0, 2999, 0.1).ends
    inside = everything[(everything[:, 2] >= 1000) & (everything[:, 0] <= 1040)]

    shown = dendrogram.lines(1000, 1040, 0.1).ends

    assert as_set(inside) <= as_set(shown)
    assert len(shown) < 200


@pytest.mark.parametrize("merges", [merges_of(5000, "ward"), chain(200_000)], ids=["ward", "chain"])
def test_a_far_view_keeps_the_outline_with_a_few_lines_for_each_pixel(merges):
    dendrogram, pixels = lay_out_dendrogram(merges), 200
    grain = dendrogram.leaf_count / pixels

    ends = dendrogram.lines(0, dendrogram.leaf_count, grain).ends

    assert len(ends) < 10 * pixels
    assert ends[:, 1].max() == merges[:, 2].max()
    grounded = np.sort(ends[ends[:, 3] == 0, 0])
    assert np.diff([0, *grounded, dendrogram.leaf_count]).max() <= 3 * grain


def test_a_close_view_reaches_only_as_high_as_the_branches_in_it():
    merges = merges_of(3000, "ward")
    dendrogram = lay_out_dendrogram(merges)
    inside = (dendrogram.first_slot >= 1000) & (dendrogram.first_slot + dendrogram.size <= 1040)

    close = dendrogram.height_between(999.5, 1039.5)

    assert dendrogram.height[inside].max() <= close < merges[-1, 2] / 5
    assert dendrogram.height_between(1000, 2000) == merges[-1, 2]


def test_a_point_on_a_bar_finds_its_merge():
    dendrogram = lay_out_dendrogram(np.array([[0, 1, 1.0, 2], [2, 3, 4.0, 3]]))

    assert dendrogram.node_near(1.5, 1.1, (0.1, 0.2)) == 3
    assert dendrogram.node_near(0.5, 4.0, (0.1, 0.2)) == 4
    assert dendrogram.node_near(0.5, 1.0, (0.1, 0.2)) is None


def test_one_row_is_a_leaf_with_no_lines():
    dendrogram = lay_out_dendrogram(np.empty((0, 4)))

    assert dendrogram.leaf.tolist() == [0]
    assert len(dendrogram.lines(0, 0, 0.01).ends) == 0
