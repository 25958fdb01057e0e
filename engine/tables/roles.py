"""The role that each column has in clustering until the user says otherwise."""

from collections.abc import Sequence
from typing import cast

import polars as pl

from engine.tables import words
from engine.tables.table import Column, Kind, Role, spelling_key
from engine.tables.words import has_word, names_a_measure, words_of

_FEW_VALUES = 20
_FEW_CODES = 10
_GROUP_NAMES = words.LABEL_NAMES | words.WEAK_LABEL_NAMES | words.GROUP_NAMES

# What an export of members adds to a table, in either language.
_DISTANCE_NAMES = {"Distance to centre", "到质心的距离"}
_RESULT_NAMES = {*_DISTANCE_NAMES, "Cluster", "Cluster name", "Outlier", "簇", "簇名称", "离群点"}


def default_roles(columns: Sequence[Column], has_header: bool) -> list[Role]:
    is_export = any(column.name in _DISTANCE_NAMES for column in columns)
    data = [one for one in columns if not (is_export and one.name in _RESULT_NAMES)]
    roles = dict(zip((one.name for one in data), _roles(data, has_header), strict=True))
    return [roles.get(column.name, Role.IGNORED) for column in columns]


def _roles(columns: Sequence[Column], has_header: bool) -> list[Role]:
    roles = [_own_role(column, place, len(columns)) for place, column in enumerate(columns)]
    if not has_header and len(columns) > 2 and _sorts_into_classes(columns[0]):
        roles[0] = Role.IGNORED
    label = _label(columns, roles, has_header) if has_header or Role.FEATURE in roles else None
    return [
        Role.LABEL if column is label else role for column, role in zip(columns, roles, strict=True)
    ]


def has_few_values(column: Column, most: int = _FEW_VALUES) -> bool:
    """Whether its values could be classes: at least two, and far fewer than the rows."""
    if column.kind is Kind.DATE or column.values.dtype == pl.Float64:
        return False
    values = column.values.drop_nulls()
    most = min(most, len(values) - 1)

    def classes(cells: pl.Series) -> int:
        return (spelling_key(cells.unique()) if column.kind is Kind.TEXT else cells).n_unique()

    return classes(values.head(50 * most)) <= most and 2 <= classes(values) <= most


def _own_role(column: Column, place: int, width: int) -> Role:
    values = column.values
    if column.kind is Kind.DATE or 2 * values.count() < len(values):
        return Role.IGNORED
    if values.dtype == pl.Float64:
        return Role.FEATURE
    if is_named_id(column):
        return Role.ID
    if column.kind is Kind.TEXT:
        return Role.ID if _all_differ(values) else Role.IGNORED
    if _is_calendar(column):
        return Role.IGNORED
    if names_a_measure(column.name):
        return Role.FEATURE
    if (width > 1 and _counts_the_rows(column, place)) or _are_long_codes(values):
        return Role.ID
    return Role.IGNORED if _is_named_class(column, _GROUP_NAMES) else Role.FEATURE


def _all_differ(values: pl.Series) -> bool:
    """Nearly so, as two people may share a name."""
    head = values.head(2000)
    if head.n_unique() < 0.95 * len(head):
        return False
    return len(head) == len(values) or cast(int, values.approx_n_unique()) >= 0.95 * len(values)


def is_named_id(column: Column) -> bool:
    name = words_of(column.name)
    if name[:1] == ["id"] or name[-1:] == ["id"]:
        return True
    if names_a_measure(column.name):
        return False
    if column.name.endswith("#") or has_word(column.name, words.ID_NAMES):
        return True
    if len(name) != 1:
        return bool(name) and name[-1] in ("no", "nr", "number")
    if name[0].endswith("nummer") or name[0] in {f"{owner}id" for owner in words.OWNER_NAMES}:
        return True
    if name[0] in words.OWNER_NAMES and column.kind is Kind.NUMBER and column.name.isalpha():
        return not column.values.is_between(0, 1).all()
    return name[0] in words.WEAK_ID_NAMES and _all_differ(column.values)


def _counts_the_rows(column: Column, place: int) -> bool:
    """1, 2, 3 and so on. In a long first column they may be sorted otherwise, or a few deleted."""
    values = column.values
    is_variable = len(column.name) == 1 or column.name.lower() == "x1"
    if is_variable or values.has_nulls() or len(values) < (3 if place == 0 else 20):
        return False
    if place == 0 and len(values) >= 10:
        least, greatest = values.to_numpy().min(), values.to_numpy().max()
        is_dense = (least in (0, 1) or least > 100) and greatest - least < 1.25 * len(values)
        if is_dense and values.n_unique() == len(values):
            return True
    if values[1] != values[0] + 1 or (values[0] not in (0, 1) and len(values) < 20):
        return False
    return (values.diff() == 1).all()


