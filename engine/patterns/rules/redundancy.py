"""A rule is redundant if part of its antecedent predicts its consequent at least as surely."""

import numpy as np

from engine.arrays import Bools, Int32s, Int64s
from engine.control import Control
from engine.kernel_cache import load_kernels
from engine.kernels import inlined, is_set, kernel, lowest_bit
from engine.patterns.rules.lookup import Lookup, build_lookup, empty_lookup, member_keys, row_of
from engine.patterns.rules.rules import Rules
from engine.threads import map_in_threads, spans


def find_redundant(rules: Rules, rows: Int64s, control: Control) -> Bools:
    """A more confident rule always passes the threshold too, so the itemsets alone decide."""
    load_kernels(warm_up, control)
    lookup = build_lookup(rules.itemsets, control)
    longest = int(rules.itemsets.lengths.max(initial=1))
    redundant = np.zeros(len(rows), np.bool_)

    def mark(span: tuple[int, int]) -> None:
        piece = slice(*span)
        antecedent, union = rules.antecedent[rows[piece]], rules.union[rows[piece]]
        _mark(lookup, antecedent, union, longest, redundant[piece], control.cancel_flag)
        control.check()

    map_in_threads(mark, spans(len(rows), least=5000))
    return redundant


@kernel
def _mark(
    lookup: Lookup,
    antecedents: Int32s,
    unions: Int32s,
    longest: int,
    redundant: Bools,
    cancel_flag: Int32s,
) -> None:
    members = np.empty(longest, np.uint64)
    for rule in range(len(unions)):
        if is_set(cancel_flag):
            return
        antecedent, union = antecedents[rule], unions[rule]
        length = member_keys(lookup, antecedent, members)
        # Dropping one item settles most rules, but confidence can dip and rise again.
        for place in range(length if length > 1 else 0):
            if _as_confident(lookup, antecedent, union, members[place]):
                redundant[rule] = True
                break
        # A Gray code visits every subset by dropping or restoring one item at a time.
        dropped, dropped_key, turn = 0, np.uint64(0), 1
        while turn < 1 << length and not redundant[rule]:
            place = lowest_bit(np.uint64(turn))
            dropped ^= 1 << place
            if dropped >> place & 1:
                dropped_key += members[place]
            else:
                dropped_key -= members[place]
            if dropped != (1 << length) - 1:
                redundant[rule] = _as_confident(lookup, antecedent, union, dropped_key)
            turn += 1


@inlined
def _as_confident(lookup: Lookup, antecedent: int, union: int, dropped_key: np.uint64) -> bool:
    counts = lookup.counts
    part = counts[row_of(lookup.slots, lookup.keys[antecedent] - dropped_key)]
    both = counts[row_of(lookup.slots, lookup.keys[union] - dropped_key)]
    return bool(np.int64(both) * counts[antecedent] >= np.int64(counts[union]) * part)


def warm_up() -> None:
    none = np.empty(0, np.int32)
    _mark(empty_lookup(), none, none, 1, np.empty(0, np.bool_), Control().cancel_flag)
