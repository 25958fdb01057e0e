"""Finds the best rules that apply to a basket, by walking the itemsets that it contains.

Rules are numbered by rank, so a smaller number is a better rule. The walk skips each branch of
the prefix tree whose best rule could not enter the basket's top list.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Int32s, Int64s
from engine.kernels import bare_kernel, inlined, is_set, kernel

NONE = np.iinfo(np.int32).max  # ranks behind every rule


class RuleTree(NamedTuple):
    """The branches of the itemsets' prefix tree that lead to an antecedent, as linked lists."""

    parent: Int32s
    item: Int32s
    suggested: Int32s  # by rule: its consequent
    next_rule: Int32s  # by rule: the next with the same antecedent
    first_rule: Int32s
    best_below: Int32s
    first_child: Int32s
    next_sibling: Int32s
    top_node: Int32s  # by item


def build_rule_tree(
    parent: Int32s, item: Int32s, antecedent_nodes: Int32s, suggested: Int32s, item_count: int
) -> RuleTree:
    sizes = (len(suggested), *[len(parent)] * 4, item_count)
    tree = RuleTree(parent, item, suggested, *(np.full(size, NONE, np.int32) for size in sizes))
    _link(tree, antecedent_nodes)
    return tree


@bare_kernel
def _link(tree: RuleTree, antecedent_nodes: Int32s) -> None:
    for rule in range(len(antecedent_nodes) - 1, -1, -1):
        node = antecedent_nodes[rule]
        tree.next_rule[rule] = tree.first_rule[node]
        tree.first_rule[node] = tree.best_below[node] = rule
    for node in range(len(tree.parent) - 1, -1, -1):
        if tree.best_below[node] == NONE:
            continue
        parent = tree.parent[node]
        if parent < 0:
            tree.top_node[tree.item[node]] = node
        else:
            tree.next_sibling[node] = tree.first_child[parent]
            tree.first_child[parent] = node
            tree.best_below[parent] = min(tree.best_below[parent], tree.best_below[node])


@kernel
def match_baskets(
    tree: RuleTree, starts: Int64s, items: Int32s, best: Int32s, cancel_flag: Int32s
) -> None:
    """Fill each basket's row of `best`, all NONE at first, with one rule for each new item."""
    last_held_by = np.full(len(tree.top_node), -1, np.int64)
    for basket in range(len(best)):
        if is_set(cancel_flag):
            return
        top = best[basket]
        for place in range(starts[basket], starts[basket + 1]):
            last_held_by[items[place]] = basket
        for place in range(starts[basket], starts[basket + 1]):
            node = tree.top_node[items[place]]
            while node != NONE:
                applies = last_held_by[tree.item[node]] == basket
                rule = tree.first_rule[node]
                while applies and rule < top[-1]:
                    if last_held_by[tree.suggested[rule]] != basket:
                        _insert(top, rule, tree.suggested)
                    rule = tree.next_rule[rule]
                node = _next_node(tree, node, applies and tree.best_below[node] < top[-1])


@inlined
def _next_node(tree: RuleTree, node: int, descend: bool) -> int:
    if descend and tree.first_child[node] != NONE:
        return int(tree.first_child[node])
    while tree.next_sibling[node] == NONE and tree.parent[node] >= 0:
        node = tree.parent[node]
    return int(tree.next_sibling[node])


@inlined
def _insert(top: Int32s, rule: int, suggested: Int32s) -> None:
    """The rule replaces a worse one for its item, or else the last of the list."""
    place = 0
    while place < len(top) - 1 and top[place] != NONE and suggested[top[place]] != suggested[rule]:
        place += 1
    if top[place] < rule:
        return
    while place > 0 and top[place - 1] > rule:
        top[place] = top[place - 1]
        place -= 1
    top[place] = rule


def warm_up() -> None:
    zero = np.zeros(1, np.int32)
    tree = build_rule_tree(zero - 1, zero, zero, zero, 1)
    match_baskets(tree, np.arange(2), zero, np.full((1, 1), NONE, np.int32), zero)
