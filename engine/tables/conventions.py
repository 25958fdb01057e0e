"""Types all columns together, so that one column can settle what 1,234 or 03/04 is in another."""

from collections.abc import Callable

import polars as pl

from engine.control import Control
from engine.tables.kinds import Typed, type_column
from engine.tables.settings import TableSettings
from engine.tables.table import Kind
from engine.threads import map_in_threads


def type_columns(
    names: list[str],
    cells_of: Callable[[int], pl.Series],
    settings: TableSettings,
    separator: str | None,
    control: Control,
) -> list[Typed]:
    """A column in doubt follows the user's choice, or else the other columns."""
    kinds = dict(settings.kinds)

    def typed_with(place: int, mark: str | None, day_first: bool | None) -> Typed:
        control.check()
        return type_column(names[place], cells_of(place), kinds.get(names[place]), mark, day_first)

    mark, day_first = settings.decimal_mark, settings.day_first
    typed = map_in_threads(lambda place: typed_with(place, mark, day_first), range(len(names)))
    proven = {one.convention for one in typed if one.doubtful is None}
    if mark is None and len(marks := proven & {".", ","}) == 1:
        mark = str(marks.pop())
    if day_first is None and len(orders := proven & {True, False}) == 1:
        day_first = bool(orders.pop())
    for place, one in enumerate(typed):
        if one.doubtful is None:
            continue
        is_number = one.column.kind is Kind.NUMBER
        has_comma = "," in one.column.text()[one.doubtful]
        if (mark if is_number else day_first) is not None:
            typed[place] = typed_with(place, mark, day_first)._replace(doubtful=None)
        # Where the comma is the decimal mark, files are separated by semicolons or tabs.
        elif is_number and has_comma and separator == ";":
            typed[place] = typed_with(place, ",", None)
        elif is_number and not has_comma and separator not in (";", "\t"):
            typed[place] = one._replace(doubtful=None)
    return typed
