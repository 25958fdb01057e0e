"""The whole FP-tree in the form that the search reads: linked or, with few items, packed."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Int32s, Int64s
from engine.kernels import bare_kernel, index, signed
from engine.lanes import LANES
from engine.patterns.mining.bases import BITS, WEIGHT, WORD, merge_paths
from engine.patterns.mining.fp_tree import Nodes, tree_of
from engine.patterns.mining.ranking import Ranking
from engine.threads import map_in_threads


class Root(NamedTuple):
    items: Int32s  # by rank
    counts: Int64s
    nodes: Nodes  # empty if it is packed
    paths: Int64s  # row 0 is a dummy, and the only row if it is not packed
    room: int  # more than the paths of any conditional pattern base and the items on them


def root_of(ranking: Ranking) -> Root:
    if len(ranking.items) <= WORD:
        none = np.empty(0, np.int32)
        nodes = Nodes(none.reshape(0, 3), np.empty(0, np.int64), none, none)
        paths = _packed(ranking)
        return Root(ranking.items, ranking.counts, nodes, paths, len(paths) + 2)
    nodes = tree_of(ranking).nodes
    linked = np.diff(nodes.header).astype(np.int64)
    on_paths = np.minimum(linked * np.arange(len(linked)), ranking.counts.cumsum())
    room = int((linked + on_paths).max()) + 2 + LANES
    return Root(ranking.items, ranking.counts, nodes, np.zeros((1, 2), np.int64), room)


def _packed(ranking: Ranking) -> Int64s:
    (starts, items), weights = ranking.baskets, ranking.weights
    bit_of = np.zeros(ranking.held.shape[1], np.int64)
    bit_of[ranking.items] = np.int64(1) << np.arange(len(ranking.items))
    paths = np.zeros((len(weights) + 1, 2), np.int64)
    map_in_threads(
        lambda piece: _pack(starts, items, weights, *piece, bit_of, paths[1:]), ranking.pieces
    )
    return paths[: _merge(paths, np.empty(8 * len(paths), np.int32))]


@bare_kernel
def _pack(
    starts: Int64s,
    items: Int32s,
    weights: Int64s,
    first: int,
    stop: int,
    bit_of: Int64s,
    paths: Int64s,
) -> None:
    for basket in range(first, stop):
        bits = 0
        for item in items[starts[basket] : starts[basket + 1]]:
            bits |= bit_of[index(item)]
        paths[basket, BITS], paths[basket, WEIGHT] = bits, weights[basket]


@bare_kernel
def _merge(paths: Int64s, slots: Int32s) -> int:
    return merge_paths(paths, signed(1), len(paths), signed(-1), slots)
