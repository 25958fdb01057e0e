"""The tree of merges, in SciPy's form: row `i` is (a, b, height, size) and makes cluster n + i."""

import numpy as np

from engine.arrays import Floats, Int32s
from engine.kernels import bare_kernel, inlined


@inlined
def find_root(leader: Int32s, node: int) -> int:
    while leader[node] != node:
        leader[node] = leader[leader[node]]
        node = leader[node]
    return node


def merges_of(joins: Floats) -> Floats:
    """From rows of (point, point, height) in the order of merging."""
    merges, nodes = np.empty((len(joins), 4)), 2 * len(joins) + 1
    _number_clusters(joins, np.arange(nodes, dtype=np.int32), np.ones(nodes), merges)
    return merges


@bare_kernel
def _number_clusters(joins: Floats, leader: Int32s, size: Floats, merges: Floats) -> None:
    for row in range(len(joins)):
        a, b = find_root(leader, int(joins[row, 0])), find_root(leader, int(joins[row, 1]))
        leader[a] = leader[b] = made = len(joins) + 1 + row
        size[made] = size[a] + size[b]
        merges[row, 0], merges[row, 1] = (a, b) if a < b else (b, a)
        merges[row, 2], merges[row, 3] = joins[row, 2], size[made]


def cut(merges: Floats, k: int) -> Int32s:
    """Undo the last k - 1 merges. That leaves exactly k clusters, even where heights fall."""
    size = len(merges) + 1
    undone = merges[size - k :, :2].astype(np.int64).ravel()
    tops = undone[undone < 2 * size - k]
    labels = np.zeros(2 * size - 1, np.int32)
    labels[tops] = np.arange(len(tops))
    _pass_down(np.array(merges[: size - k]), labels, size)
    return labels[:size].copy()


@bare_kernel
def _pass_down(merges: Floats, labels: Int32s, size: int) -> None:
    """Hand each cluster's label to its two parts."""
    for row in range(len(merges) - 1, -1, -1):
        labels[int(merges[row, 0])] = labels[int(merges[row, 1])] = labels[size + row]


def warm_up() -> None:
    cut(merges_of(np.array([[0, 1, 1.0]])), 1)
