"""Ways out of too many itemsets or too few. Each is tried on the data before it is offered."""

from dataclasses import replace
from functools import partial

import numpy as np

from engine.arrays import Floats, Int32s, Int64s
from engine.control import Control
from engine.messages import Message, Offer, msg
from engine.patterns.baskets import Baskets
from engine.patterns.groups import Groups, Split
from engine.patterns.mining.fp_growth import MAX_ITEMSETS
from engine.patterns.settings import LINK_TITLES, GroupSettings, ItemsetKind, PatternSettings
from engine.patterns.support import count_by_length, search_counts
from engine.patterns.waiting import within

# An offer leads to a result well within the limits, which also makes it quick to try.
MOST_ITEMSETS_OFFERED = 200_000
MOST_RULES_OFFERED = 5_000_000
ENOUGH_ITEMSETS = 20
TRIAL_SECONDS = 3.0


def too_many_itemsets(baskets: Baskets, min_count: int) -> Message:
    """The refusal, naming the baskets with the most frequent items."""
    is_frequent = baskets.item_counts[baskets.lists.items] >= min_count
    lengths = np.bincount(baskets.owners[is_frequent], minlength=baskets.count)
    longest = np.argsort(-lengths, kind="stable")[:5]
    longest = longest[lengths[longest] * 2 > lengths.max()]
    return msg(
        "More than {limit} itemsets are in at least {count} {count:basket|baskets}. Every "
        "combination of the items that long baskets share is one, and the longest baskets "
        "({keys}) hold up to {length} frequent items. Set a higher support or a maximum length, "
        "or ask for closed itemsets or groups.",
        limit=MAX_ITEMSETS,
        count=min_count,
        keys=baskets.keys.gather(longest).to_list(),
        length=int(lengths.max()),
    )


