"""Sums along the branches of a tree that is given as each node's parent, -1 at the root.

Every round doubles how far a node reaches, so even a chain of a million nodes takes twenty
rounds of array operations.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Int64s


def sum_from_root(parent: Int64s, values: Int64s) -> Int64s:
    """Each node's value plus those of all its ancestors."""
    sums = values.copy()
    for nodes, ancestors in _reaches(parent):
        sums[nodes] += sums[ancestors]
    return sums


def sum_from_leaves(parent: Int64s, values: NDArray[Any], share: float = 1.0) -> Floats:
    """Each node's value plus `share` of each of its children's sums."""
    sums = values.astype(np.float64)
    for nodes, ancestors in _reaches(parent):
        sums += share * np.bincount(ancestors, sums[nodes], len(sums))
        share *= share
    return sums


def _reaches(parent: Int64s) -> Iterator[tuple[Int64s, Int64s]]:
    """The nodes that have an ancestor 1, 2, 4, 8... steps up, and those ancestors."""
    ancestor = parent.copy()
    while len(nodes := np.flatnonzero(ancestor >= 0)):
        yield nodes, ancestor[nodes]
        ancestor[nodes] = ancestor[ancestor[nodes]]
