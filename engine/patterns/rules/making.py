"""Makes the rules of a set of itemsets, or refuses with settings that give fewer."""

from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Int32s
from engine.control import Control
from engine.kernel_cache import load_kernels
from engine.messages import Offer, UserError, msg
from engine.patterns.mining.itemsets import Itemsets
from engine.patterns.offers import possible_rules, raise_support
from engine.patterns.rules.consequents import split_itemsets
from engine.patterns.rules.lookup import Lookup, build_lookup, empty_lookup
from engine.patterns.rules.measures import log_p_values
from engine.patterns.rules.rules import Rules
from engine.patterns.rules.settings import RuleSettings
from engine.threads import map_in_threads, spans

MAX_RULES = 20_000_000
# A confidence chosen from the data starts here, falls until there are enough rules to read, and
# rises if there are too many to hold.
USUAL_CONFIDENCE = 0.5
ENOUGH_RULES = 50
LOWER_CONFIDENCES = (0.4, 0.3, 0.2, 0.1, 0.05, 0.01, 0.0)
HIGHER_CONFIDENCES = (0.8, 0.9, 0.95, 0.99, 1.0)


class TooManyRules(UserError):
    """The offers' keys are fields of PatternSettings."""


def make_rules(
    itemsets: Itemsets,
    basket_count: int,
    settings: RuleSettings,
    control: Control,
    limit: int = MAX_RULES,
) -> Rules:
    """`itemsets` must hold every subset of each of its sets, as those of kind "all" do."""
    load_kernels(warm_up, control)
    maker = _Maker.of(itemsets, settings.single_consequent, limit, control)
    confidence = settings.min_confidence
    if confidence is None:
        confidence = _choose_confidence(maker)
    parts = maker.split(confidence)
    if parts is None:
        raise _refusal(maker, itemsets, confidence)
    antecedent, consequent, union = map_in_threads(
        lambda side: np.concatenate([part[side] for part in parts]), range(3)
    )
    return Rules(itemsets, antecedent, consequent, union, basket_count, confidence)


def suggest_confidence(itemsets: Itemsets, settings: RuleSettings, control: Control) -> float:
    """The confidence that `make_rules` chooses when none is given."""
    return _choose_confidence(_Maker.of(itemsets, settings.single_consequent, MAX_RULES, control))


@dataclass(frozen=True)
class _Maker:
    lookup: Lookup
    longest: int
    most_consequents: int
    limit: int
    control: Control

    @classmethod
    def of(cls, itemsets: Itemsets, single: bool, limit: int, control: Control) -> "_Maker":
        longest = int(itemsets.lengths.max(initial=1))
        lookup = build_lookup(itemsets, control)
        return cls(lookup, longest, 1 if single else longest, limit, control)

    def split(self, confidence: float) -> list[Int32s] | None:
        """The rules in parts of three rows each, or None as soon as they pass the limit."""
        sizes: list[int] = []

        def split_span(span: tuple[int, int]) -> list[Int32s]:
            (start, stop), parts = span, []
            room = 4 * (stop - start) + 64
            while sum(sizes) <= self.limit:
                part = np.empty((3, room), np.int32)
                start, written = split_itemsets(
                    self.lookup,
                    start,
                    stop,
                    self.longest,
                    float(confidence),
                    self.most_consequents,
                    part,
                    self.control.cancel_flag,
                )
                self.control.check()
                parts.append(part[:, :written])
                sizes.append(written)
                if start == stop:
                    break
                room *= 2
            return parts

        pieces = map_in_threads(split_span, spans(len(self.lookup.counts), least=4000))
        return [part for piece in pieces for part in piece] if sum(sizes) <= self.limit else None

    def count(self, confidence: float) -> int | None:
        parts = self.split(confidence)
        return None if parts is None else sum(part.shape[1] for part in parts)

    def confidence_that_fits(self, above: float) -> float | None:
        if above >= 1 or self.count(1.0) is None:
            return None
        higher = (confidence for confidence in HIGHER_CONFIDENCES if confidence > above)
        return next(confidence for confidence in higher if self.count(confidence) is not None)


def _choose_confidence(maker: _Maker) -> float:
    chosen, found = USUAL_CONFIDENCE, maker.count(USUAL_CONFIDENCE)
    if found is None:
        return maker.confidence_that_fits(above=chosen) or 1.0
    for confidence in LOWER_CONFIDENCES:
        if found >= ENOUGH_RULES or (more := maker.count(confidence)) is None:
            break
        if more > found:
            chosen, found = confidence, more
    return chosen


def _refusal(maker: _Maker, itemsets: Itemsets, confidence: float) -> TooManyRules:
    """Each offer was tried, or is safe by arithmetic."""
    offers = []
    if higher := maker.confidence_that_fits(above=confidence):
        label = msg("Raise the confidence to {confidence:.0%}", confidence=higher)
        offers.append(Offer(label, {"rules.min_confidence": higher}))
    single = replace(maker, most_consequents=1)
    if maker.most_consequents > 1 and single.count(confidence) is not None:
        offers.append(Offer(msg("Allow only one consequent"), {"rules.single_consequent": True}))
    by_length = np.bincount(itemsets.lengths)
    most_rules = np.cumsum(by_length * possible_rules(np.arange(len(by_length))))
    if (length := int(np.count_nonzero(most_rules <= maker.limit)) - 1) >= 2:
        label = msg("Keep to itemsets of at most {length} items", length=length)
        offers.append(Offer(label, {"max_length": length, "min_length": 1}))
    if not offers:
        offers.append(raise_support(_count_that_fits(itemsets, maker.limit)))
    return TooManyRules(
        msg("There are more than {limit} rules, so none were made.", limit=maker.limit), *offers
    )


def _count_that_fits(itemsets: Itemsets, limit: int) -> int:
    """The least support at which even all the splits of all the itemsets are few enough."""
    splits = np.bincount(itemsets.counts, weights=possible_rules(itemsets.lengths))
    return int(np.count_nonzero(np.cumsum(splits[::-1]) > limit))


def warm_up() -> None:
    _Maker(empty_lookup(), 1, 1, MAX_RULES, Control()).split(0.5)
    log_p_values(np.ones(1), np.ones(1), np.ones(1), 2)
