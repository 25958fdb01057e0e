"""Where a table comes from, and the user's choices on how to read it."""

import codecs
from dataclasses import dataclass
from enum import StrEnum

from engine.messages import UserError, msg
from engine.tables.table import Kind, Role


@dataclass(frozen=True)
class Source:
    """A file, or cells pasted from a spreadsheet."""

    path: str | None = None
    pasted: str | None = None

    def __post_init__(self) -> None:
        if (self.path is None) == (self.pasted is None):
            raise UserError(msg("Give either a file or pasted cells."))


class Condition(StrEnum):
    IS = "is"
    IS_NOT = "is_not"
    STARTS_WITH = "starts_with"
    DOES_NOT_START_WITH = "does_not_start_with"
    CONTAINS = "contains"
    DOES_NOT_CONTAIN = "does_not_contain"
    AT_LEAST = "at_least"
    AT_MOST = "at_most"
    ABOVE = "above"
    BELOW = "below"
    IS_MISSING = "is_missing"
    IS_NOT_MISSING = "is_not_missing"


@dataclass(frozen=True)
class RowFilter:
    """Keeps the rows whose cell in `column` meets the condition."""

    column: str
    condition: Condition
    value: str = ""


@dataclass(frozen=True)
class TableSettings:
    """None means "work it out from the file"; `Table.reading` says what was chosen."""

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None  # " " is any run of spaces; "" keeps each line whole
    has_header: bool | None = None
    keep_all_rows: bool = False  # put back the titles, notes and totals around the table
    decimal_mark: str | None = None
    day_first: bool | None = None
    merge_spellings: bool = True
    kinds: tuple[tuple[str, Kind], ...] = ()  # by column name; the others are worked out
    roles: tuple[tuple[str, Role], ...] = ()
    filters: tuple[RowFilter, ...] = ()

    def __post_init__(self) -> None:
        if self.separator is not None and (len(self.separator) > 1 or self.separator in {*'"\r\n'}):
            raise UserError(msg("The separator must be one character, and no quote or line break."))
        if self.decimal_mark not in (None, ".", ","):
            raise UserError(msg("The decimal mark must be a point or a comma."))
        if self.encoding is not None:
            try:
                codecs.encode("", self.encoding).decode(self.encoding)
            except (LookupError, TypeError, ValueError, AttributeError):
                raise UserError(
                    msg("There is no text encoding called “{name}”.", name=self.encoding)
                ) from None
