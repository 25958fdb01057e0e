"""Groups: itemsets that share an item, merged until no two groups do.

Every two items of a frequent itemset are a frequent pair, so the groups are the connected
components of the pairs, and the long itemsets are never needed.
"""

from dataclasses import dataclass
from decimal import ROUND_FLOOR, Context
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Int32s, Int64s
from engine.control import Control
from engine.patterns.baskets import Baskets, starts_of
from engine.patterns.mining.coded import ItemLists
from engine.patterns.mining.itemsets import Itemsets
from engine.patterns.settings import GroupSettings, Link

# A group with this many items, and most of those that are linked, is worth splitting.
LEAST_CHAINED = 6
STRENGTHS_TRIED = 60


class Pairs(NamedTuple):
    first: Int32s
    second: Int32s
    baskets: Int64s  # that hold both
    lift: Floats
    jaccard: Floats

    def strength(self, link: Link) -> Floats:
        return self.lift if link is Link.LIFT else self.jaccard

    def take(self, rows: Int64s | slice) -> "Pairs":
        first, second, baskets, lift, jaccard = self
        return Pairs(first[rows], second[rows], baskets[rows], lift[rows], jaccard[rows])


class Split(NamedTuple):
    """Settings that break up one large group, and how many groups they give."""

    settings: GroupSettings
    groups: int


@dataclass(frozen=True, eq=False)
class Groups:
    """The largest group comes first; then that in more baskets, then that with the first item."""

    members: ItemLists
    touched: Int64s  # the baskets that hold any member
    links: Pairs  # by group, strongest first
    link_starts: Int64s
    settings: GroupSettings
    split: Split | None

    def __len__(self) -> int:
        return self.members.size

    @property
    def sizes(self) -> Int64s:
        return np.diff(self.members.starts)

    def links_of(self, group: int) -> Pairs:
        return self.links.take(slice(self.link_starts[group], self.link_starts[group + 1]))


def frequent_pairs(itemsets: Itemsets, baskets: Baskets) -> Pairs:
    """The pairs among all frequent itemsets.

    Each measure is one division of whole numbers, so one that is exactly on a threshold equals it.
    """
    rows = np.flatnonzero(itemsets.lengths == 2)
    first, second = np.sort(itemsets.members(rows).items.reshape(-1, 2), axis=1).T
    both = itemsets.counts[rows].astype(np.int64)
    one, other = baskets.item_counts[first], baskets.item_counts[second]
    lift = both * baskets.count / (one * other)
    return Pairs(first, second, both, lift, both / (one + other - both))


def find_groups(
    pairs: Pairs, baskets: Baskets, settings: GroupSettings, control: Control
) -> Groups:
    links = pairs.take(np.flatnonzero(pairs.strength(settings.link) >= settings.min_strength))
    leaders = connect(np.arange(baskets.item_count), links.first, links.second)
    control.check()
    sizes = np.bincount(leaders, minlength=len(leaders))
    touched = _baskets_touched(baskets, leaders, sizes)
    heads = np.flatnonzero(sizes > 1)
    heads = heads[np.lexsort((-touched[heads], -sizes[heads]))]
    number = np.full(len(leaders), len(heads))
    number[heads] = np.arange(len(heads))
    group_of = number[leaders]
    starts = starts_of(sizes[heads])
    members = np.argsort(group_of, kind="stable")[: starts[-1]].astype(np.int32)
    control.check()
    owners = group_of[links.first]
    order = np.lexsort(
        (links.second, links.first, -links.baskets, -links.strength(settings.link), owners)
    )
    largest = int(sizes.max())
    is_chained = largest >= LEAST_CHAINED and largest * 2 > len(members)
    return Groups(
        ItemLists(starts, members),
        touched[heads],
        links.take(order),
        starts_of(np.bincount(owners, minlength=len(heads))),
        settings,
        _suggest_split(pairs, settings.link, largest, control) if is_chained else None,
    )


def connect(leaders: Int64s, first: Int32s, second: Int32s) -> Int64s:
    """Each item's leader, the lowest item of its group, once these links are added.

    Each round hangs every leader under the lowest that it is linked to, then shortens the chains.
    SciPy has this too, but takes longer to import than a large log takes to group.
    """
    leaders = leaders.copy()
    while (apart := leaders[first] != leaders[second]).any():
        first, second = first[apart], second[apart]
        ends = leaders[first], leaders[second]
        np.minimum.at(leaders, np.maximum(*ends), np.minimum(*ends))
        while not np.array_equal(above := leaders[leaders], leaders):
            leaders = above
    return leaders


def _baskets_touched(baskets: Baskets, leaders: Int64s, sizes: Int64s) -> Int64s:
    """By leader, the baskets that hold any item of its group."""
    of_entry = leaders[baskets.lists.items]
    grouped = sizes[of_entry] > 1
    visits = np.sort(baskets.owners[grouped].astype(np.int64) << 32 | of_entry[grouped])
    visits = visits[np.diff(visits, prepend=-1) != 0]
    return np.bincount(visits & 0xFFFFFFFF, minlength=len(leaders))


def _suggest_split(pairs: Pairs, link: Link, largest: int, control: Control) -> Split | None:
    """The strength that puts the most items in groups other than the largest.

    The other measure is used where only it splits. Where neither does, as with a star of links
    around one item, the strength that comes nearest to halving the group.
    """
    trials = []
    for measure in sorted(Link, key=lambda measure: measure is not link):
        trials += [t for t in _try_strengths(pairs, measure, control) if t[1].max() < largest]
        if any(len(sizes) > 1 for _, sizes in trials):
            break
    if not trials:
        return None
    settings, sizes = max(
        trials, key=lambda t: (t[1].sum() - t[1].max(), -abs(2 * t[1].max() - largest))
    )
    return Split(settings, len(sizes))


def _try_strengths(
    pairs: Pairs, link: Link, control: Control
) -> list[tuple[GroupSettings, Int64s]]:
    """The sizes of the groups at a range of round strengths, adding links strongest first."""
    pairs = pairs.take(np.argsort(-pairs.strength(link)))
    strengths = pairs.strength(link)
    ranks = np.geomspace(1, len(strengths), STRENGTHS_TRIED).astype(np.int64) - 1
    rounding = Context(prec=3, rounding=ROUND_FLOOR)
    limits = {float(rounding.create_decimal(str(value))) for value in strengths[ranks]}
    leaders, added, trials = np.arange(pairs.second.max() + 1), 0, []
    for limit in sorted(limits, reverse=True):
        control.check()
        stop = len(strengths) - int(np.searchsorted(strengths[::-1], limit))
        leaders = connect(leaders, pairs.first[added:stop], pairs.second[added:stop])
        added, sizes = stop, np.bincount(leaders)
        trials.append((GroupSettings(link, limit), sizes[sizes > 1]))
    return trials