def ways_to_fewer(
    baskets: Baskets, min_count: int, settings: PatternSettings, control: Control
) -> list[Offer]:
    """Settings under which both the itemsets and, if asked for, the rules can be made."""
    # Rules need all the itemsets, whichever kind is shown.
    tried = replace(settings, kind=ItemsetKind.ALL) if settings.rules else settings
    offers = []
    for length in (4, 3, 2):
        if settings.min_length <= length < (settings.max_length or length + 1) and _yield_of(
            baskets, min_count, replace(tried, max_length=length), control
        ):
            label = msg("At most {n} items an itemset", n=length)
            offers.append(Offer(label, {"max_length": length}))
            break
    closed = replace(settings, kind=ItemsetKind.CLOSED, rules=None)
    if settings.kind is ItemsetKind.ALL and _yield_of(baskets, min_count, closed, control):
        offers.append(Offer(msg("Closed itemsets only"), {"kind": ItemsetKind.CLOSED}))

    def verdict(count: int) -> int:
        found = _yield_of(baskets, count, tried, control)
        return 1 if found is None else -(found < MOST_ITEMSETS_OFFERED / 20)

    count = search_counts(min_count + 1, int(baskets.item_counts.max()), verdict)
    if _yield_of(baskets, count, tried, control):
        offers.append(raise_support(count))
    pairs = PatternSettings(max_length=2)
    if settings.groups is None and (
        count_by_length(baskets, min_count, pairs, MAX_ITEMSETS // 2, control) is not None
    ):
        offers.append(Offer(msg("Find groups"), {"groups": GroupSettings()}))
    return offers


def ways_to_more(
    baskets: Baskets, min_count: int, settings: PatternSettings, control: Control
) -> tuple[Message, list[Offer]]:
    """What to say where no itemset shows items together, and settings under which one does."""
    if _are_all_too_long(baskets, min_count, settings, control):
        note = msg(
            "Items do go together, but only in closed or maximal itemsets of more than "
            "{n} {n:item|items}.",
            n=settings.max_length,
        )
        return note, [Offer(msg("Show all itemsets"), {"kind": ItemsetKind.ALL})]
    count = _lower_count(baskets, min_count, settings, control)
    highest = int(baskets.item_counts.max())
    if count is None and settings.min_length == 1 and min_count > highest:
        count = highest  # No pair exists, but single items do.
    if count is not None:
        note = msg(
            "At a count of {count}, nothing is found to go together. "
            "A minimum support of {lower} {lower:basket|baskets} ({share:.2%}) gives itemsets.",
            count=min_count,
            lower=count,
            share=count / baskets.count,
        )
        label = msg("Lower the support to {n} {n:basket|baskets}", n=count)
        return note, [_support_offer(label, count)]
    if settings.min_length > 1:
        note = msg("No itemset of that kind has {n} items or more.", n=settings.min_length)
        return note, [Offer(msg("Show shorter itemsets"), {"min_length": 1})]
    if baskets.count == len(baskets.lists.items):
        return msg("Every basket holds one item. Check which columns make the basket."), []
    return msg("No two items are together in {n} {n:basket|baskets}.", n=min_count), []


def chain_note(groups: Groups, split: Split) -> Message:
    return msg(
        "{size} items chain into one group. A minimum link strength of {strength} ({link}) "
        "gives {n} smaller {n:group|groups}.",
        size=int(groups.sizes[0]),
        strength=split.settings.min_strength,
        link=LINK_TITLES[split.settings.link],
        n=split.groups,
    )


def _are_all_too_long(
    baskets: Baskets, min_count: int, settings: PatternSettings, control: Control
) -> bool:
    """Every frequent set lies within a closed and a maximal one, which may pass the length."""
    if settings.kind is ItemsetKind.ALL or settings.max_length is None:
        return False
    shortest = max(2, settings.min_length)
    short_sets = PatternSettings(max_length=shortest)
    lengths = count_by_length(baskets, min_count, short_sets, MOST_ITEMSETS_OFFERED, control)
    return lengths is None or bool(lengths[shortest:].any())


def _lower_count(
    baskets: Baskets, min_count: int, settings: PatternSettings, control: Control
) -> int | None:
    shown = replace(settings, rules=None)
    if settings.max_length != 1:
        shown = replace(shown, min_length=max(2, settings.min_length))
    found: dict[int, int | None] = {}

    def verdict(count: int) -> int:
        found[count] = sets = _yield_of(baskets, count, shown, control)
        return 1 if sets is None else -(sets < ENOUGH_ITEMSETS)

    search_counts(2, min(min_count - 1, int(baskets.item_counts.max())), verdict)
    # A count of 1 makes every combination an itemset, so it is the last resort.
    if min_count > 1 and not any(found.values()):
        verdict(1)
    return min((count for count, sets in found.items() if sets), default=None)


def _yield_of(
    baskets: Baskets, min_count: int, settings: PatternSettings, control: Control
) -> int | None:
    """How many itemsets would be shown; None if they or their rules might be too many.

    Closed and maximal sets of long baskets can be slow to find however few they are, and a
    setting that is slow is no way out.
    """
    count = partial(count_by_length, baskets, min_count, settings, MOST_ITEMSETS_OFFERED)
    is_all = settings.kind is ItemsetKind.ALL
    lengths = count(control) if is_all else within(TRIAL_SECONDS, count, control)
    if lengths is None:
        return None
    present = np.flatnonzero(lengths)
    if settings.rules and lengths[present] @ possible_rules(present) > MOST_RULES_OFFERED:
        return None
    return int(lengths[settings.min_length :].sum())


def possible_rules(lengths: Int32s | Int64s) -> Floats:
    """The ways to split an itemset of each length into an antecedent and a consequent."""
    return 2.0**lengths - 2


def lower_confidence(confidence: float) -> Offer:
    label = msg("Lower the confidence to {confidence:.0%}", confidence=confidence)
    return Offer(label, {"rules.min_confidence": confidence})


def raise_support(count: int) -> Offer:
    return _support_offer(msg("Raise the support to {n} baskets", n=count), count)


def _support_offer(label: Message, count: int) -> Offer:
    return Offer(label, {"min_count": count, "min_support": None})
