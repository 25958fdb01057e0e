"""Lists of items in one cell: what separates them, and how they are split."""

import polars as pl

SEPARATORS = ",，、;；|┋\n"
# These also occur within names, so they count only where nothing else explains the table.
WEAK_SEPARATORS = "+/\u3000 "
_BRACKETED = r"(?s)^\s*[\[{].*[\]}]\s*$"


def split_cells(cells: pl.Series, separators: str) -> pl.DataFrame:
    """The `row` and `item` of every entry. Lists written as {a,b} or ['a', 'b'] are unwrapped."""
    item = pl.col("item")
    is_wrapped = cells.drop_nulls().str.contains(_BRACKETED).all()
    if is_wrapped:
        cells = cells.str.strip_chars().str.slice(1).str.head(-1)
    pieces = cells.str.replace_many(dict.fromkeys(separators, "\0")).str.split("\0")
    entries = pieces.to_frame("item").with_row_index("row").explode("item")
    entries = entries.with_columns(item.str.strip_chars())
    if is_wrapped:
        entries = entries.with_columns(item.str.strip_chars("'\""))
    return entries.filter(item != "")


def separators_in(cells: pl.Series) -> str:
    """The separators in use. A comma is none where it is only part of names, as in
    "rice, brown; tea"."""
    uses = {mark: cells.str.contains(mark, literal=True).sum() for mark in SEPARATORS}
    others = SEPARATORS.replace(",", "")
    if 0 < uses[","] < max(uses.values()):
        pieces = split_cells(cells, others)["item"]
        has_comma = pieces.str.contains(",", literal=True)
        parts = split_cells(pieces.filter(has_comma), ",")["item"]
        if parts.is_in(pieces.filter(~has_comma).implode()).sum() < 0.7 * len(parts):
            return others
    if any(uses.values()):
        return SEPARATORS
    return next((mark for mark in WEAK_SEPARATORS if list_likeness(cells, mark)), SEPARATORS)


def list_likeness(cells: pl.Series, separators: str) -> float:
    """The share of the cells' parts that other cells have too; 0 if that is too low for lists,
    as with titles that have commas, or if few cells split."""
    distinct = cells.unique(maintain_order=True).head(2000)
    if distinct.str.contains_any(list(separators)).sum() * 4 < max(1, len(distinct)):
        return 0.0
    items = split_cells(distinct, separators)["item"]
    shared = int(items.is_duplicated().sum()) / max(1, len(items))
    return shared if shared >= (0.3 if separators == SEPARATORS else 0.7) else 0.0
