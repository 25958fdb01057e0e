import numpy as np

from engine.tree_sums import sum_from_leaves, sum_from_root

#   3 - 0 - 1 - 4
#     \ 2
PARENT = np.array([3, 0, 3, -1, 1])
VALUES = np.array([1, 10, 100, 1000, 10000])


def test_a_node_sums_its_ancestors():
    assert sum_from_root(PARENT, VALUES).tolist() == [1001, 1011, 1100, 1000, 11011]


def test_a_node_sums_its_descendants():
    assert sum_from_leaves(PARENT, VALUES).tolist() == [10011, 10010, 100, 11111, 10000]


def test_a_share_applies_again_at_every_level():
    assert sum_from_leaves(PARENT, VALUES, 0.5).tolist() == [2506, 5010, 100, 2303, 10000]


def test_a_long_chain_is_summed_to_its_end():
    parent, ones = np.arange(-1, 4999), np.ones(5000, np.int64)
    assert sum_from_root(parent, ones).tolist() == list(range(1, 5001))
    assert sum_from_leaves(parent, ones).tolist() == list(range(5000, 0, -1))
