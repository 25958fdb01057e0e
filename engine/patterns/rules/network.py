"""Lays out items on a ring, with the pairs or rules that link them.

On a ring no name can cover another and no link runs through an item. Linked items are placed
next to each other, so separate groups show as separate arcs.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Int32s, Int64s
from engine.patterns.baskets import Baskets
from engine.patterns.rules.rules import Rules
from engine.patterns.rules.settings import Measure

MOST_ITEMS = 36
MOST_LINKS = 60
MOST_ENDS = 2 * MOST_LINKS  # a long rule takes the room of several pairs


class Link(NamedTuple):
    """A pair, or a rule from its antecedent to its consequent."""

    sources: Sequence[int]
    targets: Sequence[int]
    strength: float

    @property
    def items(self) -> list[int]:
        return [*self.sources, *self.targets]


@dataclass(frozen=True)
class Network:
    """The first links of those given: as many as can be read in one picture."""

    links: Sequence[Link]
    links_given: int
    names: dict[int, str]  # by item, in order round the ring
    counts: dict[int, int]
    directed: bool


def pair_network(first: Int32s, second: Int32s, strength: Floats, baskets: Baskets) -> Network:
    """Of pairs of items, strongest first."""
    pairs = zip(first[:MOST_LINKS].tolist(), second[:MOST_LINKS].tolist(), strength, strict=False)
    links = (Link([one], [other], float(value)) for one, other, value in pairs)
    return _lay_out(links, len(first), baskets, directed=False)


def rule_network(rules: Rules, rows: Int64s, baskets: Baskets) -> Network:
    """Of the first of these rules, with their lifts as strengths."""
    top = rows[:MOST_LINKS]
    sources, targets = (
        [items.tolist() for items in np.split(side.items, side.starts[1:-1])]
        for side in (rules.antecedents(top), rules.consequents(top))
    )
    links = map(Link, sources, targets, rules.measure(Measure.LIFT, top).tolist())
    return _lay_out(links, len(rows), baskets, directed=True)


def _lay_out(links: Iterable[Link], given: int, baskets: Baskets, directed: bool) -> Network:
    kept: list[Link] = []
    neighbours: dict[int, list[int]] = {}
    ends = 0
    for link in links:
        ends += len(link.items)
        if ends > MOST_ENDS or len(neighbours.keys() | link.items) > MOST_ITEMS:
            break
        kept.append(link)
        for item in link.items:
            neighbours.setdefault(item, []).extend(link.items)
    names: dict[int, str] = {}
    waiting = list(reversed(neighbours))
    while waiting:  # depth-first, along the earliest links
        if (item := waiting.pop()) not in names:
            names[item] = baskets.item_names[item]
            waiting.extend(reversed(neighbours[item]))
    counts = {item: int(baskets.item_counts[item]) for item in names}
    return Network(kept, given, names, counts, directed)
