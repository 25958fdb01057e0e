"""Recognises which of the five layouts a table has, and which columns play which part."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

import polars as pl

from engine.messages import Offer, UserError, msg
from engine.patterns import log_columns
from engine.patterns.cell_lists import SEPARATORS, list_likeness, separators_in
from engine.patterns.clues import Clue, gather_clues
from engine.patterns.cues import KEY_CUES, Cue
from engine.patterns.settings import BasketSettings, Layout
from engine.tables.table import Kind, Table

Clues = Sequence[Clue]


def recognise(table: Table, settings: BasketSettings) -> BasketSettings:
    """The settings with the layout and its columns filled in. What the user chose stands."""
    clues = gather_clues(table)
    by_name = {clue.name: clue for clue in clues}
    keys = [by_name[table.column(name).name] for name in settings.basket_columns or ()]
    items = [by_name[table.column(name).name] for name in settings.item_columns or ()]
    free = [clue for clue in clues if clue not in keys]
    if not free and not items:
        raise _no_item_column()
    layout = settings.layout or _layout_of(clues, keys, items, table.has_header)
    if layout is Layout.LOG:
        keys, items = _log_parts(clues, keys, items)
    else:
        items = items or _item_columns(layout, free, table.has_header)
        if settings.basket_columns is None:
            keys = [clue for clue in free if _names_rows(clue) and clue not in items][:1]
    if not items:
        raise _no_item_column()
    separator = settings.separator
    if layout is Layout.LIST and not separator:
        separator = separators_in(items[0].cells)
    return replace(
        settings,
        layout=layout,
        basket_columns=tuple(clue.name for clue in keys),
        item_columns=tuple(clue.name for clue in items),
        separator=separator,
    )


def _no_item_column() -> UserError:
    return UserError(msg("No column is left to hold the items. Check the layout and its columns."))


def _layout_of(clues: Clues, keys: Clues, items: Clues, has_header: bool) -> Layout:
    if len(items) == 1 and len(clues) > 1:
        # A key that never repeats leaves a list as the only way to have two items in a basket.
        may_be_log = any(clue.repeats for clue in keys or clues if clue not in items)
        return Layout.LIST if _list_column(items, weak=not may_be_log) else Layout.LOG
    body = items or [clue for clue in clues if clue not in keys]
    key = keys[0] if keys else log_columns.named_key(clues)
    item = None if items or _numbered(body) else log_columns.named_item(body)
    has_worded_items = key and item and item.is_text and not item.is_flag and key.repeats
    if not has_worded_items and _is_flag_sheet(body, has_header):
        return Layout.ONEHOT
    if key and item and key.repeats and not _is_ragged(body[body.index(item) :]):
        return Layout.LIST if _list_column([item]) else Layout.LOG
    if _is_basket_rows(_row_body(body, has_header), has_header):
        return Layout.ROWS
    is_bare = len(body) <= 2 and not any(clue.repeats for clue in body[:-1])
    if _list_column(body, weak=is_bare) or (item and not key and _lists_items(item)):
        return Layout.LIST
    if is_bare and item is body[-1] and item.cue is Cue.ITEM and item.is_text:
        return Layout.LIST  # every basket has one item
    if not items and _is_unnamed_log(clues, key, has_header):
        return Layout.LOG
    is_plain = not any(clue.is_fractional for clue in body) and _repeats_in_rows(body) < 0.2
    return Layout.ROWS if len(body) == 1 or (is_plain and not has_header) else Layout.ATTRIBUTES


def _lists_items(clue: Clue) -> bool:
    """Names such as "Red mug" split at spaces too, but recur far more than whole baskets do."""
    is_varied = clue.distinct >= 0.3 * len(clue.cells) and not clue.comes_in_runs
    return clue.cue is Cue.ITEM and is_varied and _list_column([clue], weak=True) is not None


def _is_unnamed_log(clues: Clues, key: Clue | None, has_header: bool) -> bool:
    key, item = log_columns.key_and_item(clues, key)
    if key is None or item is None or not key.repeats:
        return False
    return log_columns.reads_as_log(key, item, clues, has_header)


def _log_parts(clues: Clues, keys: Clues, items: Clues) -> tuple[list[Clue], list[Clue]]:
    free = [clue for clue in clues if clue not in keys and clue not in items]
    if len(free) < (not keys) + (not items):
        raise UserError(
            msg("A log needs one column for the basket and another for the item."),
            Offer(msg("Read one basket a row"), {"baskets": BasketSettings(Layout.ROWS)}),
        )
    key, item = log_columns.key_and_item(free, next(iter(keys), None), next(iter(items), None))
    key = key or next(clue for clue in free if clue is not item)
    item = item or next(clue for clue in reversed(free) if clue is not key)
    others = [clue for clue in free if clue not in (key, item)]
    return list(keys) or log_columns.whole_key(key, others), list(items) or [item]


def _item_columns(layout: Layout, clues: Clues, has_header: bool) -> list[Clue]:
    if layout is Layout.LIST:
        found = _list_column(clues) or _list_column(clues, weak=True)
        found = found or log_columns.named_item(clues)
        return [found] if found else list(clues[-1:])
    if layout is Layout.ROWS:
        return _row_body(clues, has_header)
    body = [clue for clue in clues if not _names_rows(clue) and not clue.is_time] or list(clues)
    if layout is Layout.ONEHOT and (flags := _flag_columns(body)):
        return [clue for clue in body if clue in flags or _describes_rows(clue)]
    return body if layout is Layout.ATTRIBUTES else []


def _describes_rows(clue: Clue) -> bool:
    """A few words that recur, as under "Sex" in a sheet of yes and no."""
    is_few = 2 <= clue.distinct <= min(10, len(clue.cells) / 2)
    return is_few and clue.is_text and clue.cue not in (*KEY_CUES, Cue.TITLE, Cue.SHOP, Cue.TIME)


def _names_rows(clue: Clue) -> bool:
    """An id or a name of each row, as opposed to a measurement that never repeats."""
    is_wordy = clue.is_text and len(clue.text) >= 5
    says_so = clue.cue in (*KEY_CUES, Cue.TITLE) and not clue.is_flag
    return (is_wordy or says_so or clue.is_serial) and clue.is_unique


def _flag_columns(clues: Clues) -> list[Clue]:
    """The yes/no columns, and those of quantities that are mostly 0 or blank."""

    def is_quantity(clue: Clue) -> bool:
        if clue.column.kind is not Kind.NUMBER or clue.cue in KEY_CUES:
            return False
        values = clue.column.values
        return bool((values.fill_null(0) == 0).sum() * 5 >= len(values) and (values >= 0).all())

    return [clue for clue in clues if clue.is_flag or is_quantity(clue)]


def _is_flag_sheet(clues: Clues, has_header: bool) -> bool:
    body = [
        clue
        for clue in clues
        if clue.distinct and not (clue.is_time or _names_rows(clue))
        if clue.is_flag or clue.cue not in KEY_CUES
    ]
    is_counted = has_header and not _numbered(body) and not _is_ragged(body)
    flags = _flag_columns(body) if is_counted else [clue for clue in body if clue.is_flag]
    return len(flags) >= max(2, 0.75 * len(body))


def _list_column(clues: Clues, weak: bool = False) -> Clue | None:
    """The column that holds lists: one named as items, or else the most like a list.

    With `weak`, any separator will do, and in the last column a single list.
    """
    texts = [clue for clue in clues if clue.is_text and not clue.is_time]
    likeness = {
        clue: list_likeness(clue.cells, separators_in(clue.cells) if weak else SEPARATORS)
        for clue in texts
    }
    if lists := [clue for clue in texts if likeness[clue]]:
        return max(lists, key=lambda clue: (clue.cue is Cue.ITEM, likeness[clue]))
    last = clues[-1]
    has_list = weak and last in texts and last.cells.str.contains_any(list(SEPARATORS)).any()
    return last if has_list else None


def _numbered(clues: Clues) -> list[Clue]:
    """Columns named like Item 1, Item 2, Item 3, if they are named as items or are half of all."""
    series = defaultdict(list)
    for clue in clues:
        if stem := re.fullmatch(r"(?!Column )(\D*)\d+(\D*)", clue.name):
            series[stem.groups()].append(clue)
    named = [columns for columns in series.values() if columns[0].cue is Cue.ITEM]
    longest = max(named or series.values(), key=len, default=[])
    return longest if len(longest) >= max(2, len(clues) / (4 if named else 2)) else []


def _row_body(clues: Clues, has_header: bool) -> list[Clue]:
    """The columns of items, after those that only say whose basket it is and when."""
    if numbered := _numbered(clues):
        first = clues.index(numbered[0])
        return [c for c in clues[first:] if c in numbered or c.name.startswith("Column ")]

    def is_heading(clue: Clue) -> bool:
        later = clues[clues.index(clue) + 1 :]
        if clue.is_time or clue.cue in KEY_CUES or (clue.is_serial and len(clue.text) >= 5):
            return True
        stands_out = not clue.is_text and all(other.is_text for other in later)
        if not (stands_out or clue.is_serial or (len(clue.text) >= 20 and clue.is_unique)):
            return False
        return not clue.cells.is_in(pl.concat(other.cells for other in later).implode()).any()

    return list(clues[len(list(takewhile(is_heading, clues[:-1]))) :])


def _is_basket_rows(clues: Clues, has_header: bool) -> bool:
    """The columns draw on one stock of items, or fill up from the left, and a row seldom has
    the same value twice, as answers to a survey do."""
    if len(clues) < 2 or any(clue.is_time or clue.is_fractional for clue in clues):
        return False
    overflows = clues[-1].name.startswith("Column ")  # as under "TID,Items", or with no header
    if _is_ragged(clues) and (overflows or _numbered(clues) or _shared(clues) >= 0.3):
        return not has_header or _repeats_in_rows(clues) < 0.5
    if _numbered(clues):
        is_coded = _shared(clues) >= 0.3 and _repeats_in_rows(clues) < 0.2
        return is_coded and (clues[0].is_text or clues[0].cue is Cue.ITEM)
    if all(clue.is_text for clue in clues):
        return _shared(clues) >= (0.5 if has_header else 0.2) and _repeats_in_rows(clues) < 0.2
    if has_header or any(clue.is_text for clue in clues):
        return False
    # Files of item numbers list them in rising order; two such columns are more often a log.
    pairs = pairwise(clues)
    rises = all((left.column.values < right.column.values).all() for left, right in pairs)
    return rises and (len(clues) > 3 or not clues[0].repeats)


def _is_ragged(clues: Clues) -> bool:
    """Rows fill up from the left, and many of them stop short."""
    filled = [clue.column.values.count() for clue in clues if clue.column.values.count()]
    if len(filled) < 2 or filled[-1] > 0.8 * filled[0]:
        return False
    # A log with a column of remarks has two lengths of row too, but its columns share nothing.
    if len(set(filled)) < 3 and filled[1] == filled[0] and _shared(clues) < 0.3:
        return sum(count == filled[-1] for count in filled) > 2
    pairs = pairwise(clues)
    return not any((left.text.is_null() & right.text.is_not_null()).any() for left, right in pairs)


def _shared(clues: Clues) -> float:
    """The share of cells whose value is found in another column too."""
    cells = pl.concat(clue.cells for clue in clues)
    stock = pl.concat(clue.cells.unique() for clue in clues)
    shared = cells.filter(cells.is_in(stock.filter(stock.is_duplicated()).implode()))
    return len(shared) / max(1, len(cells))


def _repeats_in_rows(clues: Clues) -> float:
    """The share of rows that have one value twice."""
    cells = pl.concat(clue.text.to_frame("cell").with_row_index() for clue in clues).drop_nulls()
    return cells.filter(cells.is_duplicated())["index"].n_unique() / len(clues[0].text)
