"""Which rules are made, which are shown, and what is recommended from them."""

import math
from dataclasses import dataclass, field
from enum import StrEnum

from engine.messages import UserError, msg

MOST_RECOMMENDATIONS = 100


class Measure(StrEnum):
    COUNT = "count"
    SUPPORT = "support"
    CONFIDENCE = "confidence"
    LIFT = "lift"
    LEVERAGE = "leverage"
    CONVICTION = "conviction"
    KULCZYNSKI = "kulczynski"
    P_VALUE = "p_value"


@dataclass(frozen=True)
class Bound:
    """Keeps the rules whose measure is at least `value`; for the p-value, at most."""

    measure: Measure
    value: float

    def __post_init__(self) -> None:
        if not math.isfinite(self.value):
            raise UserError(msg("The limit of a measure must be a number."))


@dataclass(frozen=True)
class RuleFilter:
    """A rule must meet every condition.

    An item is given by its name in any letter case or, where none has that name, by part of one.
    The length counts the items on both sides.
    """

    bounds: tuple[Bound, ...] = ()
    antecedent_items: tuple[str, ...] = ()
    consequent_items: tuple[str, ...] = ()
    either_side_items: tuple[str, ...] = ()
    min_length: int = 2
    max_length: int | None = None
    hide_redundant: bool = False

    def __post_init__(self) -> None:
        if self.min_length < 2:
            raise UserError(msg("A rule has at least 2 items."))
        if self.max_length is not None and self.max_length < self.min_length:
            raise UserError(msg("The greatest length of a rule cannot be below the least."))

    @property
    def is_active(self) -> bool:
        return self != RuleFilter()


@dataclass(frozen=True)
class RecommendSettings:
    """The table of what to recommend to everyone."""

    top: int = 3
    # Pool the baskets that share a key, dates aside, such as all the visits of one reader.
    pool_by_key: bool = True
    # Recommend only items whose category starts with this.
    category: str | None = None

    def __post_init__(self) -> None:
        if not 1 <= self.top <= MOST_RECOMMENDATIONS:
            raise UserError(
                msg(
                    "The number of recommendations must be from 1 to {most}.",
                    most=MOST_RECOMMENDATIONS,
                )
            )


@dataclass(frozen=True)
class RuleSettings:
    min_confidence: float | None = None  # a fraction of 1; None chooses from the data
    single_consequent: bool = False
    filter: RuleFilter = field(default_factory=RuleFilter)
    recommend: RecommendSettings | None = field(default_factory=RecommendSettings)

    def __post_init__(self) -> None:
        if self.min_confidence is not None and not 0 <= self.min_confidence <= 1:
            raise UserError(msg("The minimum confidence must be from 0 to 1 (0 % to 100 %)."))
