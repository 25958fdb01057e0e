"""Finds the best rules that apply to a basket, by walking the itemsets that it contains.

Rules are numbered by rank, so a smaller number is a better rule. One walk of the prefix tree
serves 64 baskets, each a bit of a word, and leaves a branch when none of them holds its itemset.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Bits, Int32s, Int64s
from engine.kernels import bare_kernel, inlined, is_set, kernel, lowest_bit

BATCH = 64
NONE = np.iinfo(np.int32).max  # ranks behind every rule


class RuleTree(NamedTuple):
    """The branches of the itemsets' prefix tree that lead to an antecedent, as linked lists."""

    parent: Int32s
    item: Int32s
    suggested: Int32s  # by rule: its consequent
    next_rule: Int32s  # by rule: the next with the same antecedent
    first_rule: Int32s
    first_child: Int32s
    next_sibling: Int32s
    top_node: Int32s  # by item


def build_rule_tree(
    parent: Int32s, item: Int32s, antecedent_nodes: Int32s, suggested: Int32s, item_count: int
) -> RuleTree:
    sizes = (len(suggested), *[len(parent)] * 3, item_count)
    tree = RuleTree(parent, item, suggested, *(np.full(size, NONE, np.int32) for size in sizes))
    _link(tree, antecedent_nodes)
    return tree


@bare_kernel
def _link(tree: RuleTree, antecedent_nodes: Int32s) -> None:
    for rule in range(len(antecedent_nodes) - 1, -1, -1):
        node = antecedent_nodes[rule]
        tree.next_rule[rule] = tree.first_rule[node]
        tree.first_rule[node] = rule
    for node in range(len(tree.parent) - 1, -1, -1):
        if tree.first_rule[node] == NONE and tree.first_child[node] == NONE:
            continue
        parent = tree.parent[node]
        if parent < 0:
            tree.top_node[tree.item[node]] = node
        else:
            tree.next_sibling[node] = tree.first_child[parent]
            tree.first_child[parent] = node


@kernel
def match_baskets(
    tree: RuleTree, starts: Int64s, items: Int32s, best: Int32s, cancel_flag: Int32s
) -> None:
    """Fill each basket's row of `best`, all NONE at first, with one rule for each new item."""
    holders = np.zeros(len(tree.top_node), np.uint64)  # by item
    covered = np.empty(len(tree.parent), np.uint64)  # by node: the holders of its whole itemset
    for first in range(0, len(best), BATCH):
        if is_set(cancel_flag):
            return
        batch = range(first, min(first + BATCH, len(best)))
        for basket in batch:
            for item in items[starts[basket] : starts[basket + 1]]:
                holders[item] |= np.uint64(1) << np.uint64(basket - first)
        for basket in batch:
            for item in items[starts[basket] : starts[basket + 1]]:
                if lowest_bit(holders[item]) == basket - first:  # once for each item
                    _walk(tree, tree.top_node[item], holders, covered, best[first:])
        for item in items[starts[batch.start] : starts[batch.stop]]:
            holders[item] = 0


@inlined
def _walk(tree: RuleTree, node: int, holders: Bits, covered: Bits, best: Int32s) -> None:
    while node != NONE:
        covered[node] = holders[tree.item[node]]
        if tree.parent[node] >= 0:
            covered[node] &= covered[tree.parent[node]]
        hopeful, rule = covered[node], tree.first_rule[node]
        while hopeful and rule != NONE:
            lacking = hopeful & ~holders[tree.suggested[rule]]
            while lacking:
                basket = lowest_bit(lacking)
                bit = np.uint64(1) << np.uint64(basket)
                lacking ^= bit
                if rule < best[basket, -1]:
                    _insert(best[basket], rule, tree.suggested)
                else:  # This antecedent's later rules are worse still.
                    hopeful ^= bit
            rule = tree.next_rule[rule]
        node = _next_node(tree, node, covered[node] != 0)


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
