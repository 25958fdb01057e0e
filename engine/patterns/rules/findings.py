"""All that a pattern analysis learns from rules: the rules, those filtered, recommendations."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import polars as pl

from engine.arrays import Int64s
from engine.control import Control
from engine.messages import Message, Offer, msg
from engine.patterns.baskets import Baskets, name_lists
from engine.patterns.mining.itemsets import Itemsets
from engine.patterns.offers import lower_confidence
from engine.patterns.rules.filters import describe, filter_rules
from engine.patterns.rules.item_search import ItemSearch
from engine.patterns.rules.making import make_rules, suggest_confidence
from engine.patterns.rules.recommend import audience, make_recommender
from engine.patterns.rules.rules import Rules
from engine.patterns.rules.settings import Measure, RuleSettings
from engine.patterns.rules.tables import recommendation_table, rule_table
from engine.results import Facts, ResultTable


@dataclass(frozen=True, eq=False)
class RuleFindings:
    rules: Rules
    baskets: Baskets
    settings: RuleSettings
    filtered: Int64s | None = None  # the rules that pass the filter, if one is set
    recommendations: ResultTable | None = None
    notes: tuple[Message, ...] = ()
    offers: tuple[Offer, ...] = ()

    def __len__(self) -> int:
        return len(self.rules)

    def shown(self) -> Int64s:
        """The rules that pass the filter, strongest first. The first call may sort them all."""
        return self.rules.ranking if self.filtered is None else self.filtered

    def shown_table(self) -> ResultTable:
        if self.filtered is None:
            return rule_table(msg("Rules"), self.rules, self.baskets, self.shown, len(self))
        title = msg("Filtered rules")
        return rule_table(title, self.rules, self.baskets, self.shown, len(self.filtered))

    def tables(self) -> list[ResultTable]:
        """A filter adds a table, and takes nothing from that of all the rules."""
        tables = [self.shown_table()]
        if self.filtered is not None:
            everything = replace(self, filtered=None).shown_table()
            tables.insert(0, replace(everything, title=msg("All rules")))
        return tables if self.recommendations is None else [*tables, self.recommendations]

    def facts(self) -> Facts:
        settings = self.settings
        consequents = msg("One item") if settings.single_consequent else msg("One or more items")
        facts: list[tuple[Message, object]] = [
            (msg("Minimum confidence"), self.rules.min_confidence),
            (msg("Consequent"), consequents),
            (msg("Rules"), len(self)),
        ]
        if self.filtered is not None:
            facts.append((msg("Rule filter"), list(describe(settings.filter))))
            facts.append((msg("Filtered rules"), len(self.filtered)))
        if settings.recommend is not None:
            pooled = settings.recommend.pool_by_key
            facts.append((msg("Recommendations for each"), settings.recommend.top))
            facts.append((msg("Baskets with one key pooled"), msg("Yes") if pooled else msg("No")))
            if settings.recommend.category:
                facts.append((msg("Recommended category"), settings.recommend.category))
        return facts

    def records(self, limit: int, names: pl.Series | None = None) -> list[dict[str, Any]]:
        """The first rules as plain values, for printing. `names` replaces the items' own."""
        rules, rows = self.rules, self.shown()[:limit]
        names = self.baskets.item_names if names is None else names
        return pl.DataFrame(
            {
                "antecedent": name_lists(rules.antecedents(rows), names),
                "consequent": name_lists(rules.consequents(rows), names),
                "count": rules.measure(Measure.COUNT, rows).astype(np.int64),
                "confidence": rules.measure(Measure.CONFIDENCE, rows),
                "lift": rules.measure(Measure.LIFT, rows),
            }
        ).to_dicts()

    def revised(self, settings: RuleSettings, control: Control) -> "RuleFindings":
        """The same rules under another filter or other settings for recommending."""
        rules, baskets = self.rules, self.baskets
        filtered, recommendations = self.filtered, self.recommendations
        if not settings.filter.is_active:
            filtered = None
        elif filtered is None or settings.filter != self.settings.filter:
            with control.stage("rules"):
                filtered = filter_rules(rules, ItemSearch(baskets), settings.filter, control)
        if (wanted := settings.recommend) is None:
            recommendations = None
        elif recommendations is None or wanted != self.settings.recommend:
            with control.stage("recommend"):
                recommender = make_recommender(rules, baskets, wanted.category, control)
                keys, held = audience(baskets, wanted)
                found = recommender.for_baskets(held, wanted.top, control)
                recommendations = recommendation_table(found, rules, baskets, keys)
        return replace(self, settings=settings, filtered=filtered, recommendations=recommendations)


def find_rules(
    itemsets: Itemsets, baskets: Baskets, settings: RuleSettings, control: Control
) -> RuleFindings:
    """`itemsets` are all the frequent ones. Raises TooManyRules past the limit."""
    with control.stage("rules"):
        rules = make_rules(itemsets, baskets.count, settings, control)
        findings = RuleFindings(rules, baskets, settings)
        # Without an itemset of two items it is the support that is too high.
        if not len(rules) and itemsets.lengths.max(initial=0) > 1:
            lower = suggest_confidence(itemsets, settings, control)
            note = msg(
                "No rule reaches a confidence of {percent}%.", percent=100 * rules.min_confidence
            )
            findings = replace(findings, notes=(note,), offers=(lower_confidence(lower),))
    return findings.revised(settings, control)
