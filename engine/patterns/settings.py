"""How a table becomes baskets, and what is mined from them. None means "choose from the data"."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from math import ceil, inf

from engine.messages import UserError, msg
from engine.patterns.rules.settings import RuleSettings
from engine.tables.settings import Source


class Layout(StrEnum):
    LOG = "log"
    ROWS = "rows"
    LIST = "list"
    ONEHOT = "onehot"
    ATTRIBUTES = "attributes"


class ItemsetKind(StrEnum):
    ALL = "all"
    CLOSED = "closed"
    MAXIMAL = "maximal"


class Link(StrEnum):
    LIFT = "lift"
    JACCARD = "jaccard"


LAYOUT_TITLES = {
    Layout.LOG: msg("A log: one item a row"),
    Layout.ROWS: msg("One basket a row"),
    Layout.LIST: msg("A list in one cell"),
    Layout.ONEHOT: msg("A 0/1 or yes/no sheet"),
    Layout.ATTRIBUTES: msg("Attributes (column=value)"),
}
KIND_TITLES = {
    ItemsetKind.ALL: msg("All itemsets"),
    ItemsetKind.CLOSED: msg("Closed itemsets"),
    ItemsetKind.MAXIMAL: msg("Maximal itemsets"),
}
LINK_TITLES = {Link.LIFT: msg("Lift"), Link.JACCARD: msg("Jaccard")}
NO_COLUMN = ""


@dataclass(frozen=True)
class BasketSettings:
    layout: Layout | None = None
    # A log's key. In the other layouts a row is a basket, and these columns only name it.
    basket_columns: tuple[str, ...] | None = None
    # One column in a log or a list, any number in the other layouts.
    item_columns: tuple[str, ...] | None = None
    consecutive: bool = False  # a basket is a run of rows with one key: a visit
    separator: str | None = None  # of a list; each character separates
    ranges: int = 4  # that an attribute's numbers are cut into
    drop_single: bool = False

    # The catalogue is a table with a row for each item: another file, or another sheet of this one.
    catalogue: Source | None = None
    catalogue_sheet: str | None = None
    catalogue_key: str | None = None  # its column of item ids
    # Columns of the table or else of the catalogue, or NO_COLUMN.
    name_column: str | None = None
    category_column: str | None = None

    category_prefix: str = ""  # keep only categories that start with this
    category_exact: bool = False  # the prefix is the whole category
    by_category: bool = False  # mine categories in place of items
    category_length: int | None = None  # a category is its first characters; None: all of them

    def __post_init__(self) -> None:
        if not 2 <= self.ranges <= 100:
            raise UserError(msg("Numbers can be cut into 2 to 100 ranges."))
        if self.category_length is not None and self.category_length < 1:
            raise UserError(msg("A category must be at least 1 character long."))


@dataclass(frozen=True)
class GroupSettings:
    """A frequent pair links its two items if it is at least `min_strength` strong."""

    link: Link = Link.LIFT
    min_strength: float = 0.0

    def __post_init__(self) -> None:
        if not 0 <= self.min_strength < inf:
            raise UserError(msg("The minimum link strength must be 0 or more."))


@dataclass(frozen=True)
class PatternSettings:
    baskets: BasketSettings = field(default_factory=BasketSettings)
    min_count: int | None = None
    min_support: float | None = None  # a share of the baskets, in place of min_count
    kind: ItemsetKind = ItemsetKind.ALL
    min_length: int = 1
    max_length: int | None = None
    rules: RuleSettings | None = field(default_factory=RuleSettings)  # None: make no rules
    groups: GroupSettings | None = field(default_factory=GroupSettings)  # None: find no groups

    def __post_init__(self) -> None:
        if self.min_count is not None and self.min_support is not None:
            raise UserError(msg("Give the minimum support as a count or as a share, not both."))
        if self.min_count is not None and self.min_count < 1:
            raise UserError(msg("The minimum support must be a count of 1 or more."))
        if self.min_support is not None and not 0 < self.min_support <= 1:
            raise UserError(msg("The minimum support must be above 0 and at most 1 (100%)."))
        if self.min_length < 1 or (self.max_length is not None and self.max_length < 1):
            raise UserError(msg("An itemset's length must be 1 or more."))
        if self.max_length is not None and self.max_length < self.min_length:
            raise UserError(msg("The maximum length cannot be below the minimum length."))

    def count_needed(self, basket_count: int) -> int | None:
        """The threshold as a count. 0.28 of 25 is 7, though 0.28 * 25 is 7.000000000000001."""
        if self.min_support is None:
            return self.min_count
        return max(1, ceil(Fraction(str(self.min_support)) * basket_count))
