"""A pattern analysis from end to end: baskets, itemsets, rules and groups."""

import numpy as np

from engine.control import Control
from engine.messages import Message, Offer, UserError, msg
from engine.patterns.baskets import Baskets
from engine.patterns.groups import Groups, find_groups, frequent_pairs
from engine.patterns.mining.fp_growth import MAX_ITEMSETS, TooManyItemsets, mine_itemsets
from engine.patterns.mining.itemsets import Itemsets
from engine.patterns.offers import chain_note, too_many_itemsets, ways_to_fewer, ways_to_more
from engine.patterns.preparation import make_baskets
from engine.patterns.result import PatternResult
from engine.patterns.rules.findings import RuleFindings, find_rules
from engine.patterns.rules.making import TooManyRules
from engine.patterns.settings import ItemsetKind, PatternSettings
from engine.patterns.support import min_count_for
from engine.tables.table import Table


def find_patterns(table: Table, settings: PatternSettings, control: Control) -> PatternResult:
    """Whatever part is refused as too large leaves the others standing, with a note and offers.

    Only where the itemsets are refused and there are no groups is the refusal raised.
    """
    with control.stage("prepare"):
        baskets = make_baskets(table, settings.baskets, control)
        min_count = min_count_for(baskets, settings, control)
    search = _Search(baskets, min_count, settings, control)
    itemsets, rules, groups = search.itemsets(), search.rules(), search.groups()
    if itemsets is None and groups is None:
        raise UserError(search.notes[0], *search.offers)
    return PatternResult(
        table=table,
        seconds=dict(control.seconds),
        notes=(*search.notes, *baskets.notes),
        offers=tuple(search.offers),
        settings=settings,
        baskets=baskets,
        min_count=min_count,
        itemsets=itemsets,
        rules=rules,
        groups=groups,
    )


class _Search:
    """The three parts of one analysis, in order. They share what is mined, notes and offers."""

    def __init__(
        self, baskets: Baskets, min_count: int, settings: PatternSettings, control: Control
    ) -> None:
        self.baskets, self.min_count = baskets, min_count
        self.settings, self.control = settings, control
        self.notes: list[Message] = []
        self.offers: list[Offer] = []
        self._mined: dict[tuple[ItemsetKind, int | None], Itemsets | None] = {}

    def itemsets(self) -> Itemsets | None:
        settings = self.settings
        with self.control.stage("mine"):
            found = self._mine(settings.kind, settings.max_length)
        with self.control.stage("prepare"):
            if found is None:
                self._refuse(too_many_itemsets(self.baskets, self.min_count))
                return None
            if settings.min_length > 1:
                found = found.select(np.flatnonzero(found.lengths >= settings.min_length))
            if not len(found) or (found.lengths.max() == 1 and settings.max_length != 1):
                note, offers = ways_to_more(self.baskets, self.min_count, settings, self.control)
                self.notes.append(note)
                self.offers += offers
        return found

    def rules(self) -> RuleFindings | None:
        """Rules come from all the frequent itemsets, whichever are shown."""
        settings = self.settings
        if settings.rules is None or None in self._mined.values():
            return None
        with self.control.stage("rules"):
            everything = self._mine(ItemsetKind.ALL, settings.max_length)
            if everything is None:
                note = msg(
                    "No rules were made: they need all the frequent itemsets, and there are "
                    "more than {limit}.",
                    limit=MAX_ITEMSETS,
                )
                self._refuse(note)
                return None
        try:
            findings = find_rules(everything, self.baskets, settings.rules, self.control)
        except TooManyRules as refusal:
            self.notes.append(refusal.message)
            self.offers += refusal.offers
            return None
        self.notes += findings.notes
        self.offers += findings.offers
        return findings

    def groups(self) -> Groups | None:
        settings = self.settings
        if settings.groups is None:
            return None
        with self.control.stage("groups"):
            mined = self._mined.get((ItemsetKind.ALL, settings.max_length))
            if mined is None or settings.max_length == 1:
                mined = self._mine(ItemsetKind.ALL, 2)
            if mined is None:
                note = msg("No groups were made: more than {n} pairs are frequent.", n=MAX_ITEMSETS)
                self._refuse(note)
                return None
            pairs = frequent_pairs(mined, self.baskets)
            groups = find_groups(pairs, self.baskets, settings.groups, self.control)
        if len(pairs.first) and not len(groups):
            self.notes.append(msg("No frequent pair reaches the minimum link strength."))
            self.offers.append(Offer(msg("Link all frequent pairs"), {"groups.min_strength": 0.0}))
        if groups.split is not None:
            self.notes.append(chain_note(groups, groups.split))
        return groups

    def _mine(self, kind: ItemsetKind, max_length: int | None) -> Itemsets | None:
        """None where they are too many."""
        if (kind, max_length) not in self._mined:
            try:
                self._mined[kind, max_length] = mine_itemsets(
                    self.baskets.lists, self.min_count, self.control, kind.value, max_length
                )
            except TooManyItemsets:
                self._mined[kind, max_length] = None
        return self._mined[kind, max_length]

    def _refuse(self, note: Message) -> None:
        self.notes.append(note)
        if not self.offers:
            self.offers += ways_to_fewer(self.baskets, self.min_count, self.settings, self.control)
