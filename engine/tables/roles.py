"""The role that each column has in clustering until the user says otherwise."""

import re
from collections.abc import Sequence

import polars as pl

from engine.tables import words
from engine.tables.table import Column, Kind, Role
from engine.tables.words import has_word, words_of

_FEW_VALUES = 20
_FEW_CODES = 10
_GLUED_ID = re.compile(r"(cust(omer)?|user|member|order|item|product|student|book|movie|store)id")


def default_roles(columns: Sequence[Column], has_header: bool) -> list[Role]:
    roles = [_own_role(column, place, len(columns)) for place, column in enumerate(columns)]
    if Role.FEATURE in roles or has_header:
        open_to_it = [
            column for column, role in zip(columns, roles, strict=True) if role is not Role.ID
        ]
        label = _label(open_to_it, columns, has_header)
        roles = [
            Role.LABEL if column is label else role
            for column, role in zip(columns, roles, strict=True)
        ]
    # A second column of class numbers is no label, and no feature either.
    return [
        Role.IGNORED if role is Role.FEATURE and _named_label(column, words.LABEL_NAMES) else role
        for column, role in zip(columns, roles, strict=True)
    ]


def has_few_values(column: Column, most: int = _FEW_VALUES) -> bool:
    """Whether its values could be classes: at least two, and far fewer than the rows."""
    if column.kind is Kind.DATE or column.values.dtype == pl.Float64:
        return False
    values = column.values.drop_nulls()
    most = min(most, len(values) - 1)
    return values.head(50 * most).n_unique() <= most and 2 <= values.n_unique() <= most


def _own_role(column: Column, place: int, width: int) -> Role:
    values = column.values
    if column.kind is Kind.DATE or 2 * values.count() < len(values):
        return Role.IGNORED
    if values.dtype == pl.Float64:
        return Role.FEATURE
    if _is_named_id(column):
        return Role.ID
    if column.kind is Kind.TEXT:
        return Role.ID if _all_differ(values) else Role.IGNORED
    if width > 1 and _counts_the_rows(column, place):
        return Role.ID
    is_date = _is_year(column) or has_word(column.name, words.DATE_NAMES)
    return Role.IGNORED if is_date else Role.FEATURE


def _all_differ(values: pl.Series) -> bool:
    """Nearly so, as two people may share a name."""
    return all(part.n_unique() >= 0.95 * len(part) for part in (values.head(2000), values))


def _is_named_id(column: Column) -> bool:
    name = words_of(column.name)
    if column.name == "#" or has_word(column.name, words.ID_NAMES):
        return True
    if name[:1] == ["id"] or _GLUED_ID.fullmatch("".join(name)):
        return True
    if len(name) > 1 and name[-1] in ("no", "nr", "number"):
        return True
    return len(name) == 1 and name[0] in words.WEAK_ID_NAMES and _all_differ(column.values)


def _counts_the_rows(column: Column, place: int) -> bool:
    """1, 2, 3 and so on down the first column."""
    values = column.values
    is_measure = len(column.name) == 1 or has_word(column.name, words.AMOUNT_NAMES)
    if is_measure or values.has_nulls() or len(values) < (3 if place == 0 else 20):
        return False
    if values[1] != values[0] + 1 or (values[0] not in (0, 1) and len(values) < 20):
        return False
    return (values.diff() == 1).all() and not _is_year(column)


def _is_year(column: Column) -> bool:
    name = words_of(column.name)
    if any(words.is_word(word, words.YEAR_NAMES) for word in name):
        return column.values.is_between(1000, 2200).all()
    if len(column.values) < 10 or has_word(column.name, words.AMOUNT_NAMES):
        return False
    return column.values.is_between(1900, 2050).all()


def _label(
    candidates: Sequence[Column], columns: Sequence[Column], has_header: bool
) -> Column | None:
    for column in reversed(candidates):
        if _named_label(column, words.LABEL_NAMES):
            return column
    last = next((column for column in reversed(columns) if column.values.count()), None)
    if (
        last in candidates
        and last
        and len(columns) > 1
        and _ends_in_classes(last, columns, has_header)
    ):
        return last
    return next((one for one in candidates if _named_label(one, words.WEAK_LABEL_NAMES)), None)


def _named_label(column: Column, names: frozenset[str]) -> bool:
    most = max(_FEW_VALUES, min(1000, len(column.values) // 5))
    return has_word(column.name, names) and has_few_values(column, most)


def _ends_in_classes(last: Column, columns: Sequence[Column], has_header: bool) -> bool:
    """Whether the last column holds classes, rather than a count or one more rating."""
    if last.kind is Kind.TEXT:
        return has_few_values(last)
    others = [one.values for one in columns if one.kind is Kind.NUMBER and one is not last]
    most = min(_FEW_CODES if has_header else _FEW_VALUES, len(last.values) // 3)
    if not others or not has_few_values(last, most) or _is_year(last):
        return False
    if any(words.is_word(word, words.AMOUNT_NAMES) for word in words_of(last.name)):
        return False
    codes = last.values.drop_nulls().unique().sort().to_list()
    numbered = codes in ([-1, 1], [*range(len(codes))], [*range(1, len(codes) + 1)])
    same_scale = sum(one.dtype == pl.Int64 and one.max() == codes[-1] for one in others)
    return numbered and 2 * same_scale < len(others)
