"""Where the visible nodes of a tree go, and which of them a view needs to draw.

Each leaf has a slot of its own, and every other node sits midway over the slots of its leaves.
The nodes of one level therefore cover separate runs of slots, which a binary search finds.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Bools, Floats, Int64s
from engine.patterns.tree_outline import Outline

# However large the tree, one frame draws about this many nodes at most.
MOST_MARKS = 6000


class Window(NamedTuple):
    """The part of a layout that is in view, and the distance in slots below which marks merge."""

    first_slot: float
    last_slot: float
    first_level: float
    last_level: float
    grain: float = 1.0


@dataclass(frozen=True, eq=False)
class Layer:
    """Some places of a layout, sorted by level and then by slot."""

    places: Int64s
    keys: Int64s
    slots: int

    def in_view(self, window: Window) -> Int64s:
        """The places in the window, one for each grain, and their neighbours just outside it."""
        if not len(self.places):
            return self.places
        last_level = min(math.ceil(window.last_level) + 1, self.keys[-1] // self.slots)
        levels = np.arange(max(0, math.floor(window.first_level)), last_level + 1)
        first, last = np.clip([window.first_slot, window.last_slot], 0, self.slots - 1)
        grain = max(1, math.ceil(max(window.grain, (last - first) * len(levels) / MOST_MARKS)))
        # Multiples of the grain pick the same nodes from frame to frame, so nothing flickers.
        grid = np.minimum(np.arange(first // grain * grain, last + grain, grain), self.slots - 1)
        found = np.searchsorted(self.keys, levels[:, None] * self.slots + grid.astype(np.int64))
        found = np.concatenate([found.ravel(), found[:, 0] - 1, found[:, -1] + 1])
        return self.places.take(np.unique(found.clip(0, len(self.places) - 1)))


@dataclass(frozen=True, eq=False)
class Layout:
    """Columns with one entry, a "place", for each visible node."""

    node: Int64s
    parent: Int64s  # a place; the root is its own parent
    level: Int64s
    first_slot: Int64s
    last_slot: Int64s
    hidden: Int64s  # how many of its children are folded away
    levels: int  # below the root

    @property
    def slots(self) -> int:
        return int(self.last_slot[0]) + 1

    def place_of(self, node: int) -> int | None:
        place = int(np.searchsorted(self.node, node))
        return place if place < len(self.node) and self.node[place] == node else None

    def is_open(self, place: int) -> bool:
        return place + 1 < len(self.node) and bool(self.parent[place + 1] == place)

    def position(self, places: Int64s, low: float = -math.inf, high: float = math.inf) -> Floats:
        """In slots. A node slides along its branch to stay between `low` and `high`."""
        first, last = self.first_slot[places], self.last_slot[places]
        return np.asarray(np.clip((first + last) / 2, low, high).clip(first, last))

    def layer(self, places: Int64s) -> Layer:
        """`places` rise."""
        places = places[np.argsort(self.level[places], kind="stable")]
        return Layer(places, self.level[places] * self.slots + self.last_slot[places], self.slots)

    def chain_in_view(self, chain: Int64s, window: Window, most: int) -> Int64s:
        """Of places on separate branches, at most about `most` that link up across the window."""
        start, stop = np.searchsorted(self.last_slot[chain], [window.first_slot, window.last_slot])
        return chain[max(0, start - 1) : stop + 2 : 1 + (stop - start) // most]


def lay_out(outline: Outline, counts: Int64s, visible: Bools) -> Layout:
    node = np.flatnonzero(visible)
    level = outline.depth[node]
    # Of any node, how many visible ones come before it: for a visible node, its place.
    before = np.concatenate([[0], np.cumsum(visible)])
    is_leaf = np.append(level[1:] <= level[:-1], True)
    leaves_before = np.concatenate([[0], np.cumsum(is_leaf)])
    folded = outline.parent[~visible & (counts > 0)]
    return Layout(
        node=node,
        parent=before[outline.parent[node].clip(0)],
        level=level,
        first_slot=leaves_before[:-1],
        last_slot=leaves_before[before[outline.end[node]]] - 1,
        hidden=np.bincount(folded, minlength=len(outline))[node],
        levels=int(level.max()),
    )