def _are_long_codes(values: pl.Series) -> bool:
    """Phone and card numbers all have one length, and unlike large amounts are seldom round."""
    if values.count() < 5 or not (values >= 10**9).all():
        return False
    is_round = 2 * (values % 100 == 0).sum() > values.count()
    return not is_round and values.drop_nulls().cast(pl.String).str.len_bytes().n_unique() == 1


def _is_calendar(column: Column) -> bool:
    """Whether its whole numbers are years, or days such as 20240131."""
    values, name = column.values, column.name
    if has_word(name, words.DATE_NAMES):
        return True
    says_year = any(words.is_word(word, words.YEAR_NAMES) for word in words_of(name))
    if has_word(name, words.YEAR_NAMES) or (says_year and not names_a_measure(name)):
        return values.is_between(1000, 2200).all()
    if len(values) < 10 or names_a_measure(name):
        return False
    if values.is_between(1900_01_01, 2050_12_31).all():
        return values.cast(pl.String).str.to_date("%Y%m%d", strict=False).count() == values.count()
    return values.is_between(1900, 2050).all()


def _label(columns: Sequence[Column], roles: Sequence[Role], has_header: bool) -> Column | None:
    candidates = [one for one, role in zip(columns, roles, strict=True) if role is not Role.ID]
    for column in reversed(candidates):
        if _is_named_class(column, words.LABEL_NAMES):
            return column
    for column in columns:  # such as "class id" and "species name"
        *first, last_word = words_of(column.name) or [""]
        is_named = last_word in ("id", "name", "code") and words.LABEL_NAMES.intersection(first)
        if is_named and has_few_values(column):
            return column
    last = next((column for column in reversed(columns) if column.values.count()), None)
    # Of two columns of numbers, the second is a coordinate however few values it has.
    is_coordinate = roles[-1:] == [Role.FEATURE] and roles.count(Role.FEATURE) == 2
    if (
        last
        and last in candidates
        and not is_coordinate
        and _ends_in_classes(last, columns, has_header)
    ):
        return last
    return next((one for one in candidates if _is_named_class(one, words.WEAK_LABEL_NAMES)), None)


def _is_named_class(column: Column, names: frozenset[str]) -> bool:
    most = max(_FEW_VALUES, min(1000, len(column.values) // 5))
    is_named = has_word(column.name, names) and not names_a_measure(column.name)
    return is_named and has_few_values(column, most)


def _sorts_into_classes(first: Column) -> bool:
    """1, 1, 1, 2, 2, 2 and so on, as down the first column of many a published data set."""
    values = first.values
    if first.kind is not Kind.NUMBER or values[0] not in (0, 1):
        return False
    is_few = has_few_values(first, min(_FEW_CODES, len(values) // 10))
    return is_few and values.diff().drop_nulls().is_between(0, 1).all()


def _ends_in_classes(last: Column, columns: Sequence[Column], has_header: bool) -> bool:
    """Whether the last column holds classes, rather than a count or one more rating."""
    if last.kind is Kind.TEXT:
        return len(columns) > 1 and has_few_values(last)
    others = [one.values for one in columns if one.kind is Kind.NUMBER and one is not last]
    most = min(_FEW_CODES if has_header else _FEW_VALUES, len(last.values) // 3)
    if not others or not has_few_values(last, most) or _may_count_things(last):
        return False
    codes = last.values.drop_nulls().unique().sort().to_list()
    numbered = codes in ([-1, 1], [*range(len(codes))], [*range(1, len(codes) + 1)])
    # With no name to go by, classes may skip numbers, as 2 and 4 do.
    skipping = not has_header and codes[-1] <= _FEW_CODES and 10 * len(codes) <= len(last.values)
    same_scale = sum(one.dtype == pl.Int64 and one.max() == codes[-1] for one in others)
    return (numbered or skipping) and 2 * same_scale < len(others)


def _may_count_things(column: Column) -> bool:
    """A plural such as "cars", a symbol such as the F of RFM, or any word for an amount."""
    name, parts = column.name, words_of(column.name)
    if len(name) == 1 and name.isascii():
        return name.lower() not in "cy"
    is_plural = name.lower().endswith("s") and not name.lower().endswith(("ss", "us", "is", "sses"))
    if is_plural and not has_few_values(column, 2):
        return True
    return names_a_measure(name) or any(words.is_word(word, words.AMOUNT_NAMES) for word in parts)
